// What concerns the whole site and no one widget: page changes, and new deployments.
import { serviceWorker } from "./config.js";
import { workOffline } from "./offline.js";
import { build, buildOf, onPageChange, tooOld } from "./page.js";
import { python, siteRoot } from "./python.js";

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

/**
 * On a phone, Material locks the page while search is open, and scrolls back to the old place a
 * moment after it closes. By then instant navigation may have brought another page.
 */
function unlockScrollOnSearchResult() {
  const unlock = (/** @type {Event} */ { target }) => {
    const { body } = document;
    const isResult = target instanceof Element && target.closest(".md-search-result a");
    if (!isResult || !body.hasAttribute("data-md-scrolllock")) return;
    const place = -Number.parseInt(body.style.top, 10);
    body.removeAttribute("data-md-scrolllock");
    body.style.top = "";
    scrollTo(0, place);
  };
  document.addEventListener("click", unlock, { capture: true });
}

// The next page may come from a newer deployment than the code that is running.
onPageChange(() => buildOf() !== build && location.reload());

// A newer deployment may also have removed files that this page had yet to download.
python.addEventListener("change", async () => {
  if (python.state !== "failed" || !navigator.onLine) return;
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) return;
  const newest = buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (newest && newest !== build) location.reload();
});

navigateInstantlyAnywhere();
unlockScrollOnSearchResult();
if (serviceWorker && !tooOld) workOffline(new URL(serviceWorker, siteRoot));

// Material searches when a key comes up, which a pasted or dictated question never causes.
document.querySelector(".md-search__input")?.addEventListener("input", ({ target }) => {
  target?.dispatchEvent(new KeyboardEvent("keyup"));
});
