import { html } from "../dom.js";

/**
 * @param {import("../../types.js").Setting} setting
 * @param {HTMLElement} input
 */
export const labelled = ({ name, label }, input) =>
  html("div", { class: "line" }, html("label", { for: `setting-${name}` }, label), input);
