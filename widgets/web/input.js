// Turns taps, keys and forms into events, by the attributes that Python rendered.
//   data-event   sent on a click, or on submit for a form; data-move stands for "move <text>"
//   data-change  sent when a field changes
//   data-key     a key that sends the element's event
//   data-arrows  a group whose buttons the arrow keys move among
//   data-shift   sent, with "left" or "right", on Shift and an arrow
import { followDrags } from "./drag.js";
import { arrowGroup, focusOn } from "./paint.js";

/** @import { GinWidget } from "./element.js" */

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {GinWidget | undefined} The widget that keys go to while nothing has the focus. */
let lastUsed;

/**
 * @param {GinWidget} widget
 * @param {AbortSignal} signal
 */
export function listen(widget, signal) {
  const options = { signal };
  if (widget.dataset.waits === "now") lastUsed = widget;
  widget.addEventListener("click", tapHandler(widget), options);
  widget.addEventListener("keydown", (event) => keyPressed(widget, event), options);
  widget.addEventListener("submit", (event) => submitted(widget, event), options);
  widget.addEventListener(
    "input",
    (event) => changed(widget, /** @type {Element} */ (event.target)),
    options,
  );
  // On a slow line, the reader may have started typing before this script arrived.
  for (const field of widget.querySelectorAll("input")) {
    if (field.type === "text" && field.value !== field.defaultValue) changed(widget, field);
  }
  // Safari gives no focus to a clicked button.
  document.addEventListener(
    "keydown",
    (event) => event.target === document.body && lastUsed === widget && shortcut(widget, event),
    options,
  );
  followDrags(widget, signal);
}

/** @param {GinWidget} widget */
function tapHandler(widget) {
  let last = { time: -Infinity, x: 0, y: 0, text: "", revision: "" };
  return (/** @type {MouseEvent} */ event) => {
    const control = /** @type {Element} */ (event.target).closest(
      "[data-event]:not(form), [data-move]",
    );
    if (!(control instanceof HTMLElement)) return;
    lastUsed = widget;
    const text = control.dataset.event ?? `move ${control.dataset.move}`;
    const keyboard = event.detail === 0;
    const quick = !keyboard && event.timeStamp - last.time < DOUBLE_TAP_MS;
    const sameSpot = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    // A quick second tap was aimed at what the first one saw, whatever is there now.
    const revision = quick && sameSpot ? last.revision : widget.revision;
    const repeat = quick && text === last.text;
    if (revision === widget.revision) {
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, text, revision };
    }
    if (keyboard) last.time = -Infinity;
    // Lets a stylesheet show that an early tap was kept. Python's first answer clears it.
    control.toggleAttribute("data-kept", widget.dataset.state !== "ready");
    widget.send(text, { fields: submit(widget), keyboard, repeat }, revision);
  };
}

/**
 * @param {GinWidget} widget
 * @param {KeyboardEvent} event
 */
function keyPressed(widget, event) {
  // Material's own keys would otherwise turn the page while a button has the focus.
  event.stopPropagation();
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("input, textarea, select") || hasModifier(event)) return;
  // A held key must not select a card and throw it too.
  if (event.repeat && (event.key === "Enter" || event.key === " ")) return event.preventDefault();

  const group = arrowGroup(target);
  const step = STEPS[event.key];
  const end = { Home: group[0], End: group.at(-1) }[event.key];
  if (group.length === 0 || !(step || end)) return shortcut(widget, event);
  event.preventDefault();
  if (step && event.shiftKey && target.dataset.shift) {
    widget.send(`${target.dataset.shift} ${step < 0 ? "left" : "right"}`);
  } else {
    focusOn(end ?? group[(group.indexOf(target) + step + group.length) % group.length]);
  }
}

/**
 * @param {GinWidget} widget
 * @param {KeyboardEvent} event
 */
function shortcut(widget, event) {
  if (event.repeat || hasModifier(event)) return;
  const keyed = /** @type {HTMLElement[]} */ ([...widget.querySelectorAll("[data-key]")]);
  const control = keyed.find(
    ({ dataset }) => dataset.key?.toLowerCase() === event.key.toLowerCase(),
  );
  if (!control) return;
  event.preventDefault();
  control.click();
}

/** @param {KeyboardEvent} event */
function hasModifier(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * @param {GinWidget} widget
 * @param {SubmitEvent} event
 */
function submitted(widget, event) {
  event.preventDefault();
  const text = /** @type {HTMLElement} */ (event.target).dataset.event;
  if (text) widget.send(text, { fields: submit(widget) });
}

/**
 * @param {GinWidget} widget
 * @param {Element} field
 */
function changed(widget, field) {
  field.toggleAttribute("data-typing", true);
  const text = /** @type {HTMLElement | null} */ (field.closest("[data-change]"))?.dataset.change;
  if (text) widget.send(text, { fields: fields(widget), typing: true });
}

/**
 * The fields, which Python may now rewrite.
 * @param {GinWidget} widget
 */
function submit(widget) {
  for (const field of widget.querySelectorAll("[data-typing]"))
    field.removeAttribute("data-typing");
  return fields(widget);
}

/**
 * @param {GinWidget} widget
 * @returns {Record<string, string>} Named inputs; a box or radio button only if it is checked.
 */
function fields(widget) {
  const named = /** @type {HTMLInputElement[]} */ ([...widget.body.querySelectorAll("[name]")]);
  const given = named.filter((each) => each.checked || !["checkbox", "radio"].includes(each.type));
  return Object.fromEntries(given.map((each) => [each.name, each.value]));
}
