// Starts Pyodide on packed archives as the worker does, and prints what some Python gives.
// Usage: node run_packed.mjs PYODIDE_FOLDER ARCHIVES_FOLDER SOURCE
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, archives, source] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL, stdLibURL: join(archives, "stdlib.zip") });
pyodide.FS.mkdir("/parts");
for (const name of readdirSync(archives)) {
  pyodide.FS.writeFile(`/parts/${name}`, readFileSync(join(archives, name)));
}
console.log(pyodide.runPython(source));
