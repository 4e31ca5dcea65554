// Reads a guide from its Markdown. docs/guides.md describes the format. No DOM.
import { bytesOf, GUIDE_TOO_LARGE, inKilobytes, LIMITS } from "../homework/limits.js";
import {
  headingIn,
  isFence,
  isFilled,
  isPicture,
  mistake,
  pictureIn,
  sections,
  tableNamed,
} from "./lines.js";
import { holdsKey, readCheck } from "./parse-check.js";

/**
 * @import {Line} from "./lines.js"
 * @typedef {import("./lines.js").Picture} Picture
 * @typedef {import("./lines.js").Mistake} Mistake
 * @typedef {import("./parse-check.js").Check} Check
 *
 * @typedef {object} Step
 * @property {string} title
 * @property {string} key Made from the title, and unique in its guide. Answers are kept under it.
 * @property {number} line
 * @property {string} text
 * @property {{name: string, line: number}[]} names Each `{name}` in its text and its check.
 * @property {{name: string, line: number}[]} phrases Words in braces, such as `{CV error}`, which can name nothing.
 * @property {Picture} [picture]
 * @property {Check} [check]
 *
 * @typedef {{name: string, text: string, line: number}} Table
 *
 * @typedef {object} Guide
 * @property {string} title
 * @property {string} summary
 * @property {"lesson" | "homework"} use
 * @property {"master" | "student"} copy
 * @property {Table} [table]
 * @property {Step[]} steps
 */

export const FORMAT = 1;
const FRONT_MATTER = { format: [String(FORMAT)], use: ["lesson", "homework"], copy: ["master", "student"] };

/** @param {string} markdown */
function readLines(markdown) {
  if (markdown.length > LIMITS.guide || bytesOf(markdown) > LIMITS.guide) throw mistake(1, GUIDE_TOO_LARGE);
  const texts = markdown.replace(/^\uFEFF/, "").split(/\r\n|[\r\n]/);
  const garbled = texts.findIndex((text) => text.includes("\0") || text.includes("\uFFFD"));
  if (garbled >= 0)
    throw mistake(garbled + 1, "This line cannot be read. Save the guide as plain text, in UTF-8.");
  return texts.map((text, index) => ({ number: index + 1, text }));
}

/**
 * Removes the front matter from `lines`.
 * @param {Line[]} lines
 */
function takeFrontMatter(lines) {
  const isRule = (/** @type {Line | undefined} */ line) => /^-{3,}$/.test(line?.text.trim() ?? "");
  const start = lines.findIndex(isFilled);
  const end = isRule(lines[start]) ? lines.findIndex((line, at) => at > start && isRule(line)) : undefined;
  if (end === -1) throw mistake(start + 1, "Close these opening lines with another “---”.");
  const fields = (end ? lines.splice(0, end + 1).slice(start + 1, -1) : []).filter(isFilled).map((line) => {
    const [name, ...value] = line.text.toLowerCase().split(":");
    return { name: name.trim(), value: value.join(":").trim(), number: line.number };
  });
  const later = fields.find(({ name, value }) => name === "format" && Number(value) > FORMAT);
  if (later)
    throw mistake(
      later.number,
      "This guide is in a later format than this site reads. Open it on a newer site.",
    );
  const given = new Map();
  for (const { name, value, number } of fields) {
    const allowed = Object.entries(FRONT_MATTER).find(([known]) => known === name)?.[1];
    if (!allowed?.includes(value) || given.has(name))
      throw mistake(number, "Here, write “Format: 1”, and either “Use: lesson” or “Use: homework”.");
    given.set(name, value);
  }
  /** @type {Pick<Guide, "use" | "copy">} */
  const front = { use: given.get("use") ?? "lesson", copy: given.get("copy") ?? "master" };
  if (front.copy === "student" && front.use === "lesson")
    throw mistake(start + 1, "Only homework has a student's copy. Add the line “Use: homework”.");
  return front;
}

/**
 * Removes the table from `lines`, so that none of its rows is taken for a heading.
 * @param {Line[]} lines
 * @returns {Table | undefined}
 */
function takeTable(lines) {
  const start = lines.findIndex((line) => tableNamed(line) !== undefined);
  if (start < 0) return undefined;
  const { number } = lines[start];
  /**
   * @param {number} place
   * @param {(line: Line) => boolean} wanted
   */
  const after = (place, wanted) => lines.findIndex((line, at) => at > place && wanted(line));
  const opening = after(start, isFilled);
  const closing = opening >= 0 && isFence(lines[opening]) ? after(opening, isFence) : -1;
  if (closing < 0) throw mistake(number, "Put the table's rows under this line, between “```csv” and “```”.");
  const [next, rows] = [lines[after(closing, isFilled)], lines.slice(opening + 1, closing)];
  if (next && headingIn(next, 2) === undefined)
    throw mistake(next.number, "After the table, begin a new step with “## ”.");
  if (rows.some(holdsKey))
    throw mistake(number, "A question is inside this table. Close the table with “```”.");
  if (rows.filter(isFilled).length < 2)
    throw mistake(number, "A table needs a row of column names, and rows of values.");
  const text = `${rows.map((row) => row.text).join("\n")}\n`;
  if (bytesOf(text) > LIMITS.table)
    throw mistake(number, `A table can be at most ${inKilobytes(LIMITS.table)}. Remove rows or columns.`);
  const name = tableNamed(lines[start])?.slice(0, 60).trim() || "table.csv";
  lines.splice(start, closing - start + 1);
  const second = lines.find((line) => tableNamed(line) !== undefined);
  if (second) throw mistake(second.number, "A guide has one table. Remove this one, or join the two.");
  return { name, text, line: number };
}

/**
 * Words that students read. A key among them would be handed out, so it is refused.
 * @param {Line[]} lines
 */
function readText(lines) {
  const key = lines.find(holdsKey);
  if (key)
    throw mistake(key.number, "This line belongs under a question, such as “### Choice: Which is it?”.");
  // Markdown's reader slows down sharply with depth.
  const deep = lines.find(({ text }) => /^(?:\s*(?:>|[*+-](?=\s)|\d+[.)](?=\s))){7}/.test(text));
  if (deep) throw mistake(deep.number, "Nest lists and quotations at most six deep.");
  const filled = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
  const text = filled.map((line) => line.text).join("\n");
  if (text.length > LIMITS.text)
    throw mistake(filled[0].number, `This text is over ${LIMITS.text} characters. Split it with “## ”.`);
  return text;
}

/**
 * @param {Line} line
 * @param {string[] | undefined} labs
 */
function readPictureLine(line, labs) {
  const picture = pictureIn(line);
  if (!/^[a-z-]+$/.test(picture.lab) || (labs && !labs.includes(picture.lab)))
    throw mistake(line.number, "A picture is a lab's link, on a line of its own: [Picture](#/k-fold?k=5).");
  return picture;
}

/** @param {string} title */
const keyOf = (title) =>
  title
    .toLowerCase()
    .replaceAll("'", "")
    .replace(/[^\p{L}\p{M}\p{Nd}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);

/** @param {Line} line */
const namesIn = ({ text, number }) =>
  [...text.replace(/`[^`]*`/g, "").matchAll(/\{([^{}]+)\}/g)].map(([, name]) => ({ name, line: number }));

/**
 * @param {Line[]} lines
 * @param {string[] | undefined} labs
 * @param {Pick<Guide, "use" | "copy">} front
 * @returns {Step}
 */
function readStep([heading, ...lines], labs, { use, copy }) {
  const [body, asked, another] = sections(lines, 3);
  const [link, second] = body.filter(isPicture);
  if (!heading.text) throw mistake(heading.number, "Give this step a title.");
  if (another) throw mistake(another[0].number, "A step has one question. Begin a new step with “## ”.");
  if (second) throw mistake(second.number, "A step has one picture. Begin a new step with “## ”.");
  const text = readText(body.filter((line) => line !== link));
  const picture = link && readPictureLine(link, labs);
  const check = asked && readCheck(asked, copy === "student");
  if (check?.kind === "code" && use === "homework")
    throw mistake(check.line, "Homework cannot ask for code. Use “Written:” instead.");
  if (link && check?.kind === "code")
    throw mistake(link.number, "The editor takes the picture's place. Remove this line.");
  if (link && check?.kind === "practice")
    throw mistake(link.number, "A practice question brings its own picture. Remove this line.");
  if (check && !picture && (check.kind === "goal" || check.reveal || (check.kind === "number" && check.at)))
    throw mistake(check.line, "This question needs a picture in its step.");
  const braced = lines.filter((line) => line !== link).flatMap(namesIn);
  const names = braced.filter(({ name }) => !/\s/.test(name));
  // A set, such as {1, 2, 3}, is only text.
  const phrases = braced.filter(({ name }) => /\s/.test(name) && /\p{L}/u.test(name) && !name.includes(","));
  return {
    title: heading.text,
    key: keyOf(heading.text),
    line: heading.number,
    text,
    names,
    phrases,
    picture,
    check,
  };
}

/**
 * Throws the first `Mistake`. What needs the labs' settings is left to `findMistakes`, in check-names.js.
 * @param {string} markdown
 * @param {string[]} [labs] The names of the labs that there are. Without them, any name passes.
 * @returns {Guide}
 */
export function parseGuide(markdown, labs) {
  const lines = readLines(markdown);
  const front = takeFrontMatter(lines);
  const table = takeTable(lines);
  const long = lines.find(({ text }) => text.length > LIMITS.text);
  if (long) throw mistake(long.number, `Shorten this line to at most ${LIMITS.text} characters.`);
  const [opening, ...parts] = sections(
    lines.map(({ number, text }) => ({ number, text: text.trimEnd() })),
    2,
  );
  if (parts.length > LIMITS.steps)
    throw mistake(parts[LIMITS.steps][0].number, `A guide can have at most ${LIMITS.steps} steps. Split it.`);
  const first = opening.find(isFilled);
  const title = first && headingIn(first, 1);
  if (!first || !title || !parts.length)
    throw mistake(first?.number ?? 1, "A guide begins with a title, “# …”, and needs a step, “## …”.");
  const rest = opening.slice(opening.indexOf(first) + 1);
  // Taken for text, it would leave homework as a lesson, which is handed out with its keys.
  const misplaced = rest.find(({ text }) => /^\W*use\s*:\s*homework$/i.test(text));
  if (misplaced) throw mistake(misplaced.number, "Move this line to the very top, between two lines “---”.");
  const early = rest.find((line) => headingIn(line, 3) !== undefined);
  if (early) throw mistake(early.number, "A question belongs in a step. Begin one above it with “## ”.");
  const summary = readText(rest);
  const steps = parts.map((part) => readStep(part, labs, front));
  // Answers are saved under the step's title, so that they stay with it when other steps are added.
  const repeat = steps.find((step) => steps.find(({ key }) => key === step.key) !== step);
  if (repeat) throw mistake(repeat.line, "Two steps have this title. Change one of them.");
  return { title, summary, ...front, table, steps };
}
