// Turns taps, keys and forms into events, by the attributes that Python rendered.
//   data-event   sent on a click, or on submit for a form; data-move stands for "move <text>"
//   data-change  sent when a field changes
//   data-file    sent with the name and text of the file that was chosen, of at most data-most bytes
//   data-copies  marks a control whose event copies something
//   data-key     a key that sends the element's event
//   data-arrows  a group whose buttons the arrow keys move among
//   data-shift   sent, with "left" or "right", on Shift and an arrow
import { all, hasModifier, targetOf } from "../page/page.js";
import { t } from "../page/words.js";
import { followDrags } from "./drag.js";
import { reserveClipboard } from "./effects.js";
import { arrowGroup, focusOn } from "./paint.js";
import { asSecondTap, eventOf } from "./taps.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {HTMLElement | undefined} The widget that keys go to while nothing has the focus. */
let lastUsed;

/**
 * @param {import("./element.js").GinWidget} widget
 * @param {AbortSignal} signal
 */
export function listen(widget, signal) {
  if (widget.dataset.waits === "now") lastUsed = widget;
  widget.addEventListener("click", tapped, { signal });
  widget.addEventListener("keydown", keyPressed, { signal });
  widget.addEventListener("submit", submitted, { signal });
  widget.addEventListener("input", (event) => changed(targetOf(event)), { signal });
  document.addEventListener("keydown", keyPressedOutside, { signal });
  followDrags(widget, signal);
  // On a slow line, the reader may have started typing before this script arrived.
  for (const field of widget.querySelectorAll("input")) {
    if (field.type === "text" && field.value !== field.defaultValue) changed(field);
  }

  /** @param {MouseEvent} event */
  function tapped(event) {
    const control = targetOf(event).closest("[data-event]:not(form), [data-move]");
    if (!control) return;
    lastUsed = widget;
    const { repeat, revision } = asSecondTap(event);
    if (control.hasAttribute("data-copies")) reserveClipboard();
    // Lets a stylesheet show that an early tap was kept. Python's first answer clears it.
    control.toggleAttribute("data-kept", widget.dataset.state !== "ready");
    const details = { fields: submit(widget.body), keyboard: event.detail === 0, repeat };
    widget.send(eventOf(control) ?? "", details, { revision, control });
  }

  /** @param {KeyboardEvent} event */
  function keyPressed(event) {
    // The theme's own keys would otherwise turn the page while a button has the focus.
    event.stopPropagation();
    const control = targetOf(event);
    if (control.matches("input, textarea, select") || hasModifier(event)) return;
    // A held key must not choose something and confirm it too.
    if (event.repeat && (event.key === "Enter" || event.key === " ")) return event.preventDefault();

    const group = arrowGroup(control);
    const step = STEPS[event.key];
    const end = { Home: group[0], End: group.at(-1) }[event.key];
    if (group.length === 0 || !(step || end)) return shortcut(event);
    event.preventDefault();
    if (step && event.shiftKey && control.dataset.shift) {
      widget.send(`${control.dataset.shift} ${step < 0 ? "left" : "right"}`, {}, { control });
    } else {
      focusOn(end ?? group[(group.indexOf(control) + step + group.length) % group.length]);
    }
  }

  /** Safari gives no focus to a clicked button. @param {KeyboardEvent} event */
  function keyPressedOutside(event) {
    if (event.target === document.body && lastUsed === widget) shortcut(event);
  }

  /** @param {KeyboardEvent} event */
  function shortcut(event) {
    if (event.repeat || hasModifier(event)) return;
    const control = all(widget, "[data-key]").find(
      ({ dataset }) => dataset.key?.toLowerCase() === event.key.toLowerCase(),
    );
    if (control) event.preventDefault();
    control?.click();
  }

  /** @param {SubmitEvent} event */
  function submitted(event) {
    event.preventDefault();
    const text = eventOf(targetOf(event));
    const control = event.submitter ?? targetOf(event);
    if (text) widget.send(text, { fields: submit(widget.body) }, { control });
  }

  /** @param {Element} control */
  function changed(control) {
    if (control instanceof HTMLInputElement && "file" in control.dataset) return chose(control);
    control.toggleAttribute("data-typing", true);
    const text = control.closest("[data-change]")?.getAttribute("data-change");
    if (text) widget.send(text, { fields: fields(widget.body) }, { control, typing: true });
  }

  /** @param {HTMLInputElement} control */
  async function chose(control) {
    const [file] = control.files ?? [];
    if (!file) return;
    const [{ name, size }, most] = [file, Number(control.dataset.most)];
    const text = size > most ? null : await file.text().catch(() => null);
    control.value = ""; // so that the same file can be chosen again
    if (text !== null) return widget.send(`${control.dataset.file} ${name}`, { text }, { control });
    const limit = most < 1e6 ? `${most / 1e3} kB` : `${most / 1e6} MB`;
    const problem =
      size > most
        ? t("“{name}” is too large: the limit is {limit}. Nothing has changed.", { name, limit })
        : t("“{name}” could not be read. Nothing has changed.", { name });
    widget.status.notice(problem, control);
  }
}

/** The fields, which Python may now rewrite. @param {HTMLElement} body */
function submit(body) {
  for (const field of all(body, "[data-typing]")) delete field.dataset.typing;
  return fields(body);
}

/** Named inputs; a box or radio button only if it is checked. @param {HTMLElement} body */
function fields(body) {
  const named = /** @type {HTMLInputElement[]} */ (all(body, "[name]"));
  const given = named.filter((each) => each.checked || !["checkbox", "radio"].includes(each.type));
  return Object.fromEntries(given.map((each) => [each.name, each.value]));
}
