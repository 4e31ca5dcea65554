// What students get of a master copy, and a fingerprint of what they saw. No DOM.
import { FORMAT, parseGuide } from "../guide/parse.js";
import { linkedSettings } from "../guide/picture.js";
import { toAddress } from "../shell/address.js";
import { shows } from "../shell/show.js";
import { fingerprint } from "./fingerprint.js";
import { DATA, OWN_TABLE, uploadOf } from "./guide-lab.js";

/**
 * @import {Check, Guide, Step} from "../guide/parse.js"
 * @typedef {{guide: string, questions: Record<string, string>}} Wording `questions` is by the step's key.
 */

/**
 * A number's tolerance, as its guide would write it.
 * @param {{within: number, rate: boolean}} check
 */
export const toleranceOf = ({ within, rate }) =>
  (within * (rate ? 100 : 1)).toLocaleString("en", {
    useGrouping: false,
    maximumFractionDigits: 12,
  }) + (rate ? "%" : "");

/** @param {Check} check */
const writeCheck = (check) =>
  [
    `### ${check.kind[0].toUpperCase()}${check.kind.slice(1)}: ${check.question}\n`,
    ...(check.kind === "choice" ? check.options.map(({ text }) => `- [ ] ${text}`) : []),
    ...(check.kind === "number" ? [`- Within: ${toleranceOf(check)}`] : []),
    ...(check.sameNumbers && check.kind !== "choice" ? ["- Numbers: same"] : []),
    `- Marks: ${check.marks}`,
  ].join("\n");

/** @param {Step} step */
const writeStep = ({ title, text, picture, check }) => [
  `## ${title}`,
  text,
  picture && `[Picture](${toAddress(picture.lab, picture.settings, { show: picture.show })})`,
  check && writeCheck(check),
];

/**
 * The Markdown to hand out. Homework is written afresh from the parts that students may see, so nothing else can
 * slip through. A lesson needs its keys, and comes back as it is. Throws the guide's first mistake.
 * @param {string} markdown
 */
export function studentCopy(markdown) {
  const { title, summary, use, table, steps } = parseGuide(markdown);
  if (use === "lesson") return markdown;
  const blocks = [
    `---\nFormat: ${FORMAT}\nUse: homework\nCopy: student\n---`,
    `# ${title}`,
    summary,
    ...steps.flatMap(writeStep),
    table && `## Table: ${table.name}\n\n\`\`\`csv\n${table.text}\`\`\``,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** @param {string} text Wrapping its lines anew does not reword it. */
const words = (text) => text.trim().split(/\s+/).join(" ");

/**
 * @param {Guide} guide
 * @param {number} place
 */
function stepWording({ steps, table }, place) {
  const { title, text, picture, check } = steps[place];
  const settings = linkedSettings(steps, place).sort(([a], [b]) => (a < b ? -1 : 1));
  const onTable =
    new Map(settings).get(DATA) === OWN_TABLE || shows(picture?.show ?? [], "control", { name: DATA });
  return fingerprint([
    words(title),
    words(text),
    picture && [picture.lab, settings, picture.show, onTable && table ? uploadOf(table).id : ""],
    check && [check.kind, check.question, check.sameNumbers],
    check?.kind === "choice" && check.options.map((option) => option.text),
  ]);
}

/**
 * The same for a master and its student's copy. Keys, tolerances and marks play no part.
 * @param {Guide} guide
 * @returns {Wording}
 */
export function wordingOf(guide) {
  const steps = guide.steps.map((_, place) => stepWording(guide, place));
  // With no prototype, a step may be called "constructor".
  const questions = Object.create(null);
  for (const [place, { key, check }] of guide.steps.entries()) if (check) questions[key] = steps[place];
  return { guide: fingerprint([words(guide.title), words(guide.summary), steps]), questions };
}
