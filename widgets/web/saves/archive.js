// Text that is too large to go to Python with every tap. It lives in IndexedDB, and a widget
// asks for it by the start of its keys. What the browser will not keep is held for this visit.
import { isReadable, PREFIX } from "./storage.js";

const STORE = "records";
const SILENCE_MS = 8000;

/** @typedef {Record<string, string | null>} Writes Keys with their text, or null to remove. */

/** @type {Map<string, string | null>} Writes not yet on disk. */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(PREFIX);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

/**
 * One transaction, which is given up if the browser falls silent.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T | null>} Null if it was given up.
 */
async function transact(mode, work) {
  let timer = 0;
  let listen = () => {};
  /** @type {Promise<null>} */
  const silence = new Promise((resolve) => {
    listen = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, SILENCE_MS, null);
    };
  });
  listen();
  opened ??= open();
  const database = await Promise.race([opened, silence]);
  if (!database) return null;
  const transaction = database.transaction(STORE, mode);
  transaction.addEventListener("success", listen, true);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  try {
    const result = work(transaction.objectStore(STORE));
    if (await Promise.race([done, silence])) return result;
  } catch (error) {
    done.catch(() => {});
    transaction.abort(); // so that no part of the work is kept
    throw error;
  }
  transaction.abort();
  return null;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T | null>} What `work` returned, once it is done; null if it could not be.
 */
async function inDatabase(mode, work) {
  // Safari closes the connection of a page in the background, so a failure earns a second try.
  const result = await transact(mode, work).catch(() => {
    opened = undefined;
    return transact(mode, work).catch(() => null);
  });
  if (result === null) opened = undefined;
  return result;
}

/**
 * @param {{prefixes: string[], writes: Writes}} fetch Its writes come first: all of them, or none.
 * @returns {Promise<Record<string, string> | null>} The text of every key that starts with one of
 *   the prefixes. Null if the writes or the read failed, which is not the same as finding nothing.
 */
export async function fetchArchive({ prefixes, writes }) {
  if (!isReadable()) return null; // whoever asks would show or export half of what is kept
  if (Object.keys(writes).length > 0 && !(await flush(writes))) return null;
  const ranges = prefixes.map((prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`));
  if (ranges.length === 0) return {};
  const waiting = [...unsaved];
  const found = await inDatabase("readonly", (store) =>
    ranges.map((range) => [store.getAllKeys(range), store.getAll(range)]),
  );
  if (!found) return null;
  if (unsaved.size > 0) flush({});
  const records = Object.fromEntries(
    found.flatMap(([{ result: keys }, { result: texts }]) => keys.map((it, at) => [it, texts[at]])),
  );
  for (const [key, text] of waiting) {
    if (text === null) delete records[key];
    else if (prefixes.some((prefix) => key.startsWith(prefix))) records[key] = text;
  }
  return records;
}

/**
 * @param {Writes} writes
 * @returns {Promise<boolean>} Whether they are on disk. If not, the next use tries again.
 */
export function writeArchive(writes) {
  for (const [key, text] of Object.entries(writes)) unsaved.set(key, text);
  return flush({});
}

/** @param {Writes} more To go with those that are waiting, but not to wait with them. */
async function flush(more) {
  const written = await inDatabase("readwrite", (store) => {
    for (const [key, text] of new Map([...unsaved, ...Object.entries(more)])) {
      if (text === null) store.delete(key);
      else store.put(text, key);
    }
    return [...unsaved];
  });
  for (const [key, text] of written ?? []) if (unsaved.get(key) === text) unsaved.delete(key);
  return written !== null;
}
