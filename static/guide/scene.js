// The live lab beside a step's words. It stays from step to step, for as long as they are in the same lab.
import { python } from "../python/client.js";
import { plainModes } from "../shell/address.js";
import { html, setText } from "../shell/dom.js";
import { LabPage } from "../shell/lab-page.js";
import { inUse, readSettings, toText } from "../shell/settings.js";
import { readView } from "../shell/wire.js";
import { named } from "./numbers.js";

/**
 * @import {Lab, Readout, Values} from "../types.js"
 * @typedef {{lab: string, settings: [string, string][], show: string[], hide?: string[], lock?: string[]}} Shown
 */

/**
 * Runs other settings than the page's, without drawing them. Undefined if the page's own run took over.
 * @param {LabPage} page
 * @param {Values} values
 * @returns {Promise<Readout[] | undefined>}
 */
const readoutsAt = (page, values) =>
  new Promise((resolve) => {
    page.addEventListener("change", () => resolve(undefined), { once: true });
    python.run(page.lab.id, values, {
      view: (text, final) => final && resolve(readView(text).summary.readouts),
      failure: () => resolve([]),
    });
  });

/**
 * @param {Lab} lab
 * @param {HTMLElement} main
 * @param {{set: (settings: [string, string][]) => void, view: (final: boolean) => void}} report
 */
export function createScene(lab, main, report) {
  const page = new LabPage(lab, main);
  const controls = html(
    "section",
    { class: "controls", "aria-label": "Settings" },
    ...page.panel.tabs,
    ...page.panel.side,
  );
  /** @type {import("../types.js").Summary | undefined} The view on screen, if it belongs to this step. */
  let view;
  let values = page.context.values();

  page.addEventListener("set", (event) => {
    const changes = Object.entries(/** @type {CustomEvent} */ (event).detail);
    const linked = changes.filter(([name]) => !["state", "file"].includes(page.context.setting(name).kind));
    report.set(linked.map(([name, value]) => [name, toText(page.context.setting(name), value)]));
  });
  page.addEventListener("view", (event) => {
    [view, values] = [/** @type {CustomEvent} */ (event).detail, page.context.values()];
    report.view(view?.progress === null);
  });
  page.addEventListener("change", () => {
    controls.hidden = [...controls.children].every((child) => /** @type {HTMLElement} */ (child).hidden);
  });

  /** @param {string} name */
  const find = (name) => named(name, lab, values, view?.readouts ?? []);
  /** @param {string} name */
  const lookUp = (name) => find(name).value;

  return {
    page,
    controls,
    lookUp,
    /** Undefined until the picture is final, and where the lab refused to draw it. */
    readouts: () => (view?.progress === null && !view.refusal ? view.readouts : undefined),

    /**
     * @param {Shown} picture
     * @param {{present: boolean, embed: boolean}} looks
     */
    show({ settings, show, hide = [], lock = [] }, looks) {
      view = undefined;
      page.panel.pause();
      page.open(
        new URLSearchParams(settings),
        { ...plainModes(), ...looks, show, hide, lock },
        { quietly: true },
      );
    },

    /** @param {HTMLElement} element */
    fillQuotes(element) {
      for (const quote of view ? element.querySelectorAll("b") : []) {
        if (!quote.dataset.quote) continue;
        const { text, role } = find(quote.dataset.quote);
        setText(quote, text);
        quote.style.color = role ? `var(--${role})` : "";
      }
    },

    /**
     * @param {[string, string][]} at Settings that take the place of those on screen.
     * @returns {Promise<import("./numbers.js").Find>}
     */
    async settled(at) {
      while (view?.progress !== null && page.runner.state !== "error")
        await new Promise((resolve) => page.addEventListener("view", resolve, { once: true }));
      if (!at.length) return find;
      const fixed = readSettings(lab, at).values;
      const wanted = inUse(lab, {
        ...page.chosen,
        ...Object.fromEntries(at.map(([name]) => [name, fixed[name]])),
      });
      const readouts = await readoutsAt(page, wanted);
      return readouts ? (name) => named(name, lab, wanted, readouts) : this.settled(at);
    },
  };
}
