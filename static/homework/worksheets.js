// The site's own worksheets.
import first from "../../lab/worksheets/worksheet-1.md";
import second from "../../lab/worksheets/worksheet-2.md";
import third from "../../lab/worksheets/worksheet-3.md";
import { studentCopy } from "./student-copy.js";

export const WORKSHEETS = new Map(
  [first, second, third].map((markdown, index) => [`worksheet-${index + 1}`, markdown]),
);

/**
 * Every character is compared, since a title or a fingerprint could be imitated.
 * @param {string} markdown A student's copy.
 */
export const isOurs = (markdown) =>
  [...WORKSHEETS.values()].some((master) => studentCopy(master) === markdown);
