// Moves each `data-fly` element from where it was, or from the `data-spot` that it names.
// The first time that a `data-entrance` is seen, all in it come from their spots, one by one.
import { all } from "../page/page.js";

/** @type {{duration: number, easing: string, fill: FillMode}} */
const FLIGHT = { duration: 280, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)", fill: "backwards" };
const ENTRANCE_STEP_MS = 60;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<string | undefined>} */
const entered = new Set();

/**
 * @param {HTMLElement} body
 * @param {() => void} change
 */
export function withMotion(body, change) {
  if (calm.matches) return change();
  const [before, spots] = [boxes(body, "fly"), boxes(body, "spot")];
  const resting = new Map(all(body, "[data-fly]").map((each) => [each, restingPlace(each)]));
  change();
  const entrance = takeEntrance(body);
  if (entrance) return enter(entrance);

  // One that is still on its way to the same place flies on.
  const moved = all(body, "[data-fly]").filter((each) => resting.get(each) !== restingPlace(each));
  for (const animation of moved.flatMap((each) => each.getAnimations())) animation.cancel();
  for (const [each, start] of starts(moved, spots, before)) {
    if (!start) continue;
    const delay = Number(each.dataset.wait ?? 0);
    const timing = { ...FLIGHT, delay, duration: FLIGHT.duration * (delay ? 2 : 1) };
    // Apart, since a transform alone can be played without painting each frame.
    each.animate({ transform: [start, "none"] }, timing);
    each.animate({ zIndex: [5, 5] }, timing);
  }
}

/** Its entrance, unless that has been seen. From now on, it has. @param {HTMLElement} body */
export function takeEntrance(body) {
  const [entrance] = all(body, "[data-entrance]");
  if (!entrance || entered.has(entrance.dataset.entrance)) return null;
  entered.add(entrance.dataset.entrance);
  return entrance;
}

/**
 * The members of each `data-in-turn` group set off in order, and any others after them.
 * @param {HTMLElement} entrance
 */
function enter(entrance) {
  const groups = all(entrance, "[data-in-turn]").map((group) => all(group, "[data-from]"));
  const last = Math.max(0, ...groups.map((group) => group.length));
  for (const [each, start] of starts(all(entrance, "[data-from]"), boxes(entrance, "spot"))) {
    const turn = groups.find((group) => group.includes(each))?.indexOf(each) ?? last;
    const first = { transform: start || "none", opacity: 0 };
    const timing = { ...FLIGHT, delay: turn * ENTRANCE_STEP_MS };
    each.animate([first, { opacity: 1, offset: 0.2 }, { transform: "none" }], timing);
  }
}

/**
 * Measures them all before any sets off, and leaves out those that come from nowhere.
 * @param {HTMLElement[]} elements
 * @param {ReturnType<typeof boxes>} spots
 * @param {ReturnType<typeof boxes>} [before]
 * @returns {[HTMLElement, string][]} With the transform that puts it back, or "" if it is there.
 */
function starts(elements, spots, before) {
  return elements.flatMap((each) => {
    const from = before?.get(each.dataset.fly) ?? spots.get(each.dataset.from);
    if (!from) return [];
    const to = each.getBoundingClientRect();
    const x = from.x + from.width / 2 - (to.x + to.width / 2);
    const y = from.y + from.height / 2 - (to.y + to.height / 2);
    if (Math.hypot(x, y) < 1 || to.height === 0) return [[each, ""]];
    return [[each, `translate(${x}px, ${y}px) scale(${Math.min(from.height / to.height, 2)})`]];
  });
}

/** Which one it is and where it is laid out, whatever it is doing now. @param {HTMLElement} it */
const restingPlace = (it) => `${it.dataset.fly} ${it.offsetLeft} ${it.offsetTop} ${it.offsetWidth}`;

/**
 * @param {HTMLElement} body
 * @param {"fly" | "spot"} name
 */
function boxes(body, name) {
  const found = all(body, `[data-${name}]`);
  return new Map(found.map((each) => [each.dataset[name], each.getBoundingClientRect()]));
}
