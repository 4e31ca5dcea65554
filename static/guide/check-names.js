// The mistakes in an instructor's guide that only the labs can reveal: names and values that they lack. No DOM.
import { canBePicture, DATA, OWN_TABLE } from "../homework/guide-lab.js";
import { controlsOf } from "../homework/student.js";
import { fromText, quoted } from "../shell/settings.js";
import { shows } from "../shell/show.js";
import { likeliest } from "./likeliest.js";
import { mistake } from "./lines.js";

/**
 * @import {Lab, Setting} from "../types.js"
 * @import {Guide, Mistake, Picture, Step} from "./parse.js"
 */

/** @param {Lab} lab */
const publicSettings = (lab) => lab.settings.filter((setting) => !setting.private);

/** @param {{name: string}[]} parts */
const listed = (parts) => parts.map(({ name }) => name).join(", ");

/** @param {Setting} setting */
function allowedValues({ kind, options, min, max, whole, default: usual }) {
  if (options) return `one of: ${options.map(([value]) => value).join(", ")}`;
  if (typeof usual === "boolean") return "1 or 0";
  if (kind === "edits" || kind === "pick") return "what the lab's own link has";
  return `a ${whole ? "whole " : ""}number from ${min} to ${max}`;
}

/**
 * @param {Picture} picture
 * @param {Lab} lab
 * @param {Guide} guide
 */
function inSettings({ settings, line }, lab, { table, use }) {
  const remedies = settings.map(([name, text]) => {
    const setting = publicSettings(lab).find((each) => each.name === name);
    if (!setting)
      return `${quoted(name)} is not a setting of this lab. It has: ${listed(publicSettings(lab))}.`;
    if (!fromText(setting, text.trim())[1])
      return `${name} cannot be ${quoted(text)}. Give ${allowedValues(setting)}.`;
    if (name === DATA && text.trim() === OWN_TABLE && !table && use === "homework")
      return "This picture needs a table. Add one to the guide, under “## Table: name.csv”.";
    return "";
  });
  return remedies.filter(Boolean).map((remedy) => mistake(line, remedy));
}

/**
 * @param {Step} step
 * @param {Lab} lab
 * @param {Guide} guide
 */
function inPicture(step, lab, guide) {
  const { picture, check, names } = step;
  if (!picture) return [];
  if (!canBePicture(lab))
    return [mistake(picture.line, `The page “${lab.title}” cannot be a picture. Choose another lab.`)];
  const at = check?.kind === "number" ? check.at : undefined;
  const parts = [picture, check?.reveal, at, check?.kind === "goal" ? check.solution : undefined];
  const found = parts.flatMap((part) => (part ? inSettings(part, lab, guide) : []));
  for (const { name, line } of [...names, ...picture.show.map((name) => ({ name, line: picture.line }))])
    if (name.startsWith("control:") && !publicSettings(lab).some((each) => shows([name], "control", each)))
      found.push(mistake(line, `${quoted(name)} is not a control of this lab.`));
  const seeds = lab.settings.filter(({ kind }) => kind === "seed");
  if (at && seeds.some(({ name }) => new Map(at.settings).has(name)))
    found.push(mistake(at.line, "A seed cannot be set here, since students would not see those numbers."));
  const reseeds = guide.use === "lesson" && seeds.some((seed) => shows(picture.show, "control", seed));
  if (check?.kind === "goal" && !controlsOf(step, lab).length && !reseeds)
    found.push(mistake(picture.line, "A goal needs a control to move. Add one to show=, such as degree."));
  return found;
}

/**
 * As far as can be known without a run: `findMistakesInRun` has the rest.
 * @param {Guide} guide An instructor's.
 * @param {{labs: Lab[], templates?: {name: string}[]}} site `templates`, from `listTemplates`, has those checked too.
 * @returns {Mistake[]} In the order of their lines.
 */
export function findMistakes(guide, { labs, templates }) {
  const found = guide.steps.flatMap((step) => {
    const { picture, check, names } = step;
    const lab = labs.find(({ id }) => id === picture?.lab);
    if (lab) return inPicture(step, lab, guide);
    if (picture) return mistake(picture.line, `There is no lab called ${quoted(picture.lab)}.`);
    if (check?.kind === "code")
      return mistake(check.line, "Only the site's own guides can ask for code. Use “Written:” instead.");
    if (check?.kind === "practice" && templates?.every(({ name }) => name !== check.template))
      return mistake(check.line, `Practice has no question called ${quoted(check.template)}.`);
    return names.map(({ name, line }) =>
      mistake(
        line,
        `${quoted(`{${name}}`)} needs a picture in its step. To show the braces, put it in \`backticks\`.`,
      ),
    );
  });
  return found.sort((a, b) => a.line - b.line);
}

/**
 * The `{names}` that are neither a setting nor a readout of the step's finished run.
 * @param {Step} step
 * @param {Lab} lab
 * @param {{name: string, label: string}[]} readouts
 * @returns {Mistake[]}
 */
export const findMistakesInRun = ({ names, phrases }, lab, readouts) =>
  [...names, ...phrases]
    .filter(({ name }) => !readouts.some((readout) => shows([name], "readout", readout)))
    .filter(({ name }) => !publicSettings(lab).some((setting) => shows([name], "control", setting)))
    .map(({ name, line }) => {
      const meant = likeliest(name, [...readouts, ...publicSettings(lab)]);
      const guess = meant ? ` Did you mean {${meant.name}}, which is “${meant.label}”?` : "";
      return mistake(
        line,
        `This picture has no number called ${quoted(name)}.${guess} Its readouts are: ${listed(readouts)}.`,
      );
    });
