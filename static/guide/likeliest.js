// Which readout or setting a mistyped name most probably means. No DOM.
import { slug } from "../shell/show.js";

const LEAST_LIKENESS = 0.5;

/** @param {string} words */
function pairsIn(words) {
  const text = `-${slug(words)}-`;
  return new Set([...text.slice(1)].map((letter, index) => text[index] + letter));
}

/**
 * Dice's coefficient of the pairs of letters, from 0 to 1.
 * @param {Set<string>} a
 * @param {Set<string>} b
 */
const likeness = (a, b) => (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);

/**
 * @template {{name: string, label: string}} Part
 * @param {string} typed
 * @param {Part[]} parts Of those that are equally like it, the first is chosen.
 * @returns {Part | undefined}
 */
export function likeliest(typed, parts) {
  const scores = parts.map(({ name, label }) =>
    Math.max(...[name, label].map((words) => likeness(pairsIn(typed), pairsIn(words)))),
  );
  return parts[scores.indexOf(Math.max(LEAST_LIKENESS, ...scores))];
}
