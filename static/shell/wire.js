// Reads what lab/kit/wire.py writes.

/** @param {string} base64 */
function toFloats(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Float64Array(bytes.buffer);
}

/**
 * Several times quicker than a reviver, which JSON.parse calls for every value.
 * @param {any} value
 */
function withArrays(value) {
  if (value.dtype === "f8") return toFloats(value.bdata);
  for (const key in value)
    if (value[key] && typeof value[key] === "object") value[key] = withArrays(value[key]);
  return value;
}

/**
 * @param {string} line
 * @returns {import("../types.js").Figure}
 */
export const readFigure = (line) => withArrays(JSON.parse(line));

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
