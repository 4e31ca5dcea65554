// Practice's question templates, which Python sets and marks: see lab/practice/in_guides.py.
import { python } from "../python/client.js";

/**
 * @typedef {{name: string, topic: string, kind: "MCQ" | "MSQ" | "NAT", example: string}} Template
 *
 * @typedef {object} Posed
 * @property {string} text
 * @property {string[][]} table Its heading is the first row.
 * @property {string[]} options With none, the student types a number.
 * @property {boolean} several
 * @property {number} within
 * @property {boolean} rate
 * @property {string} chart A view with one figure, or "".
 *
 * @typedef {{right: boolean, problem: string, note: string, key: string, solution: string}} Judged
 */

/**
 * @param {string} name
 * @param {object} values
 */
const call = (name, values) => python.call("practice", values, ["in_guides", name]);

/** @returns {Promise<Template[]>} */
export const listTemplates = () => call("templates", {});

/**
 * @param {string} template
 * @param {number} seed
 * @returns {Promise<Posed | null>} Null if there is no such template.
 */
export const askTemplate = (template, seed) => call("ask", { template, seed });

/**
 * @param {string} template
 * @param {number} seed
 * @param {string} response The number as typed, or the letters chosen, such as "AC".
 * @returns {Promise<Judged>}
 */
export const markTemplate = (template, seed, response) => call("judge", { template, seed, response });
