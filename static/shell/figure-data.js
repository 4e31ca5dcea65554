// A figure's sentence and numbers, for those who cannot see it and those who want more digits.
import { html, openDialog } from "./dom.js";
import { brief } from "./wire.js";

const MOST_ROWS = 2000;

/**
 * @param {import("../types.js").Figure} figure
 * @param {import("../types.js").Widget} widget
 */
export function showData(figure, widget) {
  const { columns, rows } = widget.numbers?.(figure) ?? { columns: [], rows: [] };
  /** @param {string | number} cell */
  const toCell = (cell) => html("td", {}, typeof cell === "number" ? brief(cell) : cell);
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...columns.map((name) => html("th", { scope: "col" }, name)))),
    html("tbody", {}, ...rows.slice(0, MOST_ROWS).map((row) => html("tr", {}, ...row.map(toCell)))),
  );
  openDialog(
    figure.title,
    html("p", { class: "spoiler" }, figure.sentence),
    html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Numbers" }, table),
    rows.length > MOST_ROWS && html("p", { class: "hint" }, `The first ${MOST_ROWS} of ${rows.length} rows.`),
  );
}
