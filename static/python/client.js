// The page's side of the worker.
import { startWorker } from "./start.js";

/**
 * @typedef {object} Listener
 * @property {(view: string, final: boolean, latest: boolean) => void} view
 * @property {(message: string) => void} failure
 */

/** @type {Record<string, string>} */
const FAILURES = {
  download: "Python could not be downloaded. Check your connection.",
  memory: "The browser ran out of memory. Smaller settings or a smaller table will need less.",
  stopped: "Python stopped unexpectedly.",
  fault: "This lab hit a fault of its own at these settings.",
};

class Python extends EventTarget {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  /** The share of the download that has arrived. */
  loaded = 0;
  /** @type {Worker | undefined} */
  #worker;
  #port = new MessageChannel().port1;
  #failure = "";
  #count = 0;
  #latest = 0;
  /** @type {Map<number, Listener>} */
  #listeners = new Map();
  /** @type {Map<number, {resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
  #calls = new Map();

  /** Start Python, or start it again after a failure. */
  start() {
    const { port1, port2 } = new MessageChannel();
    const lock = `python-${Math.random()}`;
    const lost = (/** @type {string} */ cause) => this.#port === port1 && this.#fail(cause);
    this.#port = port1;
    const { worker, broken } = earlyWorker ?? startWorker();
    window.earlyWorker = undefined;
    this.#worker = worker;
    worker.onerror = () => lost(this.state === "ready" ? "stopped" : "download");
    worker.postMessage({ lock }, [port2]);
    port1.onmessage = ({ data }) => {
      if (data.locked) navigator.locks.request(lock, () => lost("stopped"));
      else this.#receive(data);
    };
    this.loaded = 0;
    this.#become("loading");
    if (broken) lost("download");
  }

  /**
   * Ask for a view, in place of any earlier one. Pictures of earlier requests may still arrive first.
   * @param {string} lab
   * @param {import("../types.js").Values} values
   * @param {Listener} listener
   */
  run(lab, values, listener) {
    if (this.state === "failed") return listener.failure(this.#failure);
    this.#latest = this.#send(lab, values);
    this.#listeners.set(this.#latest, listener);
  }

  cancel() {
    this.#listeners.clear();
    this.#port.postMessage(null);
  }

  /**
   * @param {string} lab
   * @param {import("../types.js").Values} values
   * @param {[string, string]} call A module of the lab, and a function of its settings.
   * @returns {Promise<any>}
   */
  call(lab, values, call) {
    if (this.state === "failed") return Promise.reject(new Error(this.#failure));
    return new Promise((resolve, reject) =>
      this.#calls.set(this.#send(lab, values, call), { resolve, reject }),
    );
  }

  /**
   * @param {string} lab
   * @param {import("../types.js").Values} values
   * @param {[string, string]} [call]
   */
  #send(lab, values, call) {
    // A Blob crosses to the worker as a handle, so a large file is not copied on every request.
    const files = Object.fromEntries(
      Object.entries(values).filter(([, value]) => value?.blob instanceof Blob),
    );
    const plain = Object.fromEntries(Object.entries(values).filter(([name]) => !(name in files)));
    this.#port.postMessage({ id: ++this.#count, lab, values: JSON.stringify(plain), files, call });
    return this.#count;
  }

  /** @param {Record<string, any>} message */
  #receive({ id, view, final, result, failure, detail, loaded, ready, needs }) {
    if (failure) console.error(detail);
    if (needs) console.info(`Loading the rest of Python: ${needs}`);
    if (view) {
      for (const older of this.#listeners.keys()) if (older < id) this.#listeners.delete(older);
      this.#listeners.get(id)?.view(view, final, id === this.#latest);
    } else if (result) this.#calls.get(id)?.resolve(JSON.parse(result));
    else if (failure === "fault") {
      this.#calls.get(id)?.reject(new Error(FAILURES.fault));
      if (id === this.#latest) this.#listeners.get(id)?.failure(FAILURES.fault);
    } else if (failure) this.#fail(failure);
    else if (ready) this.#become("ready");
    else if (loaded) {
      this.loaded = loaded;
      this.#become("loading");
    }
    this.#calls.delete(id);
  }

  /** @param {string} cause */
  #fail(cause) {
    if (this.state === "failed") return;
    this.#failure = FAILURES[cause];
    this.#worker?.terminate();
    this.#port.close();
    this.#become("failed");
    this.#listeners.get(this.#latest)?.failure(this.#failure);
    for (const { reject } of this.#calls.values()) reject(new Error(this.#failure));
    this.#listeners.clear();
    this.#calls.clear();
  }

  /** @param {Python["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();
