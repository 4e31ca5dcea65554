// Whether one response is right, worked out from the master, the ID and the response alone.
import { matchNumber } from "../guide/checks.js";
import { matchKey } from "../guide/number-key.js";
import { NO_NUMBER, named } from "../guide/numbers.js";
import { askTemplate, markTemplate } from "../guide/templates.js";
import { describeSettings } from "../homework/describe.js";
import { pictureToMark, practiceSeed } from "../homework/student.js";
import { toleranceOf } from "../homework/student-copy.js";
import { runOf } from "./runs.js";

/**
 * @import {Expression} from "../guide/expression.js"
 * @import {Choice, Goal, Practice, Sum} from "../guide/parse-check.js"
 * @import {Guide} from "../guide/parse.js"
 * @import {Response} from "../homework/student.js"
 *
 * @typedef {{guide: Guide, place: number, id: string, response: Response | undefined, signal: AbortSignal}} Case
 *
 * @typedef {object} Verdict
 * @property {boolean | undefined} right Undefined where the key cannot be worked out.
 * @property {string} why The kind of mistake, in words that students with other numbers share. Or why there is no key.
 * @property {string} expected
 */

const LETTERS = "ABCDEFGH";
const [UNREADABLE, ANOTHER_NUMBER] = ["Not readable as an answer", "Another number"];

/** The key has no value on this student's numbers. */
class NoKey extends Error {}

/** @param {unknown} value */
const written = (value) => (typeof value === "number" ? String(Number(value.toPrecision(6))) : String(value));

/**
 * The student's numbers, with a run only if a name could be a readout's.
 * @param {Case} task
 * @param {Expression} key Each of its names must have a value.
 * @param {Expression[]} others
 */
async function numbersFor({ guide, place, id, response, signal }, key, others = []) {
  const picture = pictureToMark(guide, place, id, response);
  const lab = site.labs.find((each) => each.id === picture?.lab);
  const needsRun = [key, ...others]
    .flatMap(({ names }) => names)
    .some((name) => !name.startsWith("control:"));
  const run = picture && needsRun ? await runOf(picture, guide.table, signal) : { readouts: [], refusal: "" };
  /** @param {string} name */
  const find = (name) => (picture && lab ? named(name, lab, picture.values, run.readouts) : NO_NUMBER);
  /** @param {string} name */
  const lookUp = (name) => find(name).value;
  const missing = key.names.find((name) => Number.isNaN(lookUp(name)));
  if (missing) throw new NoKey(`The picture gives no value for {${missing}}. ${run.refusal}`.trim());
  return { find, lookUp };
}

/**
 * @param {Choice} check
 * @param {Case} task
 */
function choice({ options }, { response }) {
  const labelled = options.map(({ text }, index) => `${LETTERS[index]}. ${text}`);
  const [chosen, key] = [
    [...LETTERS].indexOf(response?.answer ?? ""),
    options.findIndex(({ right }) => right),
  ];
  return { right: chosen === key, why: labelled[chosen] ?? UNREADABLE, expected: labelled[key] };
}

/**
 * @param {Goal} check
 * @param {Case} task
 */
async function goal({ when }, task) {
  const { lookUp } = await numbersFor(task, when);
  const reached = when.names.map((name) => `{${name}} is ${written(lookUp(name))}`);
  return {
    right: Boolean(when(lookUp)),
    why: `Left at ${describeSettings(task.guide, task.place, task.response ?? { settings: {} })}`,
    expected: `The key’s “When” holds. For this student, ${reached.join(" and ")}.`,
  };
}

/**
 * @param {Sum} check
 * @param {Case} task
 */
async function number(check, task) {
  const slips = check.slips.map(({ value }) => value);
  const { find, lookUp } = await numbersFor(task, check.answer, slips);
  const key = Number(check.answer(lookUp));
  if (!Number.isFinite(key)) throw new NoKey("The key’s “Answer” does not come to a number.");
  const typed = task.response?.answer ?? "";
  const { match, problem } = await matchKey(typed, check, find, matchNumber);
  const slip = match && (check.slips[match - 1].reply || `The key’s slip number ${match}`);
  return {
    right: match === 0,
    why: problem ? UNREADABLE : slip || (check.sameNumbers ? `Answered ${typed}` : ANOTHER_NUMBER),
    expected: `${written(check.rate ? 100 * key : key)}${check.rate ? "%" : ""} ± ${toleranceOf(check)}`,
  };
}

/**
 * @param {Practice} check
 * @param {Case} task
 */
async function practice({ template }, { guide, place, id, response }) {
  const [seed, answer] = [practiceSeed(id, guide.steps[place]), response?.answer ?? ""];
  const posed = await askTemplate(template, seed);
  if (!posed) throw new NoKey(`Practice has no question called “${template}”.`);
  const { right, problem, note, key, solution } = await markTemplate(template, seed, answer);
  // Each student has the options in another order, so their letters cannot be compared.
  const chosen = posed.options.filter((_, index) => answer.includes(LETTERS[index])).sort();
  return {
    right,
    why: problem ? UNREADABLE : chosen.join(" + ") || note || ANOTHER_NUMBER,
    expected: `${key}. ${solution}`,
  };
}

/**
 * Rejects if Python fails or the signal aborts. With no response, only `expected` means anything.
 * @param {Case} task
 * @returns {Promise<Verdict>}
 */
export async function judge(task) {
  const { check } = task.guide.steps[task.place];
  try {
    if (check?.kind === "choice") return choice(check, task);
    if (check?.kind === "goal") return await goal(check, task);
    if (check?.kind === "number") return await number(check, task);
    if (check?.kind === "practice") return await practice(check, task);
  } catch (error) {
    if (!(error instanceof NoKey)) throw error;
    return { right: undefined, why: error.message, expected: "" };
  }
  return { right: undefined, why: "", expected: check?.kind === "written" ? check.model : "" };
}
