// The shell's entry. It knows no rule and no widget: Python renders, and this shows the result.
import { serviceWorker, swapsPages } from "./config.js";
import { GinChooser } from "./page/chooser.js";
import { canSwapPages, mendMaterial } from "./page/material.js";
import { followLinks, watchLanguageSwitch } from "./page/navigation.js";
import { reloadIfReplaced, workOffline } from "./page/offline.js";
import { tooOld } from "./page/page.js";
import { defineProse } from "./page/prose.js";
import { python } from "./python/python.js";
import { changes, preferences } from "./saves/storage.js";
import { GinWidget } from "./widget/element.js";
import { guardTap } from "./widget/taps.js";

const root = document.documentElement;
/** @type {string[]} */
let shown = [];

/** Each preference becomes `data-gin-NAME` on the page, for stylesheets to follow. */
function showPreferences() {
  const wanted = new Map(
    Object.entries(preferences())
      .filter(([name, value]) => /^[a-z-]+$/.test(name) && typeof value === "string")
      .map(([name, value]) => [`data-gin-${name}`, String(value)]),
  );
  for (const name of shown) if (!wanted.has(name)) root.removeAttribute(name);
  for (const [name, value] of wanted) {
    if (root.getAttribute(name) !== value) root.setAttribute(name, value);
  }
  shown = [...wanted.keys()];
}

showPreferences();
changes.addEventListener("change", showPreferences);
mendMaterial();
watchLanguageSwitch();
if (!tooOld) {
  addEventListener("click", guardTap, { capture: true });
  customElements.define("gin-widget", GinWidget);
  defineProse();
  customElements.define("gin-chooser", GinChooser);
  if (swapsPages && canSwapPages) followLinks();
  python.watch(reloadIfReplaced);
  if (serviceWorker) workOffline();
}
// The page now shows what the reader saved: see ginrummy_site/theme/templates/ginrummy/page.html.
delete root.dataset.ginUnsettled;
