// Sorts a homework's files into students, and files that cannot be marked as they are. No DOM.
import { readHandIn } from "../homework/hand-in.js";
import { normalId } from "../homework/student.js";
import { changesIn } from "./rewording.js";
import { senderOf } from "./sender.js";

/**
 * @import {HandIn} from "../homework/hand-in.js"
 * @import {Master} from "./master.js"
 * @import {Kinds, Shelf} from "./store.js"
 *
 * @typedef {{name: string, source: string, sender: string, added: number}} Filed `name` is its record's.
 * @typedef {Filed & {handIn: HandIn, content: string}} Paper
 * @typedef {Filed & {problem: string}} Stray
 *
 * @typedef {object} Student
 * @property {string} id Its normal form.
 * @property {Paper[]} papers Every file with this ID, the latest saved first.
 * @property {Paper[]} versions One of each that differs in its answers.
 * @property {Paper | undefined} paper The one that counts.
 * @property {boolean} chosen Whether the instructor said so.
 *
 * @typedef {object} OtherWording Hand-ins for something other than the master as it now stands.
 * @property {string} wording
 * @property {string} title
 * @property {import("./rewording.js").Change[]} changes
 * @property {boolean} accepted
 * @property {Paper[]} papers
 *
 * @typedef {ReturnType<typeof createRoster>} Roster
 */

const byName = new Intl.Collator("en", { numeric: true }).compare;

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** @type {WeakMap<Kinds["file"], Paper | Stray>} */
const alreadyRead = new WeakMap();

/**
 * @param {[string, Kinds["file"]]} record
 * @returns {Paper | Stray}
 */
function read([name, { source, added, text, problem }]) {
  const filed = { name, source, added, sender: senderOf(source) };
  if (problem) return { ...filed, problem };
  try {
    const handIn = readHandIn(text);
    return { ...filed, handIn, content: JSON.stringify([handIn.wording, handIn.responses]) };
  } catch (error) {
    return { ...filed, problem: /** @type {Error} */ (error).message };
  }
}

/** @param {Paper[]} papers */
export const sendersOf = (papers) => [...new Set(papers.flatMap(({ sender }) => sender || []))];

/**
 * A student's later file replaces their earlier one. But where two people sent different work under one ID, a
 * guess could give one the other's marks, so neither counts until the instructor chooses.
 * @param {string} id
 * @param {Paper[]} sent
 * @param {Kinds["choice"] | undefined} choice It lapses when other answers arrive.
 * @returns {Student}
 */
function student(id, sent, choice) {
  const saved = (/** @type {Paper} */ { handIn }) => Date.parse(handIn.saved) || 0;
  const papers = sent.toSorted((a, b) => saved(b) - saved(a) || a.added - b.added);
  const alike = grouped(papers, ({ content }) => content).map(([, copies]) => copies);
  const versions = alike.map(([first]) => first);
  const considered = alike.every((copies) => copies.some(({ name }) => choice?.among.includes(name)));
  const chosen = alike.find((copies) => considered && copies.some(({ name }) => name === choice?.file))?.[0];
  const disputed = versions.length > 1 && sendersOf(papers).length > 1;
  return {
    id,
    papers,
    versions,
    paper: chosen ?? (disputed ? undefined : papers[0]),
    chosen: Boolean(chosen),
  };
}

/**
 * @param {Master} master
 * @param {Pick<Shelf, "all" | "get">} shelf
 */
export function createRoster(master, shelf) {
  const { guide, wording } = master;
  const files = shelf
    .all("file")
    .map((record) => {
      const file = alreadyRead.get(record[1]) ?? read(record);
      alreadyRead.set(record[1], file);
      return file;
    })
    .sort((a, b) => byName(a.source, b.source));
  const papers = files.filter((file) => "handIn" in file);
  const unread = files.filter((file) => "problem" in file);

  /** @type {OtherWording[]} */
  const others = grouped(papers, ({ handIn }) => handIn.wording.guide)
    .filter(([name]) => name !== wording.guide)
    .map(([name, group]) => {
      const { handIn } = group[0];
      return {
        wording: name,
        title: handIn.title,
        changes: changesIn(master, handIn, shelf),
        accepted: Boolean(shelf.get("wording", name)),
        papers: group,
      };
    });
  /** @type {Stray[]} */
  const setAside = others.flatMap(({ accepted, title, papers }) => {
    const what = title === guide.title ? "another wording of this guide" : `another guide, “${title}”`;
    return accepted
      ? []
      : papers.map((paper) => ({
          ...paper,
          problem: `This hand-in, with the ID ${paper.handIn.id}, is for ${what}.`,
        }));
  });
  const aside = new Set(setAside.map(({ name }) => name));
  const students = grouped(
    papers.filter(({ name }) => !aside.has(name)),
    ({ handIn }) => normalId(handIn.id),
  )
    .map(([id, sent]) => student(id, sent, shelf.get("choice", id)))
    .sort((a, b) => byName(a.id, b.id));
  return { students, unread, others, setAside, files: files.length };
}
