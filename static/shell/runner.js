// Turns settings into a picture: from a stored view if there is one for them, otherwise from Python.
import { python } from "../python/client.js";
import { fetchText } from "./dom.js";
import { offerReload, onDemand } from "./on-demand.js";
import { storedView, viewName } from "./stored-views.js";
import { readFigure, readView } from "./wire.js";

/**
 * @import {Figure, Lab, Summary, Values} from "../types.js"
 * @typedef {"loading" | "computing" | "ready" | "error"} State
 */

// A quicker answer needs no progress bar.
const MS_UNTIL_SLOW = 500;

const WAITING = "Waiting for Python to load";
const STOPPED = "Stopped before the end, so these results are incomplete.";
const STOPPED_AT_ONCE = "Stopped before the first results. Any results below belong to earlier settings.";
const PIN_STOPPED = "Stopped before the pinned run was finished, so it is not shown.";

export class Runner {
  /** @type {State} */
  state = "loading";
  /** @type {{summary: Summary, figures: Figure[]} | undefined} */
  pinned;
  /** @type {Summary | undefined} The view on screen, if it belongs to the latest request. */
  #current;
  #request = 0;
  /** @type {{text: string, final: boolean, request: number} | undefined} */
  #waiting;
  #drawing = false;
  #interrupted = false;
  #again = () => {};
  /** @type {Values} */
  #values = {};
  #slow = false;
  /** Whether the latest request is for a guide's stored view, so that Python is of no concern to the reader. */
  #selfSufficient = false;
  #slowTimer = 0;
  /** @type {Values | undefined} The settings of a ghost that is still to be computed. */
  #pin;
  /** The settings of a ghost that the reader stopped, as JSON. */
  #stoppedPin = "";
  /** @type {{share: number, finish: () => void} | undefined} The ghost's run, once it has begun. */
  #pinning;

  /**
   * @param {Lab} lab
   * @param {ReturnType<typeof import("./stage.js").createStage>} stage
   * @param {{state: (state: State) => void, view: (summary: Summary) => void}} report
   */
  constructor(lab, stage, report) {
    this.lab = lab;
    this.stage = stage;
    this.report = report;
  }

  /**
   * @param {Values} values
   * @param {string | undefined} query The settings as a link gives them, unless there are private ones too.
   * @param {string[]} show What is kept of the picture.
   * @param {Values} [pin] The settings of a ghost, which is computed once the picture itself is finished.
   */
  show(values, query, show, pin) {
    const request = this.#begin();
    this.#again = () => this.show(values, query, show, pin);
    this.#values = values;
    if (this.#stoppedPin && this.#stoppedPin !== JSON.stringify(pin)) this.#stoppedPin = "";
    this.#pin = this.pinned || this.#stoppedPin ? undefined : pin;
    if (this.#stoppedPin) this.#sayStopped(PIN_STOPPED);
    const ofGuide = query !== undefined && storedView(viewName(this.lab.id, query, show));
    const stored = ofGuide || (query === "" && this.lab.view && fetchText(this.lab.view));
    const atHand = typeof ofGuide === "string";
    this.#selfSufficient = Boolean(ofGuide);
    this.#become(python.state === "ready" || atHand ? "computing" : "loading");

    /** @type {import("../python/client.js").Listener["view"]} */
    const view = (text, final) => {
      const pin = final && request === this.#request && this.#pin;
      this.#arrive(text, final && !pin, request);
      if (pin) this.#runPin(pin, () => this.#arrive(text, true, request));
    };
    const compute = () => {
      this.#selfSufficient = false;
      python.run(this.lab.id, values, { view, failure: (message) => this.#fail(message) });
      this.showProgress();
    };
    if (!stored) return compute();
    // Python still runs it, so that the first slider move finds the lab imported and its stages cached. Whichever
    // picture comes first is shown.
    let shown = false;
    const wanted = () => !shown && request === this.#request;
    const offer = (/** @type {string} */ text, final = true) => {
      if (!final || !wanted()) return;
      shown = true;
      view(text, true);
    };
    const failure = (/** @type {string} */ message) => ofGuide || this.#fail(message, true);
    const missing = () => wanted() && compute();
    python.cancel();
    python.queue(this.lab.id, values, { view: offer, failure });
    const arrival = Promise.resolve(stored).then((text) => (text ? offer(text) : missing()), missing);
    // Here nothing is said about Python, so a dead line must be reported another way.
    if (ofGuide && !atHand) onDemand(arrival);
  }

  /**
   * End a long run, and its ghost's. Returns the settings that give the picture on screen, if there are any.
   * @param {(name: string) => boolean} free Whether a setting may be changed.
   */
  stop(free) {
    if (this.#pin) this.#stoppedPin = JSON.stringify(this.#pin);
    if (this.#pinning) {
      python.cancel();
      this.#sayStopped(PIN_STOPPED);
      return this.#pinning.finish();
    }
    const reached = this.#current?.reached ?? {};
    const names = Object.keys(reached);
    if (names.every(free) && names.some((name) => reached[name] !== this.#values[name])) return reached;
    this.close();
    this.#sayStopped(this.#current ? STOPPED : STOPPED_AT_ONCE);
    this.#become("ready");
  }

  close() {
    this.#request++;
    this.#waiting = undefined;
    clearTimeout(this.#slowTimer);
    python.cancel();
  }

  showProgress() {
    if (this.state === "loading" && python.state === "ready") return this.#become("computing");
    const share = this.#current?.progress;
    const { showProgress } = this.stage;
    const starting = this.state === "loading" ? WAITING : "Starting Python";
    if (this.#selfSufficient && !this.#pin) showProgress(this.#slow && !this.#current ? "Downloading" : "");
    else if (python.state === "loading") showProgress(starting, 0.9 * python.loaded);
    else if (this.state !== "computing") showProgress("");
    else if (this.#slow && python.fetching !== undefined) showProgress("Downloading", python.fetching);
    else if (this.#slow && this.#pinning)
      showProgress("Running the pinned settings", this.#pinning.share, true);
    else if (this.#slow || typeof share === "number") showProgress("Running", share ?? 0, true);
    else showProgress("");
  }

  /** Forget the last request, and number the next. */
  #begin() {
    this.#current = this.#pinning = undefined;
    if (this.#interrupted) this.stage.tell("");
    this.#interrupted = this.#slow = false;
    clearTimeout(this.#slowTimer);
    this.#slowTimer = window.setTimeout(() => {
      this.#slow = true;
      this.showProgress();
    }, MS_UNTIL_SLOW);
    return ++this.#request;
  }

  /**
   * @param {Values} pin
   * @param {() => void} showAgain Shows the finished picture, with its ghost if there is one by then.
   */
  #runPin(pin, showAgain) {
    const finish = () => {
      this.#pin = this.#pinning = undefined;
      showAgain();
    };
    const pinning = { share: 0, finish };
    this.#pinning = pinning;
    /** @type {import("../python/client.js").Listener["view"]} */
    const view = (text, final) => {
      if (pinning !== this.#pinning) return;
      const { summary, lines } = readView(text);
      pinning.share = summary.progress ?? 1;
      if (!final) return this.showProgress();
      this.pinned = { summary, figures: lines.map(readFigure) };
      this.stage.figures.redraw();
      finish();
    };
    python.run(this.lab.id, pin, { view, failure: (message) => this.#fail(message) });
  }

  /** @param {string} message */
  #sayStopped(message) {
    const carryOn = () => {
      this.#stoppedPin = "";
      this.#again();
    };
    this.#interrupted = true;
    this.stage.tell(message, ["Carry on", carryOn]);
  }

  /**
   * Pictures of superseded requests are drawn too, so that a long drag shows something all along.
   * @param {string} text
   * @param {boolean} final
   * @param {number} request
   */
  async #arrive(text, final, request) {
    this.#waiting = { text, final, request };
    if (this.#drawing) return;
    this.#drawing = true;
    while (this.#waiting) {
      const { text, final, request } = this.#waiting;
      this.#waiting = undefined;
      try {
        const summary = await this.stage.show(text, this.pinned?.summary);
        if (request === this.#request) {
          this.#current = summary;
          this.report.view(summary);
          this.#become(final ? "ready" : "computing");
        }
      } catch (error) {
        console.error(error);
        if (this.stage.element.isConnected) offerReload();
        if (request === this.#request) this.#become("error");
      }
      // At most one picture a frame, or a fast drag would queue up behind its own drawing.
      if (!document.hidden) await new Promise(requestAnimationFrame);
    }
    this.#drawing = false;
  }

  /** @param {string} message */
  #fail(message, pictureStands = false) {
    if (!pictureStands) {
      this.#request++;
      this.#become("error");
    }
    this.#interrupted = true;
    const retry = () => {
      if (python.state === "failed") python.start();
      this.#again();
    };
    this.stage.tell(`${message} Your settings are kept.`, ["Retry", retry]);
  }

  /** @param {State} state */
  #become(state) {
    this.state = state;
    this.report.state(state);
    this.showProgress();
  }
}
