// The page's side of the one Python worker: starts it, watches it, and restarts it if it dies.
import { all } from "../page/page.js";
import { t } from "../page/words.js";
import { canRunPython, savesData, spawn } from "./spawn.js";

const STALL_SECONDS = 20; // of silence while downloading
const START_SECONDS = 60; // from the last byte to ready, which a slow phone needs
const HANG_SECONDS = 15; // for one answer
const DOWNLOADED = 0.9; // the progress that the worker reports with the last byte
const MOST_RESTARTS = 2; // within a minute

const PROBLEMS = {
  unsupported: t(
    "This needs WebAssembly, which is missing or turned off in this browser. " +
      "You can still read every article.",
  ),
  download: t("The game could not be downloaded. Check your connection and try again."),
  stalled: t("The download has stalled. Check your connection and try again."),
  start: t(
    "The game could not start. Try again, or update your browser: " +
      "it needs Safari 16.4, Chrome 112, Firefox 121 or later.",
  ),
  crashing: t("The game keeps stopping. Try again, or reload the page."),
};

/** @typedef {{text: string, resolve: (answer: any) => void, reject: (error: Error) => void}} Call */

/** @type {ReturnType<typeof spawn> | undefined} What the page's head began: see spawn.js. */
let headStart = /** @type {any} */ (self).ginHeadStart;

class Python extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  progress = 0;
  problem = "";
  /** Rises when a worker is lost, and with it all that it was told. */
  generation = 0;

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Call[]} Unanswered, oldest first, which is the order of the answers. */
  #calls = [];
  /** @type {number[]} When the worker died lately. */
  #deaths = [];
  #watchdog = 0;

  /** Starts Python, or tries again after a failure. */
  start() {
    if (this.state === "loading" || this.state === "ready") return;
    this.#deaths = [];
    this.#spawn();
  }

  /** Starts Python once the page has nothing better to do, unless the reader is saving data. */
  startWhenIdle() {
    if (savesData()) return;
    const start = () => this.state === "idle" && this.start();
    const whenIdle = () =>
      "requestIdleCallback" in self
        ? requestIdleCallback(start, { timeout: 1000 }) // newer: than Safari
        : setTimeout(start, 200);
    if (document.readyState === "complete") whenIdle();
    else addEventListener("load", whenIdle, { once: true });
  }

  /**
   * Asks `ginrummy_widgets.core.host.handle`, starting Python and waiting for it if need be.
   * @type {import("./messages.js").Host}
   */
  call = (/** @type {unknown} */ request) => {
    if (this.state === "idle") this.start();
    if (this.state === "failed") return Promise.reject(new Error(this.problem));
    return new Promise((/** @type {Call["resolve"]} */ resolve, reject) => {
      const text = JSON.stringify(request);
      this.#calls.push({ text, resolve, reject });
      if (this.state !== "ready") return;
      this.#worker?.postMessage(text);
      if (this.#calls.length === 1) this.#awaitAnswers();
    });
  };

  /** @param {(state: string) => unknown} callback Called now, and at each change. */
  watch(callback) {
    this.addEventListener("change", () => callback(this.state));
    callback(this.state);
  }

  #spawn() {
    if (!canRunPython) return this.#fail(PROBLEMS.unsupported);
    const kinds = all(document, "gin-widget[data-interactive]").map((it) => it.dataset.kind ?? "");
    const script = new URL("worker.js", import.meta.url);
    const { worker, unheard } = headStart ?? spawn(script, kinds, this.state === "failed");
    headStart = undefined;
    this.#worker = worker;
    const hear = (/** @type {Event} */ event) => worker === this.#worker && this.#hear(event);
    worker.onmessage = worker.onerror = hear;
    this.#loading(0);
    unheard.forEach(hear);
  }

  /** @param {Event} event */
  #hear(event) {
    if (event instanceof MessageEvent) return this.#receive(event.data);
    event.preventDefault();
    if (this.state === "ready") this.#restart();
    // An error with no message means that the worker's own script did not arrive.
    else this.#fail("message" in event && event.message ? PROBLEMS.start : PROBLEMS.download);
  }

  /** @param {import("./download.js").Report} report */
  #receive(report) {
    switch (report.type) {
      case "loading":
        return this.#loading(report.progress);
      case "ready":
        return this.#ready(report.lock);
      case "failed":
        console.warn(report.detail);
        return this.#fail(PROBLEMS[report.reason]);
      case "answer":
        this.#calls.shift()?.resolve(JSON.parse(report.text));
        return this.#awaitAnswers();
      case "error":
        console.error(report.detail);
        if (report.fatal) return this.#restart();
        this.#calls.shift()?.reject(new Error(report.detail));
        return this.#awaitAnswers();
    }
  }

  /** @param {number} progress */
  #loading(progress) {
    if (progress < DOWNLOADED) this.#allow(STALL_SECONDS, () => this.#fail(PROBLEMS.stalled));
    else this.#allow(START_SECONDS, () => this.#fail(PROBLEMS.start));
    this.#become("loading", progress);
  }

  /** @param {string | null} lock which the worker holds for as long as it lives */
  #ready(lock) {
    const worker = this.#worker;
    if (lock) navigator.locks.request(lock, () => worker === this.#worker && this.#restart());
    for (const call of this.#calls) worker?.postMessage(call.text);
    this.#awaitAnswers();
    this.#become("ready", 1);
  }

  #awaitAnswers() {
    if (this.#calls.length) this.#allow(HANG_SECONDS, () => this.#restart());
    else clearInterval(this.#watchdog);
  }

  /**
   * Counts ticks and not time, so that a phone waking from sleep raises no false alarm.
   * @param {number} seconds
   * @param {() => void} giveUp
   */
  #allow(seconds, giveUp) {
    clearInterval(this.#watchdog);
    let left = seconds;
    this.#watchdog = setInterval(() => {
      if (!document.hidden) left -= 1;
      if (left === 0) giveUp();
    }, 1000);
  }

  #restart() {
    const now = Date.now();
    this.#deaths = [...this.#deaths.filter((time) => now - time < 60_000), now];
    if (this.#deaths.length > MOST_RESTARTS) return this.#fail(PROBLEMS.crashing);
    this.#stop("The game stopped, and is starting again.");
    this.#spawn();
  }

  /** @param {string} problem */
  #fail(problem) {
    this.#stop(problem);
    this.#become("failed", 0, problem);
  }

  /** @param {string} reason */
  #stop(reason) {
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = null;
    this.generation += 1;
    for (const call of this.#calls.splice(0)) call.reject(new Error(reason));
  }

  /**
   * @param {Python["state"]} state
   * @param {number} progress
   */
  #become(state, progress, problem = "") {
    Object.assign(this, { state, progress, problem });
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();
if (headStart) python.start();
