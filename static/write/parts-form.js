// Tick boxes for what a step keeps of a lab: its parts, and the controls that students get.
import { createPartsPicker } from "../lecture/parts-picker.js";
import { html } from "../shell/dom.js";
import { isAmong } from "../shell/settings.js";
import { shows } from "../shell/show.js";
import { controlsInUse, isSlider } from "./examples.js";

/**
 * @param {import("../shell/lab-page.js").LabPage} page
 * @param {string[]} show
 */
export function createPartsForm(page, show) {
  const picker = createPartsPicker(page, show, () => {});
  const controls = controlsInUse(page.lab, page.context.values());
  const free = controls.filter((setting) => !isAmong([...page.modes.hide, ...page.modes.lock], setting));
  // A step has no room for all of a lab's controls.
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
