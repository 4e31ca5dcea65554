// One step of a hand-in, in any element, as its student had it. Nothing can be changed, and nothing is stored.
import { createStepView } from "../guide/step.js";
import { loadStyles } from "../shell/sheets.js";
import { scriptInMemory, sitHomework } from "./sitting.js";

/**
 * Python draws one picture at a time, so keep one of these open at most.
 * @param {HTMLElement} host Its content is replaced. It gets `data-state`, as `main` does in a guide.
 */
export function embedStep(host) {
  const view = createStepView(host, () => {});
  view.element.classList.add("embedded");
  host.replaceChildren(view.element);
  loadStyles("homework").catch(console.warn);

  return {
    /**
     * The picture stays in place for as long as the lab is the same.
     * @param {import("../guide/parse.js").Guide} guide
     * @param {number} place From 0.
     * @param {string} id
     * @param {import("./student.js").Response | undefined} response
     */
    show(guide, place, id, response) {
      const script = { ...scriptInMemory(id), readOnly: true };
      script.write(guide.steps[place], response);
      view.show(sitHomework(guide, script), place, { present: false, embed: false });
    },

    /** Removes the picture, until the next `show`. */
    close: view.close,
  };
}
