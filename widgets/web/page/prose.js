// Values and passages that follow the reader's rules. Each carries a question, and the answers that
// were built for the rule sets. For a reader's own rules, the answers to the whole site's questions
// are one snapshot, like any widget's. Until it is drawn, the text is as the site's rules have it.
import { choice as menu, ownRulesList } from "../config.js";
import { python } from "../python/python.js";
import { drawLater, preview, recall, snapshotName } from "../saves/snapshots.js";
import { changes, chosen, choseOwn, everything, write } from "../saves/storage.js";
import { all, build, siteRoot } from "./page.js";

const TAGS = ["gin-rule", "gin-phrase", "gin-passage"];
const SNAPSHOT = "text";
const NO_SOURCE = { id: "", kind: "", setup: "", query: "" };

/** Fires "change" as a reader's own rules are worked out. */
export const progress = Object.assign(new EventTarget(), {
  state: /** @type {"shown" | "waiting" | "failed"} */ ("shown"),
});

/** The saved text of the reader's rules, the answers for them, and whether this visit has asked. */
let own = { rules: "", answers: /** @type {Record<string, unknown>} */ ({}), asked: false };
let asking = false;
let due = false;

const inPage = () => /** @type {Asker[]} */ (all(document, TAGS.join()));

class Asker extends HTMLElement {
  /** @type {string | boolean | undefined} Under the site's own rules. */
  #built;

  get question() {
    return this.dataset.ask ?? "";
  }

  connectedCallback() {
    this.#built ??= this.localName === "gin-rule" ? (this.textContent ?? "") : !this.hidden;
    // Once for all that a page brings, and still before it is painted.
    if (!due) queueMicrotask(refresh);
    due = true;
  }

  /** @param {string} choice */
  show(choice) {
    const built = new Map(Object.entries(JSON.parse(this.dataset.answers ?? "{}")));
    const answer =
      (choice === menu.own ? own.answers[this.question] : built.get(choice)) ?? this.#built;
    if (typeof answer === "boolean") this.hidden = !answer;
    else if (this.textContent !== answer) this.textContent = answer;
  }
}

export function defineProse() {
  for (const name of TAGS) customElements.define(name, class extends Asker {});
  changes.addEventListener("change", refresh);
  python.addEventListener("change", () => choseOwn() && refresh());
  addEventListener("pageshow", refresh);
  refresh();
}

function refresh() {
  due = false;
  const rules = choseOwn() ? (everything().get(menu.key) ?? "") : "";
  if (rules !== own.rules) {
    own = { rules, answers: JSON.parse(recall(SNAPSHOT, NO_SOURCE)?.html ?? "{}"), asked: false };
  }
  const known = !rules || inPage().every((each) => each.question in own.answers);
  const state = known ? "shown" : python.state === "failed" ? "failed" : "waiting";
  const choice = known ? chosen() : "";
  for (const each of inPage()) each.show(choice);
  if (!asking && (state === "waiting" || (rules && !own.asked && python.state === "ready"))) ask();
  if (state === progress.state) return;
  progress.state = state;
  progress.dispatchEvent(new Event("change"));
}

/** For every page, so that whichever the reader opens next time is theirs from the start. */
async function ask() {
  asking = true;
  const asked = Object.assign(own, { asked: true });
  try {
    // Without this deployment's list, each page has to ask for itself, which only costs time.
    const list = await fetch(new URL(ownRulesList, siteRoot))
      .then((response) => response.json())
      .catch(() => null);
    const { questions = Object.keys(own.answers), examples = [] } =
      list?.build === build ? list : {};
    const here = inPage().map((each) => each.question);
    const reply = asked === own && (await preview(SNAPSHOT, NO_SOURCE, [...here, ...questions]));
    if (reply && reply.writes.length > 0) {
      write(reply.writes); // the rules could not be read, and are set aside
    } else if (reply) {
      asked.answers = JSON.parse(reply.html);
      for (const [page, source] of examples) {
        drawLater(snapshotName(new URL(page, siteRoot).pathname, source.id), source);
      }
    }
  } catch (error) {
    // A lost worker is replaced, and asked again. Any other fault is ours, and would recur.
    if (python.state === "ready") throw error;
  } finally {
    asking = false;
  }
  refresh();
}
