// Runs bytecode.py in Pyodide, since only that Python can write its own bytecode.
// Usage: node compile.mjs PYODIDE_FOLDER STDLIB_ZIP CODE_FOLDER
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, code] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
  // A fixed hash seed makes the same sources give the same bytes.
  // Tracebacks keep their lines, and lose their columns, which saves 5% of the download.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
  pyodide.mountNodeFS("/code", code);
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
