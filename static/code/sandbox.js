// The page's side of the worker that runs readers' scripts. Stopping ends the worker, whatever it is doing.
import { surroundings } from "../python/start.js";

/** @typedef {(kind: string, text: string) => void} Report */

/** @type {Record<string, string>} */
const FAILURES = {
  unavailable: "Python could not be downloaded. Check your connection, and run it again.",
  crashed: "Python stopped unexpectedly, perhaps for lack of memory. The next run starts it afresh.",
};

export class Sandbox {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Report | undefined} */
  #report;

  /** Start Python, so that it is ready by the time that it is wanted. */
  warm() {
    if (this.#worker) return this.#worker;
    const here = surroundings();
    // Only a blob: worker inherits the page's content security policy.
    const source = new Blob([`import ${JSON.stringify(here.base + site.scriptWorker)}`], {
      type: "text/javascript",
    });
    const address = URL.createObjectURL(source);
    const worker = new Worker(address, { type: "module" });
    URL.revokeObjectURL(address);
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data.kind, String(data.text));
    // A script's own stray errors carry a message. A failure to load does not.
    worker.onerror = ({ message }) => worker === this.#worker && !message && this.#receive("unavailable", "");
    worker.postMessage(here);
    this.#worker = worker;
    return worker;
  }

  /**
   * @param {string} code
   * @param {import("../types.js").Upload[]} files
   * @param {Report} report Hears "begun", then the output, then "done".
   */
  run(code, files, report) {
    this.#report = report;
    this.warm().postMessage({ code, files });
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = this.#report = undefined;
  }

  /** @type {Report} */
  #receive(kind, text) {
    const report = this.#report;
    if (kind === "done") this.#report = undefined;
    if (!Object.hasOwn(FAILURES, kind)) return report?.(kind, text);
    this.stop();
    report?.("error", FAILURES[kind]);
    report?.("done", "");
  }
}
