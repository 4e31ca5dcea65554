// Reads what lab/kit/wire.py writes.

/** @param {string} base64 */
function toFloats(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Float64Array(bytes.buffer);
}

/**
 * @param {string} line
 * @returns {import("../types.js").Figure}
 */
export const readFigure = (line) =>
  JSON.parse(line, (_, value) => (value?.dtype === "f8" ? toFloats(value.bdata) : value));

/** @param {string} text */
export function readView(text) {
  const [summary, ...lines] = text.split("\n");
  return { summary: /** @type {import("../types.js").Summary} */ (JSON.parse(summary)), lines };
}

/**
 * A number of unknown size, to four significant digits.
 * @param {number} value
 */
export const brief = (value) =>
  Number.isFinite(value)
    ? String(Number.isInteger(value) ? value : Number(value.toPrecision(4))).replace("-", "−")
    : "undefined";
