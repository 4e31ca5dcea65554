// Students' work on an instructor's guide, as this browser keeps it. Each answer is filed under the guide's title, the
// ID and the question's wording. So a reworded copy finds the answers that still fit, and no other guide finds any.
import { recall, remember } from "../shell/storage.js";
import { fingerprint } from "./fingerprint.js";
import { normalId } from "./student.js";
import { wordingOf } from "./student-copy.js";

/**
 * @import {Guide, Step} from "../guide/parse.js"
 * @typedef {import("./student.js").Response & {recheck?: boolean}} Kept `recheck` if it was given on other numbers.
 * @typedef {Kept & {id: string, step: string}} Entry
 */

const VERSION = 1;
const UNSAVED = {
  lesson:
    "This browser's storage is blocked or full, so your answers last only until you close or reload the page.",
  homework:
    "This browser's storage is blocked or full, so your answers last only until you close or reload the page. " +
    "Hand in before you leave.",
};

/** @type {Map<string, Record<string, Entry | undefined>>} What storage refused, by workbook. */
const unsaved = new Map();

/** @param {any} entry */
const isSound = (entry) =>
  typeof entry?.answer === "string" &&
  typeof entry.id === "string" &&
  entry.settings instanceof Object &&
  Object.values(entry.settings).every((value) => typeof value === "string");

/** @param {Guide} guide */
export function openWorkbook(guide) {
  const name = `${guide.use}-${VERSION}:${fingerprint(guide.title)}`;
  const wording = wordingOf(guide);
  const questions = guide.steps.filter(({ check }) => check);
  /**
   * @param {string} id
   * @param {Step} step
   */
  const keyOf = (id, step) => `${normalId(id)} ${wording.questions[step.key]}`;

  /**
   * Read afresh each time, so that two tabs add to each other's answers.
   * @returns {Map<string, Entry>} The oldest first.
   */
  function entries() {
    const all = Object.entries({ ...recall("localStorage", name), ...unsaved.get(name) });
    return new Map(/** @type {[string, Entry][]} */ (all.filter(([, entry]) => isSound(entry))));
  }
  /** @param {[string, Entry | undefined][]} changes */
  function keep(changes) {
    unsaved.set(name, { ...unsaved.get(name), ...Object.fromEntries(changes) });
    if (remember("localStorage", name, Object.fromEntries(entries()))) unsaved.delete(name);
  }
  /** @param {string} id */
  const entriesOf = (id) => [...entries()].filter(([, entry]) => normalId(entry.id) === normalId(id));
  const warning = () => (unsaved.has(name) ? UNSAVED[guide.use] : "");

  /**
   * @param {string} id
   * @returns {import("./sitting.js").Script}
   */
  const scriptOf = (id) => ({
    id,
    read: (step) => entries().get(keyOf(id, step)),
    write: (step, response) => keep([[keyOf(id, step), response && { ...response, id, step: step.key }]]),
    earlier: (step) => entriesOf(id).findLast(([, entry]) => entry.step === step.key)?.[1].answer,
    warning,
  });

  /** @param {string} id */
  const answered = (id) => questions.filter(scriptOf(id).read).length;
  /** @param {string} id */
  const erase = (id) => keep(entriesOf(id).map(([key]) => [key, undefined]));

  return {
    scriptOf,
    answered,
    erase,

    /** Finds out whether storage works, before there is anything to lose. */
    probe: () => keep([]),

    /**
     * @param {StorageEvent} event
     * @param {string} id
     * @param {Step[]} steps
     */
    isChangedBy({ key, oldValue, newValue }, id, steps) {
      if (!key?.endsWith(name)) return false;
      const [before, after] = [oldValue, newValue].map((text) => {
        const all = JSON.parse(text ?? "{}");
        return JSON.stringify(steps.map((step) => all[keyOf(id, step)]));
      });
      return before !== after;
    },

    /** Those who have work here, by their IDs as typed. */
    students: () => [...new Map([...entries().values()].map(({ id }) => [normalId(id), id])).values()],

    /**
     * Move answers from a mistyped ID. Where the right ID has one already, both stay where they are.
     * @param {string} from
     * @param {string} to
     */
    correct(from, to) {
      const [before, after] = [scriptOf(from), scriptOf(to)];
      for (const step of questions.filter((each) => before.read(each) && !after.read(each))) {
        const ownNumbers =
          !step.check?.sameNumbers && Boolean(step.picture || step.check?.kind === "practice");
        const entry = {
          .../** @type {Kept} */ (before.read(step)),
          id: to,
          step: step.key,
          recheck: ownNumbers,
        };
        keep([
          [keyOf(to, step), entry],
          [keyOf(from, step), undefined],
        ]);
      }
    },

    /** @returns {import("../guide/notebook.js").Keeper} For a lesson, which has no IDs. */
    keeper() {
      const script = scriptOf("");
      return {
        name: `lesson-${VERSION}:${wording.guide}`,
        read: (step) => script.read(step)?.answer,
        write: (step, answer) => script.write(step, answer ? { answer, settings: {} } : undefined),
        clear: () => keep(questions.map((step) => [keyOf("", step), undefined])),
        warning,
      };
    },
  };
}
