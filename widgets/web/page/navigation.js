// Follows links within the site by swapping the page's content, so that Python keeps running.
// Material's instant navigation works only at the address that a site was built for, so the build
// turns it off: see ginrummy_site/theme/layout.py. What cannot be swapped in is loaded as usual.
import { closeOverlays, swapPage } from "./material.js";
import {
  all,
  build,
  buildOf,
  fetchPage,
  hasModifier,
  make,
  pages,
  siteRoot,
  targetOf,
} from "./page.js";
import { goToPlace, keepPlaces, leavePlace, notePlace } from "./place.js";

const DESCRIPTION =
  "title, meta:is([name=description], [name=author], [name^=twitter], [property]), " +
  "link:is([rel=canonical], [rel=prev], [rel=next], [rel=alternate]), " +
  'script[type="application/ld+json"]';

/** The page on show. After Back, the address is another page's until that one has arrived. */
let shown = new URL(location.href);
const styles = stylesOf(document, shown);
let visit = new AbortController();
const bar = make("div", { class: "gin-leaving" });
const voice = make("div", { class: "gin-unseen", "aria-live": "polite" });

export function followLinks() {
  // The header and the icons outlast their page, from which their addresses start.
  const lasting = "header :is(a[href], img[src]), link[rel*=icon], link[rel=manifest]";
  for (const element of document.querySelectorAll(lasting)) {
    const name = element.hasAttribute("href") ? "href" : "src";
    element.setAttribute(name, new URL(element.getAttribute(name) ?? "", shown).href);
  }
  document.body.append(voice);
  document.addEventListener("click", clicked);
  addEventListener("popstate", () => show(new URL(location.href), false));
  keepPlaces();
}

/** The switch leads to the same page in another language: see ginrummy_site/theme/language.py. */
export function watchLanguageSwitch() {
  const prepare = (/** @type {Event} */ event) => {
    for (const link of all(document, ".gin-languages [data-same-page]")) {
      Object.assign(link, { search: location.search, hash: location.hash });
    }
    const menu = document.querySelector(".gin-languages details");
    if (!menu?.contains(targetOf(event))) menu?.removeAttribute("open");
  };
  // Widgets change the address with no event, so it is read as a link is about to be used.
  for (const use of ["pointerdown", "focusin", "click"]) addEventListener(use, prepare, true);
}

/** @param {MouseEvent} event */
function clicked(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  const modified = hasModifier(event) || event.shiftKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
  if (link.target || link.hreflang || link.hasAttribute("download")) return;
  if (!link.href.startsWith("http")) return;
  const base = location.pathname === shown.pathname ? location.href : shown;
  const url = new URL(link.getAttribute("href") ?? "", base);
  if (!url.href.startsWith(siteRoot.href) || !/(\/|\.html)$/.test(url.pathname)) return;
  event.preventDefault();
  show(url, true);
}

/**
 * @param {URL} url
 * @param {boolean} byLink Otherwise by Back or Forward, which have changed the address already.
 */
async function show(url, byLink) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const samePath = url.pathname === shown.pathname;
  const here = samePath && url.pathname + url.search === location.pathname + location.search;
  if (!byLink) leavePlace();
  if (!here) document.body.append(bar);
  const [next] = await Promise.all([here ? null : fetchPage(url, { signal }), closeOverlays()]);
  if (signal.aborted) return;
  bar.remove();
  if (byLink) notePlace();

  if (here) {
    if (byLink && url.hash) location.assign(url);
    else if (byLink) history[location.hash ? "pushState" : "replaceState"](null, "", url);
    return goToPlace();
  }
  // Old code must never run a page of a newer deployment, or of another site.
  if (!next || buildOf(next.page) !== build || stylesOf(next.page, next.url) !== styles) {
    return byLink ? location.assign(url) : location.reload();
  }
  shown = next.url;
  if (byLink) history.pushState(null, "", shown.pathname + url.search);
  for (const element of document.head.querySelectorAll(DESCRIPTION)) element.remove();
  // The links to other languages are for search engines, which load each page whole.
  document.head.append(...all(next.page.head, `:is(${DESCRIPTION}):not([data-gin])`));
  swapPage(next.page);
  voice.textContent = document.title;
  pages.dispatchEvent(new Event("change"));
  if (byLink) scrollTo(0, 0);
  // Only a jump of the browser's own sets :target, opens what holds it, and moves the tab order.
  if (byLink && url.hash) location.replace(url.hash);
  goToPlace();
}

/**
 * @param {Document} page
 * @param {URL} url
 */
function stylesOf(page, url) {
  const links = all(page.head, "link[rel=stylesheet]");
  return links.map((link) => new URL(link.getAttribute("href") ?? "", url)).join();
}
