// The one worker: downloads Python, starts it, and answers the page's requests in order.

import { runtime } from "../runtime.js";
import { Downloads } from "./download.js";
import { Parts } from "./parts.js";

/**
 * @typedef {{retry: boolean, withoutWasmGc: boolean, kinds: string[]}} Orders
 * @typedef {{type: "loading", progress: number}
 *   | {type: "ready", lock: string | null}
 *   | {type: "failed", reason: "download" | "start", detail: string}
 *   | {type: "answer", text: string}
 *   | {type: "error", detail: string, fatal: boolean}} Report
 */

/** @type {Orders} */
const orders = JSON.parse(self.name);
// Read by Pyodide, as ginrummy_site/runtime/pack.py patches it.
Object.assign(self, { withoutWasmGc: orders.withoutWasmGc });

const parts = new Parts();
const downloads = new Downloads(
  (share) => tell({ type: "loading", progress: 0.9 * share }),
  downloadFailed,
);
const KEEP_AFTER_MS = 500; // for the first answer to be drawn
const NO_PREVIEW = Symbol("no preview");

/** @param {Report} report */
const tell = (report) => self.postMessage(report);

/**
 * Reports a failure, and never settles: Pyodide would only swallow the error and wait.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function downloadFailed(error) {
  tell({ type: "failed", reason: "download", detail: String(error) });
  return new Promise(() => {});
}

/** @returns {Promise<(request: string) => string>} */
async function startPython() {
  // Smallest first, since they are unpacked one after another.
  const language = runtime.parts.language && downloads.contents(runtime.parts.language);
  const app = downloads.contents(runtime.app);
  const stdlib = downloads.contents(runtime.stdlib);
  const wasm = downloads.wasm(runtime.wasm);
  parts.expect(orders.kinds);
  const [module, loader, glue] = await Promise.all([
    wasm,
    downloads.module(runtime.loader),
    downloads.module(runtime.glue),
  ]);

  // Pyodide would fetch and compile these two itself. Hand it what is already under way.
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? null : await stdlib);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const pyodide = await loader.loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: glue.default,
    lockFileContents: runtime.lockFile,
  });
  pyodide.FS.mkdir("/parts");
  parts.write = (name, bytes) => pyodide.FS.writeFile(`/parts/${name}.zip`, bytes);
  parts.write("app", new Uint8Array(await app));
  // A site in plain English has none.
  if (language) parts.write("language", new Uint8Array(await language));
  return pyodide.runPython("import sitecustomize; sitecustomize.start()");
}

/**
 * @param {(request: string) => string} handle
 * @param {string} text
 */
async function answer(handle, text) {
  const request = JSON.parse(text);
  // A snapshot for another page is not worth stopping this one for.
  const spare = request.preview && !request.questions;
  const lost = spare ? () => Promise.reject(NO_PREVIEW) : downloadFailed;
  try {
    await parts.prepare(request).catch(lost);
    let reply = handle(text);
    for (; reply.startsWith("?"); reply = handle(text)) {
      await parts.load(reply.slice(1)).catch(lost);
    }
    tell({ type: "answer", text: reply });
    if (request.event) prepare(handle, request.token);
  } catch (error) {
    if (error === NO_PREVIEW) return tell({ type: "answer", text: "null" });
    // Python survives its own exceptions, and nothing else.
    const fatal = !(error instanceof Error && error.name === "PythonError");
    tell({ type: "error", detail: String(error), fatal });
  }
  if (!request.preview) parts.complete(request.kind);
}

/**
 * Lets a widget use the time in which the page draws its answer.
 * @param {(request: string) => string} handle
 * @param {number} token
 */
function prepare(handle, token) {
  try {
    handle(JSON.stringify({ prepare: token }));
  } catch (error) {
    console.error(error); // the page awaits no answer, so it must not be sent one
  }
}

/**
 * @param {(request: string) => string} handle
 * @param {string} kind
 */
async function expect(handle, kind) {
  try {
    await parts.prepare({ kind });
    handle(JSON.stringify({ expect: kind }));
  } catch {
    // The request itself will meet the same fault, and report it.
  }
}

/**
 * A worker can be ended without any event. A lock that it holds for life lets the page know.
 * @returns {Promise<string | null>} the lock's name, where the browser has locks
 */
function holdLock() {
  const name = `ginrummy-worker-${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const holdForLife = () => new Promise(() => resolve(name));
    navigator.locks.request(name, holdForLife).catch(() => resolve(null));
  });
}

try {
  const [handle, lock] = await Promise.all([startPython(), holdLock()]);
  let last = Promise.resolve();
  self.addEventListener("message", ({ data }) => {
    last = last.then(() => answer(handle, data));
  });
  tell({ type: "ready", lock });
  // The time that the page takes to ask is enough to import much of its widget.
  if (orders.kinds.length > 0) last = expect(handle, orders.kinds[0]);
  setTimeout(() => downloads.keep(), KEEP_AFTER_MS);
} catch (error) {
  tell({ type: "failed", reason: "start", detail: String(error) });
}
