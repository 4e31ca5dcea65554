// node tools/reachable-views.js CATALOGUE STEPS prints the views that a student can reach in those steps of each
// guide, and the runs of Python that give them.
import { readFileSync } from "node:fs";
import { pictureAt } from "../static/guide/picture.js";
import { toQuery } from "../static/shell/address.js";
import { bounded, inUse, readSettings, snapped, toText, writeSettings } from "../static/shell/settings.js";
import { shows } from "../static/shell/show.js";
import { viewName } from "../static/shell/stored-views.js";

/**
 * @import {Step} from "../static/guide/parse.js"
 * @import {Work} from "../static/guide/picture.js"
 * @import {Lab, Setting} from "../static/types.js"
 * @typedef {{name: string, run: number, show: string[], step: number}} Wanted
 */

// Seeds and counts have no end to speak of, so their buttons are followed only this far.
const PRESSES = 10;
// Finer than any slider, so that no position is missed.
const SAMPLES = 5000;
const MOST_COMBINATIONS = 300;

const [catalogue, guides] = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, "utf8")));
/** @type {Map<string, {lab: string, values: object, run: number}>} */
const runs = new Map();

/** @param {number} length */
const upTo = (length) => Array.from({ length: length + 1 }, (_, index) => index);

/**
 * The values that a control can give.
 * @param {Setting} setting
 * @param {any} from Its value as the step opens.
 * @returns {unknown[]}
 */
function positions(setting, from) {
  const { kind, min, max, log, options, jumps } = setting;
  if (options) return options.map(([value]) => value);
  if (kind === "switch") return [false, true];
  if (kind === "seed") return upTo(PRESSES).map((by) => bounded(setting, from + by));
  if (kind === "count")
    return [-Infinity, ...upTo(PRESSES), ...jumps].map((by) => bounded(setting, from + by));
  if (kind !== "number" && kind !== "stepper") return [from];
  const at = (/** @type {number} */ share) => (log ? min * (max / min) ** share : min + (max - min) * share);
  return [...new Set(upTo(SAMPLES).map((index) => snapped(setting, at(index / SAMPLES))))];
}

/**
 * The picture at the step that follows the work done, if it has one.
 * @param {Step[]} steps
 * @param {Work[]} done
 * @param {Work} work On that step.
 */
function pictureAfter(steps, done, work = { set: {} }) {
  const picture = pictureAt(steps, done.length, (step) => done[steps.indexOf(step)] ?? work);
  if (!picture) return undefined;
  /** @type {Lab} */
  const lab = catalogue.labs.find((/** @type {Lab} */ { id }) => id === picture.lab);
  const values = inUse(lab, readSettings(lab, picture.settings).values);
  return { lab, values, query: toQuery(writeSettings(lab, values)), show: picture.show };
}

/**
 * The ways to set a picture's controls: all together, or where that gives too many, one at a time.
 * @param {NonNullable<ReturnType<typeof pictureAfter>>} picture
 * @returns {Work["set"][]}
 */
function movesIn({ lab, values, show }) {
  const controls = lab.settings
    .filter((setting) => !setting.private && shows(show, "control", setting))
    .map((setting) =>
      positions(setting, values[setting.name]).map((value) => ({ [setting.name]: toText(setting, value) })),
    );
  if (controls.reduce((count, { length }) => count * length, 1) > MOST_COMBINATIONS) return controls.flat();
  return controls.reduce(
    (sets, moves) => sets.flatMap((set) => moves.map((move) => ({ ...set, ...move }))),
    [{}],
  );
}

/**
 * All that a student can do on the step that follows the work done, beginning with nothing.
 * @param {Step[]} steps
 * @param {Work[]} done
 * @returns {Work[]}
 */
function possibleWork(steps, done) {
  const { check } = steps[done.length];
  const solutions = check?.kind === "goal" ? [Object.fromEntries(check.solution.settings)] : [];
  return (check?.reveal ? [undefined, "given"] : [undefined]).flatMap((response) => {
    const picture = pictureAfter(steps, done, { set: {}, response });
    const moves = picture ? movesIn(picture) : [];
    const moved = [...solutions, ...moves].filter((set) => Object.keys(set).length);
    // Whether a move meets the goal is not known without Python. If it does not, the solution takes its place.
    return [{ set: {}, response }, ...moved.map((set) => ({ set, response, met: true }))];
  });
}

/** @param {Step[]} steps */
function reachable(steps) {
  /** @type {Map<string, Wanted>} */
  const wanted = new Map();
  /** @type {Work[][]} */
  let ways = [[]];
  for (const step of steps.keys()) {
    /** @type {Map<string | undefined, Work[]>} Ways that open the next step alike are followed only once. */
    const onward = new Map();
    for (const [done, work] of ways.flatMap((way) =>
      possibleWork(steps, way).map((each) => /** @type {const} */ ([way, each])),
    )) {
      if (steps[step + 1]) onward.set(pictureAfter(steps, [...done, work])?.query, [...done, work]);
      const picture = pictureAfter(steps, done, work);
      if (!picture) continue;
      const { lab, values, query, show } = picture;
      const [settings, name] = [viewName(lab.id, query, []), viewName(lab.id, query, show)];
      const run = runs.get(settings) ?? { lab: lab.id, values, run: runs.size };
      runs.set(settings, run);
      if (!wanted.has(name)) wanted.set(name, { name, run: run.run, show, step });
    }
    ways = [...onward.values()];
  }
  return [...wanted.values()];
}

const views = Object.fromEntries(Object.entries(guides).map(([name, steps]) => [name, reachable(steps)]));
console.log(JSON.stringify({ views, runs: [...runs.values()] }));
