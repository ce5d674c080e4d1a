// Requests to Python, one at a time for the whole page, each with the text saved at that moment.

import { python } from "../python/python.js";
import { fetchArchive, writeArchive } from "../saves/archive.js";
import { everything, isOnDisk, persist, reread, write } from "../saves/storage.js";

/**
 * @import { Drawn, Fetching, Preview, Reader, SentEvent, Update } from "../python/messages.js"
 * @import { GinWidget } from "./element.js"
 *
 * @typedef {SentEvent & {timed?: boolean}} WidgetEvent `timed` if the widget asked for it.
 * @typedef {Drawn & {unsaved?: boolean, archived?: Promise<boolean>}} Reply With what became of
 *   its writes, if it had any.
 * @typedef {Map<string, string>} Saved
 */

/** @type {Promise<unknown>} */
let last = Promise.resolve();
/** The saved text as one worker has it. */
let told = { worker: -1, saved: /** @type {Saved} */ (new Map()) };

/**
 * @param {GinWidget} widget
 * @param {WidgetEvent | null} event Null asks only for the present state.
 * @returns {Promise<Reply | null>} Null if the widget left the page while it waited.
 */
export async function exchange(widget, event) {
  let turn = await inTurn(() => ask(widget, event));
  while (turn && "fetch" in turn.reply) {
    // Out of turn, so that a slow archive holds up no other widget.
    const fetched = { records: await fetchArchive(turn.reply.fetch), saved: turn.saved };
    turn = await inTurn(() => ask(widget, event, fetched));
  }
  return /** @type {Reply | undefined} */ (turn?.reply) ?? null;
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = last.then(work);
  last = done.catch(() => {});
  return done;
}

/**
 * Sends a request with what has changed since the last one.
 * @param {Omit<Update, keyof Reader> | Omit<Preview, keyof Reader>} request
 * @returns {Promise<{reply: Reply | Fetching, saved: Saved}>} And the saved text that it rests on.
 */
export async function askPython(request) {
  const known = told.worker === python.generation ? told.saved : new Map();
  const saved = new Map(everything());
  /** @type {Reader["changed"]} */
  const changed = [...new Set([...known.keys(), ...saved.keys()])]
    .filter((key) => known.get(key) !== saved.get(key))
    .map((key) => [key, saved.get(key) ?? null]);
  told = { worker: python.state === "failed" ? -1 : python.generation, saved };
  const reader = { changed, on_disk: isOnDisk(), now: Date.now() / 1000, today: today() };
  return { reply: await python.call({ ...request, ...reader }), saved };
}

/** The reader's date, as "2031-02-28". */
export function today() {
  const date = new Date();
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {GinWidget} widget
 * @param {WidgetEvent | null} event
 * @param {{records: Update["records"], saved: Saved}} [fetched] The answer to its fetch, and the
 *   saved text that it had when it asked.
 * @param {boolean} [again]
 * @returns {Promise<{reply: Reply | Fetching, saved: Saved} | null>}
 */
async function ask(widget, event, fetched, again) {
  if (!widget.isConnected) return null;
  const { token, source } = widget;
  // The answer goes with the whole request again, in case Python has to start it over.
  const answer = await askPython({ ...source, token, event, records: fetched?.records, again });
  const { reply } = answer;
  const saved = fetched?.saved ?? answer.saved;
  if ("fetch" in reply) return { reply, saved };

  // Another tab wrote meanwhile. Its state stands, and the event is tried again on that.
  if (reply.writes.some(([key]) => reread(key) !== saved.get(key))) {
    return ask(widget, event, undefined, true);
  }
  const { archive } = reply.effects;
  if (Object.keys(archive).length > 0) reply.archived = writeArchive(archive);
  if (reply.writes.length > 0) {
    if (event && !event.timed) persist();
    // Saved before it is shown, so that a reload is never an undo.
    reply.unsaved = !write(reply.writes, widget);
  }
  return { reply, saved };
}

/** @param {number} token Of a widget that has left the page. */
export function release(token) {
  inTurn(async () => python.state === "ready" && python.call({ close: token })).catch(() => {});
}
