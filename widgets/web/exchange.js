// Requests to Python, one at a time for the whole page, each with the text saved at that moment.
import { readArchive, writeArchive } from "./archive.js";
import { python } from "./python.js";
import { snapshot, write } from "./storage.js";

/**
 * @typedef {object} WidgetEvent
 * @property {string} text Its name and argument.
 * @property {string} revision Of the state that it was made on.
 * @property {Record<string, unknown>} details
 * @property {boolean} [shown] Its outcome was built into the page, so the reader is not waiting.
 *
 * @typedef {object} Reply
 * @property {string} html
 * @property {string} revision
 * @property {[string, string | null][]} writes
 * @property {[number, string] | null} after A delay, and the event wanted then.
 * @property {string} announce
 * @property {string} notice
 * @property {string} focus
 * @property {string} copy
 * @property {[string, string] | null} download
 * @property {string | null} query
 * @property {string[] | null} fetch Starts of keys in the archive. It comes alone.
 * @property {Record<string, string | null>} archive Writes to the archive.
 * @property {Promise<boolean>} [archived] Whether those reached the disk.
 * @property {boolean} [unsaved]
 */

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * @param {HTMLElement & {token: number}} widget
 * @param {WidgetEvent | null} event Null asks only for the present state.
 * @returns {Promise<Reply | null>} Null if the widget left the page while it waited.
 */
export function exchange(widget, event) {
  const reply = last.then(() => (widget.isConnected ? ask(widget, event) : null));
  last = reply.catch(() => {});
  return reply;
}

/**
 * @param {HTMLElement & {token: number}} widget
 * @param {WidgetEvent | null} event
 * @returns {Promise<Reply>}
 */
async function ask(widget, event) {
  const saved = snapshot();
  const { kind, setup } = widget.dataset;
  const query = location.search.slice(1);
  const request = { token: widget.token, id: widget.id, kind, setup, query, saved, event };
  let reply = /** @type {Reply} */ (await python.call(request));
  while (reply.fetch) {
    const records = await readArchive(reply.fetch);
    reply = /** @type {Reply} */ (await python.call({ token: widget.token, records }));
  }

  const now = reply.writes.length > 0 ? snapshot() : saved;
  // Another tab wrote meanwhile. Its state stands, and the event is tried again on that.
  if (reply.writes.some(([key]) => now[key] !== saved[key])) {
    await python.call({ token: widget.token, close: true });
    return ask(widget, event);
  }
  if (Object.keys(reply.archive).length > 0) reply.archived = writeArchive(reply.archive);
  if (reply.writes.length === 0) return reply;
  // Saved before it is shown, so that a reload is never an undo.
  return { ...reply, unsaved: !write(reply.writes, widget) };
}

/** @param {number} token Of a widget that has left the page. */
export function release(token) {
  last = last.then(() => python.state === "ready" && python.call({ token, close: true }));
  last = last.catch(() => {});
}
