// Runs from the head of a page that is no use without Python, so that Python starts while the rest
// of the page is still being read.
import "./unsupported.js";
import { python, savesData } from "./python.js";

if (!savesData() && !("ginUnsupported" in document.documentElement.dataset)) python.start();
