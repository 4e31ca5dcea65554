// The gradebook's rows, and the notes in it. No DOM.
import { grouped, sendersOf } from "./roster.js";
import { nameOf } from "./sender.js";

/**
 * @import {Cell, Row} from "./marks.js"
 * @import {Paper, Roster, Student} from "./roster.js"
 */

const UNMARKED = "unmarked";

/** @param {{source: string}[]} files */
const sources = (files) => files.map(({ source }) => source).join("; ");

/** @param {Student} student */
export const shownId = ({ paper, papers }) => (paper ?? papers[0]).handIn.id;

/** @param {Student} student */
const owners = ({ paper, papers }) => (paper ? sendersOf([paper, ...papers]).slice(0, 1) : sendersOf(papers));

/** @param {Student} student */
export const shownName = (student) => owners(student).map(nameOf).join(" or ");

/** @param {Student} student */
function aboutFiles({ paper, papers, chosen }) {
  if (!paper)
    return [`Different people sent different work with this ID, and none counts yet: ${sources(papers)}.`];
  const rest = papers.filter((each) => each !== paper);
  const same = rest.filter(({ content }) => content === paper.content);
  const different = rest.filter((each) => !same.includes(each));
  const rule = chosen ? "You chose this file" : "The file that was saved last counts";
  return [
    same.length && `The same answers are also in: ${sources(same)}.`,
    different.length && `This ID is repeated. ${rule}. Not counted: ${sources(different)}.`,
  ];
}

/** @param {Cell} cell */
function aboutCell({ state, marks, why, doubt }) {
  const marked = marks === undefined ? "Not marked yet." : "Marked by hand.";
  if (state === "no key") return `The key cannot be worked out. ${why} ${marked}`;
  if (state === "reworded") return `${why} ${marked}`;
  if (state === "disputed") return "";
  return [doubt, marks === undefined && marked].filter(Boolean).join(" ");
}

/**
 * @param {Row} row
 * @param {Roster} roster
 */
export function noteOn({ student, cells }, { unread, setAside, others }) {
  const senders = sendersOf(student.papers);
  const alsoSent = [...unread, ...setAside].filter(({ sender }) => senders.includes(sender));
  return [
    ...aboutFiles(student),
    others.some(({ wording }) => wording === student.paper?.handIn.wording.guide) &&
      "Handed in for another wording.",
    ...grouped(cells, aboutCell).map(
      ([note, alike]) => note && `${alike.map(({ question }) => `Q${question.number}`).join(", ")}: ${note}`,
    ),
    ...alsoSent.map(({ source, problem }) => `Also sent ${source}: ${problem}`),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Whoever sent a file has a row, even if nothing of theirs could be marked.
 * @param {import("./master.js").Master} master
 * @param {Roster} roster
 * @param {Row[]} rows
 */
export function gradebook({ questions, outOf }, roster, rows) {
  const inANote = new Set(rows.flatMap(({ student }) => sendersOf(student.papers)));
  const outvoted = rows.flatMap(({ student }) =>
    student.papers
      .filter(({ sender }) => sender && !owners(student).includes(sender))
      .map((paper) => ({
        ...paper,
        problem: `Its ID, ${paper.handIn.id}, is counted for ${shownName(student)}.`,
      })),
  );
  const strays = [...roster.unread, ...roster.setAside].filter(({ sender }) => !inANote.has(sender));
  return [
    [
      ...["ID", "Name"],
      ...questions.map(({ number, step, check }) => `Q${number} ${step.title} (out of ${check.marks})`),
      ...[`Total (out of ${outOf})`, "File", "Note"],
    ],
    ...rows.map((row) => [
      ...[shownId(row.student), shownName(row.student)],
      ...row.cells.map(({ marks }) => marks ?? UNMARKED),
      ...[row.total ?? UNMARKED, row.student.paper?.source ?? "", noteOn(row, roster)],
    ]),
    ...[...outvoted, ...strays].map(({ sender, source, problem }) => [
      ...["", nameOf(sender)],
      ...questions.map(() => UNMARKED),
      ...[UNMARKED, source, problem],
    ]),
  ];
}
