// One student's work, a question at a time, on the picture that they had.
import { embedStep } from "../homework/embed.js";
import { button, html, setText } from "../shell/dom.js";
import { confirmFirst } from "../widgets/question/confirm.js";
import { marksText, totalText } from "./class-view.js";
import { noteOn, shownId, shownName } from "./gradebook.js";
import { givenIn } from "./hand-view.js";
import { createMarkBox } from "./mark-box.js";
import { keyOf } from "./master.js";
import { titleOf } from "./questions-view.js";
import { judge } from "./verdict.js";

/**
 * @import {Place, View} from "./desk.js"
 * @import {Cell} from "./marks.js"
 */

/** @type {Record<Cell["state"], string>} */
const OUTCOMES = {
  right: "Right",
  wrong: "Wrong",
  blank: "Blank",
  written: "To be marked by hand",
  reworded: "To be marked by hand",
  "no key": "The key cannot be worked out",
  waiting: "Not marked yet",
  disputed: "Not marked until you choose which file counts",
};

/**
 * @param {import("./marking.js").Marking} marking
 * @param {Place} place
 * @returns {View}
 */
export function createStudentView(marking, place) {
  const chooser = html("select", {
    "aria-label": "Student",
    name: "student",
    onchange: () => show({ id: chooser.value }),
  });
  const about = html("p", { class: "hint" });
  const questions = html("div", { class: "buttons questions", role: "group", "aria-label": "Questions" });
  const [verdict, picture] = [html("div", { class: "judged" }), html("div", { class: "picture" })];
  const step = embedStep(picture);
  let [drawnFor, drawnMaster, asking] = ["", marking.master, new AbortController()];
  /** @type {ReturnType<typeof createMarkBox> | undefined} */
  let markBox;

  const current = () => marking.rows.find(({ student }) => student.id === place.id) ?? marking.rows[0];

  /** @param {Place} changes */
  function show(changes) {
    Object.assign(place, changes);
    update();
  }
  /** @param {number} by */
  const turn = (by) =>
    show({ id: marking.rows.at((marking.rows.indexOf(current()) + by) % marking.rows.length)?.student.id });

  function remove() {
    const { student } = current();
    const files = student.papers.map(({ name }) => /** @type {[string, undefined]} */ ([name, undefined]));
    const marks = marking.shelf
      .all("hand")
      .filter(([name]) => JSON.parse(name)[0] === student.id)
      .map(([name]) => /** @type {[string, undefined]} */ ([name, undefined]));
    confirmFirst(
      "Remove this student",
      `This removes the files and the marks of ${shownId(student)} from this page.`,
      () => {
        marking.shelf.put("file", files);
        marking.shelf.put("hand", marks);
        marking.shelf.put("choice", [[student.id, undefined]]);
      },
    );
  }

  /** @param {Cell} cell */
  function draw(cell) {
    const [{ student, question, response, state }, { master }] = [cell, marking];
    const [{ guide }, { place }, id] = [master, question, shownId(student)];
    const seen = state !== "reworded" && state !== "disputed";
    const expected = html("dd", { "data-expected": true }, seen ? "Working it out…" : "–");
    markBox = cell.byHand ? createMarkBox(marking.shelf, cell) : undefined;
    const marks =
      cell.marks !== undefined && !markBox ? `: ${marksText(cell.marks)} of ${question.check.marks}` : "";
    const line = (/** @type {string} */ term, /** @type {HTMLElement} */ detail) => [
      html("dt", {}, term),
      detail,
    ];
    verdict.replaceChildren(
      html("h2", {}, titleOf(question)),
      html(
        "p",
        { "data-outcome": state },
        html("strong", {}, OUTCOMES[state] + marks),
        state !== "blank" && cell.why && `. ${cell.why}`,
      ),
      html(
        "dl",
        {},
        ...line(
          "They gave",
          html(
            "dd",
            { class: "given", "data-given": true },
            state === "disputed" ? "–" : givenIn(marking, cell),
          ),
        ),
        ...line("Expected", expected),
        ...(question.check.kind === "goal" || question.check.kind === "number"
          ? line("The key", html("dd", { class: "given hint" }, keyOf(master, question)))
          : []),
      ),
      markBox?.element ?? "",
    );
    picture.hidden = !seen;
    asking.abort();
    asking = new AbortController();
    if (!seen) return;
    step.show(guide, place, id, response);
    judge({ guide, place, id, response, signal: asking.signal }).then(
      (found) => setText(expected, found.expected || "–"),
      ({ message }) => setText(expected, message),
    );
  }

  function update() {
    const row = current();
    const { student, cells } = row;
    const cell = cells.find(({ question }) => question.number === place.number) ?? cells[0];
    const options = marking.rows.map((each) => {
      const label = [shownId(each.student), shownName(each.student)].filter(Boolean).join(", ");
      return html("option", { value: each.student.id, selected: each === row }, label);
    });
    chooser.replaceChildren(...options);
    const file = student.paper ? `File: ${student.paper.source}.` : "";
    setText(
      about,
      `Total: ${totalText(row)}, out of ${marking.master.outOf}. ${file} ${noteOn(row, marking.roster)}`,
    );
    const focused = [...questions.children].findIndex((each) => each.matches(":focus"));
    const buttons = cells.map(({ question: { number, check }, marks }) =>
      button(`Q${number}: ${marksText(marks)}/${check.marks}`, () => show({ number }), {
        "aria-pressed": String(number === cell.question.number),
      }),
    );
    questions.replaceChildren(...buttons);
    buttons[focused]?.focus();
    const wanted = String([student.id, student.paper?.name, cell.question.number, cell.state]);
    if (wanted !== drawnFor || drawnMaster !== marking.master) draw(cell);
    else markBox?.show(cell);
    [drawnFor, drawnMaster] = [wanted, marking.master];
  }

  const bar = html(
    "div",
    { class: "buttons" },
    chooser,
    button("Previous", () => turn(-1), { "aria-label": "Previous student" }),
    button("Next", () => turn(1), { "aria-label": "Next student" }),
    button("Remove this student", remove, { class: "quiet" }),
  );
  return {
    element: html(
      "div",
      { class: "one-student" },
      html("div", { class: "side" }, bar, about, questions, verdict),
      picture,
    ),
    update,
    close() {
      asking.abort();
      step.close();
    },
  };
}
