// What a widget shows until Python is up: a drawing that was built into the page, or a snapshot of
// what Python last drew. `data-shows` on the widget says which:
//   built     for the reader's rule set
//   snapshot  for their save, link or own rules
//   stand-in  built for the site's rules and labelled so, while their own have no snapshot
//   nothing   since what was built would be wrong for their save or link, or only holds a place
import { choice } from "../config.js";
import { recall, savedAmong } from "../saves/snapshots.js";
import { chosen, choseOwn } from "../saves/storage.js";
import { takeEntrance } from "./motion.js";
import { paint } from "./paint.js";

/** @typedef {{html: string, revision: string, announce?: string, focus?: string}} Drawing */

export class EarlyBody {
  #widget;
  /** @type {Drawing} As it opens under the site's own rules. */
  #first;
  /** What a rule set leaves as it was is in the page only once. */
  #parts;
  /** The HTML on show, the snapshot's stamp or else "", and the choice of rules. */
  #shown;

  /** @param {import("./element.js").GinWidget} widget */
  constructor(widget) {
    this.#widget = widget;
    this.#first = { html: widget.body.innerHTML, revision: widget.revision };
    this.#parts = [...widget.body.querySelectorAll("gin-part")].map((part) => part.outerHTML);
    this.#shown = { html: this.#first.html, stamp: "", rules: "" };
  }

  /**
   * Whether what the reader has saved, or the link that they followed, bears on this widget.
   * @param {string[]} reads The saved keys that it rests on.
   */
  isPersonal(reads) {
    const { linkKey } = this.#widget.dataset;
    const linked = linkKey !== undefined && new URLSearchParams(location.search).has(linkKey);
    return linked || savedAmong(reads).some((key) => key !== choice.key);
  }

  /** @returns {boolean} Whether taps that were kept for what it showed before still stand. */
  show() {
    const { body, dataset, name, source } = this.#widget;
    const snapshot = recall(name, source);
    if (snapshot) dataset.shows = "snapshot";
    else if (this.isPersonal(JSON.parse(dataset.reads ?? "[]"))) dataset.shows = "nothing";
    else if (choseOwn()) dataset.shows = dataset.waits === "now" ? "nothing" : "stand-in";
    else dataset.shows = "built";

    const [before, stamp, rules] = [this.#shown, snapshot?.stamp ?? "", chosen()];
    if (stamp !== before.stamp || rules !== before.rules) {
      const { html, revision } = snapshot ?? this.#built() ?? this.#first;
      if (html !== before.html) body.innerHTML = html;
      body.dataset.revision = revision;
      if (snapshot) takeEntrance(body); // which the reader has seen
      this.#shown = { html, stamp, rules };
    }
    return stamp === before.stamp && (Boolean(snapshot) || dataset.shows === "built");
  }

  /**
   * @param {string} event One whose outcome may have been built into the page.
   * @returns {boolean} Whether it was.
   */
  showAhead(event) {
    const { body, dataset, revision, status } = this.#widget;
    // Outcomes are of the widget as it opens. A wrong answer leaves it so, and a right one not.
    const asItOpens =
      dataset.shows === "built" && revision === (this.#built() ?? this.#first).revision;
    const outcome = asItOpens && this.#built(event);
    if (!outcome) return false;
    paint(body, outcome.html, outcome.revision, outcome.focus ?? "");
    status.announce(outcome.announce ?? "");
    this.#shown.html = outcome.html;
    return true;
  }

  /**
   * @param {string} [event] That it is the outcome of.
   * @returns {Drawing | undefined} From the template for the reader's rules: see core/prerender.py.
   */
  #built(event) {
    const all = [...this.#widget.children].filter((each) => each instanceof HTMLTemplateElement);
    const after = all.filter(({ dataset }) => dataset.ahead === event);
    const found =
      after.find(({ dataset }) => dataset.rules?.split(" ").includes(chosen())) ??
      after.find(({ dataset }) => !dataset.rules);
    const same = /<gin-part data-same="(\d+)"><\/gin-part>/g;
    const html = found?.innerHTML.replace(same, (_, place) => this.#parts[place]);
    return html === undefined ? undefined : { revision: "", ...found?.dataset, html };
  }
}
