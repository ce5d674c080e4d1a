// The second tap of a double tap was aimed at what the first one saw. It never reaches a control
// or a link that has appeared under the finger since, in a widget or anywhere else in the page.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;
const CONTROLS = "a[href], button, summary, label, input, select, textarea, [data-move]";
const GUARDED = "gin-widget, gin-chooser";

/**
 * @typedef {object} Tap
 * @property {MouseEvent} event
 * @property {string | Element | undefined} meaning
 * @property {string | undefined} revision Of the widget, when it was tapped.
 * @property {[string | Element, DOMRect][]} near The controls that were around the finger.
 */

/** @type {Tap | undefined} */
let last;
/** @type {WeakMap<Event, {repeat: boolean, revision?: string}>} */
const seconds = new WeakMap();

/**
 * @param {Element} control
 * @returns {string | undefined} The event that a tap on it sends.
 */
export function eventOf(control) {
  const move = control.getAttribute("data-move");
  return control.getAttribute("data-event") ?? (move ? `move ${move}` : undefined);
}

/**
 * @param {Event} event A click.
 * @returns Whether it repeats the tap before it, and the revision that both were aimed at.
 */
export const asSecondTap = (event) => seconds.get(event) ?? { repeat: false };

/** A morph may reuse an element for something else, so it is known by what it does. */
const meaningOf = (/** @type {Element} */ control) =>
  eventOf(control) ?? control.getAttribute("href") ?? control;

/** @param {MouseEvent} event A click, before anything else has seen it. */
export function guardTap(event) {
  if (!(event.target instanceof Element)) return;
  if (event.detail === 0) {
    last = undefined; // from the keyboard
    return;
  }
  // A label passes its click on to its input.
  if (event.timeStamp === last?.event.timeStamp) return;
  const control = event.target.closest(CONTROLS);
  const meaning = control ? meaningOf(control) : undefined;
  const scope = event.target.closest(GUARDED);
  const revision = scope?.querySelector(".gin-body")?.getAttribute("data-revision") ?? undefined;

  if (last && event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS) {
    const away = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
    const sameSpot = away < SAME_SPOT_PX;
    const repeat = meaning === last.meaning;
    const wasThere = last.near.some(([was, box]) => was === meaning && distance(box, event) < 4);
    if (sameSpot && !repeat && !wasThere) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    seconds.set(event, { repeat, revision: sameSpot ? last.revision : undefined });
    if (sameSpot && revision !== last.revision) return;
  }
  last = scope && control ? { event, meaning, revision, near: near(scope, event) } : undefined;
}

/**
 * @param {Element} scope
 * @param {MouseEvent} event
 * @returns {Tap["near"]}
 */
function near(scope, event) {
  return [...scope.querySelectorAll(CONTROLS)].flatMap((control) => {
    const box = control.getBoundingClientRect();
    return distance(box, event) < SAME_SPOT_PX ? [[meaningOf(control), box]] : [];
  });
}

/**
 * @param {DOMRect} box
 * @param {{clientX: number, clientY: number}} point
 */
export function distance({ left, right, top, bottom }, { clientX: x, clientY: y }) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
