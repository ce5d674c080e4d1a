// The shell's entry. It knows no rule and no widget: Python renders, and this shows the result.
import { GinChooser } from "./chooser.js";
import { GinWidget } from "./element.js";
import { defineProse } from "./prose.js";
import { changes, savedEntry } from "./storage.js";

function colourSuits() {
  document.documentElement.dataset.ginColours = savedEntry("options", "colours");
}

colourSuits();
changes.addEventListener("change", colourSuits);
customElements.define("gin-widget", GinWidget);
defineProse();
customElements.define("gin-chooser", GinChooser);
// The page now shows the reader's rules: see ginrummy_site/chooser.py.
delete document.documentElement.dataset.ginUnsettled;
