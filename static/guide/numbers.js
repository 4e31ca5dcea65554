// The readouts and settings on screen, by the names that a guide gives them. No DOM.
import { shows } from "../shell/show.js";

/** @typedef {(name: string) => ReturnType<typeof named>} Find */

export const NO_NUMBER = { value: Number.NaN, text: "–" };

/**
 * @param {string} name A readout or else a setting. `control:noise` is always the setting.
 * @param {import("../types.js").Lab} lab
 * @param {import("../types.js").Values} values
 * @param {import("../types.js").Readout[]} readouts
 * @returns {{value: unknown, text: string, role?: string | null}} A number that is undefined is NaN, which meets no goal.
 */
export function named(name, lab, values, readouts) {
  const readout = readouts.find((each) => shows([name], "readout", each));
  if (readout) return { value: readout.value ?? Number.NaN, text: readout.text, role: readout.role };
  const setting = lab.settings.find((each) => shows([name], "control", each));
  if (!setting) return NO_NUMBER;
  const value = values[setting.name];
  if (setting.options)
    return { value, text: setting.options.find(([option]) => option === value)?.[1] ?? "" };
  const amount = Array.isArray(value) ? value.length : Number(value);
  return { value: amount, text: amount.toLocaleString("en", { maximumFractionDigits: 6 }).replace("-", "−") };
}
