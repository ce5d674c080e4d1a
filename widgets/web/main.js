// The shell's entry. It knows no rule and no widget: Python renders, and this shows the result.
import { GinWidget } from "./element.js";

customElements.define("gin-widget", GinWidget);
