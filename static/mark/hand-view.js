// Marking by hand: one question's answers from the whole class, down the page.
import { counted, describeSettings } from "../homework/describe.js";
import { button, html, setText } from "../shell/dom.js";
import { shownId } from "./gradebook.js";
import { createMarkBox } from "./mark-box.js";
import { keyOf } from "./master.js";
import { askedIn, titleOf } from "./questions-view.js";

/**
 * @import {Go, Place, View} from "./desk.js"
 * @import {Marking} from "./marking.js"
 * @import {Cell} from "./marks.js"
 */

/** @param {Marking} marking */
export const cellsForHand = ({ rows }) => rows.flatMap(({ cells }) => cells.filter(({ byHand }) => byHand));

/** @param {Cell[]} cells */
export const leftIn = (cells) => cells.filter(({ marks }) => marks === undefined).length;

/**
 * What the student gave, in words.
 * @param {Marking} marking
 * @param {Cell} cell
 */
export function givenIn({ master }, { question: { place, check }, response, state }) {
  if (!response) return "No answer";
  const onTheRun = check.kind === "goal" || check.kind === "number";
  // The master's picture says nothing of the controls that another wording had.
  const settings =
    state === "reworded"
      ? Object.entries(response.settings)
          .map((pair) => pair.join(" = "))
          .join("; ")
      : describeSettings(master.guide, place, response);
  return [response.answer, onTheRun && settings].filter(Boolean).join(", with ");
}

/**
 * @param {Marking} marking
 * @param {Go} go
 * @param {Place} place
 * @returns {View}
 */
export function createHandView(marking, go, place) {
  const chooser = html("select", {
    "aria-label": "Question",
    name: "question",
    onchange: () => turnTo(Number(chooser.value)),
  });
  const [asked, key, list] = [html("p"), html("p", { class: "given" }), html("ol", { class: "answers" })];
  const status = html("p", { role: "status", tabindex: -1 });
  const help = html(
    "p",
    { class: "hint" },
    "Type a mark, then press Enter for the next unmarked answer. A blank answer has no marks, and is not listed.",
  );
  const side = html("div", { class: "side" }, chooser, asked, key, status, help);
  /** @type {ReturnType<typeof createMarkBox>[]} */
  let boxes = [];
  let [drawnFor, drawnMaster] = ["", marking.master];

  /** @param {number} number */
  function turnTo(number) {
    place.number = number;
    update();
  }

  /** @param {number} from */
  function next(from) {
    const open = [...boxes.slice(from + 1), ...boxes.slice(0, from + 1)].find(
      ({ element }) => element.dataset.marked === "false",
    );
    const elsewhere = cellsForHand(marking).find(({ marks }) => marks === undefined);
    if (open) {
      open.box.focus({ preventScroll: true });
      open.box.closest("li")?.scrollIntoView({ block: "nearest" });
    } else if (elsewhere) {
      turnTo(elsewhere.question.number);
      next(-1);
    } else status.focus();
  }

  /** @param {Cell[]} cells */
  function draw(cells) {
    const { question } = cells[0];
    const { check } = question;
    asked.textContent = askedIn(question);
    key.textContent =
      check.kind === "written"
        ? check.model && `Model answer: ${check.model}`
        : keyOf(marking.master, question);
    boxes = cells.map((cell, index) => createMarkBox(marking.shelf, cell, () => next(index)));
    const items = cells.map((cell, index) => {
      const see = () => go("student", { id: cell.student.id, number: question.number });
      return html(
        "li",
        { "data-student": cell.student.id },
        html(
          "div",
          {},
          button(shownId(cell.student), see, { class: "link", title: "See their picture" }),
          html("p", { class: "given" }, givenIn(marking, cell)),
          cell.why && html("p", { class: "hint" }, cell.why),
        ),
        boxes[index].element,
      );
    });
    list.replaceChildren(...items);
  }

  function update() {
    const all = cellsForHand(marking);
    const groups = marking.master.questions
      .map((question) => all.filter((cell) => cell.question === question))
      .filter((cells) => cells.length);
    const cells =
      groups.find(([{ question }]) => question.number === place.number) ?? groups.find(leftIn) ?? groups[0];
    for (const part of [chooser, asked, key, help, list]) part.hidden = !cells;
    if (!cells) return setText(status, "Nothing has to be marked by hand.");
    place.number = cells[0].question.number;
    const options = groups.map((group) => {
      const { question } = group[0];
      const label = `${titleOf(question)} (${leftIn(group)} left)`;
      return html("option", { value: question.number, selected: group === cells }, label);
    });
    chooser.replaceChildren(...options);
    const done = leftIn(all) ? "" : " Nothing is left to mark by hand.";
    setText(status, `${cells.length - leftIn(cells)} of ${counted(cells.length, "answer")} marked.${done}`);
    // Drawing the list again would take the box from under the instructor's fingers.
    const wanted = cells.map(({ byHand }) => byHand).join();
    if (wanted !== drawnFor || drawnMaster !== marking.master) draw(cells);
    else for (const [index, cell] of cells.entries()) boxes[index].show(cell);
    [drawnFor, drawnMaster] = [wanted, marking.master];
  }
  return { element: html("div", { class: "by-hand" }, side, list), update };
}
