// Tick boxes for what a step keeps of a lab: its parts, and the controls that students get.
import { createPartsPicker } from "../lecture/parts-picker.js";
import { html } from "../shell/dom.js";
import { isAmong } from "../shell/settings.js";
import { shows } from "../shell/show.js";
import { controlsInUse, isSlider } from "./examples.js";

/** @import {LabPage} from "../shell/lab-page.js" */

const MOST_READOUTS = 2;

/**
 * A step has no room for a whole lab: it gets the first figure, and the first few numbers.
 * @param {import("../types.js").Figure[]} figures
 * @param {LabPage["summary"]} summary
 */
export function usualParts(figures, summary) {
  const figure = figures.find(({ extra }) => !extra);
  const readouts = summary?.readouts.filter(({ extra }) => !extra).slice(0, MOST_READOUTS) ?? [];
  return [`figure:${figure?.id}`, ...readouts.map(({ name }) => `readout:${name}`)];
}

/**
 * @param {LabPage} page
 * @param {string[]} show
 */
export function createPartsForm(page, show) {
  const picker = createPartsPicker(
    page,
    show.length ? show : usualParts(page.stage.figures.all(), page.summary),
    () => {},
  );
  const controls = controlsInUse(page.lab, page.context.values());
  const free = controls.filter((setting) => !isAmong([...page.modes.hide, ...page.modes.lock], setting));
  const ticked = show.length
    ? free.filter((setting) => shows(show, "control", setting))
    : [free.find(isSlider)];
  const boxes = controls.map((setting) =>
    html("input", { type: "checkbox", checked: ticked.includes(setting) }),
  );
  const list = html(
    "fieldset",
    { class: "parts" },
    html("legend", {}, "Controls that students get"),
    ...controls.map(({ label }, index) => html("label", {}, boxes[index], label)),
  );
  const advice = html("p", { class: "hint" }, "A step reads best with one figure and one or two controls.");
  return {
    element: html("div", {}, advice, html("div", { class: "share" }, picker.element, list)),
    show: () => picker.named(controls.filter((_, index) => boxes[index].checked).map(({ name }) => name)),
  };
}
