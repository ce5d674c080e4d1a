// The one worker: starts Python, and answers the page's requests in order. Our own Python comes in
// parts, so that a page downloads only what its widgets use: see ginrummy_site/runtime/importer.py.
import { runtime } from "../runtime.js";
import * as download from "./download.js";
import "../vendor/xz.js"; // for download.js, and named here so that it comes a round trip sooner

const { orders, tell, downloadFailed } = download;
const KEEP_AFTER_MS = 500; // for the first answer to be drawn
const SETTLE_MS = 300; // for the page to draw a widget, before the rest of its code is fetched
const MOST_WAIT_MS = 1000;

/** @type {(name: string, content: ArrayBuffer) => void} Hands Python a part. */
let write;
/** @type {(request: string) => string} Gives the reply, or "?" and a part that it needs first. */
let handle;
/** @type {Set<string>} */
const loaded = new Set();

const needsOf = (kind = "") => runtime.needs[kind] ?? { start: [], code: [], data: [] };

async function startPython() {
  // Pyodide reads this as it is imported: see ginrummy_site/runtime/pack.py.
  Object.assign(self, { withoutWasmGc: orders.withoutWasmGc });
  // Smallest first, since they are unpacked one after another. Plain English has no language.
  const language = runtime.parts.language && download.archive(runtime.parts.language);
  const app = download.archive(runtime.app);
  const stdlib = download.archive(runtime.stdlib);
  const wasm = download.wasm(runtime.wasm);
  for (const kind of orders.kinds) needsOf(kind).start.forEach(download.part);
  const [module, loader, glue] = await Promise.all([
    wasm,
    download.script(runtime.loader),
    download.script(runtime.glue),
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
  write = (name, content) => pyodide.FS.writeFile(`/parts/${name}.zip`, new Uint8Array(content));
  write("app", await app);
  if (language) write("language", await language);
  return pyodide.runPython("import sitecustomize; sitecustomize.start()");
}

/** @param {string} name Of a part. */
async function load(name) {
  const content = await download.part(name);
  if (!loaded.has(name)) write(name, content);
  loaded.add(name);
}

/**
 * Loads what a request is sure to need, and waits a moment for what an event may need: one that is
 * abandoned for a missing part costs the widget its selection or its open panel.
 * @param {{kind?: string, event?: unknown}} request
 */
async function loadFor({ kind, event }) {
  const { start, code } = needsOf(kind);
  await Promise.all(start.map(load));
  if (!event || code.every((name) => loaded.has(name))) return;
  const patience = new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS));
  await Promise.race([Promise.allSettled(code.map(load)), patience]);
}

/** @param {string} text */
async function answer(text) {
  const request = JSON.parse(text);
  // A snapshot for another page is not worth stopping this one for.
  const lost = request.preview && !request.questions ? () => "null" : downloadFailed;
  /** @returns {string | Promise<string>} */
  const ask = () => {
    const reply = handle(text);
    return reply.startsWith("?") ? load(reply.slice(1)).then(ask, lost) : reply;
  };
  try {
    tell({ type: "answer", text: await loadFor(request).then(ask, lost) });
    if (request.event) workAhead({ prepare: request.token });
  } catch (error) {
    // Python survives its own exceptions, and nothing else.
    const fatal = !(error instanceof Error && error.name === "PythonError");
    tell({ type: "error", detail: String(error), fatal });
  }
  const { code, data } = needsOf(request.kind);
  const rest = request.preview ? [] : [...code, ...data].filter((name) => !loaded.has(name));
  if (rest.length > 0) setTimeout(() => Promise.allSettled(rest.map(load)), SETTLE_MS);
}

/**
 * Uses the time in which the page draws an answer, or gets ready to ask.
 * @param {import("./messages.js").Prepare | import("./messages.js").Expect} request
 */
function workAhead(request) {
  try {
    handle(JSON.stringify(request));
  } catch (error) {
    console.error(error); // the page awaits no answer, so it must not be sent one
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
  const lock = holdLock();
  handle = await startPython();
  tell({ type: "ready", lock: await lock });
  const [kind] = orders.kinds;
  let last = loadFor({ kind })
    .then(() => void (kind && workAhead({ expect: kind })))
    .catch(() => {}); // the request itself will meet the same fault, and report it
  self.addEventListener("message", ({ data }) => {
    last = last.then(() => answer(data));
  });
  setTimeout(download.keepUnpacked, KEEP_AFTER_MS);
} catch (error) {
  tell({ type: "failed", reason: "start", detail: String(error) });
}
