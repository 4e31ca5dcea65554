// A guide as a lesson: settings carry on from step to step, and each check gives its verdict.
import { createChecker } from "./checks.js";
import { openNotebook } from "./notebook.js";
import { pictureAt } from "./picture.js";

/**
 * @param {import("./parse.js").Guide} guide
 * @param {import("./notebook.js").Keeper} [keeper]
 * @returns {import("./step.js").Sitting}
 */
export function sitLesson(guide, keeper) {
  const notebook = openNotebook(keeper);
  return {
    guide,
    ...notebook,
    reach: keeper?.reach,
    warning: () => keeper?.warning() ?? "",
    picture: (place) => pictureAt(guide.steps, place, notebook.read),
    lab: (lab) => lab,
    checker: ({ check }, desk) => check && createChecker(check, desk),
  };
}
