// What Python may ask of the browser, besides new HTML.
import { siteRoot } from "./python.js";

const NOT_ARCHIVED =
  "Your browser's storage is blocked or full, so this is kept only until you close the page. " +
  "What was kept before is safe.";

/** @type {WeakSet<object>} Widgets that have already said that nothing is being saved. */
const warned = new WeakSet();

/**
 * @param {import("./exchange.js").Reply} reply
 * @param {import("./status.js").Status} status
 */
export function applyEffects(reply, status) {
  if (reply.announce) status.announce(reply.announce);
  if (reply.notice) status.notice(reply.notice);
  if (reply.unsaved === false) warned.delete(status);
  if (reply.unsaved && !warned.has(status)) {
    warned.add(status);
    status.notice(
      "This is not being saved: your browser's storage is blocked or full. " +
        "You can carry on, but a reload will lose it.",
    );
  }
  reply.archived?.then((done) => done || status.notice(NOT_ARCHIVED));
  if (reply.query !== null) {
    const address = new URL(location.href);
    address.search = reply.query;
    history.replaceState(history.state, "", address);
  }
  if (reply.copy) copy(new URL(reply.copy, siteRoot).href, status);
  if (reply.download) download(...reply.download);
}

/**
 * @param {string} address
 * @param {import("./status.js").Status} status
 */
async function copy(address, status) {
  try {
    await navigator.clipboard.writeText(address);
    status.mention("The link is copied.");
  } catch {
    status.notice(`Copy this link: ${address}`);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
