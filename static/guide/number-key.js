// Compares a typed number with a question's key. The screen rounds, and working from the screen is never wrong. No DOM.

/**
 * @import {Find} from "./numbers.js"
 * @import {Sum} from "./parse-check.js"
 * @typedef {{match: number | null, problem: string}} Match
 * @typedef {(typed: string, values: number[], tolerance: {within: number, rate: boolean}) => Promise<Match>} Matcher
 */

/** Figures and captions have this many decimals, even where a readout has more. */
const USUAL_DECIMALS = 3;

/** @param {string} text The screen writes 1,234.5 and 1.2×10⁻⁴, and students copy that. */
export const plainNumber = (text) =>
  text
    .replace(/×10([⁻⁰¹²³⁴-⁹]+)/, (_, power) => `e${power.normalize("NFKC")}`)
    .replace(/,(?=(\d{3},)*\d{3}\.)/g, "")
    .replaceAll("−", "-");

/** @param {string} text */
const bare = (text) => plainNumber(text).replace(/[\s%]/g, "");

/** @param {ReturnType<Find>} found */
function asShown({ value, text }) {
  const shown = Number(bare(text).replaceAll(",", "")) / (text.endsWith("%") ? 100 : 1);
  return typeof value === "number" && Number.isFinite(shown) ? shown : value;
}

/** @param {ReturnType<Find>} found */
function asInAFigure(found) {
  const { value, text } = found;
  const isFiner = (/\.(\d+)$/.exec(text)?.[1].length ?? 0) > USUAL_DECIMALS;
  return (isFiner && Number(Number(value).toFixed(USUAL_DECIMALS))) || asShown(found);
}

/** @type {((found: ReturnType<Find>) => unknown)[]} */
const READINGS = [({ value }) => value, asShown, asInAFigure];

/**
 * `match` is 0 for the answer, and from 1 for the slips.
 * @param {string} typed
 * @param {Sum} check
 * @param {Find} find
 * @param {Matcher} matcher
 * @returns {Promise<Match>}
 */
export async function matchKey(typed, check, find, matcher) {
  const values = [check.answer, ...check.slips.map(({ value }) => value)].flatMap((key) =>
    READINGS.map((read) => Number(key((name) => read(find(name))))),
  );
  // A copy of the very text is right, even where its comma or its % sign would be read in another way.
  const isCopied = check.answer.names
    .map(find)
    .some((found) => found.value === values[0] && bare(found.text) === bare(typed));
  if (isCopied) return { match: 0, problem: "" };
  const { match, problem } = await matcher(typed, values, check);
  return { match: match && Math.floor(match / READINGS.length), problem };
}
