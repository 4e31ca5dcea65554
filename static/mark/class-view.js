// The class's marks: a row for each student, and a column for each question.
import { counted } from "../homework/describe.js";
import { button, html } from "../shell/dom.js";
import { noteOn, shownId, shownName } from "./gradebook.js";
import { meanOf } from "./marks.js";

/**
 * @import {Row} from "./marks.js"
 * @import {Go, View} from "./desk.js"
 */

/** @param {number | undefined} marks */
export const marksText = (marks) => (marks === undefined ? "–" : String(Number(marks.toFixed(2))));

/** @param {Row} row */
export const totalText = ({ soFar, total }) =>
  total === undefined && soFar !== undefined ? `${marksText(soFar)} so far` : marksText(total);

/**
 * @param {Row[]} rows
 * @param {number} outOf
 */
function summary(rows, outOf) {
  const totals = rows.flatMap(({ total }) => total ?? []).sort((a, b) => a - b);
  const open = rows.length - totals.length;
  const middle = totals.slice((totals.length - 1) >> 1, (totals.length >> 1) + 1);
  // Those who left the written answers blank are finished first, and they are not typical.
  const early = rows.some(({ cells }) =>
    cells.some(({ state, marks }) => state === "waiting" || (state === "written" && marks === undefined)),
  );
  return [
    totals.length > 1 &&
      !early &&
      `Of the ${counted(totals.length, "finished total")}, the mean is ${marksText(meanOf(totals))} out of ${outOf}, ` +
        `the median ${marksText(meanOf(middle))}, the lowest ${marksText(totals[0])} and the highest ${marksText(totals.at(-1))}. `,
    open > 0 && `A dash is an answer that is not marked yet. It is not a 0. `,
    "Wrong answers are in red. Choose an ID to see that student’s work.",
  ];
}

/**
 * @param {import("./marking.js").Marking} marking
 * @param {Go} go
 * @returns {View}
 */
export function createClassView(marking, go) {
  const words = html("p");
  const scroller = html("div", {
    class: "scroller",
    tabindex: 0,
    role: "group",
    "aria-label": "The class’s marks",
  });

  function update() {
    const { rows, roster, master } = marking;
    const named = rows.some(({ student }) => shownName(student));
    const heading = html(
      "tr",
      {},
      html("th", { scope: "col" }, "ID"),
      named && html("th", { scope: "col", class: "text" }, "Name"),
      html("th", { scope: "col" }, "Total", html("small", {}, `of ${master.outOf}`)),
      ...master.questions.map(({ number, step, check }) =>
        html("th", { scope: "col", title: step.title }, `Q${number}`, html("small", {}, `of ${check.marks}`)),
      ),
      html("th", { scope: "col", class: "text" }, "Note"),
    );
    const body = rows.map((row) => {
      const { student, cells } = row;
      const open = button(shownId(student), () => go("student", { id: student.id }), {
        class: "link",
        id: `student-${student.id}`,
      });
      return html(
        "tr",
        { "data-student": student.id },
        html("th", { scope: "row" }, open),
        named && html("td", { class: "text" }, shownName(student)),
        html("td", { "data-total": row.total ?? "" }, totalText(row)),
        ...cells.map(({ state, marks }) =>
          html("td", { "data-marks": marks ?? "", "data-outcome": state }, marksText(marks)),
        ),
        html("td", { class: "text note" }, noteOn(row, roster)),
      );
    });
    words.textContent = summary(rows, master.outOf).filter(Boolean).join("");
    scroller.replaceChildren(html("table", {}, html("thead", {}, heading), html("tbody", {}, ...body)));
  }
  return { element: html("div", { class: "class" }, words, scroller), update };
}
