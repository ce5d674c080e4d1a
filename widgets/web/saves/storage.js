// The reader's saved text. What the browser will not keep is held in memory for this visit.
import { choice, preferencesKey } from "../config.js";
import { sharedRoot } from "../page/page.js";

// Two sites on one origin share localStorage, so each has a prefix of its own.
export const PREFIX = `gin:${sharedRoot.pathname}:`;
/** For what can be worked out again, and so gives way when the reader's own text needs room. */
export const SPARE_PREFIX = `gin-spare:${sharedRoot.pathname}:`;

/** @type {Map<string, string>} A copy of what is saved, so that a tap need not read it all. */
const saved = new Map();
/** @type {Map<string, string | null>} Writes not yet on disk, oldest first. */
const unsaved = new Map();
let askedToPersist = false;
/** A read has failed, so the disk may hold what the copy lacks, and nothing may be written over it. */
let unreadable = false;

/** Fires "change" when this tab or another changes the saved text. */
export const changes = new EventTarget();

/** @returns {ReadonlyMap<string, string>} */
export function everything() {
  // Whatever was written without sight of the disk stays in memory, so the two are never mixed.
  if (unreadable && unsaved.size === 0) {
    unreadable = false;
    rereadAll();
  }
  return saved;
}

export const isReadable = () => !unreadable;

/** Whether all that was written has reached the disk. */
export const isOnDisk = () => unsaved.size === 0;

/**
 * Looks at the disk, since word of another tab's write may still be on its way.
 * @param {string} key
 */
export function reread(key) {
  let text = unsaved.get(key);
  try {
    if (text === undefined) text = localStorage.getItem(PREFIX + key);
  } catch {
    unreadable = true;
    return saved.get(key);
  }
  if (typeof text !== "string") saved.delete(key);
  else if (text !== saved.get(key)) saved.set(key, text);
  return saved.get(key);
}

/**
 * @param {string} prefix
 * @returns {string[]} The rest of each name in localStorage that starts with it.
 */
export function namesUnder(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map((name) => name.slice(prefix.length));
  } catch {
    unreadable = true;
    return [];
  }
}

function rereadAll() {
  for (const key of new Set([...saved.keys(), ...namesUnder(PREFIX)])) reread(key);
}

/**
 * @param {[string, string | null][]} writes Keys with their text, or null to remove.
 * @param {unknown} [writer] Passed on as the "change" event's detail.
 * @returns {boolean} Whether everything is now on disk.
 */
export function write(writes, writer) {
  for (const [key, text] of writes) {
    unsaved.delete(key);
    unsaved.set(key, text);
    reread(key);
  }
  if (!flush() && !unreadable && makeRoom()) flush();
  changes.dispatchEvent(new CustomEvent("change", { detail: writer }));
  return unsaved.size === 0;
}

function flush() {
  if (unreadable) return false;
  try {
    // In order, stopping at a failure: a save is never replaced before its copy is set aside.
    for (const [key, text] of unsaved) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    }
  } catch {
    // Blocked or full: what is left is tried again with the next write.
  }
  return unsaved.size === 0;
}

function makeRoom() {
  const spare = namesUnder(SPARE_PREFIX);
  for (const name of spare) localStorage.removeItem(SPARE_PREFIX + name);
  return spare.length > 0;
}

/** Asks the browser not to clear this site's storage by itself. Firefox asks the reader in turn. */
export function persist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/**
 * @param {string} key
 * @returns {Record<string, unknown>} The object saved under it; empty if it cannot be read.
 */
function savedObject(key) {
  try {
    return Object(JSON.parse(saved.get(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** @returns {string} What the reader chose in the header, or "" for the site's default. */
export const chosen = () => String(savedObject(choice.key)[choice.entry] ?? "");

/** Whether that is a choice of their own making, which no page was built for. */
export const choseOwn = () => chosen() === choice.own;

export const preferences = () => savedObject(preferencesKey);

// An installed app may have storage of its own, which widget/status.css explains while it is empty.
const installed = "standalone" in navigator && navigator.standalone === true;
document.documentElement.toggleAttribute(
  "data-gin-app",
  installed || matchMedia("(display-mode: standalone)").matches,
);

rereadAll();
// A page that is out of sight may be frozen, and miss what other tabs do. Added first, to run first.
addEventListener("pageshow", (event) => event.persisted && rereadAll());
document.addEventListener("visibilitychange", () => document.hidden || rereadAll());
addEventListener("storage", ({ key }) => {
  if (key === null) rereadAll();
  else if (key.startsWith(PREFIX)) reread(key.slice(PREFIX.length));
  else return;
  changes.dispatchEvent(new CustomEvent("change"));
});
