// Moves each `data-fly` element from where it was, or from the `data-spot` that it names.

const FLIGHT = { duration: 280, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} body
 * @param {() => void} change
 */
export function withMotion(body, change) {
  if (calm.matches) return change();
  const before = boxes(body, "fly");
  const spots = boxes(body, "spot");
  const resting = new Map(flyers(body).map((each) => [each, restingPlace(each)]));
  change();

  // One that is still on its way to the same place flies on.
  const moved = flyers(body).filter((each) => resting.get(each) !== restingPlace(each));
  for (const animation of moved.flatMap((each) => each.getAnimations())) animation.cancel();
  const flights = moved.map((each) => ({ each, to: each.getBoundingClientRect() }));
  for (const { each, to } of flights) {
    const from = before.get(each.dataset.fly ?? "") ?? spots.get(each.dataset.from ?? "");
    if (from) fly(each, from, to);
  }
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function fly(element, from, to) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (Math.hypot(x, y) < 1 || to.height === 0) return;
  const scale = Math.min(from.height / to.height, 2);
  const delay = Number(element.dataset.wait ?? 0);
  /** @type {KeyframeAnimationOptions} */
  const timing = {
    ...FLIGHT,
    delay,
    duration: FLIGHT.duration * (delay ? 2 : 1),
    fill: "backwards",
  };
  // Apart, since a transform alone can be played without painting each frame.
  element.animate({ transform: [`translate(${x}px, ${y}px) scale(${scale})`, "none"] }, timing);
  element.animate({ zIndex: [5, 5] }, timing);
}

/** @param {HTMLElement} body */
function flyers(body) {
  return /** @type {HTMLElement[]} */ ([...body.querySelectorAll("[data-fly]")]);
}

/**
 * @param {HTMLElement} element
 * @returns {string} Which card it is and where it is laid out, whatever it is doing now.
 */
function restingPlace(element) {
  return `${element.dataset.fly} ${element.offsetLeft} ${element.offsetTop} ${element.offsetWidth}`;
}

/**
 * @param {HTMLElement} body
 * @param {"fly" | "spot"} name
 */
function boxes(body, name) {
  const found = /** @type {HTMLElement[]} */ ([...body.querySelectorAll(`[data-${name}]`)]);
  return new Map(found.map((each) => [each.dataset[name], each.getBoundingClientRect()]));
}
