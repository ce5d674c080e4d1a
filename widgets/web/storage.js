// The reader's saved text. What the browser will not keep is held in memory for this visit.
import { siteRoot } from "./python.js";

// Two sites on one origin share localStorage, so each has a prefix of its own.
export const PREFIX = `gin:${siteRoot.pathname}:`;

/** @type {Map<string, string | null>} Writes not yet on disk, oldest first. */
const unsaved = new Map();

/** Fires "change" when this tab or another changes the saved text. */
export const changes = new EventTarget();

/** @returns {Record<string, string>} Everything saved, but for what was set aside. */
export const snapshot = () => everything(`${PREFIX}aside/`);

/**
 * @param {string} [without] The start of the names to leave out.
 * @returns {Record<string, string>}
 */
export function everything(without) {
  /** @type {Record<string, string>} */
  const saved = {};
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX) && !(without && name.startsWith(without))) {
        saved[name.slice(PREFIX.length)] = localStorage.getItem(name) ?? "";
      }
    }
  } catch {
    // Storage is blocked; `write` reports that.
  }
  for (const [key, text] of unsaved) {
    if (text === null) delete saved[key];
    else saved[key] = text;
  }
  return saved;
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
  }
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
  changes.dispatchEvent(new CustomEvent("change", { detail: writer }));
  return unsaved.size === 0;
}

/**
 * @param {string} key
 * @param {string} name
 * @returns {string} One entry of the object saved under `key`, or "" if it cannot be read.
 */
export function savedEntry(key, name) {
  try {
    return String(JSON.parse(snapshot()[key] ?? "{}")[name] ?? "");
  } catch {
    return "";
  }
}

/** @returns {string} The name of the reader's rule set, "own", or "" for the site's. */
export const chosenRules = () => savedEntry("rules", "choice");

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) changes.dispatchEvent(new CustomEvent("change"));
});
