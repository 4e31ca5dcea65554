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
const ONLY_WORDS = "Tick only if the picture, the table and the order of the options have not changed.";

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
function otherWording(marking, { wording, title, changes, accepted, papers }) {
  const { shelf, master } = marking;
  const related = title === master.guide.title;
  const headline = `${counted(papers.length, "hand-in")} for ${related ? "another wording of this guide" : `another guide, “${title}”`}.`;
  const difference = changes.length
    ? `Not the same as in the master: ${changes.map(({ question }) => `Q${question.number}`).join(", ")}.`
    : "Every question is the same.";
  const accept = () => shelf.put("wording", [[wording, accepted ? undefined : true]]);
  const unchanged = master.questions.length - changes.length;
  const offer = unchanged ? `Mark the ${counted(unchanged, "unchanged question")}` : "Mark by hand";
  const boxes = changes.flatMap(({ question: { number }, pair, same }) => {
    if (!pair) return [];
    const checked = accepted && same;
    const onchange = () => {
      shelf.put("same", [[pair, checked ? undefined : true]]);
      if (!accepted) accept();
    };
    const box = html("input", { type: "checkbox", id: `same-${wording}-${number}`, checked, onchange });
    return html("label", {}, box, `Q${number} is the same question: use the key`);
  });
  const offered = related || unchanged > 0 || boxes.length > 0;
  const byHand = changes.some(({ same }) => !same) ? " The others are left for you to mark by hand." : "";
  const ticked = changes.some(({ same }) => same) ? " and ticked" : "";
  return item(
    accepted,
    headline,
    accepted
      ? `${difference} The unchanged${ticked} questions are marked.${byHand}`
      : `Not marked. ${offered ? difference : ""}`,
    ...boxes,
    boxes.length > 0 && html("p", { class: "hint" }, ONLY_WORDS),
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
