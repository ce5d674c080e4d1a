// <gin-widget>: sends events to Python, and shows the HTML that comes back.

import { python } from "../python/python.js";
import { savesData } from "../python/spawn.js";
import { redrawWhenQuiet, remember, snapshotName } from "../saves/snapshots.js";
import { changes, choseOwn } from "../saves/storage.js";
import { Clock } from "./clock.js";
import { EarlyBody } from "./early.js";
import { applyEffects, reveal } from "./effects.js";
import { exchange, release } from "./exchange.js";
import { listen } from "./input.js";
import { paint } from "./paint.js";
import { Status } from "./status.js";

/**
 * @import { Reply, WidgetEvent } from "./exchange.js"
 * @import { Details } from "../python/messages.js"
 *
 * @typedef {WidgetEvent & {control?: Element, look?: string, shown?: boolean}} Queued
 *   `shown` if its outcome was built into the page, so that the reader is not waiting.
 */

let tokens = 0;

export class GinWidget extends HTMLElement {
  /** Names this element's twin in the worker. */
  token = ++tokens;
  /** Its page and id, which name its snapshot. */
  name = "";
  /** Made at once, since a live region must be in the page before its words. */
  status = new Status(this, () => this.#retry());
  /** @type {(Queued | null)[]} Unanswered events; null asks for the present state. */
  #queue = [];
  #busy = false;
  #awake = false;
  #crashed = false;
  #tappedTooSoon = false;
  #private = false;
  #timer = 0;
  #connection = new AbortController();
  #clock = new Clock(this);
  #early = new EarlyBody(this);
  /** @type {Set<string>} Revisions from which only timed events have led to the present one. */
  #overtaken = new Set();

  get body() {
    return /** @type {HTMLElement} */ (this.querySelector(":scope > .gin-body"));
  }

  get revision() {
    return this.body.dataset.revision ?? "";
  }

  get source() {
    const { kind = "", setup = "" } = this.dataset;
    return { id: this.id, kind, setup, query: location.search.slice(1) };
  }

  connectedCallback() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const path = location.pathname;
    this.name = snapshotName(path, this.id);
    listen(this, signal);
    this.#clock.run(signal);

    const refresh = () => location.pathname === path && this.#refresh();
    python.addEventListener("change", () => this.#pythonChanged(), { signal });
    const written = (/** @type {CustomEventInit} */ event) => event.detail === this || refresh();
    changes.addEventListener("change", written, { signal });
    // Back between two links that differ only in their query leaves this element in place.
    addEventListener("popstate", refresh, { signal });
    addEventListener("pageshow", (event) => event.persisted && refresh(), { signal });
    const follow = () => (document.hidden ? this.#conceal() : refresh());
    document.addEventListener("visibilitychange", follow, { signal });
    this.#refresh();
  }

  disconnectedCallback() {
    this.#connection.abort();
    clearTimeout(this.#timer);
    this.#queue = [];
    if (this.#awake) release(this.token);
  }

  /**
   * @param {string} text
   * @param {Details} [given]
   * @param {object} [origin]
   * @param {string} [origin.revision] Of the state that the reader was looking at.
   * @param {Element} [origin.control] What they used.
   * @param {boolean} [origin.timed]
   * @param {boolean} [origin.typing]
   */
  send(text, given = {}, { revision = this.revision, control, timed, typing } = {}) {
    if (this.#isNotTheirs) {
      this.#tappedTooSoon ||= !timed;
      return this.#showState();
    }
    const details = { ...given, seconds: this.#clock.lap() };
    // Typing sends the whole field each time, so only the latest of a burst matters.
    if (typing && this.#unsent > 0 && this.#queue.at(-1)?.text === text) this.#queue.pop();
    const shown = !this.#awake && this.#early.showAhead(text);
    const look = control && lookOf(control);
    this.#queue.push({ text, revision, details, shown, timed, control, look });
    if (python.state === "idle") python.start();
    this.#pump();
  }

  get #unsent() {
    return this.#queue.length - (this.#busy ? 1 : 0);
  }

  get #needsPython() {
    return this.#awake || "interactive" in this.dataset || choseOwn();
  }

  /** Whether it was built for other rules, or another save or link, and so takes no tap. */
  get #isNotTheirs() {
    return this.dataset.shows === "nothing" || this.dataset.shows === "stand-in";
  }

  #refresh() {
    // Once Python is at work on the kept taps, their own writes must not take the body away.
    if (!this.#awake && !this.#busy && !this.#early.show()) this.#queue = [];
    if (!this.#needsPython) return;
    if (this.#unsent === 0) this.#queue.push(null);
    if (python.state === "idle") {
      const urgent = this.dataset.waits === "now" || this.#isNotTheirs;
      if (urgent && !savesData()) python.start();
      else python.startWhenIdle();
    }
    this.#pump();
  }

  /** Someone else may bring the page back into view, and before Python has answered. */
  #conceal() {
    const concealed = this.#private && document.hidden;
    this.toggleAttribute("data-concealed", concealed);
    if (concealed) this.send("conceal", {}, { timed: true });
  }

  #pythonChanged() {
    if (python.state === "ready") this.#refresh();
    else if (this.#needsPython) this.#showState();
  }

  #retry() {
    this.#crashed = false;
    python.start();
    this.#refresh();
  }

  async #pump() {
    this.#showState();
    if (this.#busy || this.#crashed || python.state !== "ready") return;
    this.#busy = true;
    try {
      while (this.#queue.length > 0) {
        const [event] = this.#queue;
        const reply = await exchange(this, event && this.#toSend(event));
        this.#queue.shift();
        if (reply && this.isConnected) this.#show(reply, event);
      }
    } catch (error) {
      // If the worker died, the event waits for its successor. Otherwise the fault is ours.
      if (python.state === "ready") {
        console.error(error);
        this.#queue = [];
        this.#crashed = true;
      }
    }
    this.#busy = false;
    this.#showState();
  }

  /**
   * A tap that a timed event has overtaken still counts, if its control is there as it was.
   * @param {Queued} event
   * @returns {WidgetEvent}
   */
  #toSend({ control, look, ...event }) {
    const now = control?.id ? document.getElementById(control.id) : control;
    const stands = this.#overtaken.has(event.revision) && now?.isConnected && lookOf(now) === look;
    return stands ? { ...event, revision: this.revision } : event;
  }

  /**
   * @param {Reply} reply
   * @param {Queued | null} event
   */
  #show(reply, event) {
    if (event?.timed && reply.handled) this.#overtaken.add(event.revision);
    else if (reply.revision !== this.revision) this.#overtaken.clear();
    const earlier = problemIn(this.body)?.textContent;
    // The first answer is older than the taps that were kept while Python loaded.
    if (this.#awake || this.#queue.length === 0) {
      paint(this.body, reply.html, reply.revision, reply.effects.focus);
      this.#awake = true;
      delete this.dataset.shows;
      this.#clock.show();
    }
    const tapped = event?.control && !event.control.matches("[data-typing]");
    const problem = problemIn(this.body);
    if (tapped && problem?.textContent !== earlier) reveal(problem);
    applyEffects(reply, this.status, event?.control);
    const unlikeBuilt =
      "waits" in this.dataset || choseOwn() || this.#early.isPersonal(reply.reads);
    if (reply.summary || unlikeBuilt) remember(this.name, this.source, reply);
    this.#private = reply.private;
    this.#conceal();
    redrawWhenQuiet();
    clearTimeout(this.#timer);
    if (reply.after) {
      const [delay, text] = reply.after;
      // A hidden page waits; coming back into view asks again.
      const due = () =>
        document.hidden || this.send(text, {}, { revision: reply.revision, timed: true });
      this.#timer = setTimeout(due, delay);
    }
  }

  #showState() {
    const failed = this.#crashed || python.state === "failed";
    const ready = this.#awake && python.state === "ready";
    const waiting = python.state === "idle" ? "static" : "loading";
    const state = failed ? "error" : ready ? "ready" : waiting;
    if (this.dataset.state !== state) this.dataset.state = state;
    this.toggleAttribute("data-busy", this.#queue.length > 0);
    const blank = "waits" in this.dataset || this.dataset.shows === "nothing";
    const wanted = this.#awake || blank || this.#tappedTooSoon;
    const unanswered = this.#queue.some((event) => event && !event.shown);
    this.status.show(state, wanted || unanswered);
  }
}

/**
 * @param {Element} control
 * @returns {string} What it is called and what it does.
 */
function lookOf(control) {
  const names = ["id", "data-event", "data-move", "data-drop", "aria-label", "aria-disabled"];
  return JSON.stringify([control.textContent, ...names.map((name) => control.getAttribute(name))]);
}

/** @param {HTMLElement} body */
const problemIn = (body) => body.querySelector(".gin-problem:not(:empty)");
