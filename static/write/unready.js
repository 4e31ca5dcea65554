// What would mislead students in a guide that opens well enough. Only the editor objects to these. No DOM.
import { mistake } from "../guide/lines.js";
import { PLACEHOLDERS } from "./examples.js";

/** @import {Guide} from "../guide/parse.js" */

export const FIXED_KEY =
  "Each student gets other data, so a fixed number would mark most of them wrong. " +
  "Press Value to put a {name} from the picture here. " +
  "If this number does not depend on the data, or everyone should get yours, add “- Numbers: same”.";

/**
 * The question of a step, if its key is a fixed number although each student's picture differs.
 * @param {Guide["steps"][0]} step
 * @param {import("../types.js").Lab[]} labs
 */
export function withFixedKey({ picture, check }, labs) {
  const isDrawn = labs.find(({ id }) => id === picture?.lab)?.settings.some(({ kind }) => kind === "seed");
  const isFixed = check?.kind === "number" && !check.answer.names.length && !check.sameNumbers;
  return isDrawn && isFixed ? check : undefined;
}

/**
 * An exact count, such as 40 / 5, seldom depends on the data. `tryKeys` runs the picture to see if it does.
 * @param {Guide} guide
 * @param {import("../types.js").Lab[]} labs
 */
export const findFixedKeys = ({ use, steps }, labs) =>
  steps.flatMap((step) => {
    const check = use === "homework" && withFixedKey(step, labs);
    if (!check || (!check.within && Number.isInteger(check.answer(() => 0)))) return [];
    return mistake(check.answerLine, FIXED_KEY);
  });

/** @param {string} markdown */
export const findPlaceholders = (markdown) =>
  markdown.split("\n").flatMap((text, index) => {
    // A sentence of the writer's own may begin as an example option does.
    const found = Object.values(PLACEHOLDERS).find((words) =>
      words.endsWith(".") ? text.includes(words) : text.trimEnd().endsWith(words),
    );
    return found
      ? mistake(index + 1, `Replace or delete this example text, which students would see: “${found}”`)
      : [];
  });
