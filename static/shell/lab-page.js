// An open lab: its settings, and the parts that show and change them. A lab's screen or a guide lays them out.
import { python } from "../python/client.js";
import { fullAddress, plainModes, toAddress, toQuery } from "./address.js";
import { createPanel } from "./panel.js";
import { PrivateSettings } from "./private-settings.js";
import { Runner } from "./runner.js";
import { defaults, inUse, isAmong, isDefault, quoted, readSettings, writeSettings } from "./settings.js";
import { shows, unknownIn, withLayers } from "./show.js";
import { createStage } from "./stage.js";

/**
 * @import {Context, Lab, Setting, Summary, Values} from "../types.js"
 * @import {Modes} from "./address.js"
 */

const MOST_CHANGES_TOLD = 6;

/**
 * Fires "change" when the settings or the modes change, "set" with what the reader changed, and "view" with
 * each picture of the current settings.
 */
export class LabPage extends EventTarget {
  modes = plainModes();
  revealed = false;
  /** @type {Summary | undefined} Of the picture on screen. */
  summary;
  #showIsChecked = true;
  /** @type {Values} */
  #previewed = {};
  /** @type {Pick<Summary, "picks" | "limits">} */
  #fromView = { picks: {}, limits: {} };
  #private;
  #restored = false;
  #closing = new AbortController();
  /** Aborts when the reader leaves this lab. */
  signal = this.#closing.signal;

  /**
   * @param {Lab} lab
   * @param {HTMLElement} main
   */
  constructor(lab, main) {
    super();
    this.lab = lab;
    this.#private = new PrivateSettings(lab);
    /** What the reader chose. The values in use can be lower: see `inUse`. */
    this.chosen = defaults(lab);
    /** @type {Context} */
    this.context = {
      lab,
      values: () => inUse(lab, this.chosen),
      setting: (name) => /** @type {Setting} */ (lab.settings.find((setting) => setting.name === name)),
      set: (changes) => this.set(changes),
      preview: (changes) => this.#preview(changes),
      concealed: () => this.modes.predict && !this.revealed,
      free: (name) => this.#free(name),
      show: () => this.modes.show,
      pinned: (id) => {
        const ghost = this.runner.pinned?.figures.find((figure) => figure.id === id);
        return ghost && withLayers(ghost, this.modes.show);
      },
      wait: async (work) => {
        main.dataset.state = "computing";
        const result = await work;
        main.dataset.state = this.runner.state;
        return result;
      },
      figures: () => [...this.stage.figures.slots.values()],
      call: (part, name) => python.call(lab.id, this.context.values(), [part, name]),
    };
    this.panel = createPanel(lab, { set: this.context.set, settled: () => this.runner.state === "ready" });
    const stop = () => this.set(this.runner.stop(this.context.free) ?? {});
    this.stage = createStage(this.context, stop);
    /** @type {Runner} */
    this.runner = new Runner(lab, this.stage, {
      state: (state) => {
        main.dataset.state = state;
      },
      view: (summary) => this.#viewed(summary),
    });

    const { signal } = this;
    python.addEventListener("change", () => this.runner.showProgress(), { signal });
    addEventListener("restyle", () => this.stage.figures.redraw(), { signal });
  }

  /**
   * Take the settings and modes of a link.
   * @param {URLSearchParams} parameters
   * @param {Modes} modes
   * @param {{quietly?: boolean}} options A guide's links carry settings on, so what no longer fits is no news.
   */
  async open(parameters, modes, { quietly = false } = {}) {
    // A lab can have a setting of its own named `show`, whose options are not the names of its parts.
    const own = modes.show.find((entry) =>
      this.context.setting("show")?.options.some(([value]) => value === entry),
    );
    if (own) parameters.set("show", own);
    modes.show = modes.show.filter((entry) => entry !== own);
    this.#showIsChecked = !modes.show.length;

    const { values, changes } = readSettings(this.lab, parameters);
    if (quietly) changes.length = 0;
    this.chosen = this.#private.follow(values, this.chosen);
    const untold = changes.splice(MOST_CHANGES_TOLD).length;
    this.stage.tell(
      changes.length
        ? `This link was adjusted. ${changes.join(" ")}${untold ? ` And ${untold} more.` : ""}`
        : "",
    );
    this.panel.pause();
    this.panel.show({ values: this.context.values(), ...this.#fromView }, modes);
    if (!this.#restored) await this.#restorePrivate();
    this.revealed = false;
    if (!this.signal.aborted) this.setModes(modes);
  }

  /** @param {Values} changes */
  set(changes) {
    const changed = this.#allowed(changes).filter(([name, value]) => this.chosen[name] !== value);
    const wanted = Object.fromEntries(changed);
    if (!changed.length || this.refuses({ ...this.chosen, ...wanted })) return this.#showControls();
    this.chosen = this.#private.change(this.chosen, wanted, this.context.free);
    this.dispatchEvent(new CustomEvent("set", { detail: wanted }));
    this.#previewed = {};
    this.#changed();
  }

  /**
   * Whether these settings would drag a fixed one with them, as fewer rows do a number of folds. If so, it says so.
   * @param {Values} chosen
   */
  refuses(chosen) {
    const [before, after] = [this.context.values(), inUse(this.lab, chosen)];
    const dragged = [...this.modes.hide, ...this.modes.lock].find(
      (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
    );
    if (dragged)
      this.stage.tell(`That would change “${this.context.setting(dragged).label}”, which this link fixes.`);
    return Boolean(dragged);
  }

  reset() {
    this.panel.pause();
    const resets = (/** @type {Setting} */ { kind, guess }) => guess || (kind !== "state" && kind !== "file");
    this.set(this.#valuesOf(defaults(this.lab), resets));
  }

  /** @param {Partial<Modes>} changes */
  setModes(changes) {
    if (changes.pin !== undefined && changes.pin !== this.modes.pin) this.runner.pinned = undefined;
    Object.assign(this.modes, changes);
    this.#changed();
    this.stage.figures.redraw();
  }

  /** The current settings, in the form that the `pin` mode holds. */
  query = () => toQuery(this.#forLinks());

  /** @param {Partial<Modes>} modes */
  link = (modes = {}) => fullAddress(toAddress(this.lab.id, this.#forLinks(), { ...this.modes, ...modes }));

  close() {
    this.#closing.abort();
    this.runner.close();
    this.stage.figures.destroy();
  }

  /** A link that named an option which is not on offer would open with a complaint. */
  #forLinks() {
    const limited = (/** @type {Setting} */ setting) =>
      setting.only && !isDefault(setting, this.chosen[setting.name]);
    return writeSettings(this.lab, { ...this.chosen, ...this.#valuesOf(this.context.values(), limited) });
  }

  /** @param {Values} changes */
  #preview(changes) {
    const allowed = Object.fromEntries(this.#allowed(changes));
    if (JSON.stringify(allowed) === JSON.stringify(this.#previewed)) return;
    this.#previewed = allowed;
    this.#run();
  }

  /**
   * Whether the reader may change a setting, by any route.
   * @param {string} name
   */
  #free(name) {
    const { hide, lock, show } = this.modes;
    const setting = this.context.setting(name);
    const hasNoControl = setting.kind === "state" || setting.kind === "file";
    return !isAmong([...hide, ...lock], setting) && (hasNoControl || shows(show, "control", setting));
  }

  /** @param {Values} changes */
  #allowed = (changes) => Object.entries(changes).filter(([name]) => this.#free(name));

  /** @param {Summary} summary */
  #viewed(summary) {
    const { picks, limits, readouts, progress, refusal } = summary;
    this.summary = summary;
    this.#private.shown();
    if ([picks, limits, ...Object.values(this.#fromView)].some((part) => Object.keys(part).length)) {
      this.#fromView = { picks, limits };
      this.#showControls();
    }
    if (!this.#showIsChecked && progress === null && !refusal) {
      this.#showIsChecked = true;
      const parts = { readout: readouts, control: this.lab.settings };
      const unknown = unknownIn(this.modes.show, this.stage.figures.all(), parts).slice(0, MOST_CHANGES_TOLD);
      if (unknown.length)
        this.stage.tell(`This link asks to show ${unknown.map(quoted).join(", ")}, which is not here.`);
    }
    this.dispatchEvent(new CustomEvent("view", { detail: summary }));
  }

  #changed() {
    this.#run();
    this.#showControls();
    this.dispatchEvent(new Event("change"));
  }

  #run() {
    if (!this.#restored || this.signal.aborted) return;
    const { lab, modes } = this;
    const values = inUse(lab, { ...this.chosen, ...this.#previewed });
    const linked = lab.settings.every(
      (setting) => !setting.private || isDefault(setting, values[setting.name]),
    );
    const pin = modes.pin === null ? undefined : readSettings(lab, new URLSearchParams(modes.pin)).values;
    this.runner.show(
      values,
      linked ? toQuery(writeSettings(lab, values)) : undefined,
      modes.show,
      pin && inUse(lab, this.#private.complete(pin, values)),
    );
  }

  #showControls() {
    this.panel.show({ values: this.context.values(), ...this.#fromView }, this.modes);
  }

  async #restorePrivate() {
    const kept = await this.#private.restore();
    this.chosen = this.#private.complete(this.chosen, kept);
    this.#restored = true;
  }

  /**
   * @param {Values} values
   * @param {(setting: Setting) => unknown} wanted
   */
  #valuesOf(values, wanted) {
    return Object.fromEntries(this.lab.settings.filter(wanted).map(({ name }) => [name, values[name]]));
  }
}
