// What one student gets. The player and marking both ask here, so they cannot disagree. No DOM.
import { linkedSettings } from "../guide/picture.js";
import { inUse, readSettings, toText } from "../shell/settings.js";
import { shows } from "../shell/show.js";
import { fingerprint } from "./fingerprint.js";
import { labIn } from "./guide-lab.js";

/**
 * @import {Guide, Step} from "../guide/parse.js"
 * @import {Lab, Setting, Values} from "../types.js"
 *
 * @typedef {object} Response
 * @property {string} answer The text typed, or the letters chosen. A goal's is "".
 * @property {Record<string, string>} settings The step's controls at that moment, as a link writes them.
 *
 * @typedef {object} OwnPicture
 * @property {string} lab
 * @property {[string, string][]} settings
 * @property {string[]} show
 * @property {string[]} hide Controls that the student does not get.
 * @property {Values} values What Python runs, the guide's table included.
 */

/**
 * Two IDs are one student's if this makes them equal.
 * @param {string} typed
 */
export const normalId = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[\s\p{Cc}\p{Cf}]/gu, "")
    // There and back again folds ß and ς too.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase();

/**
 * Never 0, which has the published draws.
 * @param {string} id
 * @param {unknown[]} purpose
 */
const seedOf = (id, ...purpose) =>
  Number(BigInt(`0x${fingerprint([normalId(id), ...purpose])}`) % 999_999_937n) + 1;

/**
 * @param {string} id As typed.
 * @param {Step} step
 */
export const practiceSeed = (id, step) => seedOf(step.check?.sameNumbers ? "" : id, step.key);

/**
 * The controls whose values go with a response. Seeds never do.
 * @param {Step} step
 * @param {Lab} lab
 * @returns {Setting[]}
 */
export const controlsOf = ({ picture }, lab) =>
  lab.settings.filter(
    (setting) =>
      !["seed", "state", "file"].includes(setting.kind) && shows(picture?.show ?? [], "control", setting),
  );

/**
 * @param {Guide} guide The master or the student's copy: both give the same picture.
 * @param {number} place From 0.
 * @param {string} id As typed. With none, the draws are the instructor's.
 * @param {Pick<Response, "settings">} [response]
 * @param {Lab[]} labs
 * @returns {OwnPicture | undefined}
 */
export function pictureFor(guide, place, id, response, labs = site.labs) {
  const step = guide.steps[place];
  const { picture, check } = step;
  const original = labs.find((lab) => lab.id === picture?.lab);
  if (!picture || !original) return undefined;
  const lab = labIn(original, guide);
  const linked = linkedSettings(guide.steps, place);
  const chosen = readSettings(original, linked).values;
  const seeds = lab.settings.filter(({ kind }) => kind === "seed");
  const settings = new Map(
    linked.filter(([name]) => original.settings.some((s) => s.name === name && !s.private)),
  );
  // Steps that share the instructor's seed share the student's too.
  if (normalId(id) && !check?.sameNumbers)
    for (const seed of seeds) settings.set(seed.name, toText(seed, seedOf(id, seed.name, chosen[seed.name])));
  const given = new Map(Object.entries(response?.settings ?? {}));
  for (const { name } of controlsOf(step, lab))
    if (given.has(name)) settings.set(name, given.get(name) ?? "");
  const markedOnTheRun = check?.kind === "number" || check?.kind === "goal";
  return {
    lab: lab.id,
    settings: [...settings],
    show: picture.show,
    hide: markedOnTheRun ? seeds.map(({ name }) => name) : [],
    values: inUse(lab, readSettings(lab, settings).values),
  };
}

/**
 * The picture whose readouts decide a response's mark: the student's own, but for a number's `At`.
 * @param {Guide} master
 * @param {number} place
 * @param {string} id
 * @param {Pick<Response, "settings">} [response]
 * @param {Lab[]} labs
 */
export function pictureToMark(master, place, id, response, labs = site.labs) {
  const { check } = master.steps[place];
  const at = check?.kind === "number" ? check.at : undefined;
  const picture = pictureFor(master, place, id, at ? undefined : response, labs);
  const lab = labs.find((each) => each.id === picture?.lab);
  if (!picture || !lab || !at) return picture;
  const [own, settings] = [labIn(lab, master), [...new Map([...picture.settings, ...at.settings])]];
  return { ...picture, settings, values: inUse(own, readSettings(own, settings).values) };
}
