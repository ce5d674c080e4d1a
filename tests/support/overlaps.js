// What is covered, cut off or left out in the page's widgets, as a list of sentences.
(() => {
  const CONTROLS = "button, a[href], input, select, textarea, summary, label.gin-button";
  // Fanned cards overlap by design, and these messages are laid over a widget for a moment.
  const UNSEEN = ".gin-unseen, .gin-pad-player .gin-choice-label"; // for screen readers
  const EXEMPT = `${UNSEEN}, .gin-fan, .gin-opponent, .gin-moment, .gin-status, .gin-notice`;
  const SURFACES = ".gin-felt, .gin-panel, .gin-button, .gin-message, button:not(.gin-pile), body";
  const SLACK_PX = 2;
  const FIXED = ".gin-handout *, .gin-tapping .gin-picker > *"; // on paper, or filling the felt
  const LARGE_PX = 60; // as wide as Larger cards makes those in the hand

  const showsOutside = (exempt) => (element) =>
    !element.closest(exempt) &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const shows = showsOutside(EXEMPT);
  const named = (element) => element.dataset.card ?? (element.textContent.trim() || element.id);
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const solid = (box) => box.right - box.left > SLACK_PX && box.bottom - box.top > SLACK_PX;

  /** Each control, card and line of text, with its box. */
  function* parts(body, counts = shows) {
    for (const element of body.querySelectorAll(`${CONTROLS}, .gin-card`)) {
      if (!counts(element) || getComputedStyle(element).display === "inline") continue;
      yield { element, name: named(element), box: element.getBoundingClientRect() };
    }
    const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement: element } = texts.currentNode;
      if (!data.trim() || !counts(element) || element.closest(".gin-card")) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A font's box is taller than its ink.
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        yield { element, name: data.trim(), box, text: true };
      }
    }
  }

  /** The part of its box that shows now, and whether any of it cannot be scrolled to. */
  function clipped({ element, box, text }) {
    let [seen, cut, sticks] = [box, false, false];
    const scrolls = { x: false, y: false };
    for (let up = text ? element : element.parentElement; up; up = up.parentElement) {
      const style = getComputedStyle(up);
      if (["inline", "contents"].includes(style.display)) continue;
      const edge = up.getBoundingClientRect();
      const surface = up.matches(SURFACES);
      sticks ||= style.position === "sticky";
      for (const [axis, overflow, from, to] of [
        ["x", style.overflowX, "left", "right"],
        ["y", style.overflowY, "top", "bottom"],
      ]) {
        scrolls[axis] ||= ["auto", "scroll"].includes(overflow);
        const out = box[from] < edge[from] - SLACK_PX || box[to] > edge[to] + SLACK_PX;
        cut ||= out && !scrolls[axis] && (surface || overflow !== "visible");
      }
      if (style.overflowY !== "visible") seen = common(seen, edge);
      if (up.localName === "gin-widget") break;
    }
    const outside = !scrolls.x && (box.left < -SLACK_PX || box.right > innerWidth + SLACK_PX);
    return { seen, cut: cut || outside, sticks };
  }

  function faultsIn(body) {
    const all = [...parts(body)].map((part) => ({ ...part, ...clipped(part) }));
    const faults = all.filter(({ cut }) => cut).map(({ name }) => `“${name}” is cut off`);
    // What sticks in view covers whatever scrolls under it, by design.
    const still = all.filter(({ sticks }) => !sticks);
    for (const [place, a] of still.entries()) {
      for (const b of still.slice(place + 1)) {
        const holds = (outer, inner) => !outer.text && outer.element.contains(inner.element);
        if (solid(common(a.seen, b.seen)) && !holds(a, b) && !holds(b, a)) {
          faults.push(`“${a.name}” overlaps “${b.name}”`);
        }
      }
    }
    for (const caption of body.querySelectorAll(".gin-caption")) {
      if (shows(caption.parentElement) && !caption.checkVisibility()) {
        faults.push(`The caption “${named(caption)}” is left out`);
      }
    }
    return faults;
  }

  /** The width and height of each face-up card that shows, and that has room to grow. */
  const cardSizes = () =>
    [...document.querySelectorAll("gin-widget .gin-card[data-card]")]
      .filter((card) => shows(card) && !card.matches(FIXED))
      .map((card) => [card.dataset.card, card.offsetWidth, card.offsetHeight]);

  /** The cards that Larger cards leaves as they were. */
  function notEnlarged() {
    const { dataset } = document.documentElement;
    const chosen = dataset.ginSize;
    const [normal, large] = ["normal", "large"].map((size) => {
      dataset.ginSize = size;
      return cardSizes();
    });
    dataset.ginSize = chosen ?? "normal";
    const small = normal.filter(([, width, height], place) => {
      const [, wider, taller] = large[place];
      return width < LARGE_PX && (wider < width - 1 || wider * taller < 1.1 * width * height);
    });
    return small.length ? [`Larger cards leaves ${small.map(([card]) => card).join(" ")}`] : [];
  }

  const overlaps = () => [...document.querySelectorAll("gin-widget > .gin-body")].flatMap(faultsIn);

  /** What is cut off in any part of the page, such as its header or the shell's notices. */
  function cutOff(selector, exempt) {
    const counts = showsOutside(`${UNSEEN}, .gin-fan, ${exempt}`);
    const all = [...document.querySelectorAll(selector)].flatMap((it) => [...parts(it, counts)]);
    return all.filter((part) => clipped(part).cut).map(({ name }) => `“${name}” is cut off`);
  }

  window.layout = { overlaps, notEnlarged, cutOff };
})();
