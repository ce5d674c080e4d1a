// Time spent with the page in view. Python keeps the total; this counts between its events.

export class Clock {
  #earlier = 0;
  /** @type {number | null} */
  #since = null;
  /** Seconds sent to Python that its HTML does not show yet. */
  #sent = 0;

  /** @param {HTMLElement & {send: (text: string) => void}} widget */
  constructor(widget) {
    this.widget = widget;
  }

  /** @param {AbortSignal} signal */
  run(signal) {
    const follow = () => {
      this.#earlier = this.#seconds;
      this.#since = document.hidden ? null : performance.now();
      if (document.hidden && this.widget.querySelector("[data-clock]")) this.widget.send("tick");
    };
    document.addEventListener("visibilitychange", follow, { signal });
    this.#since = document.hidden ? null : performance.now();
    const timer = setInterval(() => this.#tick(), 500);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @returns {number} Seconds since the last lap. */
  lap() {
    const seconds = this.#seconds;
    this.#earlier = 0;
    this.#sent += seconds;
    if (this.#since !== null) this.#since = performance.now();
    return seconds;
  }

  /** Call after new HTML, whose `data-clock` includes every lap. */
  show() {
    this.#sent = 0;
    this.#tick();
  }

  get #seconds() {
    return this.#earlier + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  #tick() {
    const face = this.widget.querySelector("time[data-clock]");
    if (!(face instanceof HTMLElement)) return;
    const total = Math.floor(Number(face.dataset.clock) + this.#sent + this.#seconds);
    const text = `${Math.floor(total / 60)}:${String(total % 60).padStart(2, "0")}`;
    if (face.textContent !== text) face.textContent = text;
  }
}
