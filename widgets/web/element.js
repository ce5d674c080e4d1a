// <gin-widget>: sends events to Python, and shows the HTML that comes back.
import { Clock } from "./clock.js";
import { applyEffects } from "./effects.js";
import { exchange, release } from "./exchange.js";
import { listen } from "./input.js";
import { paint } from "./paint.js";
import { python } from "./python.js";
import { Status } from "./status.js";
import { changes, chosenRules } from "./storage.js";

/** @import { Reply, WidgetEvent } from "./exchange.js" */

let tokens = 0;

export class GinWidget extends HTMLElement {
  /** Names this element's twin in the worker. */
  token = ++tokens;
  /** @type {(WidgetEvent | null)[]} Unanswered events; null asks for the present state. */
  #queue = [];
  #busy = false;
  #awake = false;
  #crashed = false;
  #timer = 0;
  #connection = new AbortController();
  #clock = new Clock(this);
  /** @type {Status | undefined} */
  #status;
  /** @type {Element | undefined} The body under the site's own rules. */
  #built;
  #rulesShown = "";

  get body() {
    return /** @type {HTMLElement} */ (this.querySelector(":scope > .gin-body"));
  }

  get revision() {
    return this.body.dataset.revision ?? "";
  }

  connectedCallback() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#built ??= /** @type {Element} */ (this.body.cloneNode(true));
    this.#status ??= new Status(this, () => this.#retry());
    listen(this, signal);
    this.#clock.run(signal);

    const path = location.pathname;
    const refresh = () => location.pathname === path && this.#refresh();
    python.addEventListener("change", () => this.#pythonChanged(), { signal });
    changes.addEventListener(
      "change",
      (event) => /** @type {CustomEvent} */ (event).detail === this || refresh(),
      { signal },
    );
    // Back between two links that differ only in their query leaves this element in place.
    addEventListener("popstate", refresh, { signal });
    addEventListener("pageshow", (event) => event.persisted && refresh(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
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
   * @param {Record<string, unknown>} [details]
   * @param {string} [revision] Of the state that the reader was looking at.
   */
  send(text, details = {}, revision = this.revision) {
    const seconds = this.#clock.lap();
    // Typing sends the whole field each time, so only the latest of a burst matters.
    const typed = "typing" in details && this.#queue.length > (this.#busy ? 1 : 0);
    if (typed && this.#queue.at(-1)?.text === text) this.#queue.pop();
    const { typing: _, ...rest } = details;
    const shown = !this.#awake && this.#showAhead(text);
    this.#queue.push({ text, revision, details: { ...rest, seconds }, shown });
    if (python.state === "idle") python.start();
    this.#pump();
  }

  get #needsPython() {
    return this.#awake || "interactive" in this.dataset || chosenRules() === "own";
  }

  #refresh() {
    if (!this.#awake) this.#showRules();
    if (!this.#needsPython) return;
    if (this.#queue.length === (this.#busy ? 1 : 0)) this.#queue.push(null);
    if (python.state === "idle") {
      const urgent = this.dataset.waits === "now" || "withheld" in this.dataset;
      if (urgent && !savesData()) python.start();
      else python.startWhenIdle();
    }
    this.#pump();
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
        const reply = await exchange(this, this.#queue[0]);
        this.#queue.shift();
        if (reply && this.isConnected) this.#show(reply);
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

  /** @param {Reply} reply */
  #show(reply) {
    // The first answer is older than the taps that were kept while Python loaded.
    if (this.#awake || this.#queue.length === 0) {
      paint(this.body, reply.html, reply.revision, reply.focus);
      this.#awake = true;
      this.#clock.show();
    }
    if (this.#status) applyEffects(reply, this.#status);
    clearTimeout(this.#timer);
    if (reply.after) {
      const [delay, text] = reply.after;
      // A hidden page waits; coming back into view asks again.
      const due = () => document.hidden || this.send(text, {}, reply.revision);
      this.#timer = setTimeout(due, delay);
    }
  }

  /** Shows the body that was built for the reader's rule set, without waiting for Python. */
  #showRules() {
    const choice = chosenRules();
    const { linkKey } = this.dataset;
    const linked = linkKey !== undefined && new URLSearchParams(location.search).has(linkKey);
    this.toggleAttribute("data-withheld", choice === "own" || linked);
    const variants = this.querySelectorAll(":scope > template[data-rules]");
    const variant = /** @type {HTMLTemplateElement[]} */ ([...variants]).find((template) =>
      template.dataset.rules?.split(" ").includes(choice),
    );
    if ((variant?.dataset.rules ?? "") === this.#rulesShown) return;
    this.#rulesShown = variant?.dataset.rules ?? "";
    const body = variant?.content.firstElementChild ?? this.#built;
    if (body) this.body.replaceWith(body.cloneNode(true));
  }

  /**
   * @param {string} text An event whose outcome may have been built into the page.
   * @returns {boolean} Whether it was.
   */
  #showAhead(text) {
    const outcomes = chosenRules() === "own" ? [] : [...this.body.querySelectorAll("template")];
    const outcome = outcomes.find(({ dataset }) => dataset.ahead === text);
    if (!outcome) return false;
    const { revision = "", announce = "", focus = "" } = outcome.dataset;
    // After a wrong answer the question stands, and so do its other outcomes.
    const stillApply = revision === this.revision ? outcomes.map((each) => each.outerHTML) : [];
    paint(this.body, outcome.innerHTML, revision, focus);
    this.body.insertAdjacentHTML("beforeend", stillApply.join(""));
    this.#status?.announce(announce);
    return true;
  }

  #showState() {
    const failed = this.#crashed || python.state === "failed";
    const ready = this.#awake && python.state === "ready";
    const waiting = python.state === "idle" ? "static" : "loading";
    const state = failed ? "error" : ready ? "ready" : waiting;
    if (this.dataset.state !== state) this.dataset.state = state;
    this.toggleAttribute("data-busy", this.#queue.length > 0);
    const wanted = this.#awake || "waits" in this.dataset || "withheld" in this.dataset;
    const unanswered = this.#queue.some((event) => event && !event.shown);
    this.#status?.show(state, wanted || unanswered, savesData());
  }
}

function savesData() {
  return Boolean(
    /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData,
  );
}
