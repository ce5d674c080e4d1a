// What Python may ask of the browser, besides new HTML.

import { make, siteRoot } from "../page/page.js";
import { t } from "../page/words.js";
import { sound } from "./sound.js";

const NOT_SAVED = t(
  "This is not being saved: your browser's storage is blocked or full. " +
    "You can carry on, but a reload will lose it.",
);
const NOT_ARCHIVED = t(
  "Your browser's storage is blocked or full, so this is kept only until you close the page. " +
    "What was kept before is safe.",
);

/** @type {WeakSet<object>} Widgets that have already said that nothing is being saved. */
const warned = new WeakSet();
/** @type {{supply: (text: string) => void, written: Promise<void>} | undefined} */
let reserved;

/**
 * @param {import("./exchange.js").Reply} reply
 * @param {import("./status.js").Status} status
 * @param {Element} [control] What the reader used, beside which any notice belongs.
 */
export function applyEffects(reply, status, control) {
  const { effects } = reply;
  if (effects.announce) status.announce(effects.announce);
  if (effects.reveal) reveal(document.getElementById(effects.reveal));
  if (reply.notice) status.notice(reply.notice, control);
  if (reply.unsaved === false) warned.delete(status);
  if (reply.unsaved && !warned.has(status)) {
    warned.add(status);
    status.notice(NOT_SAVED);
  }
  reply.archived?.then((done) => done || status.notice(NOT_ARCHIVED));
  if (effects.query !== null) {
    const address = new URL(location.href);
    address.search = effects.query;
    history.replaceState(history.state, "", address);
  }
  if (effects.copy || effects.copy_text) {
    const address = effects.copy && new URL(effects.copy, siteRoot).href;
    const text = [effects.copy_text, address].filter(Boolean).join("\n");
    const [done, asked] = effects.copy_text
      ? [t("The text is copied."), t("Copy this text:")]
      : [t("The link is copied."), t("Copy this link:")];
    copy(text).then((copied) =>
      copied ? status.mention(done, control) : status.offer(asked, text, control),
    );
  }
  if (effects.go !== null) follow(new URL(effects.go, siteRoot).href);
  if (effects.sound.length > 0) sound(effects.sound);
  if (effects.download) download(...effects.download, effects.utf_16);
  if (effects.print_page) setTimeout(print); // which blocks, so once the page is drawn
}

/**
 * By a link in the page, so that navigation.js keeps Python running.
 * @param {string} href
 */
function follow(href) {
  const link = document.body.appendChild(make("a", { href }));
  link.click();
  link.remove();
}

/**
 * Scrolls no further than it takes. Of one that is too tall, the top is shown.
 * @param {Element | null} element
 */
export function reveal(element) {
  const tall = (element?.getBoundingClientRect().height ?? 0) > innerHeight * 0.8;
  element?.scrollIntoView({ block: tall ? "start" : "nearest" });
}

/**
 * @param {string} name
 * @param {string} text
 * @param {boolean} utf16
 */
function download(name, text, utf16) {
  const content = utf16 ? Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0)) : text;
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Safari lets a page copy only during a tap, and Python answers after it. So a `data-copies`
 * control starts the copy at once, with a promise of the text.
 */
export function reserveClipboard() {
  // newer: Firefox, which has long lacked this, lets a page copy for a while after a tap
  if (typeof ClipboardItem !== "function" || !navigator.clipboard) return;
  /** @type {(text: string) => void} */
  let supply = () => {};
  const text = new Promise((resolve) => {
    supply = (text) => resolve(new Blob([text], { type: "text/plain" }));
  });
  // newer: as above
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  written.catch(() => {});
  reserved = { supply, written };
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copy(text) {
  const early = reserved;
  reserved = undefined;
  try {
    const directly = () => navigator.clipboard.writeText(text);
    early?.supply(text);
    await (early ? early.written.catch(directly) : directly());
    return true;
  } catch {
    return false;
  }
}
