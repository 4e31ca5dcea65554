// Whatever was not marked in the usual way, by name, with what the instructor can do about it.
import { counted } from "../homework/describe.js";
import { button, html } from "../shell/dom.js";
import { shownId } from "./gradebook.js";
import { grouped, sendersOf } from "./roster.js";
import { dateOf } from "./start.js";

/**
 * @import {Child} from "../shell/dom.js"
 * @import {Marking} from "./marking.js"
 * @import {Filed, OtherWording, Student} from "./roster.js"
 */

const MOST_UNFOLDED = 4;

/**
 * @param {string[]} names
 * @param {string} thing
 */
export function listOf(names, thing) {
  const list = html("ul", { class: "listed" }, ...names.map((name) => html("li", {}, name)));
  if (names.length <= MOST_UNFOLDED) return list;
  return html("details", {}, html("summary", {}, `Show the ${counted(names.length, thing)}`), list);
}

/** @param {Filed[]} files */
const fileList = (files) =>
  listOf(
    files.map(({ source }) => source),
    "file",
  );

/**
 * @param {boolean} settled
 * @param {string} headline
 * @param {string} words
 * @param {Child[]} rest
 */
const item = (settled, headline, words, ...rest) =>
  html(
    "li",
    { "data-settled": String(settled) },
    html("p", {}, html("strong", {}, headline), " ", words),
    ...rest,
  );

/**
 * @param {Marking} marking
 * @param {Filed[]} files
 */
const removal = ({ shelf }, files) =>
  button(`Remove ${files.length > 1 ? "these files" : "this file"}`, () =>
    shelf.put(
      "file",
      files.map(({ name }) => [name, undefined]),
    ),
  );

/**
 * @param {Marking} marking
 * @param {OtherWording} other
 */
function otherWording(marking, { wording, title, unchanged, accepted, papers }) {
  const { guide, questions } = marking.master;
  const related = title === guide.title;
  const headline = `${counted(papers.length, "hand-in")} for ${related ? "another wording of this guide" : `another guide, “${title}”`}.`;
  const changed = questions
    .filter(({ number }) => !unchanged.includes(number))
    .map(({ number }) => `Q${number}`);
  const difference = changed.length
    ? `Not the same as in the master: ${changed.join(", ")}.`
    : "Every question is the same.";
  const accept = () => marking.shelf.put("wording", [[wording, accepted ? undefined : true]]);
  const offer = unchanged.length
    ? `Mark the ${counted(unchanged.length, "unchanged question")}`
    : "Mark by hand";
  const offered = related || unchanged.length > 0;
  const byHand = changed.length ? " The others are left for you to mark by hand." : "";
  return item(
    accepted,
    headline,
    accepted
      ? `${difference} The unchanged questions are marked.${byHand}`
      : `Not marked. ${offered ? difference : ""}`,
    fileList(papers),
    html(
      "p",
      { class: "buttons" },
      offered && button(accepted ? "Set aside again" : offer, accept, { id: `wording-${wording}` }),
      !accepted && removal(marking, papers),
    ),
  );
}

/**
 * @param {Marking} marking
 * @param {Student} student
 */
function repeatedId({ shelf }, student) {
  const { id, papers, versions, paper, chosen } = student;
  const among = papers.map(({ name }) => name);
  const options = versions.map((version) => {
    const { name, source, handIn } = version;
    // A click, not a change, so that the default can be confirmed too.
    const onclick = () => shelf.put("choice", [[id, { file: name, among }]]);
    const answers = counted(Object.keys(handIn.responses).length, "answer");
    return html(
      "label",
      {},
      html("input", {
        type: "radio",
        name: `counts-${id}`,
        id: `file-${name}`,
        checked: version === paper,
        onclick,
      }),
      html("span", {}, `${source} (${answers}, saved ${dateOf(Date.parse(handIn.saved))})`),
    );
  });
  const rule = paper
    ? "The one that was saved last counts, unless you choose another."
    : `They came from different people: ${sendersOf(papers).join(" and ")}. None counts until you choose.`;
  return item(
    chosen,
    `${versions.length} different files have the ID ${shownId(student)}.`,
    chosen ? "You chose which counts." : rule,
    html(
      "div",
      { role: "radiogroup", "aria-label": `Which file counts for ${shownId(student)}` },
      ...options,
    ),
  );
}

/** @param {Student[]} students */
function copies(students) {
  const sets = students.flatMap(({ papers }) =>
    grouped(papers, ({ content }) => content).flatMap(([, same]) => (same.length > 1 ? [same] : [])),
  );
  return grouped(sets, (same) => String(sendersOf(same).length > 1)).map(([shared, alike]) =>
    item(
      shared === "false",
      shared === "true" ? "Different people sent the same file." : "The same file came more than once.",
      "It counts once.",
      listOf(
        alike.map((same) => `${same[0].handIn.id}: ${same.map(({ source }) => source).join(" = ")}`),
        "ID",
      ),
    ),
  );
}

/**
 * @param {Marking} marking
 * @returns {HTMLElement[]}
 */
export function attentionItems(marking) {
  const { unread, others, students } = marking.roster;
  const keyless = grouped(marking.cellsThatAre("no key"), ({ question, why }) => `${question.number} ${why}`);
  return [
    ...marking.master.mistakes.map(({ line, remedy }) =>
      item(false, `Line ${line} of the master has a mistake.`, remedy),
    ),
    ...grouped(unread, ({ problem }) => problem).map(([problem, files]) =>
      item(
        false,
        `${counted(files.length, "file")} not marked.`,
        problem,
        fileList(files),
        removal(marking, files),
      ),
    ),
    ...others.map((other) => otherWording(marking, other)),
    ...students.filter(({ versions }) => versions.length > 1).map((student) => repeatedId(marking, student)),
    ...keyless.map(([, cells]) =>
      item(
        cells.every(({ marks }) => marks !== undefined),
        `The key to Q${cells[0].question.number} cannot be worked out for ${counted(cells.length, "student")}.`,
        `${cells[0].why} Correct the key under Questions, or mark these by hand.`,
        listOf(
          cells.map(({ student }) => shownId(student)),
          "ID",
        ),
        button("Try again", () => marking.carryOn()),
      ),
    ),
    ...copies(students),
  ];
}
