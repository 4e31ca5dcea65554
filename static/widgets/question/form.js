// The question itself: its text, and the options or the box to type in.
import { html } from "../../shell/dom.js";
import { LONGEST_RESPONSE } from "./progress-file.js";

/**
 * @typedef {{text: Node | string} & Omit<import("./index.js").Offer, "text">} Offer
 * @typedef {Pick<import("./index.js").Question, "response" | "several" | "table" | "hint" | "locked">} Parts
 * @typedef {Parts & {text: Node | string, options: Offer[]}} Question
 */

/** @param {string[][]} table The first row is the heading. */
function givenTable([heading, ...rows]) {
  const head = html("tr", {}, ...heading.map((cell) => html("th", { scope: "col" }, cell)));
  const body = rows.map(([name, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((cell) => html("td", {}, cell))),
  );
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...body));
}

/**
 * @param {Question} question
 * @param {Offer} offer
 * @param {number} index
 */
function option({ several, response, locked }, { text, right, why, label }, index) {
  const letter = String.fromCharCode("A".charCodeAt(0) + index);
  const chosen = response.includes(letter);
  const type = several ? "checkbox" : "radio";
  const verdict = `${right ? "✓" : "✗"} ${label || (right ? "Right" : "Wrong")}`;
  return html(
    "label",
    { class: "option", "data-right": right?.toString() },
    html("input", { type, name: "response", value: letter, checked: chosen, disabled: locked }),
    html("span", {}, html("b", {}, letter), " ", text),
    right !== null &&
      (right || chosen || why !== "") &&
      html("small", {}, html("strong", {}, `${verdict}${chosen ? " (your choice)" : ""}.`), " ", why),
  );
}

/** @param {Question} question */
function typed({ response, locked }) {
  const box = html("input", {
    ...{ type: "text", name: "response", value: response, readonly: locked, maxlength: LONGEST_RESPONSE },
    ...{ autocomplete: "off", spellcheck: "false", "aria-describedby": "question-hint" },
  });
  return html("label", { class: "typed" }, "Your answer", box);
}

/** @param {Question} question */
export const createFields = (question) =>
  html(
    "fieldset",
    { tabindex: -1 },
    html("legend", {}, question.text),
    question.table.length > 0 && givenTable(question.table),
    ...(question.options.length
      ? question.options.map((offer, index) => option(question, offer, index))
      : [typed(question)]),
    html("p", { class: "hint", id: "question-hint" }, question.hint),
  );
