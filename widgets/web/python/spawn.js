// Makes the worker. A page that is no use without Python also has this as a plain script at the top
// of its head, so it must import nothing: see ginrummy_site/theme/templates/ginrummy/page.html.

export const canRunPython = typeof WebAssembly === "object" && typeof Worker === "function";

// newer: a browser that cannot say is not saving data
export const savesData = () => Boolean(/** @type {any} */ (navigator).connection?.saveData);

/** An iPad calls itself a Mac, and only the page can see its touch points. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/**
 * @param {URL | string} script
 * @param {string[]} kinds Of the widgets that are waiting for it.
 * @param {boolean} retry
 * @returns {{worker: Worker, unheard: Event[]}} With its events, until someone else listens.
 */
export function spawn(script, kinds, retry) {
  /** @type {typeof import("./download.js").orders} A new worker knows only its name. */
  const orders = { retry, withoutWasmGc: isIos(), kinds };
  const worker = new Worker(script, { type: "module", name: JSON.stringify(orders) });
  /** @type {Event[]} */
  const unheard = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
    event.preventDefault();
    unheard.push(event);
  };
  return { worker, unheard };
}

/**
 * Starts Python while the rest of the page is still being read.
 * @param {DOMStringMap} given The script element's `data-worker` and `data-for`.
 */
export function headStart({ worker = "", for: kind = "" }) {
  if (!canRunPython || savesData() || "ginUnsupported" in document.documentElement.dataset) return;
  Object.assign(self, { ginHeadStart: spawn(worker, [kind], false) });
}
