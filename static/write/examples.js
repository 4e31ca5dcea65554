// A working question of each kind for the picture on screen, for the writer to reword. No DOM.
import { named } from "../guide/numbers.js";
import { applies, ceilingOf, snapped, toText } from "../shell/settings.js";
import { shows } from "../shell/show.js";

/**
 * @import {Lab, Readout, Setting, Values} from "../types.js"
 * @typedef {{lab: Lab, opening: Values, values: Values, readouts: Readout[], show: string[]}} Seen `opening` is before any control was moved.
 * @typedef {{kind: string, question: string, items: string[], needs?: string}} Example `needs` must be in `show=`.
 */

/** Words that the editor writes for the instructor to replace. The last three are in template.md. */
export const PLACEHOLDERS = {
  step: "Write here.",
  picture: "Say what to look at.",
  table: "Say where these data come from.",
  right: "The right option has an x in its box",
  wrong: "A wrong option",
  alsoWrong: "Another wrong option",
  summary: "Say here what it is about, and when it is due.",
  steps: "Each “##” line begins a step.",
  noPicture: "A step needs no picture.",
};

/** @param {Example} example */
export const written = ({ kind, question, items }) =>
  `### ${kind}: ${question}\n\n${items.map((item) => `- ${item}`).join("\n")}`;

/**
 * What to write between braces for a control: a readout of the same name would come first.
 * @param {Setting} setting
 * @param {Readout[]} readouts
 */
export const controlName = ({ name }, readouts) =>
  readouts.some((readout) => readout.name === name) ? `control:${name}` : name;

/**
 * The controls that do something at these settings.
 * @param {Lab} lab
 * @param {Values} values
 */
export const controlsInUse = (lab, values) =>
  lab.settings.filter(
    (setting) =>
      !["state", "file"].includes(setting.kind) &&
      setting.label &&
      applies(setting.when, values) &&
      !setting.private,
  );

/** @param {Setting} setting */
export const isSlider = ({ kind }) => ["number", "count", "stepper"].includes(kind);

/** @returns {Example} */
export const choiceExample = () => ({
  kind: "Choice",
  question: "Which statement is true?",
  items: [
    `[x] ${PLACEHOLDERS.right}`,
    `[ ] ${PLACEHOLDERS.wrong}`,
    `[ ] ${PLACEHOLDERS.alsoWrong}`,
    "Marks: 1",
  ],
});

/** @returns {Example} */
export const writtenExample = () => ({
  kind: "Written",
  question: "Explain what you see, in two or three sentences.",
  items: ["Model answer: What a good answer says.", "Marks: 2"],
});

/**
 * @param {string} template
 * @returns {Example}
 */
export const practiceExample = (template) => ({ kind: "Practice", question: template, items: ["Marks: 1"] });

/**
 * It asks for a readout, to within one unit of the last digit on screen.
 * @param {Seen | undefined} seen
 * @returns {Example}
 */
export function numberExample(seen) {
  const plain =
    seen?.readouts.filter(({ value, text }) => value !== null && /^[+−]?[\d,.]+%?$/.test(text)) ?? [];
  const readout = plain.find((each) => seen && shows(seen.show, "readout", each)) ?? plain[0];
  if (!readout) {
    const question = "With 100 rows and 5 folds, how many rows does each run hold out?";
    return { kind: "Number", question, items: ["Answer: 100 / 5", "Within: 0", "Marks: 1"] };
  }
  const { name, label, text, value } = readout;
  const places = /\.(\d+)/.exec(text)?.[1].length ?? 0;
  const isRate = text.endsWith("%");
  const within = !places && !isRate && Number.isInteger(value) ? "0" : (10 ** -places).toFixed(places);
  return {
    kind: "Number",
    question: `What is the value of “${label}”?${isRate ? " Include the % sign." : ""}`,
    items: [`Answer: {${name}}`, `Within: ${within}${isRate ? "%" : ""}`, "Marks: 1"],
    needs: `readout:${name}`,
  };
}

/**
 * A value that is clearly not the present one.
 * @param {Setting} setting
 * @param {Values} values
 */
function targetOf(setting, values) {
  const [now, most] = [values[setting.name], Math.min(setting.max, ceilingOf(setting, values))];
  const higher = Math.min(most, snapped(setting, Math.max(2 * now, now + 2 * (setting.step || 1))));
  return higher > now ? higher : snapped(setting, (setting.min + now) / 2 - (setting.whole ? 0.5 : 0));
}

/**
 * It asks for a control to be moved. Undefined if the picture has none that can be.
 * @param {Seen} seen
 * @returns {Example | undefined}
 */
export function goalExample({ lab, opening: values, readouts, show }) {
  const movable = controlsInUse(lab, values).filter((each) => isSlider(each) || each.kind === "switch");
  const setting =
    movable.find((each) => shows(show, "control", each)) ?? movable.find(isSlider) ?? movable[0];
  if (!setting) return undefined;
  const { name, label } = setting;
  const now = Number(values[name]);
  const target = isSlider(setting) ? targetOf(setting, values) : 1 - now;
  const [sign, words] = target > now ? [">=", "or more"] : ["<=", "or less"];
  const { text } = named(name, lab, { [name]: target }, []);
  return {
    kind: "Goal",
    question: isSlider(setting)
      ? `Set “${label}” to ${text} ${words}.`
      : `Turn “${label}” ${target ? "on" : "off"}.`,
    items: [
      `When: {${controlName(setting, readouts)}} ${sign} ${target}`,
      `Show me: ${name}=${toText(setting, target)}`,
      "Marks: 1",
    ],
    needs: `control:${name}`,
  };
}
