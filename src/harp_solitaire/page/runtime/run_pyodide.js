// Node runs this to call a function of `bytecode.py` in Pyodide, with the work folder at /work.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, task] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const python = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/work", folder);
try {
  python.runPython(`${readFileSync(join(folder, "bytecode.py"), "utf8")}\n${task}()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
