// What Python last drew for this reader, kept so that they see it again before Python is up.
// A snapshot is shown only while all that it was made from is unchanged: the build (each language
// has its own), the page's query, the saved text that the widget read and, if it asked, the date.

import { build } from "../page/page.js";
import { python } from "../python/python.js";
import { askPython, today } from "../widget/exchange.js";
import { everything, namesUnder, SPARE_PREFIX } from "./storage.js";

/**
 * @import { Drawn, Source } from "../python/messages.js"
 *
 * @typedef {object} Provenance
 * @property {string} build
 * @property {string} stamp A hash of the rest that it was made from.
 * @property {number} time
 * @property {boolean} exact Whether it is what a reload would build, with no open panel or the like.
 * @property {Source} [source] Of one that sums up other pages, and is drawn again as they save.
 * @typedef {Pick<Drawn, "html" | "revision" | "reads" | "dated"> & Provenance} Snapshot
 */

const QUIET_MS = 1500;
const MOST_CHARACTERS = 600_000;

/** @type {Map<string, Source>} Those whose snapshots have yet to be made exact. */
const rough = new Map();
/** @type {Map<string, [string, number]>} Each key's text and hash, since 400 kB take 3 ms. */
const hashes = new Map();
let timer = 0;

/**
 * @param {string} path Of the widget's page.
 * @param {string} id
 */
export const snapshotName = (path, id) => `${path.replace(/\/index\.html$/, "/")}#${id}`;

/**
 * @param {string} name
 * @param {Source} source
 * @returns {Snapshot | undefined}
 */
export function recall(name, source) {
  const snapshot = read(name);
  return snapshot && isCurrent(snapshot, source) ? snapshot : undefined;
}

/**
 * Keeps what the reader sees now. In the next quiet moment, what a reload would show replaces it.
 * @param {string} name
 * @param {Source} source
 * @param {Drawn} reply
 */
export function remember(name, source, reply) {
  rough.delete(name);
  if (recall(name, source)?.exact) return;
  // No stamp covers the archive, or who will be holding the device.
  if (!reply.fetched && !reply.private) keep(name, source, reply);
  if (!reply.fresh) rough.set(name, source);
}

/**
 * Has a widget of another page drawn in a quiet moment, unless its snapshot is current.
 * @param {string} name
 * @param {Source} source
 */
export function drawLater(name, source) {
  if (!recall(name, source)) rough.set(name, source);
  redrawWhenQuiet();
}

/** Call after each answer, so that redrawing stays out of the way of taps. */
export function redrawWhenQuiet() {
  clearTimeout(timer);
  timer = setTimeout(() => redraw().catch(() => {}), QUIET_MS);
}

/**
 * @param {string[]} reads Keys, and prefixes that end in "*".
 * @returns {string[]} The saved keys among them.
 */
export function savedAmong(reads) {
  const saved = everything();
  return reads.flatMap((read) =>
    read.endsWith("*")
      ? [...saved.keys()].filter((key) => key.startsWith(read.slice(0, -1))).sort()
      : [read].filter((key) => saved.has(key)),
  );
}

async function redraw() {
  const quiet = timer;
  const all = namesUnder(SPARE_PREFIX).map((name) => ({ name, snapshot: read(name) }));
  let room = MOST_CHARACTERS;
  all.sort((a, b) => (b.snapshot?.time ?? 0) - (a.snapshot?.time ?? 0));
  for (const { name, snapshot } of all) {
    room -= snapshot?.html.length ?? 0;
    if (snapshot?.build !== build || room < 0) localStorage.removeItem(SPARE_PREFIX + name);
    else if (snapshot.source && !isCurrent(snapshot, snapshot.source)) {
      rough.set(name, snapshot.source);
    }
  }
  for (const [name, source] of rough) {
    if (python.state !== "ready" || timer !== quiet) return;
    rough.delete(name);
    await preview(name, source);
  }
}

/**
 * Has Python draw what a reload would show, and keeps it.
 * @param {string} name
 * @param {Source} source
 * @param {string[]} [questions] For the site's text, in place of a widget.
 * @returns {Promise<Drawn | undefined>} Unless the saved text that it rests on changed meanwhile.
 */
export async function preview(name, source, questions) {
  const { reply, saved } = await askPython({ ...source, preview: true, questions });
  if (!reply || "fetch" in reply) return;
  const keys = [...reply.reads, ...savedAmong(reply.reads)];
  if (keys.some((key) => saved.get(key) !== everything().get(key))) return;
  // One that saves as it opens has made something up, and would make up something else.
  if (reply.writes.length === 0) keep(name, source, reply);
  return reply;
}

/**
 * @param {string} name
 * @param {Source} source
 * @param {Drawn} drawn
 */
function keep(name, source, { html, revision, reads, dated, summary, fresh: exact }) {
  const made = { build, stamp: stamp({ reads, dated }, source), time: Date.now(), exact };
  /** @type {Snapshot} */
  const snapshot = { html, revision, reads, dated, ...made };
  if (summary) snapshot.source = source;
  try {
    localStorage.setItem(SPARE_PREFIX + name, JSON.stringify(snapshot));
  } catch {
    // Blocked or full. An older snapshot has an older stamp, so the reader just waits for Python.
  }
}

/**
 * @param {string} name
 * @returns {Snapshot | undefined}
 */
function read(name) {
  try {
    const snapshot = JSON.parse(localStorage.getItem(SPARE_PREFIX + name) ?? "");
    return typeof snapshot.html === "string" && snapshot.reads.every(String) ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Snapshot} snapshot
 * @param {Source} source
 */
function isCurrent(snapshot, source) {
  return snapshot.build === build && snapshot.stamp === stamp(snapshot, source);
}

/**
 * @param {{reads: string[], dated: boolean}} drawn
 * @param {Source} source
 */
function stamp({ reads, dated }, { setup, query }) {
  const texts = savedAmong(reads).map((key) => `${key}=${hashOfSaved(key)}`);
  return [hash(setup), hash(query), hash(texts.join()), dated && today()].join();
}

/** @param {string} key */
function hashOfSaved(key) {
  const text = everything().get(key) ?? "";
  if (hashes.get(key)?.[0] !== text) hashes.set(key, [text, hash(text)]);
  return hashes.get(key)?.[1];
}

/** FNV-1a. @param {string} text */
function hash(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum;
}
