// What the shell itself tells the reader: loading, failure, notices, and spoken announcements.

import { make } from "../page/page.js";
import { say, spoken, t, unmarked } from "../page/words.js";
import { python } from "../python/python.js";
import { savesData } from "../python/spawn.js";
import { copy } from "./effects.js";

const MENTION_MS = 5000;
const GAP_PX = 8;
const HEADER_PX = 80; // of the window's top, which a theme may cover
const BUTTON = { class: "gin-button", type: "button" };
const SMALL_BUTTON = { ...BUTTON, "data-small": "" };

export class Status {
  #widget;
  #start = make("button", { ...BUTTON, "data-primary": "" });
  #box = make("div", { class: "gin-status", hidden: "" });
  #notice = make("div", { class: "gin-notice", hidden: "" });
  #line = make("p", { role: "alert" });
  /** What that line says. */
  #said = "";
  #toCopy = make("textarea", { class: "gin-input", rows: "3", readonly: "", hidden: "" });
  #copy = make("button", { ...SMALL_BUTTON, "data-primary": "" }, ...spoken(t("Copy")));
  #live = make("div", { class: "gin-unseen", "aria-live": "polite", "aria-atomic": "true" });

  /**
   * @param {HTMLElement} widget
   * @param {() => void} start Starts Python, or tries again.
   */
  constructor(widget, start) {
    this.#widget = widget;
    const dismiss = make("button", SMALL_BUTTON, ...spoken(t("OK")));
    const standIn = make("p", { class: "gin-stand-in" });
    say(standIn, t("Your own rules are not applied here yet."));
    this.#box.innerHTML = '<p role="status"></p><progress max="1"></progress>';
    this.#box.children[1].setAttribute("aria-label", unmarked(t("Loading")));
    this.#box.append(this.#start);
    this.#toCopy.setAttribute("aria-label", unmarked(t("To copy")));
    this.#start.addEventListener("click", start);
    this.#copy.addEventListener("click", () => this.#copyAgain());
    dismiss.addEventListener("click", () => this.#notice.toggleAttribute("hidden", true));
    this.#notice.append(this.#line, this.#toCopy, this.#copy, dismiss);
    widget.append(this.#box, this.#notice, standIn, this.#live);
  }

  /**
   * @param {string} state The widget's `data-state`.
   * @param {boolean} wanted Whether the reader is waiting for this widget.
   */
  show(state, wanted) {
    this.#box.hidden = !wanted || state === "ready" || (state === "static" && !savesData());
    if (this.#box.hidden) return;
    const problem =
      python.state === "failed" ? python.problem : t("Sorry, something went wrong here.");
    const asking = t("This needs a download of about 4 MB, once.");
    const [text, bar] = this.#box.children;
    say(text, { error: problem, static: asking }[state] ?? t("Getting ready…"));
    Object.assign(bar, { hidden: state !== "loading", value: python.progress });
    this.#start.hidden = state === "loading";
    say(this.#start, state === "error" ? t("Try again") : t("Load it"));
  }

  /**
   * @param {string} text Stays until the reader puts it away.
   * @param {Element} [control] To stand beside.
   */
  notice(text, control) {
    const stands = !this.#notice.hidden && this.#toCopy.hidden;
    const earlier = stands ? this.#said : "";
    this.#notice.hidden = false;
    this.#toCopy.hidden = this.#copy.hidden = true;
    if (!earlier.includes(text)) this.#said = `${earlier} ${text}`.trim();
    say(this.#line, this.#said);
    this.#place(control);
  }

  /**
   * @param {string} text Good news, which goes away by itself unless a notice joins it.
   * @param {Element} [control]
   */
  mention(text, control) {
    this.notice(text, control);
    setTimeout(() => {
      if (this.#said === text) this.#notice.hidden = true;
    }, MENTION_MS);
  }

  /**
   * Shows what the browser would not copy, with a button whose own tap it may accept.
   * @param {string} words
   * @param {string} text
   * @param {Element} [control]
   */
  offer(words, text, control) {
    this.notice(words);
    this.#toCopy.textContent = text;
    this.#toCopy.hidden = this.#copy.hidden = false;
    this.#place(control);
  }

  async #copyAgain() {
    this.#toCopy.select();
    // The older way still works where the newer is missing, as on plain http.
    if (document.execCommand("copy") || (await copy(this.#toCopy.value)))
      this.mention(t("Copied."));
  }

  /**
   * Below the control, or above it if there is no room; with none, where it is or else at the top
   * of what can be seen of the widget.
   * @param {Element} [control]
   */
  #place(control) {
    const frame = this.#widget.getBoundingClientRect();
    const { height, top: now } = this.#notice.getBoundingClientRect();
    const beside = control?.isConnected ? control.getBoundingClientRect() : undefined;
    let top = now;
    if (beside?.height) {
      top = beside.bottom + GAP_PX;
      if (top + height > innerHeight) top = beside.top - GAP_PX - height;
    }
    if (frame.bottom > HEADER_PX && frame.top < innerHeight) {
      top = Math.max(Math.min(top, innerHeight - height - GAP_PX), HEADER_PX);
    }
    this.#notice.style.top = `${top - frame.top}px`;
  }

  /** @param {string} text */
  announce(text) {
    // A new node is spoken even when its words are the same as the last.
    this.#live.replaceChildren(make("p", {}, text));
  }
}
