// A script as a .py file or a notebook.
import { pythonLanguage } from "@codemirror/lang-python";
import { saveFile } from "../shell/download.js";

/** @typedef {{name: string, notes: string[], code: string}} Script `notes` say where it is from and what it needs. */

/** @param {Script} script */
export function saveScript({ name, notes, code }) {
  // A file's name can hold a line break, which would end the comment.
  const comments = notes.map((note) => `# ${note.replace(/\s+/g, " ")}\n`).join("");
  saveFile(`${name}.py`, `${comments}\n${code}`, "text/x-python");
}

/**
 * Split at blank lines, but only between whole statements.
 * @param {string} code
 */
function cellsOf(code) {
  const starts = [0];
  for (let node = pythonLanguage.parser.parse(code).topNode.firstChild; node; node = node.nextSibling) {
    if (code.endsWith("\n\n", node.from)) starts.push(node.from);
  }
  return starts.map((start, index) => code.slice(start, starts[index + 1]).trimEnd()).filter(Boolean);
}

/** @param {Script} script */
export function saveNotebook({ name, notes, code }) {
  // Indented, so that Markdown leaves names and addresses as they are.
  const opening = notes.map((note) => `    ${note.replace(/\s+/g, " ")}`).join("\n");
  const cells = [
    { cell_type: "markdown", source: opening },
    ...cellsOf(code).map((source) => ({ cell_type: "code", source, execution_count: null, outputs: [] })),
  ];
  const notebook = {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: {
      kernelspec: { name: "python3", display_name: "Python 3", language: "python" },
      language_info: { name: "python" },
    },
    cells: cells.map((cell, index) => ({ id: `cell-${index}`, metadata: {}, ...cell })),
  };
  saveFile(`${name}.ipynb`, JSON.stringify(notebook, null, 1), "application/x-ipynb+json");
}
