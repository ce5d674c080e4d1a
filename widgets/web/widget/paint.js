// Morphs new HTML into a widget, keeping focus and what the reader is typing.

import { Idiomorph } from "../vendor/idiomorph.js";
import { withMotion } from "./motion.js";

const FIELDS = "input, select, option, textarea";
const FOCUSABLE = "button:not([tabindex='-1'], :disabled), a[href], input, select, textarea";

/**
 * @param {HTMLElement} body
 * @param {string} html
 * @param {string} revision
 * @param {string} focusId Where Python wants the focus, or "".
 */
export function paint(body, html, revision, focusId) {
  const active = body.contains(document.activeElement) ? document.activeElement : null;
  const heirs = active ? successors(active) : [];
  const typing = active?.matches("textarea, input:not([type=checkbox], [type=radio])") ?? false;
  withMotion(body, () => {
    Idiomorph.morph(body, html, {
      morphStyle: "innerHTML",
      // Python's copy of a field may be a keystroke behind; only a submitted one is replaced.
      ignoreActiveValue: typing && active?.hasAttribute("data-typing"),
      callbacks: {
        // Most of a widget is unchanged by a tap. A field may differ in what is not an attribute.
        beforeNodeMorphed: (/** @type {Node} */ old, /** @type {Node} */ fresh) =>
          !old.isEqualNode(fresh) || hasFields(old),
        beforeAttributeUpdated: (/** @type {string} */ name, /** @type {Element} */ node) =>
          !(name === "data-typing" || (name === "open" && node.localName === "details")),
      },
    });
  });
  body.dataset.revision = revision;

  const wanted = focusId ? document.getElementById(focusId) : null;
  if (!active && !(wanted && document.activeElement === document.body)) return;
  const heir = heirs.map((id) => document.getElementById(id)).find(Boolean);
  const kept = body.contains(active) ? active : null;
  const target = wanted ?? kept ?? heir ?? body.querySelector(FOCUSABLE);
  if (target instanceof HTMLElement) focusOn(target, !wanted);
}

/** @param {Node} node */
function hasFields(node) {
  return node instanceof Element && (node.matches(FIELDS) || node.querySelector(FIELDS) !== null);
}

/**
 * Focuses an element, and makes it the one tab stop of its `data-arrows` group.
 * @param {HTMLElement} element
 * @param {boolean} [preventScroll]
 */
export function focusOn(element, preventScroll = false) {
  for (const other of arrowGroup(element)) other.tabIndex = other === element ? 0 : -1;
  if (document.activeElement !== element) element.focus({ preventScroll });
}

/**
 * @param {Element} element
 * @returns {HTMLElement[]} The buttons that arrow keys move among.
 */
export function arrowGroup(element) {
  return [...(element.closest("[data-arrows]")?.querySelectorAll("button") ?? [])];
}

/**
 * @param {Element} element
 * @returns {string[]} Its id, then its neighbours', in case it is gone after the morph.
 */
function successors(element) {
  const group = arrowGroup(element);
  const place = group.indexOf(/** @type {HTMLElement} */ (element));
  return [element, group[place + 1], group[place - 1]].flatMap((each) => each?.id || []);
}
