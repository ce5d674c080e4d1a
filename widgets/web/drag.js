// Dragging a `data-drag` element onto a `data-drop` one sends "<drop> <drag>".

const SLOP_PX = 12; // less than this is a tap from an unsteady hand
const REACH_PX = 28; // how far outside a target a drop still counts

/**
 * @param {import("./element.js").GinWidget} widget
 * @param {AbortSignal} signal
 */
export function followDrags(widget, signal) {
  widget.addEventListener(
    "pointerdown",
    (down) => {
      const held = /** @type {Element} */ (down.target).closest("[data-drag]");
      if (held instanceof HTMLElement && down.isPrimary && down.button === 0)
        drag(widget, held, down);
    },
    { signal },
  );
}

/**
 * @param {import("./element.js").GinWidget} widget
 * @param {HTMLElement} held
 * @param {PointerEvent} down
 */
function drag(widget, held, down) {
  const { revision } = widget;
  const name = held.dataset.drag;
  const gesture = new AbortController();
  let moved = false;
  /** @type {HTMLElement | undefined} */
  let target;

  /** @param {PointerEvent} event */
  const move = (event) => {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    moved ||= Math.hypot(x, y) > SLOP_PX;
    if (!moved || event.pointerId !== down.pointerId) return;
    held.toggleAttribute("data-dragging", true);
    held.style.transform = `translate(${x}px, ${y}px)`;
    target?.removeAttribute("data-over");
    target = nearestTarget(widget, held, event);
    target?.toggleAttribute("data-over", true);
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== down.pointerId) return;
    gesture.abort();
    if (!moved) return;
    target?.removeAttribute("data-over");
    // The click that follows a drag is not a tap.
    addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
    if (target && event.type === "pointerup") {
      // It stays where it was let go, and flies on from there when Python answers.
      widget.send(`${target.dataset.drop} ${name}`, {}, revision);
    } else {
      held.animate({ transform: [held.style.transform, "none"] }, 150);
      held.style.transform = "";
      held.removeAttribute("data-dragging");
    }
  };

  addEventListener("pointermove", move, { signal: gesture.signal });
  addEventListener("pointerup", end, { signal: gesture.signal });
  addEventListener("pointercancel", end, { signal: gesture.signal });
}

/** @param {Event} event */
function swallow(event) {
  event.stopPropagation();
}

/**
 * @param {HTMLElement} widget
 * @param {HTMLElement} held
 * @param {PointerEvent} event
 */
function nearestTarget(widget, held, { clientX: x, clientY: y }) {
  const targets = /** @type {HTMLElement[]} */ ([...widget.querySelectorAll("[data-drop]")]);
  const distances = targets.map((target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const away = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return target === held ? Infinity : away;
  });
  const nearest = Math.min(...distances);
  return nearest <= REACH_PX ? targets[distances.indexOf(nearest)] : undefined;
}
