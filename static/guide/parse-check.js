// Reads the question of a step. No DOM.
import { LIMITS } from "../homework/limits.js";
import { parseExpression } from "./expression.js";
import { isFilled, mistake, readPicture } from "./lines.js";

/**
 * @import {Expression} from "./expression.js"
 * @import {Line, Picture} from "./lines.js"
 *
 * @typedef {object} Asked What every check has. A reply that was left out is "".
 * @property {string} question
 * @property {number} line
 * @property {number} marks
 * @property {boolean} sameNumbers Whether every student gets the instructor's draws.
 * @property {Picture} [reveal]
 *
 * @typedef {{text: string, right: boolean, reply: string}} Option
 * @typedef {{value: Expression, reply: string}} Slip
 * @typedef {Asked & {kind: "choice", options: Option[]}} Choice
 * @typedef {Asked & {kind: "goal", when: Expression, solution: Picture, reply: string}} Goal
 * @typedef {Asked & {kind: "number", answer: Expression, answerLine: number, within: number, rate: boolean, at?: Picture, slips: Slip[], hint?: string, reply: string}} Sum
 * @typedef {Asked & {kind: "written", model: string}} Written
 * @typedef {Asked & {kind: "practice", template: string}} Practice
 * @typedef {Asked & {kind: "code", exercise: string, hints: string[], reply: string}} Code
 * @typedef {Choice | Goal | Sum | Written | Practice | Code} Check
 *
 * @typedef {Line & {name: string, reply: string}} Item
 */

/** @type {Record<string, string[]>} The items that each kind of check takes. */
const ITEMS = {
  choice: ["[ ]", "[x]", "Marks", "Reveal"],
  goal: ["When", "Show me", "Then", "Marks", "Numbers", "Reveal"],
  number: ["Answer", "Within", "At", "Slip", "Hint", "Then", "Marks", "Numbers", "Reveal"],
  written: ["Model answer", "Marks", "Numbers"],
  practice: ["Marks", "Numbers"],
  code: ["Exercise", "Hint", "Then"],
};
const NAMES = [...new Set(Object.values(ITEMS).flat())];
const IN_A_STUDENTS_COPY = ["[ ]", "Within", "Marks", "Numbers"];
const KEYS = ["[x]", "When", "Answer", "Model answer"];

/** @type {Expression} Stands for the key in a student's copy. */
const WITHHELD = Object.assign(() => Number.NaN, { names: [] });

/**
 * The name and the text of a list's item, however it was spaced or capitalised.
 * @param {Line} line
 */
function itemIn({ text }) {
  const [, box, word = "", rest = ""] =
    /^[-*+] ?(?:\[([ x]{0,3})\]|([a-z ]+):)(.*)$/is.exec(tidy(text)) ?? [];
  const wanted = box === undefined ? word.trim().toLowerCase() : box.trim() ? "[x]" : "[ ]";
  return { name: NAMES.find((name) => name.toLowerCase() === wanted) ?? "", text: rest.trim() };
}

/** @param {string} text */
const tidy = (text) => text.trim().replace(/\s+/g, " ");

/** @param {Line} line */
export const holdsKey = (line) => KEYS.includes(itemIn(line).name);

/**
 * A list's items. An indented line goes on with its item, and a quotation under an item is the reply to it.
 * @param {Line[]} lines
 * @param {string[]} names
 */
function readItems(lines, names) {
  /** @type {Item[]} */
  const items = [];
  for (const line of lines.filter(isFilled)) {
    const [item, last] = [itemIn(line), items.at(-1)];
    if (names.includes(item.name)) items.push({ ...line, ...item, reply: "" });
    else if (last && !item.name && /^[\s>]/.test(line.text)) {
      const part = last.reply || /^\s*>/.test(line.text) ? "reply" : "text";
      last[part] = tidy(`${last[part]} ${line.text.trim().replace(/^>/, "")}`);
      if (last[part].length > LIMITS.text - 10)
        throw mistake(last.number, `Shorten this item to under ${LIMITS.text - 10} characters.`);
    } else
      throw mistake(
        line.number,
        `Here, begin a line with “-” and one of: ${names.join(", ")}. Other text, and the picture, go above the “###” line.`,
      );
  }
  return items;
}

/** @param {Item} item */
function readExpression({ text, number }) {
  try {
    return parseExpression(text);
  } catch (error) {
    throw mistake(number, /** @type {Error} */ (error).message);
  }
}

/** @param {Line} item Such as `degree=5&k=10`. */
const readChanges = ({ text, number }) => readPicture(`?${text.replace(/ ?([=&]) ?/g, "$1")}`, number);

/** @param {Item | undefined} item */
function readMarks(item) {
  if (!item) return 1;
  if (!/^\d{0,3}\.?\d{1,2}$/.test(item.text) || Number(item.text) > LIMITS.marks)
    throw mistake(item.number, `Give the marks as a number from 0 to ${LIMITS.marks}, such as 2 or 0.5.`);
  return Number(item.text);
}

/** @param {Item} item */
function readTolerance({ text, number }) {
  const [, within, percent] = /^±? ?(\d{1,12}|\d{0,12}\.\d{1,12}) ?(%?)$/.exec(text) ?? [];
  if (!within) throw mistake(number, "Give a number such as 0.01, or for a rate, 1%.");
  return { within: Number(within) / (percent ? 100 : 1), rate: Boolean(percent) };
}

/**
 * @param {Item[]} items
 * @param {number} line The question's.
 * @param {boolean} copy
 */
function readOptions(items, line, copy) {
  const options = items.map(({ text, name, reply }) => ({ text, right: name === "[x]", reply }));
  if (options.length < 2 || (!copy && options.filter(({ right }) => right).length !== 1))
    throw mistake(line, "A choice needs two options or more, with the one right option marked “- [x]”.");
  if (options.length > LIMITS.options)
    throw mistake(items[LIMITS.options].number, `A choice can have at most ${LIMITS.options} options.`);
  const empty = items.find(({ text }) => !text);
  if (empty) throw mistake(empty.number, "Write the option after its box.");
  return options;
}

/**
 * @param {Line[]} lines
 * @param {boolean} copy Whether this is a student's copy, which has no keys.
 * @returns {Check}
 */
export function readCheck([heading, ...lines], copy) {
  const line = heading.number;
  const [, word = "", question] = /^([a-z]+) ?: ?(\S.*)$/is.exec(tidy(heading.text)) ?? [];
  const kind = word.toLowerCase();
  if (!Object.hasOwn(ITEMS, kind))
    throw mistake(
      line,
      "Begin a question with “Choice:”, “Number:”, “Goal:”, “Written:” or “Practice:”, and then ask it.",
    );
  const items = readItems(lines, ITEMS[kind]);
  const stray = copy && items.find(({ name, reply }) => reply || !IN_A_STUDENTS_COPY.includes(name));
  if (stray) throw mistake(stray.number, "A student's copy holds no answers. Edit the master copy instead.");

  /** @param {string[]} names */
  const all = (...names) => items.filter(({ name }) => names.includes(name));
  /**
   * @param {string} name
   * @returns {Item | undefined}
   */
  function optional(name) {
    const [item, second] = all(name);
    if (second) throw mistake(second.number, `This question already has a line “- ${name}:”. Remove one.`);
    return item;
  }
  /** @param {string} name */
  function one(name) {
    const item = optional(name);
    if (!item) throw mistake(line, `This question needs a line that begins “- ${name}:”.`);
    return item;
  }
  /** @param {string} name */
  const key = (name) => (copy ? WITHHELD : readExpression(one(name)));
  /** @param {string} name */
  const changes = (name) => optional(name) && readChanges(one(name));

  const numbers = optional("Numbers");
  if (numbers && !/^(same|own)$/i.test(numbers.text))
    throw mistake(numbers.number, "Write “same” to give every student your numbers, or else “own”.");
  const asked = {
    question,
    line,
    marks: readMarks(optional("Marks")),
    sameNumbers: kind === "choice" || numbers?.text.toLowerCase() === "same",
    reveal: changes("Reveal"),
  };
  const reply = optional("Then")?.text ?? "";

  if (kind === "choice") return { kind, ...asked, options: readOptions(all("[ ]", "[x]"), line, copy) };
  if (kind === "practice") return { kind, ...asked, template: question.toLowerCase() };
  if (kind === "written") {
    const model = optional("Model answer");
    return { kind, ...asked, model: `${model?.text ?? ""} ${model?.reply ?? ""}`.trim() };
  }
  if (kind === "goal")
    return {
      kind,
      ...asked,
      when: key("When"),
      solution: changes("Show me") ?? readPicture("", line),
      reply,
    };
  if (kind === "code") {
    const { text: exercise, number } = one("Exercise");
    if (!/^[a-z]\w*$/.test(exercise))
      throw mistake(number, "Name a Python file beside the guide, without “.py”.");
    return { kind, ...asked, exercise, hints: all("Hint").map(({ text }) => text), reply };
  }
  return {
    kind: "number",
    ...asked,
    answer: key("Answer"),
    answerLine: optional("Answer")?.number ?? line,
    ...readTolerance(one("Within")),
    at: changes("At"),
    hint: all("Hint")[0]?.text,
    slips: all("Slip").map((item) => ({ value: readExpression(item), reply: item.reply })),
    reply,
  };
}
