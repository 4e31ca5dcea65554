// The master copy that a class is marked against. No DOM.
import { findMistakes } from "../guide/check-names.js";
import { parseGuide } from "../guide/parse.js";
import { wordingOf } from "../homework/student-copy.js";

/**
 * @import {Check, Step} from "../guide/parse.js"
 * @typedef {{number: number, place: number, step: Step, check: Check}} Question `number` is from 1, as students see it.
 * @typedef {ReturnType<typeof readMaster>} Master
 */

const STUDENTS_COPY =
  "This is the student’s copy, which has no answers in it. Open the master: your draft, or the file that you saved from it.";
const LESSON = "This guide is a lesson, so nobody can hand it in. Homework has “Use: homework” at its top.";
const HAND_IN = "This is a student’s hand-in. Open the master first, and then add the hand-ins.";

/**
 * Throws a sentence.
 * @param {string} markdown
 * @param {import("../types.js").Lab[]} labs
 */
export function readMaster(markdown, labs = site.labs) {
  if (/^\s*\{\s*"format"/.test(markdown)) throw new Error(HAND_IN);
  const guide = parseGuide(
    markdown,
    labs.map(({ id }) => id),
  );
  if (guide.copy === "student") throw new Error(STUDENTS_COPY);
  if (guide.use !== "homework") throw new Error(LESSON);
  /** @type {Question[]} */
  const questions = guide.steps
    .flatMap((step, place) => (step.check ? [{ place, step, check: step.check }] : []))
    .map((question, index) => ({ ...question, number: index + 1 }));
  if (!questions.length) throw new Error("This guide has no questions to mark.");
  const outOf = sum(questions.map(({ check }) => check.marks));
  return {
    markdown,
    guide,
    questions,
    outOf,
    wording: wordingOf(guide),
    mistakes: findMistakes(guide, { labs }),
  };
}

/** @param {number[]} marks Rounded, so that 0.1 and 0.2 make 0.3. */
export const sum = (marks) => Number(marks.reduce((total, each) => total + each, 0).toFixed(6));

/**
 * The master's lines before a question's key, of it, and after it.
 * @param {Master} master
 * @param {Question} question
 */
function aroundKey({ markdown, guide }, { check }) {
  const lines = markdown.split(/\r\n|[\r\n]/);
  const later = [...guide.steps, guide.table].flatMap((part) =>
    part && part.line > check.line ? part.line : [],
  );
  const end = Math.min(...later, lines.length + 1) - 1;
  return [lines.slice(0, check.line), lines.slice(check.line, end), lines.slice(end)];
}

/**
 * @param {Master} master
 * @param {Question} question
 */
export const keyOf = (master, question) => aroundKey(master, question)[1].join("\n").trim();

/**
 * The master's Markdown with another key for one question. Throws a sentence.
 * @param {Master} master
 * @param {Question} question
 * @param {string} key
 * @param {import("../types.js").Lab[]} labs
 */
export function withKey(master, question, key, labs = site.labs) {
  const [before, , after] = aroundKey(master, question);
  const typed = key.trim().split("\n");
  const corrected = readMaster([...before, "", ...typed, "", ...after].join("\n"), labs);
  const mistake = corrected.mistakes.find(
    ({ line }) => line > before.length && line <= before.length + 1 + typed.length,
  );
  if (mistake) throw mistake;
  if (corrected.wording.guide !== master.wording.guide)
    throw new Error(
      "This changes what the students saw. Change only the answer, the tolerance and the marks.",
    );
  return corrected.markdown;
}
