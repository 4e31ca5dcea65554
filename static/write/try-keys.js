// Runs a homework's pictures for some students, to find keys that would mark them wrongly. No DOM.
import { findMistakesInRun } from "../guide/check-names.js";
import { mistake } from "../guide/lines.js";
import { named } from "../guide/numbers.js";
import { pictureFor, pictureToMark } from "../homework/student.js";
import { shows } from "../shell/show.js";
import { findMistakesInView } from "./check-picture.js";
import { FIXED_KEY, withFixedKey } from "./unready.js";

/**
 * @import {Guide, Mistake} from "../guide/parse.js"
 * @import {Lab, Readout, Values} from "../types.js"
 *
 * @typedef {object} Trial
 * @property {string[]} ids
 * @property {Lab[]} labs
 * @property {(lab: string, values: Values) => Promise<{readouts: Readout[], refusal: string}>} run
 * @property {typeof import("./view.js").viewOf} [view] The same with figures, which has each picture's link checked too.
 */

/**
 * @param {Guide} guide
 * @param {number} place
 * @param {Trial} trial
 */
async function tryPicture(guide, place, { labs, view }) {
  const [{ picture }, opening] = [guide.steps[place], pictureFor(guide, place, "", undefined, labs)];
  const lab = labs.find((each) => each.id === opening?.lab);
  return view && picture && opening && lab
    ? findMistakesInView(picture, lab, await view(lab.id, opening.values))
    : [];
}

/**
 * @param {Guide} guide
 * @param {number} place
 * @param {string} id
 * @param {Trial} trial
 * @returns {Promise<Mistake[]>}
 */
async function tryStep(guide, place, id, { labs, run }) {
  const step = guide.steps[place];
  const { check } = step;
  const lab = labs.find((each) => each.id === step.picture?.lab);
  /**
   * @param {number} line
   * @param {string} remedy
   */
  const fault = (line, remedy) => [mistake(line, `For the ID “${id}”, ${remedy}`)];
  /** @param {[string, string][]} moved */
  async function look(moved, whose = id) {
    const picture = pictureToMark(guide, place, whose, { settings: Object.fromEntries(moved) }, labs);
    if (!picture || !lab) return { readouts: [], refusal: "", lookUp: () => Number.NaN };
    const { readouts, refusal } = await run(lab.id, picture.values);
    return {
      readouts,
      refusal,
      lookUp: (/** @type {string} */ name) => named(name, lab, picture.values, readouts).value,
    };
  }

  const start = await look([]);
  if (start.refusal) return fault(step.picture?.line ?? step.line, `there is no picture. ${start.refusal}`);
  const unknown = lab ? findMistakesInRun(step, lab, start.readouts) : [];
  if (unknown.length) return unknown;
  if (check?.kind === "number" && !Number.isFinite(check.answer(start.lookUp)))
    return fault(
      check.line,
      "the Answer is not a number. Use values that this picture has, and do not divide by zero.",
    );
  const fixed = withFixedKey(step, labs);
  if (fixed) {
    const shown = (await look([], "")).readouts.filter((each) =>
      shows(step.picture?.show ?? [], "readout", each),
    );
    const copied = shown.filter(({ value }) => value === fixed.answer(start.lookUp));
    if (copied.length && copied.every(({ name, value }) => start.lookUp(name) !== value))
      return [mistake(fixed.answerLine, FIXED_KEY)];
  }
  if (check?.kind !== "goal") return [];
  if (check.when(start.lookUp))
    return fault(check.line, "this goal is met at the start. Make it harder, or start from other settings.");
  const { settings, line } = check.solution;
  if (settings.length && !check.when((await look(settings)).lookUp))
    return fault(
      line,
      "“Show me” does not meet the goal. Make the goal easier, or add “- Numbers: same”. Students must have every control that it moves.",
    );
  return [];
}

/**
 * The faults of each step's picture, the first of its question, and the lines of the goals that cannot be tried.
 * @param {Guide} guide A master.
 * @param {Trial} trial
 * @param {(share: number) => void} progress
 */
export async function tryKeys(guide, trial, progress = () => {}) {
  const faults = [];
  for (const [place, { check }] of guide.steps.entries()) {
    faults.push(...(await tryPicture(guide, place, trial)));
    const varies = (check?.kind === "number" || check?.kind === "goal") && !check.sameNumbers;
    const ids = trial.ids.slice(0, varies ? undefined : 1);
    for (const [count, id] of ids.entries()) {
      progress((place + count / ids.length) / guide.steps.length);
      const found = await tryStep(guide, place, id, trial);
      faults.push(...found);
      if (found.length) break;
    }
  }
  const untried = guide.steps.flatMap(({ check }) =>
    check?.kind === "goal" && !check.solution.settings.length ? check.line : [],
  );
  return { faults, untried };
}
