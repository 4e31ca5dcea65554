// Every student's mark for every question, from the verdicts so far and the marks given by hand. No DOM.
import { sum } from "./master.js";
import { grouped } from "./roster.js";

/**
 * @import {Master, Question} from "./master.js"
 * @import {Paper, Roster, Student} from "./roster.js"
 * @import {Shelf} from "./store.js"
 * @import {Verdict} from "./verdict.js"
 *
 * @typedef {object} Cell
 * @property {Student} student
 * @property {Question} question
 * @property {import("../homework/student.js").Response | undefined} response
 * @property {"right" | "wrong" | "blank" | "written" | "reworded" | "no key" | "waiting" | "disputed"} state
 * @property {number | undefined} marks Undefined until it is marked.
 * @property {string} why The kind of mistake, or why it has to be marked by hand.
 * @property {string} [byHand] The name of its hand mark, if it takes one.
 * @property {string} [doubt] About its hand mark.
 *
 * @typedef {{student: Student, cells: Cell[], soFar: number | undefined, total: number | undefined}} Row
 * @typedef {(paper: Paper, question: Question) => Verdict | undefined} Verdicts
 */

const REWORDED = "This student did not have the question in its present wording.";

/**
 * @param {Roster} roster
 * @param {Student} student
 * @param {Question} question
 * @param {Verdicts} verdicts
 * @returns {Cell}
 */
function automatic({ others }, student, question, verdicts) {
  const [{ paper }, { step, check }] = [student, question];
  const other = others.find(({ wording }) => wording === paper?.handIn.wording.guide);
  const change = other?.changes.find((each) => each.question === question);
  const response = paper?.handIn.responses[change?.key ?? step.key];
  const cell = { student, question, response, marks: undefined, why: "" };
  if (!paper) return { ...cell, state: "disputed" };
  if (change && !change.same) return { ...cell, state: "reworded", why: REWORDED };
  if (!response || (check.kind !== "goal" && !response.answer.trim()))
    return { ...cell, state: "blank", marks: 0, why: "Left blank" };
  if (check.kind === "written") return { ...cell, state: "written" };
  const verdict = verdicts(paper, question);
  if (!verdict) return { ...cell, state: "waiting" };
  if (verdict.right === undefined) return { ...cell, state: "no key", why: verdict.why };
  if (verdict.right) return { ...cell, state: "right", marks: check.marks };
  return { ...cell, state: "wrong", marks: 0, why: verdict.why };
}

/**
 * A hand mark belongs to one student's very answer to one wording, so it never passes to another.
 * @param {Cell} cell
 */
function answerName({ student, question: { step, check }, response }) {
  const answer = check.kind === "written" ? response?.answer : response;
  return JSON.stringify([student.id, step.key, student.paper?.handIn.wording.questions[step.key], answer]);
}

/**
 * @param {Cell} cell
 * @param {Pick<Shelf, "get">} shelf
 * @param {Set<string>} everMarked Students and questions that have a hand mark, for whatever answer.
 * @returns {Cell}
 */
function withHandMark(cell, shelf, everMarked) {
  if (!["written", "reworded", "no key"].includes(cell.state)) return cell;
  const [byHand, most] = [answerName(cell), cell.question.check.marks];
  const given = shelf.get("hand", byHand);
  if (!given) {
    const replaced = everMarked.has(String([cell.student.id, cell.question.step.key]));
    return { ...cell, byHand, doubt: replaced ? "You marked a different answer from this student." : "" };
  }
  const doubt =
    given.outOf === most
      ? ""
      : `You gave ${given.marks} out of ${given.outOf}, and it is now out of ${most}.`;
  return { ...cell, byHand, doubt, marks: given.marks <= most ? given.marks : undefined };
}

/**
 * @param {Master} master
 * @param {Roster} roster
 * @param {Pick<Shelf, "all" | "get">} shelf
 * @param {Verdicts} verdicts
 * @returns {Row[]}
 */
export function markRows(master, roster, shelf, verdicts) {
  const everMarked = new Set(shelf.all("hand").map(([name]) => String(JSON.parse(name).slice(0, 2))));
  return roster.students.map((student) => {
    const cells = master.questions.map((question) =>
      withHandMark(automatic(roster, student, question, verdicts), shelf, everMarked),
    );
    const marks = cells.flatMap((cell) => cell.marks ?? []);
    const soFar = marks.length ? sum(marks) : undefined;
    return { student, cells, soFar, total: marks.length === cells.length ? soFar : undefined };
  });
}

/** @param {number[]} values */
export const meanOf = (values) => (values.length ? sum(values) / values.length : undefined);

/**
 * The questions from the lowest mean share of their marks up, each with its mistakes from the commonest down.
 * @param {Master} master
 * @param {Row[]} rows
 */
export function hardestFirst({ questions }, rows) {
  const summaries = questions.map((question, index) => {
    const cells = rows.map((row) => row.cells[index]);
    const marks = cells.flatMap((cell) => cell.marks ?? []);
    // Blanks are marked first, and alone they would make any question look like the hardest.
    const begun =
      marks.length === cells.length ||
      cells.some((cell) => cell.marks !== undefined && cell.state !== "blank");
    const mean = begun ? meanOf(marks) : undefined;
    const missed = cells.filter(({ state }) => state === "wrong" || state === "blank");
    return {
      question,
      marked: marks.length,
      share: mean === undefined || !question.check.marks ? undefined : mean / question.check.marks,
      mistakes: grouped(missed, ({ why }) => why).sort(([, a], [, b]) => b.length - a.length),
    };
  });
  return summaries.sort((a, b) => (a.share ?? 2) - (b.share ?? 2));
}
