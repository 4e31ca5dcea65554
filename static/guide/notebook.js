// A student's work on a lesson: the settings that they changed, and their answers.
import { recall, remember } from "../shell/storage.js";

/**
 * @import {Step} from "./parse.js"
 * @import {Work} from "./picture.js"
 *
 * @typedef {object} Keeper Saves answers for good.
 * @property {string} name Settings are kept for the tab, under this.
 * @property {(step: Step) => string | undefined} read
 * @property {(step: Step, response: string | undefined) => void} write
 * @property {(number: number) => void} [reach] Notes that a step, from 1, has been opened.
 * @property {() => void} clear
 * @property {() => string} warning Empty while everything is saved.
 */

/** @param {Keeper} [keeper] With none, nothing outlasts the page: a lecture starts with nothing answered. */
export function openNotebook(keeper) {
  /** @type {Record<string, Work>} By step. */
  let pages = (keeper && recall("sessionStorage", keeper.name)) ?? {};
  /** @param {Step} step */
  const keeperOf = ({ check }) => (check && check.kind !== "goal" ? keeper : undefined);

  /**
   * @param {Step} step
   * @returns {Work}
   */
  const read = (step) => ({
    set: {},
    ...(Object.hasOwn(pages, step.key) ? pages[step.key] : undefined),
    ...(keeperOf(step) && { response: keeper?.read(step) }),
  });

  return {
    read,

    /**
     * @param {Step} step
     * @param {Partial<Work>} changes
     */
    write(step, changes) {
      pages[step.key] = { ...read(step), ...changes };
      if (keeper) remember("sessionStorage", keeper.name, pages);
      if ("response" in changes) keeperOf(step)?.write(step, changes.response);
    },

    clear() {
      pages = {};
      if (keeper) remember("sessionStorage", keeper.name, pages);
      keeper?.clear();
    },
  };
}
