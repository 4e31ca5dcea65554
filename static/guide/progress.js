// How far a student has come. It is kept with practice's answers, so it is exported and imported with them.
import { slug } from "../shell/show.js";
import { recall, remember } from "../shell/storage.js";
import { keep, responses } from "../widgets/question/store.js";

/**
 * @import {Listed} from "../types.js"
 * @import {Step} from "./parse.js"
 * @import {Work} from "./picture.js"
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
 * A student's work on a guide. Answers are saved for good, and settings for the tab.
 * @param {Listed} guide
 * @param {boolean} presenting A lecture starts with nothing answered, and leaves the lecturer's own progress alone.
 */
export function openNotebook({ id, length }, presenting) {
  const name = `${presenting ? "deck" : "guide"}:${id}`;
  /** @type {Record<string, Work>} By step. */
  let pages = recall("sessionStorage", name) ?? {};
  /** @param {Step} step */
  const keyOf = ({ title, check }) =>
    presenting || !check || check.kind === "goal"
      ? ""
      : `guide/${id}/answer/${slug(title).slice(0, 60) || "1"}`;

  return {
    /**
     * @param {Step} step
     * @returns {Work}
     */
    read: (step) => ({
      set: {},
      ...(Object.hasOwn(pages, step.key) ? pages[step.key] : undefined),
      ...(keyOf(step) && { response: responses()[keyOf(step)] }),
    }),

    /**
     * @param {Step} step
     * @param {Partial<Work>} changes
     */
    write(step, changes) {
      pages[step.key] = { ...this.read(step), ...changes };
      // Reloading a deck hides its answers again.
      if (!presenting) remember("sessionStorage", name, pages);
      if ("response" in changes && keyOf(step)) keep({ [keyOf(step)]: changes.response ?? null });
    },

    /** @param {number} number From 1. */
    reach(number) {
      if (presenting) return;
      keep({ ...(number === length && { [`guide/${id}/done`]: "1" }), [`guide/${id}`]: String(number) });
    },

    /** Forget the answers and settings. A guide that was done stays done. */
    clear() {
      pages = {};
      if (presenting) return;
      remember("sessionStorage", name, pages);
      const answers = Object.keys(responses()).filter((key) => key.startsWith(`guide/${id}/answer/`));
      keep(Object.fromEntries(answers.map((key) => [key, null])));
    },
  };
}
