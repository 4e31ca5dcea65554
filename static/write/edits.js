// The edits that the buttons make to a draft. No DOM.
import { pictureIn } from "../guide/lines.js";
import { FORMAT } from "../guide/parse.js";
import { toAddress } from "../shell/address.js";
import { fileMarker, isDefault, toText } from "../shell/settings.js";
import { outline } from "./outline.js";

/**
 * @import {Lab, Summary, Values} from "../types.js"
 * @import {Line, Part} from "./outline.js"
 * @typedef {{from: number, to: number, insert: string, select?: string}} Edit `select` is a part of `insert`.
 * @typedef {{lab: string, settings: [string, string][], show: string[]}} Picture
 */

/** @param {Picture} picture */
export const pictureLine = ({ lab, settings, show }) => `[Picture](${toAddress(lab, settings, { show })})`;

/**
 * The settings that give a picture, whatever earlier steps have set. A table's columns are always named.
 * @param {Lab} lab
 * @param {Values} values
 * @param {Summary | undefined} summary
 * @param {Set<string>} carriedOn
 * @returns {[string, string][]}
 */
export function settingsToLink(lab, values, summary, carriedOn) {
  return lab.settings.flatMap((setting) => {
    const { name, kind } = setting;
    if (setting.private || setting === fileMarker(lab)) return [];
    const value = kind === "pick" ? summary?.picks[name]?.chosen : values[name];
    const needed = value !== undefined && (carriedOn.has(name) || !isDefault(setting, value));
    return needed ? [[name, toText(setting, value)]] : [];
  });
}

/**
 * @param {Line} line
 * @param {Partial<Picture>} changes Its settings join the line's own.
 * @returns {Edit}
 */
export function changePicture(line, changes) {
  const picture = pictureIn(line);
  const settings = [...new Map([...picture.settings, ...(changes.settings ?? [])])];
  return { from: line.from, to: line.to, insert: pictureLine({ ...picture, ...changes, settings }) };
}

/**
 * A step after another, or after the last. Its title is made unique, and left selected.
 * @param {string} markdown
 * @param {string} wanted Its title.
 * @param {(string | undefined)[]} blocks
 * @param {Part} [after]
 * @returns {Edit}
 */
export function addStep(markdown, wanted, blocks, after) {
  const { steps, table } = outline(markdown);
  const taken = new Set(steps.map((step) => step.title.toLowerCase()));
  let title = wanted;
  for (let count = 2; taken.has(title.toLowerCase()); count++) title = `${wanted} ${count}`;
  const from = (after ?? steps.at(-1))?.to ?? markdown.slice(0, table?.from).trimEnd().length;
  return {
    from,
    to: from,
    insert: `\n\n${[`## ${title}`, ...blocks].filter(Boolean).join("\n\n")}`,
    select: title,
  };
}

/**
 * In place of the guide's table, if it has one.
 * @param {string} markdown
 * @param {{name: string, text: string}} table
 * @returns {Edit}
 */
export function setTable(markdown, { name, text }) {
  const [{ table }, block] = [outline(markdown), `## Table: ${name}\n\n\`\`\`csv\n${text}\`\`\``];
  if (table) return { from: table.from, to: table.to, insert: block };
  return { from: markdown.trimEnd().length, to: markdown.length, insert: `\n\n${block}\n` };
}

/** @param {string} use */
export const frontMatter = (use) => `---\nFormat: ${FORMAT}\nUse: ${use}\n---\n`;

/** @param {string} markdown */
const frontMatterIn = (markdown) => /^\s*-{3,} *\n.*?^-{3,} *\n/msy.exec(markdown)?.[0] ?? "";

/** @param {string} markdown */
export const useOf = (markdown) =>
  /^\s*use\s*:\s*homework/im.test(frontMatterIn(markdown)) ? "homework" : "lesson";

/**
 * @param {string} markdown
 * @param {string} use
 * @returns {Edit}
 */
export function setUse(markdown, use) {
  const front = frontMatterIn(markdown);
  if (!front) return { from: 0, to: 0, insert: frontMatter(use) };
  const line = /^ *use *:.*\n/im.exec(front);
  const from = line?.index ?? front.lastIndexOf("\n---") + 1;
  return { from, to: from + (line?.[0].length ?? 0), insert: `Use: ${use}\n` };
}

/**
 * @param {string} markdown
 * @param {Edit} edit
 */
export const edited = (markdown, { from, to, insert }) =>
  markdown.slice(0, from) + insert + markdown.slice(to);
