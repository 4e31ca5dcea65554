// The picture at a step. It follows from the guide and from what the student did, so going back restores it.

/**
 * @import {Step} from "./parse.js"
 *
 * @typedef {object} Work What a student has done on one step.
 * @property {Record<string, string>} set The settings that they changed, as a link writes them.
 * @property {boolean} [met] Whether the goal holds there.
 * @property {string} [response] The answer to its check.
 */

/**
 * The unbroken run of steps in one lab that ends at this one.
 * @param {Step[]} steps
 * @param {number} place
 */
function stretchTo(steps, place) {
  const lab = steps[place].picture?.lab;
  const first = steps.findLastIndex((step, index) => index < place && step.picture?.lab !== lab) + 1;
  return steps.slice(first, place + 1);
}

/**
 * The settings that the pictures' links alone give a step, whatever was answered before it.
 * @param {Step[]} steps
 * @param {number} place
 */
export const linkedSettings = (steps, place) => [
  ...new Map(stretchTo(steps, place).flatMap(({ picture }) => picture?.settings ?? [])),
];

/**
 * Settings carry on from step to step within a lab, unless a link sets them. A check that was passed over
 * counts as done, since the next step's words take its result for granted.
 * @param {Step[]} steps
 * @param {number} place
 * @param {(step: Step) => Work} workOn
 */
export function pictureAt(steps, place, workOn) {
  const { picture, check } = steps[place];
  if (!picture) return undefined;
  const settings = stretchTo(steps, place).flatMap((step) => {
    const [work, passed] = [workOn(step), step !== steps[place]];
    return [
      ...(step.picture?.settings ?? []),
      ...((passed || work.response ? step.check?.reveal?.settings : undefined) ?? []),
      ...Object.entries(work.set),
      ...(passed && step.check?.kind === "goal" && !work.met ? step.check.solution.settings : []),
    ];
  });
  const reveal = workOn(steps[place]).response ? check?.reveal : undefined;
  const staying = picture.show.filter((entry) => !reveal?.hide.includes(entry.split(".")[0]));
  return { lab: picture.lab, settings: [...new Map(settings)], show: [...staying, ...(reveal?.show ?? [])] };
}
