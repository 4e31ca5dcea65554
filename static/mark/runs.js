// Runs labs for their final readouts alone: see lab/kit/readouts.py.
import { python } from "../python/client.js";

/** @typedef {{readouts: import("../types.js").Readout[], refusal: string}} Run Readouts have only a name, a label, a value and its text. */

const MOST_KEPT = 30_000;
/** @type {Map<string, Run>} By lab and settings, so that a corrected key runs nothing again. */
const finished = new Map();
/** Python holds one unfinished run, so they take turns. */
let turn = Promise.resolve();

/**
 * @param {Pick<import("../homework/student.js").OwnPicture, "lab" | "values">} picture
 * @param {import("../guide/parse.js").Table | undefined} table
 * @param {AbortSignal} signal
 */
export async function runOf({ lab, values }, table, signal) {
  const request = JSON.stringify([lab, values]);
  async function run() {
    const files = Object.entries(values).filter(([, value]) => value?.blob);
    const tables = Object.fromEntries(
      files.map(([setting, { id, name }]) => [setting, { id, name, text: table?.text }]),
    );
    let result = finished.get(request);
    while (!result) {
      signal.throwIfAborted();
      result = await python.call("kit", { lab, values, tables }, ["readouts", "final_readouts"]);
    }
    if (finished.size >= MOST_KEPT) finished.clear();
    finished.set(request, result);
    return result;
  }
  const running = turn.then(run);
  turn = running.then(
    () => {},
    () => {},
  );
  return running;
}
