// CSV that a spreadsheet opens rightly.

/** @param {string} text */
const runsAsFormula = (text) => /^\s*[=+\-@]|^[\t\r]/.test(text) && !/^[+-][\d.]+$/.test(text);

/**
 * The byte-order mark makes Excel read it as UTF-8.
 * @param {(string | number | null)[][]} rows
 * @param {(text: string) => boolean} unsafe Such text gets an apostrophe in front, which keeps it text.
 */
export function toCsv(rows, unsafe = runsAsFormula) {
  /** @param {string | number | null} cell */
  function written(cell) {
    if (typeof cell === "number") return Number.isFinite(cell) ? cell : "";
    const text = String(cell ?? "");
    return text && `"${unsafe(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
  }
  return `\ufeff${rows.map((row) => `${row.map(written)}\r\n`).join("")}`;
}
