// Runs bot_timings.py in Pyodide, on the archives that a site ships. See bench_bots.py.
// Usage: node bench_bots.mjs PYODIDE_FOLDER ARCHIVES_FOLDER DEALS
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, archives, deals] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL, stdLibURL: join(archives, "stdlib.zip") });
pyodide.mountNodeFS("/parts", archives);
pyodide.runPython("import sitecustomize; sitecustomize.start()");
pyodide.runPython(readFileSync(new URL("bot_timings.py", import.meta.url), "utf8"));
pyodide.globals.get("time_bots")(Number(deals), () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
