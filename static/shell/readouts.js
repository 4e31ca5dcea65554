import { html } from "./dom.js";

/** @import {Readout} from "../types.js" */

/**
 * A reported number, with its full precision for scripts.
 * @param {Readout} readout
 */
export const readoutValue = ({ name, value, text, error, role, spoiler }) =>
  html(
    "span",
    { class: spoiler ? "value spoiler" : "value" },
    html("b", { "data-readout": name, "data-value": value, style: role && `color: var(--${role})` }, text),
    error && html("small", { title: "Monte Carlo error" }, ` ${error}`),
  );

/**
 * @param {Readout} readout
 * @param {Readout | undefined} pinned The same number in the pinned run.
 */
export const readoutCard = (readout, pinned) =>
  html(
    "div",
    {},
    html("dt", {}, readout.label),
    html(
      "dd",
      {},
      readoutValue(readout),
      readout.note && html("small", { class: readout.spoiler && "spoiler" }, ` ${readout.note}`),
      pinned && html("small", { class: readout.spoiler && "spoiler" }, ` pinned ${pinned.text}`),
    ),
  );
