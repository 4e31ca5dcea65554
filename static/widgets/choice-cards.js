// Choices as cards, each a button with a title, a few words and perhaps a small histogram.
import { html } from "../shell/dom.js";
import { refill } from "./words.js";

/** @typedef {{title: string, about: string, values: import("../types.js").Values, heights: number[]}} Card */

/** @param {number[]} heights */
const histogram = (heights) =>
  html(
    "span",
    { class: "bins" },
    ...heights.map((height) => html("i", { style: `height: ${height * 100}%` })),
  );

/** @type {import("../types.js").WidgetModule["create"]} */
export function create(host, context) {
  let drawn = {};
  /** @param {Card["values"]} values */
  function choose(values) {
    // The answer takes the question's place, which may be far above a long list's last card.
    if (host.getBoundingClientRect().top < 0) host.closest(".stage")?.scrollIntoView();
    context.set(values);
  }
  /** @param {Card} card */
  const button = ({ title, about, values, heights }) =>
    html(
      "button",
      {
        type: "button",
        disabled: !Object.keys(values).every(context.free),
        // The second click of a double click would answer the next question, whose card is in the same place.
        onclick: (/** @type {MouseEvent} */ { detail }) => detail < 2 && choose(values),
      },
      html("b", {}, title),
      heights.length > 0 && histogram(heights),
      html("span", { class: "hint" }, about),
    );
  return {
    /** @param {{title: string, cards: Card[]}} figure */
    draw(figure) {
      if (figure !== drawn) refill(host, figure.title, figure.cards.map(button));
      drawn = figure;
    },
  };
}
