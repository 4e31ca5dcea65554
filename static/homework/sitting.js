// A guide as homework: each step stands alone, on the student's own numbers.
import { createAnswer } from "./answers.js";
import { labIn } from "./guide-lab.js";
import { pictureFor } from "./student.js";

/**
 * @import {Guide, Step} from "../guide/parse.js"
 * @import {Kept} from "./workbook.js"
 *
 * @typedef {object} Script One student's responses.
 * @property {string} id As typed.
 * @property {(step: Step) => Kept | undefined} read
 * @property {(step: Step, response: Kept | undefined) => void} write
 * @property {(step: Step) => string | undefined} [earlier] What they answered to another wording of this step.
 * @property {() => string} warning Empty while everything is saved.
 * @property {boolean} [readOnly]
 */

/**
 * Responses that last only as long as the page.
 * @param {string} id
 * @returns {Script}
 */
export function scriptInMemory(id) {
  const responses = new Map();
  return {
    id,
    read: ({ key }) => responses.get(key),
    write: ({ key }, response) => responses.set(key, response),
    warning: () => "",
  };
}

/**
 * @param {Guide} guide
 * @param {Script} script
 * @returns {import("../guide/step.js").Sitting}
 */
export function sitHomework(guide, script) {
  /** @type {Map<Step, Record<string, string>>} Where the controls were left on steps that have no response. */
  const left = new Map();
  /** @param {Step} step */
  const settingsOn = (step) => script.read(step)?.settings ?? left.get(step) ?? {};
  return {
    guide,
    read: (step) => ({ set: left.get(step) ?? settingsOn(step) }),
    write: (step, { set }) => set && left.set(step, set),
    warning: () => "",
    lab: (lab) => labIn(lab, guide),
    picture(place) {
      const picture = pictureFor(guide, place, script.id, { settings: settingsOn(guide.steps[place]) });
      return picture && { ...picture, lock: script.readOnly ? Object.keys(picture.values) : [] };
    },
    checker: (step, desk) =>
      step.check && createAnswer(guide, guide.steps.indexOf(step), step.check, script, desk),
  };
}
