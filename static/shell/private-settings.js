// Settings that stay in this tab and out of links: state, files, and the picks that name a file's columns.
import { restoreKept } from "../widgets/index.js";
import { applies, fileMarker } from "./settings.js";
import { recall, remember } from "./storage.js";

/** @import {Lab, Setting, Values} from "../types.js" */

/** @type {Map<string, Values>} Each table has picks of its own, which come back with it. */
const picksByTable = new Map();
/** @type {Map<string, Values>} So do its choices from lists. Links hold those, so the tab does not store them. */
const choicesByTable = new Map();

export class PrivateSettings {
  /** From leaving the reader's file until the next picture, the controls still offer that file's columns. */
  #offersStale = false;

  /** @param {Lab} lab */
  constructor(lab) {
    this.lab = lab;
    this.marker = fileMarker(lab);
  }

  /** What the tab and the widgets have kept. */
  async restore() {
    const kept = recall("sessionStorage", this.lab.id) ?? {};
    /** @type {Values} */
    const values = {};
    for (const { name, keptBy, default: usual } of this.lab.settings.filter(isPrivate)) {
      values[name] = (keptBy ? await restoreKept(keptBy, name) : kept[name]) ?? usual;
    }
    const file = this.#file(values);
    const table = this.#fileTable(values);
    if (file && !picksByTable.has(table) && (kept.picksFor ?? file.id) === file.id)
      picksByTable.set(table, this.#part(kept, isPick));
    return values;
  }

  /**
   * The settings to go on with, once a link has been followed.
   * @param {Values} linked
   * @param {Values} current
   */
  follow(linked, current) {
    this.#offersStale ||= this.#isOwn(current);
    return this.complete(linked, current);
  }

  /**
   * The settings of a link or a pin, completed by the private ones.
   * @param {Values} linked
   * @param {Values} current
   */
  complete(linked, current) {
    const values = { ...linked, ...this.#part(current, isPrivate) };
    this.#mark(values, linked);
    return this.#isOwn(values) ? { ...values, ...this.#picksOf(this.#table(values)) } : values;
  }

  /**
   * The settings after a change, with the private ones saved.
   * @param {Values} before
   * @param {Values} changes
   * @param {(name: string) => boolean} free Whether the link leaves a setting to the reader.
   */
  change(before, changes, free) {
    const values = { ...before, ...changes };
    if (this.marker) {
      this.#mark(values, this.#file(before) ? {} : before);
      const [left, table] = [this.#table(before), this.#table(values)];
      if (table !== left) {
        picksByTable.set(left, this.#part(before, isPick));
        Object.assign(values, this.#choicesFor(table, before, free), changes);
        // A button may open an example together with its columns.
        Object.assign(values, this.#picksOf(table), this.#isOwn(values) ? {} : changes);
        this.#offersStale ||= this.#isOwn(before);
      } else if (this.#offersStale) Object.assign(values, this.#part(before, isPick));
      picksByTable.set(table, this.#part(values, isPick));
    }
    const saved = (/** @type {Setting} */ setting) => isPrivate(setting) || isPick(setting);
    if (
      this.lab.settings.some((setting) => saved(setting) && values[setting.name] !== before[setting.name])
    ) {
      const kept = this.#part(values, (setting) => isPrivate(setting) && !setting.keptBy);
      const picks = this.marker && {
        picksFor: this.#file(values)?.id,
        ...this.#picksOf(this.#fileTable(values)),
      };
      if (picks || Object.keys(kept).length) remember("sessionStorage", this.lab.id, { ...kept, ...picks });
    }
    return values;
  }

  /** The picture on screen belongs to the current settings. */
  shown() {
    this.#offersStale = false;
  }

  /**
   * A table gets back the choices that it had, and a new one starts afresh. Those made before there was any
   * table, as by a link that asks for a file, are meant for the first.
   * @param {string} table
   * @param {Values} before
   * @param {(name: string) => boolean} free
   */
  #choicesFor(table, before, free) {
    const { when = {}, stays = [] } = this.marker ?? {};
    const isChoice = (/** @type {Setting} */ { kind, name }) =>
      kind === "choice" && !(name in when) && free(name);
    choicesByTable.set(this.#table(before), this.#part(before, isChoice));
    if (applies(when, before) && !this.#file(before)) return {};
    const own = choicesByTable.get(table);
    return this.#part(own ?? {}, (setting) => isChoice(setting) && (own || !stays.includes(setting.name)));
  }

  /**
   * @param {Values} values
   * @param {Values} asked Where there is no file, these say whether a link has asked for one.
   */
  #mark(values, asked) {
    if (!this.marker) return;
    const { name, when } = this.marker;
    values[name] = applies(when, values) && Boolean(this.#file(values) || asked[name]);
  }

  /** @param {Values} values */
  #file = (values) => this.marker && values[this.marker.standsFor];

  /** @param {Values} values */
  #isOwn = (values) => Boolean(this.marker && values[this.marker.name]);

  /**
   * A name for the table in use.
   * @param {Values} values
   * @returns {string}
   */
  #table(values) {
    if (this.#isOwn(values)) return this.#fileTable(values);
    return String([this.lab.id, ...Object.keys(this.marker?.when ?? {}).map((name) => values[name])]);
  }

  /** @param {Values} values */
  #fileTable(values) {
    const [setting, key] = this.marker?.part ?? ["", ""];
    return `${this.lab.id} ${this.#file(values)?.id} ${values[setting]?.[key] ?? ""}`;
  }

  /** @param {string} table */
  #picksOf = (table) => this.#part(picksByTable.get(table) ?? {}, isPick);

  /**
   * @param {Values} values
   * @param {(setting: Setting) => unknown} wanted
   */
  #part = (values, wanted) =>
    Object.fromEntries(
      this.lab.settings
        .filter(wanted)
        .map((setting) => [setting.name, values[setting.name] ?? setting.default]),
    );
}

/** @param {Setting} setting */
const isPrivate = (setting) => setting.private;

/** @param {Setting} setting */
const isPick = (setting) => setting.kind === "pick";
