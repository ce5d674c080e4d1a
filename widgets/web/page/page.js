// The page as a whole: where its site is, which deployment it is from, and its elements.
import { up } from "../config.js";

/** Of the site in this language. */
export const siteRoot = new URL("../../../../", import.meta.url);

/** Of all its languages, which share what the reader saves. */
export const sharedRoot = new URL(up, siteRoot);

export const buildOf = (page = document) =>
  page.querySelector('meta[name="ginrummy-build"]')?.getAttribute("content") ?? "";

/** The deployment that the running code came with. */
export const build = buildOf();

/** Whether unsupported.js has found this browser too old for anything but reading. */
export const tooOld = "ginUnsupported" in document.documentElement.dataset;

/** Fires "change" when navigation.js has put another page in place of this one. */
export const pages = new EventTarget();

/**
 * @param {URL | string} address
 * @param {RequestInit} [options]
 * @returns {Promise<{page: Document, url: URL} | null>} With its address after any redirect.
 */
export async function fetchPage(address, options) {
  try {
    const response = await fetch(address, options);
    if (!response.ok) return null;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { page, url: new URL(response.url) };
  } catch {
    return null;
  }
}

/**
 * Calls back once, when the reader next does something.
 * @param {() => void} callback
 * @param {AbortSignal} signal
 */
export function onUse(callback, signal) {
  for (const use of ["pointerdown", "keydown", "click", "input"]) {
    addEventListener(use, callback, { capture: true, once: true, signal });
  }
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
export const all = (within, selector) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @param {KeyboardEvent | MouseEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;
