// The page's side of the worker.
import { startWorker } from "./start.js";
import { Watchdog } from "./watchdog.js";

/**
 * @typedef {object} Listener
 * @property {(view: string, final: boolean) => void} view
 * @property {(message: string) => void} failure
 *
 * @typedef {import("./worker.js").Request} Request
 */

const MS_FOR_THE_WORKERS_SCRIPT = 30_000;

/** @type {Record<string, string>} */
const FAILURES = {
  download: "Python could not be downloaded. Check your connection.",
  archive: "A part of Python that this lab needs could not be downloaded. Check your connection.",
  memory: "The browser ran out of memory. Smaller settings or a smaller table will need less.",
  stopped: "Python stopped unexpectedly.",
  fault: "This lab hit a fault of its own at these settings.",
};
/** After any other failure, the worker is of no more use. */
const FAILURES_OF_ONE_REQUEST = ["archive", "fault"];

/** Fires "change" when its state or a download's progress changes. */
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
  /** @type {Request | undefined} The latest view asked for, until it is finished. */
  #wanted;
  #waiting = 0;
  #fetched = 0;
  #watchdog = new Watchdog(() => this.#restart());
  /** @type {Map<number, Listener>} */
  #listeners = new Map();
  /** @type {Map<number, {request: Request, resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
  #calls = new Map();

  /** The share that has arrived of an archive, while the latest view waits for it. */
  get fetching() {
    return this.#waiting === this.#wanted?.id ? this.#fetched : undefined;
  }

  /**
   * Start Python, unless that has been done.
   * @param {string} [lab] The lab that it will run first, if that is known.
   */
  wake(lab) {
    if (!this.#worker) this.start(lab);
  }

  /** Start Python afresh. Each request carries its files, so a new worker can take over whatever is unanswered. */
  start(lab = this.#wanted?.lab) {
    const { port1, port2 } = new MessageChannel();
    const lock = `python-${Math.random()}`;
    const lost = (/** @type {string} */ cause) => this.#port === port1 && this.#fail(cause);
    this.#port = port1;
    const { worker, broken } = earlyWorker ?? startWorker(lab);
    window.earlyWorker = undefined;
    this.#worker = worker;
    worker.onerror = () => lost(this.state === "ready" ? "stopped" : "download");
    worker.postMessage({ lock }, [port2]);
    const overdue = setTimeout(() => lost("download"), MS_FOR_THE_WORKERS_SCRIPT);
    port1.onmessage = ({ data }) => {
      if (data.arrived) clearTimeout(overdue);
      else if (data.locked) navigator.locks.request(lock, () => lost("stopped"));
      else if (data.id) this.#answered(data);
      else this.#told(data);
    };
    this.loaded = this.#waiting = this.#fetched = 0;
    this.#want(this.#wanted);
    for (const { request } of this.#calls.values()) port1.postMessage(request);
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
    this.queue(lab, values, listener);
    this.wake();
  }

  /**
   * The same, for a view that can wait until Python is started.
   * @type {Python["run"]}
   */
  queue(lab, values, listener) {
    if (this.state === "failed") return listener.failure(this.#failure);
    const request = this.#request(lab, values);
    this.#listeners.set(request.id, listener);
    this.#want(request);
  }

  cancel() {
    this.#listeners.clear();
    this.#want(undefined);
  }

  /**
   * @param {string} lab
   * @param {import("../types.js").Values} values
   * @param {[string, string]} call A module of the lab, and a function of its settings.
   * @returns {Promise<any>}
   */
  call(lab, values, call) {
    if (this.state === "failed") return Promise.reject(new Error(this.#failure));
    this.wake(lab);
    const request = { ...this.#request(lab, values), call };
    this.#port.postMessage(request);
    return new Promise((resolve, reject) => this.#calls.set(request.id, { request, resolve, reject }));
  }

  /**
   * @param {string} lab
   * @param {import("../types.js").Values} values
   * @returns {Request}
   */
  #request(lab, values) {
    // A Blob crosses to the worker as a handle, so a large file is not copied on every request.
    const files = Object.fromEntries(
      Object.entries(values).filter(([, value]) => value?.blob instanceof Blob),
    );
    const plain = Object.fromEntries(Object.entries(values).filter(([name]) => !(name in files)));
    return { id: ++this.#count, lab, values: JSON.stringify(plain), files };
  }

  /** @param {Request | undefined} request */
  #want(request) {
    this.#wanted = request;
    this.#watchdog.want(request);
    this.#port.postMessage(request ?? null);
  }

  /** @param {Record<string, any>} message About one request. */
  #answered({ id, view, final, result, failure, detail }) {
    const [listener, call, latest] = [this.#listeners.get(id), this.#calls.get(id), id === this.#wanted?.id];
    if (failure) console.error(detail);
    if (failure && !FAILURES_OF_ONE_REQUEST.includes(failure)) return this.#fail(failure);
    if (latest && (final || failure)) this.#wanted = undefined;
    this.#calls.delete(id);
    if (view) {
      for (const older of this.#listeners.keys()) if (older < id) this.#listeners.delete(older);
      listener?.view(view, final);
    } else if (result) call?.resolve(JSON.parse(result));
    else {
      call?.reject(new Error(FAILURES[failure]));
      if (latest) listener?.failure(FAILURES[failure]);
    }
  }

  /** @param {Record<string, any>} message About the worker itself. */
  #told({ running, idle, ready, msToRestart, loaded, waiting, needs, fetched, failure, detail }) {
    if (running) this.#waiting = 0;
    if (running || idle) return this.#watchdog.running(running);
    if (failure) {
      console.error(detail);
      return this.#fail(failure);
    }
    if (needs) console.info(`Loading the rest of Python: ${needs}`);
    if (ready) this.#watchdog.msToRestart = msToRestart;
    if (waiting && waiting === this.#wanted?.id) this.#waiting = waiting;
    this.loaded = loaded ?? this.loaded;
    this.#fetched = fetched ?? this.#fetched;
    this.#become(ready ? "ready" : this.state);
  }

  #end() {
    this.#worker?.terminate();
    this.#port.onmessage = null;
    this.#port.close();
    this.#watchdog.running(undefined);
  }

  #restart() {
    this.#end();
    this.start();
  }

  /** @param {string} cause */
  #fail(cause) {
    if (this.state === "failed") return;
    this.#failure = FAILURES[cause];
    this.#end();
    this.#wanted = undefined;
    this.#become("failed");
    [...this.#listeners.values()].at(-1)?.failure(this.#failure);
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
