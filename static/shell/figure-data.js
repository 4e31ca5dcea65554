// A figure's sentence, numbers and downloads, for those who cannot see it and those who want to take it away.
import { toCsv } from "./csv.js";
import { button, html, openDialog, setText } from "./dom.js";
import { saveFile } from "./download.js";
import { figureSvg, toPng } from "./figure-image.js";
import { brief } from "./wire.js";

/** @import {Figure, Numbers, Widget} from "../types.js" */

const MOST_ROWS = 2000;

/**
 * @param {Figure} figure
 * @param {Widget} widget
 * @param {Numbers} numbers
 */
function downloads(figure, widget, numbers) {
  const name = `${document.querySelector("main")?.dataset.lab}-${figure.id}`;
  const problem = html("span", { role: "alert" });
  const picture = () => figureSvg(figure, widget, { numbers });
  /** @type {[string, string, () => Promise<BlobPart>][]} */
  const formats = [
    ["PNG", "image/png", () => picture().then(toPng)],
    ["SVG", "image/svg+xml", picture],
    ["CSV", "text/csv", async () => toCsv([numbers.columns, ...numbers.rows])],
  ];
  const buttons = formats.map(([format, type, make]) =>
    button(`Download ${format}`, () =>
      make().then(
        (content) => saveFile(`${name}.${format.toLowerCase()}`, content, type),
        () => setText(problem, `The ${format} file could not be made.`),
      ),
    ),
  );
  return html("div", { class: "buttons" }, ...buttons, problem);
}

/**
 * @param {Figure} figure
 * @param {Widget} widget
 */
export async function showData(figure, widget) {
  const numbers = figure.numbers ?? (await widget.numbers?.(figure)) ?? { columns: [], rows: [] };
  const { columns, rows } = numbers;
  /** @param {string | number} cell */
  const toCell = (cell) => html("td", {}, typeof cell === "number" ? brief(cell) : cell);
  const table = html(
    "table",
    {},
    html(
      "thead",
      {},
      html("tr", {}, ...columns.map((name) => (name ? html("th", { scope: "col" }, name) : html("td")))),
    ),
    html("tbody", {}, ...rows.slice(0, MOST_ROWS).map((row) => html("tr", {}, ...row.map(toCell)))),
  );
  openDialog(
    figure.title || "Figure",
    html("p", { class: "spoiler" }, figure.sentence),
    downloads(figure, widget, numbers),
    html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Numbers" }, table),
    rows.length > MOST_ROWS &&
      html(
        "p",
        { class: "hint" },
        `The first ${MOST_ROWS} of ${rows.length} rows. The CSV file has them all.`,
      ),
  );
}
