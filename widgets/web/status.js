// What the shell itself tells the reader: loading, failure, notices, and spoken announcements.
import { python } from "./python.js";

const MENTION_MS = 5000;
const MARKUP = `
  <div class="gin-status" hidden>
    <p role="status"></p>
    <progress max="1" aria-label="Loading"></progress>
    <button class="gin-button" type="button" data-primary></button>
  </div>
  <div class="gin-notice" hidden>
    <p role="alert"></p>
    <button class="gin-button" type="button" data-small>OK</button>
  </div>
  <div class="gin-unseen" aria-live="polite" aria-atomic="true"></div>`;

export class Status {
  /**
   * @param {HTMLElement} widget
   * @param {() => void} start Starts Python, or tries again.
   */
  constructor(widget, start) {
    const holder = document.createElement("div");
    holder.innerHTML = MARKUP;
    const [box, notice, live] = /** @type {HTMLElement[]} */ ([...holder.children]);
    const [text, bar, button] = box.children;
    this.box = box;
    this.text = text;
    this.bar = /** @type {HTMLProgressElement} */ (bar);
    this.button = /** @type {HTMLElement} */ (button);
    this.noticeBox = notice;
    this.live = live;
    button.addEventListener("click", start);
    notice.lastElementChild?.addEventListener("click", () => {
      notice.hidden = true;
    });
    widget.append(box, notice, live);
  }

  /**
   * @param {string} state The widget's `data-state`.
   * @param {boolean} wanted Whether the reader is waiting for this widget.
   * @param {boolean} savesData Whether Python waits to be asked for.
   */
  show(state, wanted, savesData) {
    this.box.hidden = !wanted || state === "ready" || (state === "static" && !savesData);
    if (this.box.hidden) return;
    const problem =
      python.state === "failed" ? python.problem : "Sorry, something went wrong here.";
    const asking = "This needs a download of about 4 MB, once.";
    const text = { error: problem, static: asking }[state] ?? "Getting the cards ready…";
    if (this.text.textContent !== text) this.text.textContent = text;
    this.bar.hidden = state !== "loading";
    this.bar.value = python.progress;
    this.button.hidden = state === "loading";
    this.button.textContent = state === "error" ? "Try again" : "Load it";
  }

  /** @param {string} text Stays until the reader puts it away. */
  notice(text) {
    const line = /** @type {Element} */ (this.noticeBox.firstElementChild);
    const earlier = this.noticeBox.hidden ? "" : (line.textContent ?? "");
    this.noticeBox.hidden = false;
    if (!earlier.includes(text)) line.textContent = `${earlier} ${text}`.trim();
  }

  /** @param {string} text Good news, which goes away by itself unless a notice joins it. */
  mention(text) {
    this.notice(text);
    const line = /** @type {Element} */ (this.noticeBox.firstElementChild);
    setTimeout(() => {
      if (line.textContent === text) this.noticeBox.hidden = true;
    }, MENTION_MS);
  }

  /** @param {string} text */
  announce(text) {
    // A new node is spoken even when its words are the same as the last.
    const line = Object.assign(document.createElement("p"), { textContent: text });
    this.live.replaceChildren(line);
  }
}
