// Marks and recorded settings, in words. No DOM.
import { applies } from "../shell/settings.js";
import { labIn } from "./guide-lab.js";
import { controlsOf, pictureFor } from "./student.js";

/** @import {Setting} from "../types.js" */

/**
 * @param {number} count
 * @param {string} thing
 */
export const counted = (count, thing) => `${Number(count.toFixed(2))} ${thing}${count === 1 ? "" : "s"}`;

/**
 * @param {Setting} setting
 * @param {any} value
 */
function inWords({ kind, options }, value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (kind === "edits") return counted(value.length, "change");
  return options?.find(([option]) => option === value)?.[1] ?? String(value);
}

/**
 * Such as "Degree = 3; Noise = 0.3". Empty if the step has no controls.
 * @param {import("../guide/parse.js").Guide} guide
 * @param {number} place
 * @param {Pick<import("./student.js").Response, "settings">} response
 */
export function describeSettings(guide, place, response) {
  const picture = pictureFor(guide, place, "", response);
  const lab = site.labs.find(({ id }) => id === picture?.lab);
  if (!picture || !lab) return "";
  return controlsOf(guide.steps[place], labIn(lab, guide))
    .filter(({ name, when }) => applies(when, picture.values) && picture.values[name] !== null)
    .map((setting) => `${setting.label} = ${inWords(setting, picture.values[setting.name])}`)
    .join("; ");
}
