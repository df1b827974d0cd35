// Node runs this to call a function of `bytecode.py` in Pyodide, with the work folder at /build.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, task] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
// Without columns in its line tables, bytecode is much smaller. Tracebacks still name lines.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: folder, env });
python.mountNodeFS("/build", folder);
try {
  python.runPython(`${readFileSync(join(folder, "bytecode.py"), "utf8")}\n${task}()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
