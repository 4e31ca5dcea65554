// One control for each kind of setting. The element named after the setting holds its real value.
import { choice, edits, pick, tabs, textBox, toggle } from "./choices.js";
import { count, seed, slider, stepper } from "./numbers.js";

/**
 * @import {Setting, Summary, Values} from "../../types.js"
 * @typedef {{values: Values, picks: Summary["picks"], limits: Summary["limits"]}} Shown
 * @typedef {{element: HTMLElement, show: (shown: Shown) => void, step?: (by: number) => void, play?: () => void, pause?: () => void}} Control
 * @typedef {{set: (changes: Values) => void, settled: () => boolean}} Owner
 */

/** @type {Partial<Record<Setting["kind"], (setting: Setting, owner: Owner) => Control>>} */
export const CONTROLS = {
  number: slider,
  count,
  stepper,
  seed,
  choice,
  tabs,
  switch: toggle,
  edits,
  pick,
  text: textBox,
};
