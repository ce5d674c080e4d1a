// What concerns the whole site and no one widget: page changes, and new deployments.
import { serviceWorker } from "./config.js";
import { workOffline } from "./offline.js";
import { python, siteRoot } from "./python.js";

const buildOfPage = (page = document) =>
  page.querySelector('meta[name="ginrummy-build"]')?.getAttribute("content");

/** Calls back when instant navigation has swapped in another page. @param {() => void} callback */
function onPageChange(callback) {
  const container = document.querySelector('[data-md-component="container"]');
  const isPage = (/** @type {Node} */ node) =>
    node instanceof HTMLElement && node.dataset.mdComponent === "container";
  if (!container?.parentNode) return;
  new MutationObserver((changes) => {
    if (changes.some((change) => [...change.addedNodes].some(isPage))) callback();
  }).observe(container.parentNode, { childList: true });
}

/**
 * Material navigates instantly only to the addresses in its sitemap. A site that was built with
 * no address, or for another one, would reload at each link and so restart Python.
 */
function navigateInstantlyAnywhere() {
  const settings = document.getElementById("__config")?.textContent ?? "";
  const canonical = document.querySelector('link[rel="canonical"]')?.getAttribute("href");
  if (!settings.includes('"navigation.instant"') || canonical?.startsWith(siteRoot.href)) return;
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || link.target || modified || event.defaultPrevented) return;
    const toOurPage = link.href.startsWith(siteRoot.href) && /(\/|\.html)$/.test(link.pathname);
    if (!toOurPage || link.pathname === location.pathname) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    /** @type {any} */ (window).location$.next(new URL(link.href));
  });
}

// The next page may come from a newer deployment than the code that is running.
const runningBuild = buildOfPage();
onPageChange(() => buildOfPage() !== runningBuild && location.reload());

// A newer deployment may also have removed files that this page had yet to download.
python.addEventListener("change", async () => {
  if (python.state !== "failed" || !navigator.onLine) return;
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) return;
  const build = buildOfPage(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (build && build !== runningBuild) location.reload();
});

navigateInstantlyAnywhere();
if (serviceWorker) workOffline(new URL(serviceWorker, siteRoot), onPageChange);

// Material searches when a key comes up, which a pasted or dictated question never causes.
document.querySelector(".md-search__input")?.addEventListener("input", ({ target }) => {
  target?.dispatchEvent(new KeyboardEvent("keyup"));
});
