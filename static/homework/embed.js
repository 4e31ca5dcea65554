// One step of an instructor's guide in any element, with nothing stored: for a preview, or to look at a hand-in.
import { findMistakesInRun } from "../guide/check-names.js";
import { createStepView } from "../guide/step.js";
import { loadStyles } from "../shell/sheets.js";
import { sitInstructorsLesson } from "./lesson.js";
import { scriptInMemory, sitHomework } from "./sitting.js";

/**
 * @import {Guide, Mistake} from "../guide/parse.js"
 *
 * @typedef {object} Reader With no `id`, the step plays as a lesson, with verdicts, whatever the guide's `Use`.
 * @property {string} [id] The student who sees it as homework.
 * @property {import("./student.js").Response} [response] What they answered.
 * @property {boolean} [readOnly]
 */

/**
 * Python draws one picture at a time, so keep one of these open at most.
 * @param {HTMLElement} host Its content is replaced. It gets `data-state`, as `main` does in a guide.
 * @param {(mistakes: Mistake[]) => void} [ran] Called with each final picture, with the step's `{names}` that it lacks.
 */
export function embedStep(host, ran) {
  /** @type {import("../guide/parse.js").Step} */
  let step;
  const view = createStepView(host, () => {
    const [lab, readouts] = [view.scene()?.page.lab, view.scene()?.readouts()];
    if (lab && readouts) ran?.(findMistakesInRun(step, lab, readouts));
  });
  view.element.classList.add("embedded");
  host.replaceChildren(view.element);
  loadStyles("homework").catch(console.warn);

  return {
    /**
     * Each call starts the step afresh. The picture stays in place for as long as the lab is the same.
     * @param {Guide} guide
     * @param {number} place From 0.
     * @param {Reader} reader
     */
    show(guide, place, { id, response, readOnly } = {}) {
      step = guide.steps[place];
      const script = { ...scriptInMemory(id ?? ""), readOnly };
      script.write(step, response);
      const sitting = id === undefined ? sitInstructorsLesson(guide) : sitHomework(guide, script);
      view.show(sitting, place, { present: false, embed: false });
    },

    close() {
      view.close();
      view.element.remove();
    },
  };
}
