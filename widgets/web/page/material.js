// All that the shell's scripts know about Material for MkDocs. None of it bears on another theme.
import { all, make, pages } from "./page.js";

const LOCKED = "data-md-scrolllock";

const component = (/** @type {string} */ name) => `[data-md-component="${name}"]`;
const part = (/** @type {string} */ name) => all(document, component(name)).at(0);

/** The parts that differ from page to page. The header stays, and so does the search in it. */
const OF_THE_PAGE = ["skip", "announce", "outdated", "header-topic", "container", "tabs"];

/** @type {{next?: (page: Document) => void} | undefined} Its scripts and a site's own follow this. */
const document$ = /** @type {any} */ (window).document$;

/** Whether another page can be put in place of this one. */
export const canSwapPages = Boolean(document$?.next && part("container"));

/** @param {Document} page Its parts are taken out of it. */
export async function swapPage(page) {
  for (const selector of [".gin-languages", ...OF_THE_PAGE.map(component)]) {
    const fresh = page.querySelector(selector);
    if (fresh) document.querySelector(selector)?.replaceWith(fresh);
  }
  // A script that was parsed apart from the page never runs, but a copy of it does.
  for (const script of part("container")?.querySelectorAll("script") ?? []) {
    const attributes = [...script.attributes].map(({ name, value }) => [name, value]);
    const copy = make("script", Object.fromEntries(attributes), script.text);
    script.replaceWith(copy);
    if (!copy.src || !copy.isConnected) continue;
    await new Promise((done) => Object.assign(copy, { onload: done, onerror: done }));
  }
  await null; // so that the page is in its place before Material measures it
  document$?.next?.(document);
}

/** Under another theme, it stays where it is. @param {Element} element */
export function showAboveContent(element) {
  part("main")?.prepend(element);
}

/** On a phone, the page is pinned while the search is open, and reads as scrolled to its top. */
export const isScrollLocked = () => document.body.hasAttribute(LOCKED);

/** Closes the menu and the search, and waits until Material has put the page back where it was. */
export async function closeOverlays() {
  for (const toggle of all(document, "input[data-md-toggle]:checked")) toggle.click();
  part("search-query")?.blur();
  if (!isScrollLocked()) return;
  await new Promise((resolve) => {
    const lock = new MutationObserver(() => resolve(lock.disconnect()));
    lock.observe(document.body, { attributeFilter: [LOCKED] });
  });
}

export function mendMaterial() {
  // As it takes in a page, it asks for a sitemap under each `alternate` link, taking that for
  // another site's root. Ours lead to pages, so they are put back once it has looked.
  const languages = all(document, "link[data-gin]");
  for (const link of languages) link.remove();
  addEventListener("DOMContentLoaded", () => document.head.append(...languages));
  labelPage();
  pages.addEventListener("change", labelPage);
  const search = part("search-query");
  part("search")?.setAttribute("aria-label", search?.getAttribute("aria-label") ?? "");
  // It searches when a key comes up, which a pasted or dictated question never causes.
  search?.addEventListener("input", () => search.dispatchEvent(new KeyboardEvent("keyup")));
  // On a touch screen, it takes the tab stop from a code block even if that scrolls.
  new MutationObserver((changes) => {
    for (const code of changes.map(({ target }) => /** @type {HTMLElement} */ (target))) {
      const lost = code.matches("pre > code:not([tabindex])");
      if (lost && code.scrollWidth > code.clientWidth) code.tabIndex = 0;
    }
  }).observe(document.body, { attributeFilter: ["tabindex"], subtree: true });
}

/** Names and tab stops that Material's markup lacks, and that none of its blocks can add. */
function labelPage() {
  // A section's menu is named by a label that is empty if the section has an index page.
  for (const menu of document.querySelectorAll(".md-nav[aria-labelledby]")) {
    menu.removeAttribute("aria-labelledby");
    menu.setAttribute("aria-label", menu.firstElementChild?.textContent?.trim() ?? "");
  }
  // Wide tables and code scroll, which must work by keyboard too.
  const scrolling = ".md-content :is(table:not([class]), pre > code)";
  for (const element of all(document, scrolling)) element.tabIndex = 0;
}
