// Tables and notes. Python's text always arrives as text.
import { button, html } from "../shell/dom.js";
import { readoutValue } from "../shell/readouts.js";
import { exactTable, wording } from "./exact-table.js";

/**
 * @import {Context, Readout, Values, WidgetModule} from "../types.js"
 * @typedef {{kind: "link", text: string, address: string}} Link
 * @typedef {{kind: "button", text: string, values: Values, pressed: boolean | null}} Button
 * @typedef {{kind: "strong", text: string, role: string | null, spoiler: boolean}} Strong
 * @typedef {{kind: "datum", value: number | string | null, shown: string | Strong, column: string}} Datum
 * @typedef {string | Readout & {mc_error?: number | null} | Link | Button | Strong | Datum} Inline
 * @typedef {Inline | Inline[]} Phrase
 * @typedef {{title: string, columns: string[], rows: Phrase[][], current: number, unwrapped?: boolean}} Table
 */

/**
 * @param {Phrase} phrase
 * @param {Context} context
 * @returns {(Node | string)[]}
 */
export const phraseNodes = (phrase, context) =>
  [phrase].flat().flatMap((part) => {
    if (typeof part === "string") return part;
    if (part.kind === "datum") return phraseNodes(part.shown, context);
    if (part.kind === "readout") return readoutValue(part);
    if (part.kind === "link") return html("a", { href: part.address }, part.text);
    if (part.kind === "strong") {
      return html(
        "strong",
        { class: part.spoiler && "spoiler", style: part.role && `color: var(--${part.role})` },
        part.text,
      );
    }
    return button(part.text, () => context.set(part.values), {
      "aria-pressed": part.pressed?.toString(),
      disabled: !Object.keys(part.values).every(context.free),
    });
  });

/**
 * Replace a box's content, leaving the keyboard on the button in the same place.
 * @param {HTMLElement} box
 * @param {string} title
 * @param {Node[]} content
 */
export function refill(box, title, content) {
  const stops = () => [.../** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll("button, a"))];
  const focused = stops().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  Object.assign(box, { tabIndex: 0, role: "group", ariaLabel: title });
  box.replaceChildren(...content);
  if (focused >= 0) (stops()[focused] ?? box).focus({ preventScroll: true });
}

/** @type {WidgetModule} */
export const table = {
  create: (host, context) => ({
    /** @param {Table} figure */
    draw({ title, columns, rows, current, unwrapped = false }) {
      host.classList.toggle("unwrapped", unwrapped);
      const head = html(
        "tr",
        {},
        ...columns.map((name) => (name ? html("th", { scope: "col" }, name) : html("td"))),
      );
      const body = rows.map(([first, ...rest], index) =>
        html(
          "tr",
          { class: index + 1 === current && "current" },
          html("th", { scope: "row" }, ...phraseNodes(first, context)),
          ...rest.map((cell) => html("td", {}, ...phraseNodes(cell, context))),
        ),
      );
      refill(host, title, [html("table", {}, html("thead", {}, head), html("tbody", {}, ...body))]);
    },

    /** @param {Table} figure */
    numbers({ columns, rows }) {
      const concealed = context.concealed();
      const written = [columns, ...rows.map((row) => row.map((cell) => wording(cell, concealed)))];
      return { ...exactTable(columns, rows, concealed), written };
    },
  }),
};

/** @type {WidgetModule} */
export const note = {
  create: (host, context) => ({
    /** @param {{title: string, paragraphs: Phrase[], inline: boolean}} figure */
    draw: ({ title, paragraphs, inline }) =>
      refill(
        host,
        title,
        paragraphs.map((paragraph) =>
          html("p", { class: inline && "inline" }, ...phraseNodes(paragraph, context)),
        ),
      ),
  }),
};
