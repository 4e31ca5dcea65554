// A guide's text as numbered lines, and the mistakes that name one. No DOM.
import { readAddress } from "../shell/address.js";

/**
 * @typedef {{number: number, text: string}} Line
 * @typedef {Error & {line: number, remedy: string}} Mistake
 * @typedef {{lab: string, settings: [string, string][], show: string[], hide: string[], line: number}} Picture
 */

/**
 * @param {number} line From 1.
 * @param {string} remedy
 * @returns {Mistake}
 */
export const mistake = (line, remedy) =>
  Object.assign(new Error(`Line ${line}: ${remedy}`), { line, remedy });

/** @param {Line} line */
export const isFilled = ({ text }) => text.trim() !== "";

/** @param {Line} line */
export const isFence = ({ text }) => /^```\w*$/.test(text.trim());

/** @param {Line} line */
export const isPicture = ({ text }) => /^\[picture\]/i.test(text.trim());

/** @param {Line} line */
export const tableNamed = (line) => /^table:(.*)$/is.exec(headingIn(line, 2) ?? "")?.[1].trim();

/**
 * The text of a heading, if the line is one of this level.
 * @param {Line} line
 * @param {number} level
 */
export function headingIn({ text }, level) {
  const [, marks, words] = /^\s{0,3}(#+)(.*)$/s.exec(text) ?? [];
  return marks?.length === level ? words.trim() : undefined;
}

/**
 * The lines before the first heading, then each heading with the lines under it.
 * @param {Line[]} lines
 * @param {number} level
 */
export function sections(lines, level) {
  /** @type {Line[][]} */
  const parts = [[]];
  for (const line of lines) {
    const text = headingIn(line, level);
    if (text === undefined) parts[parts.length - 1].push(line);
    else parts.push([{ ...line, text }]);
  }
  return parts;
}

/**
 * @param {string} link
 * @param {number} line
 * @returns {Picture}
 */
export function readPicture(link, line) {
  const { path, parameters, modes } = readAddress(link);
  return { lab: path, settings: [...parameters], show: modes.show, hide: modes.hide, line };
}

/** @param {Line} line Its link may be a whole address, of which only the part from # is read. */
export const pictureIn = ({ text, number }) =>
  readPicture(/^\[picture\] ?\([^#]*(#\/.+)\)$/i.exec(text.trim())?.[1] ?? "", number);
