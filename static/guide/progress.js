// How far a student has come. It is kept with practice's answers, so it is exported and imported with them.
import { slug } from "../shell/show.js";
import { keep, responses, storageWarning } from "../widgets/question/store.js";

/**
 * @import {Listed} from "../types.js"
 * @import {Step} from "./parse.js"
 */

/** @param {Listed} guide */
export function progressOf({ id, length }, saved = responses()) {
  const step = Math.min(Number(saved[`guide/${id}`]) || 0, length);
  return { step, done: `guide/${id}/done` in saved };
}

/** The guides of the course in the order to take them: the core path, and then the rest. */
export const course = () =>
  ["core", "beyond"].flatMap((path) => site.guides.filter((guide) => guide.path === path));

/** The guide that was left unfinished most lately, or else the first that is not done. */
export function toContinue() {
  const saved = responses();
  const keys = Object.keys(saved);
  const open = course().filter((guide) => !progressOf(guide, saved).done);
  return open.toSorted((a, b) => keys.indexOf(`guide/${b.id}`) - keys.indexOf(`guide/${a.id}`)).at(0);
}

/**
 * A guide that was done stays done when its answers are cleared.
 * @param {Listed} guide
 * @returns {import("./notebook.js").Keeper}
 */
export function keeperOf({ id, length }) {
  const prefix = `guide/${id}/answer/`;
  /** @param {Step} step */
  const keyOf = ({ title }) => prefix + (slug(title).slice(0, 60) || "1");
  return {
    name: `guide:${id}`,
    read: (step) => responses()[keyOf(step)],
    write: (step, response) => keep({ [keyOf(step)]: response ?? null }),
    reach: (number) =>
      keep({ ...(number === length && { [`guide/${id}/done`]: "1" }), [`guide/${id}`]: String(number) }),
    clear() {
      const answers = Object.keys(responses()).filter((key) => key.startsWith(prefix));
      keep(Object.fromEntries(answers.map((key) => [key, null])));
    },
    warning: storageWarning,
  };
}
