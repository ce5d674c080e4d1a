// The page's side of the service worker: when to install it, and when to move to a new deployment.
import { serviceWorker } from "../config.js";
import { python } from "../python/python.js";
import { savesData } from "../python/spawn.js";
import { build, buildOf, fetchPage, make, onUse, pages, siteRoot } from "./page.js";
import { say, spoken, t } from "./words.js";

const WORDS = {
  unknown: "",
  offered: "",
  saving: t("Saving this site for use offline…"),
  ready: t("This site is ready to use offline."),
  failed: t("This site could not be saved for use offline."),
};
const START_MS = 1500; // for the page's own widgets, before the rest of the site is fetched
const NEWS_MS = 4000;

/** @type {keyof typeof WORDS} */
let state = "unknown";
const script = new URL(serviceWorker ?? "", siteRoot);

/** <gin-offline>, in the footer: see ginrummy_site/theme/templates/ginrummy/footer.html. */
class GinOffline extends HTMLElement {
  connectedCallback() {
    this.querySelector("button")?.addEventListener("click", install);
    show(state);
  }
}

/** @param {keyof typeof WORDS} now */
function show(now) {
  state = now;
  const [words, button] = document.querySelector("gin-offline")?.children ?? [];
  if (!(button instanceof HTMLElement)) return;
  say(words, WORDS[now]);
  button.hidden = now !== "offered" && now !== "failed";
}

export async function workOffline() {
  // There are none in private browsing or on plain http. The site still works.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  customElements.define("gin-offline", GinOffline);
  pages.addEventListener("change", moveToNewest);
  // An installed site may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || findUpdate());
  if (workers.controller?.scriptURL === script.href) {
    show("ready");
    moveToNewest();
    findUpdate();
  } else {
    if (savesData()) show("offered");
    // The rest of the site comes after Python, so as not to slow it. Save-Data holds back both.
    python.startWhenIdle();
    const ends = ["ready", "failed"];
    await new Promise((done) => python.watch((state) => ends.includes(state) && done(null)));
    setTimeout(install, START_MS);
  }
}

async function install() {
  if (state === "saving" || state === "ready") return;
  try {
    const registration = await navigator.serviceWorker.register(script);
    if (!registration) return; // as tools that block service workers have it
    const worker = registration.active ? null : registration.installing;
    if (!worker) return show("ready");
    show("saving");
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant" && state === "saving") show("failed");
      if (worker.state !== "activated") return;
      show("ready");
      tell(WORDS.ready);
    });
  } catch {
    show("failed");
  }
}

/** Said once where it is seen, and in the way of no tap. @param {string} words */
function tell(words) {
  const news = make("div", { class: "gin-news", "aria-hidden": "true" }, ...spoken(words));
  document.body.append(news);
  setTimeout(() => news.remove(), NEWS_MS);
}

/**
 * As a page opens, has the service worker serve the newest deployment that it holds. If the reader
 * has already begun on this page, it is left as it is, and the next one is new.
 */
function moveToNewest() {
  const begun = new AbortController();
  onUse(() => begun.abort(), begun.signal);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: served }) => {
    // A page from the network may be newer than all that is installed, and would reload for ever.
    if (served.has && served.build !== build && !begun.signal.aborted) location.reload();
    begun.abort();
  };
  navigator.serviceWorker.controller?.postMessage("serve the newest", [port2]);
}

/** A newer deployment may have removed the files that this page had yet to download. */
export async function reloadIfReplaced() {
  if (python.state !== "failed" || !navigator.onLine) return;
  const now = await fetchPage(location.href, { cache: "no-cache" });
  const newest = now && buildOf(now.page);
  if (newest && newest !== build) location.reload();
}

async function findUpdate() {
  const registration = await navigator.serviceWorker.getRegistration(siteRoot).catch(() => null);
  if (registration?.active?.scriptURL !== script.href) return;
  await registration.update().catch(() => retireIfWithdrawn(registration).catch(() => {}));
}

/**
 * Browsers keep a service worker whose script has gone. It would hide whatever is at this address
 * now, such as `ginrummy serve` on the port where a built site was tried.
 * @param {ServiceWorkerRegistration} registration
 */
async function retireIfWithdrawn(registration) {
  if (!navigator.onLine || (await fetch(script, { cache: "no-store" })).status !== 404) return;
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith("ginrummy-") && name.endsWith(`-${siteRoot}`)) await caches.delete(name);
  }
  location.reload();
}
