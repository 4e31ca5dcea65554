// Masters, hand-ins and the instructor's decisions, kept in this browser. Each is a record of its own, under its
// homework's id, so neither another homework nor another tab can write over it.
import { createStore, delMany, entries, setMany } from "idb-keyval";

/**
 * @typedef {object} Kinds What each kind of record holds, by its name.
 * @property {{markdown: string, title: string, opened: number}} master The only one has no name.
 * @property {import("./unpack.js").Found & {added: number}} file
 * @property {{marks: number, outOf: number}} hand By `answerName`.
 * @property {{file: string, among: string[]}} choice Which file counts, by the student's ID.
 * @property {true} wording An earlier wording whose unchanged questions are to be marked.
 * @property {true} same That a reworded question is to be marked with the key, by both its wordings.
 *
 * @typedef {[key: string, value: unknown][]} Changes An undefined value deletes its record.
 */

// The name ends in the version of the format.
const NAME = "resampling-lab-marking-1";
const database = createStore(NAME, "records");
const otherTabs = new BroadcastChannel(NAME);

/** @type {Map<string, any>} Everything, so that marking goes on where storage is blocked. */
const held = new Map();
/** @type {Map<string, unknown>} What storage refused. It is offered again with the next change. */
const unsaved = new Map();
/** Changes that storage has yet to answer. A reload now could keep only the 1 of a mark of 1.75. */
let writing = 0;

/** Fires "change", here and in other tabs, and "saved" once storage has answered. */
export const records = new EventTarget();

export const storageWarning = () =>
  unsaved.size
    ? "This browser’s storage is blocked or full, so your latest changes will be lost if you reload or close the page. " +
      "Download the gradebook first."
    : "";

/** @param {Changes} changes */
function apply(changes) {
  for (const [key, value] of changes) {
    if (value === undefined) held.delete(key);
    else held.set(key, value);
  }
  records.dispatchEvent(new Event("change"));
}

/** @param {Changes} changes */
async function change(changes) {
  const all = [...new Map([...unsaved, ...changes])];
  unsaved.clear();
  apply(changes);
  otherTabs.postMessage(changes);
  writing++;
  try {
    const [kept, gone] = [all.filter(([, value]) => value), all.filter(([, value]) => !value)];
    await Promise.all([
      delMany(
        gone.map(([key]) => key),
        database,
      ),
      setMany(kept, database),
    ]);
  } catch {
    for (const [key] of all) unsaved.set(key, held.get(key));
  }
  writing--;
  records.dispatchEvent(new Event("saved"));
}

otherTabs.onmessage = ({ data }) => apply(data);
addEventListener("beforeunload", (event) => (unsaved.size || writing) && event.preventDefault());

// Storage that is blocked holds nothing, which is said at the first change.
export const loaded = (async () => apply(/** @type {Changes} */ (await entries(database))))().catch(() => {});

export const newName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Every homework in this browser, the latest opened first. */
export const listHomeworks = () =>
  [...held.keys()]
    .flatMap((key) => /^([^/]+)\/master\/$/.exec(key)?.[1] ?? [])
    .map((id) => ({ id, .../** @type {Kinds["master"]} */ (held.get(`${id}/master/`)) }))
    .sort((a, b) => b.opened - a.opened);

/** One homework's records. */
export class Shelf {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /**
   * @template {keyof Kinds} K
   * @param {K} kind
   * @returns {Kinds[K] | undefined}
   */
  get(kind, name = "") {
    return held.get(`${this.id}/${kind}/${name}`);
  }

  /**
   * @template {keyof Kinds} K
   * @param {K} kind
   * @returns {[name: string, value: Kinds[K]][]}
   */
  all(kind) {
    const prefix = `${this.id}/${kind}/`;
    return [...held].flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    );
  }

  /**
   * @template {keyof Kinds} K
   * @param {K} kind
   * @param {[name: string, value: Kinds[K] | undefined][]} named
   */
  put(kind, named) {
    return change(named.map(([name, value]) => [`${this.id}/${kind}/${name}`, value]));
  }

  clear() {
    return change(
      [...held.keys()].filter((key) => key.startsWith(`${this.id}/`)).map((key) => [key, undefined]),
    );
  }
}
