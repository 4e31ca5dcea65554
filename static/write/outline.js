// Where a draft's parts are, even while it has mistakes, and the edits that the buttons make to it. No DOM.
import { headingIn, readPicture } from "../guide/lines.js";
import { FORMAT } from "../guide/parse.js";
import { toAddress } from "../shell/address.js";

/**
 * @typedef {{from: number, to: number, insert: string, select?: string}} Edit `select` is a part of `insert`.
 * @typedef {{number: number, text: string, from: number, to: number}} Line
 * @typedef {{title: string, from: number, to: number, lines: Line[], picture?: Line, question?: Line}} Part `to` ends its last filled line.
 * @typedef {{lab: string, settings: [string, string][], show: string[]}} Picture
 */

/** @param {Line} line */
const isPictureLine = ({ text }) => /^\s*\[picture\]/i.test(text);

/** @param {string} markdown */
export function outline(markdown) {
  /** @type {(Part & {isTable: boolean})[]} */
  const parts = [];
  let [from, fenced] = [0, false];
  for (const [index, text] of markdown.split("\n").entries()) {
    const line = { number: index + 1, text, from, to: from + text.length };
    const title = fenced ? undefined : headingIn(line, 2);
    if (title !== undefined)
      parts.push({ title, from, to: line.to, lines: [], isTable: /^table:/i.test(title) });
    from = line.to + 1;
    const part = parts.at(-1);
    if (!part || !text.trim()) continue;
    part.to = line.to;
    part.lines.push(line);
    if (part.isTable && text.startsWith("```")) fenced = !fenced;
    if (isPictureLine(line)) part.picture ??= line;
    if (headingIn(line, 3) !== undefined) part.question ??= line;
  }
  return { steps: parts.filter(({ isTable }) => !isTable), table: parts.find(({ isTable }) => isTable) };
}

/**
 * The step that a place in the text belongs to. The title belongs to the first.
 * @param {Part[]} steps
 * @param {number} position
 */
export const placeAt = (steps, position) =>
  Math.max(
    0,
    steps.findLastIndex(({ from }) => from <= position),
  );

/** @param {Line} line */
export const pictureIn = ({ text, number }) =>
  readPicture(text.slice(text.indexOf("#"), text.lastIndexOf(")")), number);

/** @param {Picture} picture */
export const pictureLine = ({ lab, settings, show }) => `[Picture](${toAddress(lab, settings, { show })})`;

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
 * The words in the links and questions of the last steps, while they are in one lab. A setting among them may carry
 * on into a step that is added next, unless that step sets it.
 * @param {string} markdown
 * @param {string} lab
 */
export function namesCarriedOn(markdown, lab) {
  const { steps } = outline(markdown);
  const first = steps.findLastIndex(({ picture }) => !picture || pictureIn(picture).lab !== lab) + 1;
  const lines = steps.slice(first).flatMap((step) => step.lines);
  const setting = lines.filter((line) => isPictureLine(line) || line.text.includes("="));
  return new Set(setting.flatMap(({ text }) => text.match(/[\w-]+/g) ?? []));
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
