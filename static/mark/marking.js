// One homework being marked: what is known so far, and the work of finding out the rest.
import { python } from "../python/client.js";
import { LIMITS } from "./limits.js";
import { markRows } from "./marks.js";
import { createRoster, grouped } from "./roster.js";
import { newName } from "./store.js";
import { TooMuch } from "./unpack.js";
import { judge } from "./verdict.js";

/**
 * @import {Cell, Row} from "./marks.js"
 * @import {Master} from "./master.js"
 * @import {Verdict} from "./verdict.js"
 */

/** Fires "change" when the marks do, and "progress" after each answer. */
export class Marking extends EventTarget {
  /** @type {Row[]} */
  rows = [];
  stopped = false;
  /** Why it stopped, unless the instructor asked. */
  failure = "";
  progress = { done: 0, of: 0 };
  /** @type {Map<string, Verdict>} By file and question. They are never stored. */
  #verdicts = new Map();
  /** @type {AbortController | undefined} */
  #work;

  /**
   * @param {import("./store.js").Shelf} shelf
   * @param {Master} master
   */
  constructor(shelf, master) {
    super();
    this.shelf = shelf;
    this.master = master;
    this.roster = createRoster(master, shelf);
  }

  get busy() {
    return Boolean(this.#work);
  }

  /** @param {Cell["state"]} state */
  cellsThatAre = (state) => this.rows.flatMap(({ cells }) => cells.filter((cell) => cell.state === state));

  /** Take in what the shelf now holds, and mark whatever is new. */
  refresh(master = this.master) {
    if (master !== this.master) {
      this.close();
      this.#verdicts.clear();
      [this.master, this.stopped] = [master, false];
    }
    this.roster = createRoster(master, this.shelf);
    this.rows = markRows(master, this.roster, this.shelf, (paper, { place }) =>
      this.#verdicts.get(`${paper.name} ${place}`),
    );
    const waiting = this.cellsThatAre("waiting");
    if (!waiting.length) this.stopped = false;
    else if (!this.#work && !this.stopped) this.#mark(waiting);
    this.dispatchEvent(new Event("change"));
  }

  stop(failure = "") {
    this.close();
    [this.stopped, this.failure] = [true, failure];
    this.refresh();
  }

  /** Keys that could not be worked out get another try too. */
  carryOn() {
    if (python.state === "failed") python.start();
    for (const [name, { right }] of this.#verdicts) if (right === undefined) this.#verdicts.delete(name);
    this.stopped = false;
    this.refresh();
  }

  close() {
    this.#work?.abort();
    this.#work = undefined;
  }

  /**
   * Throws `TooMuch`, and then adds nothing.
   * @param {import("./unpack.js").Found[]} found
   * @returns {import("./unpack.js").Found[]} Those that were here already.
   */
  add(found) {
    const identity = (/** @type {typeof found[0]} */ { source, text, problem }) =>
      `${source}\0${problem}\0${text}`;
    const held = this.shelf.all("file");
    const known = new Set(held.map(([, file]) => identity(file)));
    const again = found.filter((file) => known.size === known.add(identity(file)).size);
    const fresh = found.filter((file) => !again.includes(file));
    if (held.length + fresh.length > LIMITS.files)
      throw new TooMuch(`A homework can have at most ${LIMITS.files.toLocaleString("en")} files.`);
    this.stopped = false;
    this.shelf.put(
      "file",
      fresh.map((file, index) => [newName(), { ...file, added: Date.now() + index }]),
    );
    return again;
  }

  /** @param {Cell[]} cells */
  async #mark(cells) {
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.progress = { done: 0, of: cells.length };
    // One student's steps share Python's cached stages. Asked together, they also keep it from waiting for the page.
    for (const [, own] of grouped(cells, ({ student }) => student.id)) {
      await Promise.all(own.map((cell) => this.#markOne(cell, signal)));
      if (signal.aborted) return;
    }
    this.#work = undefined;
    this.refresh();
  }

  /**
   * @param {Cell} cell
   * @param {AbortSignal} signal
   */
  async #markOne({ student: { paper }, question: { place }, response }, signal) {
    const id = paper?.handIn.id ?? "";
    const verdict = await judge({ guide: this.master.guide, place, id, response, signal }).catch(
      ({ message }) => ({ right: undefined, why: String(message), expected: "" }),
    );
    if (signal.aborted) return;
    if (verdict.right === undefined && python.state === "failed") return this.stop(verdict.why);
    this.#verdicts.set(`${paper?.name} ${place}`, verdict);
    this.progress.done++;
    this.dispatchEvent(new Event("progress"));
  }
}
