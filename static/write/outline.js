// Where a draft's parts are, even while it has mistakes. No DOM.
import { headingIn, isFence, isFilled, isPicture, pictureIn, tableNamed } from "../guide/lines.js";

/**
 * @typedef {{number: number, text: string, from: number, to: number}} Line
 * @typedef {{title: string, from: number, to: number, lines: Line[], picture?: Line, question?: Line}} Part `to` ends its last filled line.
 */

/** @param {string} markdown */
export function outline(markdown) {
  /** @type {(Part & {isTable: boolean})[]} */
  const parts = [];
  let [from, fenced] = [0, false];
  for (const [index, text] of markdown.split("\n").entries()) {
    const line = { number: index + 1, text, from, to: from + text.length };
    const title = fenced ? undefined : headingIn(line, 2);
    if (title !== undefined)
      parts.push({ title, from, to: line.to, lines: [], isTable: tableNamed(line) !== undefined });
    from = line.to + 1;
    const part = parts.at(-1);
    if (!part || !isFilled(line)) continue;
    part.to = line.to;
    part.lines.push(line);
    if (part.isTable && isFence(line)) fenced = !fenced;
    if (isPicture(line)) part.picture ??= line;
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
  const setting = lines.filter((line) => isPicture(line) || line.text.includes("="));
  return new Set(setting.flatMap(({ text }) => text.match(/[\w-]+/g) ?? []));
}
