// The questions from the hardest down, each with its commonest wrong answers and a way to correct its key.
import { counted } from "../homework/describe.js";
import { button, html, openDialog } from "../shell/dom.js";
import { hardestFirst } from "./marks.js";
import { keyOf, withKey } from "./master.js";

/**
 * @import {Go, View} from "./desk.js"
 * @import {Marking} from "./marking.js"
 * @import {Question} from "./master.js"
 */

const MOST_MISTAKES = 5;

/** @param {Question} question */
export const titleOf = ({ number, step }) => `Q${number}. ${step.title}`;

/** @param {Question} question */
export const askedIn = ({ check }) =>
  check.kind === "practice" ? `From practice: ${check.template}` : check.question;

/**
 * @param {Marking} marking
 * @param {Question} question
 * @param {(markdown: string) => void} correct
 */
function editKey(marking, question, correct) {
  const { master } = marking;
  const box = html(
    "textarea",
    { rows: 9, name: "key", spellcheck: "false", "aria-label": "The key" },
    keyOf(master, question),
  );
  const notice = html("p", { class: "notice", role: "alert" });
  function save() {
    try {
      if (marking.master !== master)
        throw new Error("Another tab has changed the master. Close this, and open it again.");
      correct(withKey(master, question, box.value));
      dialog.close();
    } catch (error) {
      const { remedy, message } = /** @type {Error & {remedy?: string}} */ (error);
      notice.textContent = remedy ?? message;
    }
  }
  const dialog = openDialog(
    `The key to ${titleOf(question)}`,
    html("p", {}, askedIn(question)),
    box,
    notice,
    button("Save, and mark everyone again", save, { class: "primary" }),
  );
  dialog.classList.add("marking-key");
  box.focus();
}

/**
 * @param {Marking} marking
 * @param {Go} go
 * @param {(markdown: string) => void} correct
 * @returns {View}
 */
export function createQuestionsView(marking, go, correct) {
  const list = html("ul", { class: "hardest" });

  /** @param {ReturnType<typeof hardestFirst>[0]} summary */
  function entry({ question, share, marked, mistakes }) {
    const unmarked = marking.rows.length - marked;
    const rarer = mistakes.slice(MOST_MISTAKES).flatMap(([, cells]) => cells);
    const lines = mistakes.slice(0, MOST_MISTAKES).map(([why, cells]) => {
      const example = () => go("student", { id: cells[0].student.id, number: question.number });
      return html("li", {}, html("b", {}, String(cells.length)), button(why, example, { class: "link" }));
    });
    if (rarer.length) lines.push(html("li", {}, html("b", {}, String(rarer.length)), "Other wrong answers"));
    const score = share === undefined ? "No marks yet" : `${Math.round(100 * share)}% of the marks`;
    return html(
      "li",
      { "data-question": question.number },
      html(
        "div",
        {},
        html("h2", {}, titleOf(question)),
        html("p", {}, askedIn(question)),
        button("Correct the key", () => editKey(marking, question, correct), {
          id: `key-${question.number}`,
        }),
      ),
      html(
        "div",
        {},
        html(
          "p",
          {},
          html("strong", {}, score),
          unmarked > 0 && `, with ${counted(unmarked, "answer")} not marked yet`,
        ),
        share !== undefined &&
          html("div", { class: "score" }, Object.assign(html("span"), { style: `width: ${100 * share}%` })),
        html("ul", { class: "mistakes", "aria-label": "Commonest wrong answers" }, ...lines),
      ),
    );
  }
  const words =
    "The hardest question is first. Under each bar are its commonest wrong answers, and how many students gave them.";
  return {
    element: html("div", {}, html("p", {}, words), list),
    update: () => list.replaceChildren(...hardestFirst(marking.master, marking.rows).map(entry)),
  };
}
