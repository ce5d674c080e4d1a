// Dragging a `data-drag` element onto a `data-drop` one sends "<drop> <drag>".
// A finger may as well be scrolling, so it must first hold the element until it lifts. Without
// that, it can only slide sideways among the element's fellows, which plays no move.
import { all, targetOf } from "../page/page.js";
import { distance } from "./taps.js";

/** @import { GinWidget } from "./element.js" */

const SLOP_PX = 12; // less than this is a tap from an unsteady hand
const SETTING_OFF_PX = 8; // before a phone starts to scroll
const REACH_PX = 28; // how far outside a target a drop still counts
const HOLD_MS = 300;

let dragging = false;

/**
 * @param {GinWidget} widget
 * @param {AbortSignal} signal
 */
export function followDrags(widget, signal) {
  const press = (/** @type {PointerEvent} */ down) => {
    const held = targetOf(down).closest("[data-drag]");
    if (held instanceof HTMLElement && down.isPrimary && down.button === 0)
      drag(widget, held, down);
  };
  widget.addEventListener("pointerdown", press, { signal });
  // Phones let a page stop a scroll only from a listener that was there before the touch.
  widget.addEventListener("touchmove", stopScroll, { signal, passive: false });
}

/** @param {Event} event */
const stopScroll = (event) => dragging && event.cancelable && event.preventDefault();

/**
 * @param {GinWidget} widget
 * @param {HTMLElement} held
 * @param {PointerEvent} down
 */
function drag(widget, held, down) {
  const { revision } = widget;
  const name = held.dataset.drag;
  const following = new AbortController();
  const lifting = setTimeout(() => held.toggleAttribute("data-dragging", true), HOLD_MS);
  let accepted = "[data-drop]";
  let moved = false;
  /** @type {HTMLElement | undefined} */
  let target;

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (event.pointerId !== down.pointerId) return;
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (!dragging) {
      if (Math.hypot(x, y) < SETTING_OFF_PX) return;
      if (down.pointerType !== "mouse" && event.timeStamp - down.timeStamp < HOLD_MS) {
        accepted = "[data-drop][data-drag]";
        if (Math.abs(x) <= Math.abs(y) || !widget.querySelector(accepted)) return end(event);
      }
      dragging = true;
    }
    moved ||= Math.hypot(x, y) > SLOP_PX;
    if (!moved) return;
    held.toggleAttribute("data-dragging", true);
    held.style.transform = `translate(${x}px, ${y}px)`;
    target?.removeAttribute("data-over");
    // A target's `data-spot`, if it has one, leaves out its caption and margins.
    const away = (/** @type {Element} */ it) =>
      distance((it.querySelector("[data-spot]") ?? it).getBoundingClientRect(), event);
    const others = all(widget, accepted).filter((each) => each !== held);
    const [nearest] = others.sort((a, b) => away(a) - away(b));
    // A short drag must not reach a target that happens to stand close by.
    const reach = Math.min(REACH_PX, Math.hypot(x, y) / 4);
    target = nearest && away(nearest) <= reach ? nearest : undefined;
    target?.toggleAttribute("data-over", true);
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== down.pointerId) return;
    following.abort();
    clearTimeout(lifting);
    dragging = false;
    if (!moved) return held.removeAttribute("data-dragging");
    target?.removeAttribute("data-over");
    // The click that follows a drag is not a tap.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
    if (target && event.type === "pointerup") {
      // It stays where it was let go, and flies on from there when Python answers.
      widget.send(`${target.dataset.drop} ${name}`, {}, { revision, control: target });
    } else {
      held.animate({ transform: [held.style.transform, "none"] }, 150);
      held.style.transform = "";
      held.removeAttribute("data-dragging");
    }
  };

  dragging = false;
  addEventListener("pointermove", move, { signal: following.signal });
  addEventListener("pointerup", end, { signal: following.signal });
  addEventListener("pointercancel", end, { signal: following.signal });
}
