// Runs one function of bytecode.py in Pyodide, since only that Python can write its own bytecode.
// Usage: node compile.mjs PYODIDE_FOLDER STDLIB_ZIP WORK_FOLDER FUNCTION
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, work, task] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
try {
  // A fixed hash seed makes the same sources give the same bytes.
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/work", work);
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  pyodide.runPython(`${task}()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
