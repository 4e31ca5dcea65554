// node tools/pyodide.js MODULE [ARGUMENT...] calls MODULE.main(arguments) in Pyodide.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [module, ...args] = process.argv.slice(2);
// Bytecode without column numbers is a fifth smaller.
const python = await loadPyodide({
  stdLibURL: process.env.PYODIDE_STDLIB,
  env: { PYTHONNODEBUGRANGES: "1" },
});
python.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));

const call = python.runPython(`
import importlib, os, sys

def call(module, *arguments):
    os.chdir("/project")
    sys.path[:0] = ["/project", "/project/.cache/packages/shipped", "/project/.cache/packages/tests"]
    sys.dont_write_bytecode = False
    return int(importlib.import_module(module).main(list(arguments)) or 0)

call
`);
try {
  process.exitCode = call(module, ...args);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
