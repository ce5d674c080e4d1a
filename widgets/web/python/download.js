// Fetches Python's files for the worker, unpacks them as they arrive, and reports to the page.
import { runtime } from "../runtime.js";
import { XzReadableStream } from "../vendor/xz.js";

/**
 * @import { RuntimeFile } from "../runtime.js"
 *
 * @typedef {{type: "loading", progress: number}
 *   | {type: "ready", lock: string | null}
 *   | {type: "failed", reason: "download" | "start", detail: string}
 *   | {type: "answer", text: string}
 *   | {type: "error", detail: string, fatal: boolean}} Report
 */

const REPORT_EVERY_MS = 50;

/** @type {{retry: boolean, withoutWasmGc: boolean, kinds: string[]}} From spawn.js. */
export const orders = JSON.parse(self.name);

/** @param {Report} report */
export const tell = (report) => self.postMessage(report);

const fetch = self.fetch.bind(self); // before worker.js replaces it
const address = (/** @type {RuntimeFile} */ file) => new URL(file.path, import.meta.url).href;

// Named after the root that all languages share, since two sites on one origin share their storage.
// Storage may be forbidden or full, and then each visit simply unpacks again.
const unpackedFiles = self.caches
  ?.open(`ginrummy-unpacked-${new URL("../../../", address(runtime.wasm))}`)
  .catch(() => undefined);
/** @type {Map<string, Response | null>} By address, a copy of each that is not yet stored. */
const copies = new Map();
/** @type {Map<string, Promise<ArrayBuffer>>} */
const parts = new Map();
let [total, received, reportDue] = [0, 0, 0];

/**
 * Reports a failure, and never settles: Pyodide would only swallow the error and wait.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
export function downloadFailed(error) {
  tell({ type: "failed", reason: "download", detail: String(error) });
  return new Promise(() => {});
}

/** @param {RuntimeFile} file */
export const archive = (file) =>
  download(file, "application/zip")
    .then((response) => response.arrayBuffer())
    .catch(downloadFailed);

/** @param {RuntimeFile} file */
export const wasm = (file) =>
  WebAssembly.compileStreaming(download(file, "application/wasm")).catch((error) => {
    if (error instanceof WebAssembly.CompileError) throw error; // too new for this browser
    return downloadFailed(error);
  });

/** @param {RuntimeFile} file */
export async function script(file) {
  try {
    if (orders.retry) await (await get(file)).blob();
    return await import(address(file));
  } catch (error) {
    if (error instanceof SyntaxError) throw error; // it arrived, and this browser cannot run it
    return downloadFailed(error);
  }
}

/** One that fails is tried again when it is next asked for. @param {string} name */
export function part(name) {
  const content = parts.get(name) ?? downloadWhole(runtime.parts[name]);
  parts.set(name, content);
  content.catch(() => parts.delete(name));
  return content;
}

/** Stores what was unpacked, which saves later visits 38% of the CPU time of a start. */
export async function keepUnpacked() {
  const cache = await unpackedFiles;
  try {
    if (!cache || ![...copies.values()].some(Boolean)) return;
    for (const [url, copy] of copies) if (copy) await cache.put(url, copy);
    for (const key of await cache.keys()) if (!copies.has(key.url)) await cache.delete(key);
  } catch {
    // It is full.
  } finally {
    copies.clear();
  }
}

/** @param {RuntimeFile} file */
async function get(file) {
  // The browser may have kept a wrong answer, such as a hotel's login page, so a retry asks again.
  const response = await fetch(address(file), { cache: orders.retry ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`${file.path}: ${response.status}`);
  return response;
}

/**
 * @param {RuntimeFile} file
 * @param {ReadableStream} packed
 */
const unpacked = (file, packed) =>
  file.path.endsWith(".xz") ? new XzReadableStream(packed) : packed;

/** For a small file, which unpacking then never has to wait for. @param {RuntimeFile} file */
async function downloadWhole(file) {
  const packed = await (await get(file)).blob();
  if (packed.size !== file.size) throw new Error(`${file.path} did not arrive`);
  return new Response(unpacked(file, packed.stream())).arrayBuffer();
}

/**
 * @param {RuntimeFile} file
 * @param {string} type
 */
async function download(file, type) {
  total += file.size;
  const kept = await (await unpackedFiles)?.match(address(file)).catch(() => undefined);
  if (kept) {
    count(file.size);
    copies.set(address(file), null);
    return kept;
  }
  // Not awaited: the download runs at full speed, whoever is waiting to be unpacked.
  const packed = new ReadableStream({
    start: (into) => void pour(file, into).catch(downloadFailed),
  });
  const response = new Response(unpacked(file, packed), { headers: { "Content-Type": type } });
  copies.set(address(file), response.clone());
  return response;
}

/**
 * @param {RuntimeFile} file
 * @param {ReadableStreamDefaultController<Uint8Array>} into
 */
async function pour(file, into) {
  const reader = /** @type {ReadableStream} */ ((await get(file)).body).getReader();
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    count(read.value.length);
    into.enqueue(read.value);
  }
  if (size !== file.size) throw new Error(`${file.path}: ${size} bytes, not ${file.size}`);
  into.close();
}

/** @param {number} bytes */
function count(bytes) {
  const report = () => {
    clearTimeout(reportDue);
    reportDue = 0;
    tell({ type: "loading", progress: 0.9 * (received / total) });
  };
  received += bytes;
  if (received >= total) report();
  // Later, and not never: these may be the last bytes before a stall.
  else reportDue ||= setTimeout(report, REPORT_EVERY_MS);
}
