// node try_keys.js CATALOGUE FILE COUNT tries a worksheet as "Hand out" does. Python does each run, a line at a time.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { findMistakes } from "../../static/guide/check-names.js";
import { named } from "../../static/guide/numbers.js";
import { parseGuide } from "../../static/guide/parse.js";
import { guideLink } from "../../static/homework/link.js";
import { pictureToMark } from "../../static/homework/student.js";
import { tryKeys } from "../../static/write/try-keys.js";

const [catalogue, file, count] = process.argv.slice(2);
const { labs } = JSON.parse(readFileSync(catalogue, "utf8"));
const markdown = readFileSync(file, "utf8");
const guide = parseGuide(markdown);
const ids = Array.from({ length: Number(count) }, (_, index) => `s${1000 + index}`);
const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function run(lab, values) {
  console.log(JSON.stringify({ lab, values, table: guide.table?.text }));
  return JSON.parse((await replies.next()).value);
}

async function outline({ key, check }, place) {
  const cases = [];
  for (const id of ids.slice(0, { number: ids.length, choice: 1 }[check.kind] ?? 0)) {
    const { lab, values } = pictureToMark(guide, place, id, undefined, labs);
    const { readouts } = await run(lab, values);
    const own = labs.find((each) => each.id === lab);
    cases.push({ lab, values, key: check.answer?.((name) => named(name, own, values, readouts).value) });
  }
  return { ...check, key, cases };
}

const { faults, untried } = await tryKeys(guide, { ids, labs, run });
const questions = [];
for (const [place, step] of guide.steps.entries()) questions.push(await outline(step, place));
const problems = [...findMistakes(guide, { labs }), ...faults].map(({ message }) => message);
console.log(
  JSON.stringify({ problems, untried, questions, link: guideLink(markdown), table: guide.table?.text }),
);
