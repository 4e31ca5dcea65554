// The file that a student hands in. It holds responses, and no marks. No DOM.
import { bytesOf, inKilobytes, LIMITS } from "./limits.js";
import { normalId } from "./student.js";
import { wordingOf } from "./student-copy.js";

/**
 * @import {Guide} from "../guide/parse.js"
 * @import {Response} from "./student.js"
 *
 * @typedef {object} HandIn Its records go by the step's key, and have no prototype.
 * @property {string} title
 * @property {string} id As typed.
 * @property {string} saved When, by the student's own clock, in ISO 8601.
 * @property {import("./student-copy.js").Wording} wording
 * @property {Record<string, Response>} responses A blank question has none.
 */

const [FORMAT, VERSION] = ["resampling-lab-hand-in", 1];
const MOST_SETTINGS = 60;

/** @param {string} text */
const forFileName = (text) =>
  (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,30}/gu) ?? []).slice(0, 5).join("-");

/**
 * @param {Guide} guide
 * @param {string} id As typed.
 * @param {Record<string, Response | undefined>} responses By the step's key.
 * @returns {{name: string, text: string}}
 */
export function writeHandIn(guide, id, responses, now = new Date()) {
  const given = guide.steps.flatMap(({ key, check }) => {
    const response = check && Object.hasOwn(responses, key) && responses[key];
    return response ? [[key, { answer: response.answer, settings: response.settings }]] : [];
  });
  const file = {
    format: FORMAT,
    version: VERSION,
    title: guide.title,
    id: id.trim(),
    saved: now.toISOString(),
    responses: Object.fromEntries(given),
    wording: wordingOf(guide),
  };
  return {
    name: `${forFileName(`hand-in ${guide.title}`)}-${forFileName(normalId(id))}.txt`,
    text: `${JSON.stringify(file, null, 1)}\n`,
  };
}

/** @param {string} part */
const damaged = (part) => new Error(`This hand-in is damaged: its ${part} cannot be read.`);

/**
 * @param {unknown} value
 * @param {number} longest
 * @param {string} part
 */
function readText(value, longest, part) {
  if (typeof value !== "string" || value.length > longest) throw damaged(part);
  return value;
}

/**
 * @template T
 * @param {unknown} value
 * @param {number} most
 * @param {string} part
 * @param {(each: any) => T} read
 * @returns {Record<string, T>}
 */
function readRecord(value, most, part, read) {
  if (!value || typeof value !== "object" || Array.isArray(value) || Object.keys(value).length > most)
    throw damaged(part);
  const record = Object.create(null);
  for (const [key, each] of Object.entries(value)) record[key] = read(each);
  return record;
}

/** @param {string} text */
function readJson(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.includes(FORMAT)) throw new Error("This hand-in is damaged: it was cut short or edited.");
  }
}

/**
 * Throws a sentence. Whatever else the file holds is left behind.
 * @param {string} text
 * @returns {HandIn}
 */
export function readHandIn(text) {
  if (text.length > LIMITS.handIn || bytesOf(text) > LIMITS.handIn)
    throw new Error(`This file is over ${inKilobytes(LIMITS.handIn)}, which is too large for a hand-in.`);
  const file = readJson(text);
  if (file?.format !== FORMAT) throw new Error("This is not a file that “Hand in” saved.");
  if (Number.isInteger(file.version) && file.version > VERSION)
    throw new Error("This hand-in is in a later format than this site reads. Mark it on a newer site.");
  if (file.version !== VERSION) throw damaged("version");
  const id = readText(file.id, LIMITS.id, "ID");
  if (!normalId(id)) throw damaged("ID");
  /** @param {unknown} value */
  const readWording = (value) => readText(value, 16, "wording");
  return {
    title: readText(file.title, LIMITS.text, "title"),
    id,
    saved: readText(file.saved, 30, "date"),
    wording: {
      guide: readWording(file.wording?.guide),
      questions: readRecord(file.wording.questions, LIMITS.steps, "wording", readWording),
    },
    responses: readRecord(file.responses, LIMITS.steps, "answers", (response) => ({
      answer: readText(response?.answer, LIMITS.written, "answers"),
      settings: readRecord(response.settings, MOST_SETTINGS, "settings", (value) =>
        readText(value, 2 * LIMITS.text, "settings"),
      ),
    })),
  };
}
