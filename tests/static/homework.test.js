// An instructor's guide, its student's copy, its link, each student's numbers, and the hand-in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { deflateRawSync } from "node:zlib";
import { findMistakes, findMistakesInRun } from "../../static/guide/check-names.js";
import { parseExpression } from "../../static/guide/expression.js";
import { parseGuide } from "../../static/guide/parse.js";
import { readHandIn, writeHandIn } from "../../static/homework/hand-in.js";
import { guideLink, readGuideLink } from "../../static/homework/link.js";
import { normalId, pictureFor, pictureToMark, practiceSeed } from "../../static/homework/student.js";
import { studentCopy, wordingOf } from "../../static/homework/student-copy.js";
import { damage, seeded } from "./seeded.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const { labs } = JSON.parse(read("../../.cache/labs/catalogue.json"));
const MASTER = read("worksheet.md");
const master = parseGuide(MASTER);
const lineOf = (text) => MASTER.slice(0, MASTER.indexOf(text)).split("\n").length;
const edited = (from, to) => {
  assert.ok(MASTER.includes(from), from);
  return MASTER.replace(from, to);
};
const firstMistake = (text) => {
  try {
    return findMistakes(parseGuide(text), { labs, templates: [{ name: "loocv-fits" }] })[0];
  } catch (error) {
    return error;
  }
};

test("a worksheet has its kinds, marks and table, and no mistakes", () => {
  assert.deepEqual(
    master.steps.map(({ check }) => `${check.kind} ${check.marks}`),
    ["number 2", "choice 1", "goal 1.5", "written 3", "practice 1"],
  );
  assert.deepEqual([master.use, master.copy, master.table.name], ["homework", "master", "marks.csv"]);
  assert.equal(firstMistake(MASTER), undefined);
});

test("a file as people save it reads like a clean one", () => {
  const [steps, table] = MASTER.split(/(?=## Table)/);
  for (const text of [
    `\uFEFF${MASTER.replaceAll("\n", "\r\n")}`,
    MASTER.replaceAll("\n", "\r"),
    `\n${steps.replaceAll("\n", " \t\n")}${table}`,
    MASTER.replaceAll("  >", "\t>").replace("[x]", "[X]").replace("[ ]", "[]"),
    MASTER.replaceAll("\n- ", "\n  * ").replaceAll("  >", ">"),
    MASTER.replaceAll("### ", "###").replace("Number:", "number :").replace("Answer:", "ANSWER:"),
    MASTER.replace("Use: homework", "use:\u00a0Homework").replace("degree=7", "degree = 7"),
    MASTER.replaceAll("](#/", "](https://example.org/lab/#/"),
  ]) {
    assert.equal(studentCopy(text), studentCopy(MASTER));
    assert.equal(firstMistake(text), undefined);
    assert.equal(parseGuide(text).steps[1].check.options[1].right, true);
  }
  const condition = parseExpression("{learner} == “tree” AND { k } ≥ 2 × 2 − 1e0");
  assert.equal(
    condition((name) => ({ learner: "tree", k: 3 })[name]),
    true,
  );
});

test("a mistake gets its line and a remedy, above all one that would hand out a key", () => {
  for (const [from, to, remedy, at = from] of [
    ["Format: 1", "Format: 2", /later format/],
    ["Use: homework", "Use: homwork", /Use: homework/],
    ["Five questions", "Use: homework\n", /very top/],
    ["### Number:", "#### Number:", /belongs under a question/, "- Answer:"],
    ["### Choice:", "Choice:", /belongs under a question/, "- [x]"],
    ["- [x] Only fall", "  - Answer: B", /begin a line with/],
    ["- Marks: 2", "- Marks: two", /a number from 0 to 100/],
    ["- Marks: 2", "- Within: 1", /already has/],
    ["{picked}", "constructor", /Expected a number/],
    ["{picked}", `${"(".repeat(1500)}1${")".repeat(1500)}`, /at most 200/],
    ["{picked}", "{control:__proto__}", /not a control/],
    ["degree=7", "degree=99", /whole number from/],
    ["n=40", "n=1e99", /whole number from/],
    ["n=40", "__proto__=1", /not a setting/],
    ["n=40", "reading=x", /not a setting/],
    ["#/k-fold?n=40", "#/practice?", /cannot be a picture/],
    ["#/k-fold?n=40", "#/constructor?", /no lab called/],
    ["chosen,cv,degree", "chosen,cv,seed", /needs a control/],
    ["loocv-fits", "constructor", /no question called/],
    ["Five questions", "Five \uFFFD", /UTF-8/],
    ["```csv\n", "", /between/, "## Table"],
    [MASTER.slice(MASTER.indexOf("## Table")), "", /needs a table/, "data=mine"],
  ]) {
    const mistake = firstMistake(edited(from, to));
    assert.match(mistake.remedy, remedy);
    assert.equal(mistake.line, lineOf(at), to);
  }
  const inRun = (name) =>
    findMistakesInRun(
      master.steps[2],
      labs.find(({ id }) => id === "k-fold"),
      [{ name, label: name }],
    );
  assert.deepEqual([inRun("picked"), inRun("cv")[0].line], [[], lineOf("{picked}")]);
});

test("limits refuse a guide that is too large in any way", () => {
  const steps = (count) =>
    `# T\n${Array.from({ length: count }, (_, n) => `## Шаг ${"я".repeat(n)}\n`).join("")}`;
  assert.equal(parseGuide(steps(50)).steps.length, 50);
  assert.throws(() => parseGuide(steps(61)), /Line 62: .* at most 60 steps/);
  assert.throws(() => parseGuide(MASTER + "é".repeat(250_000)), /at most 500 kB/);
  assert.throws(() => parseGuide(edited("19,1,32,170\n", "19,1,32,170\n".repeat(35_000))), /at most 400 kB/);
  assert.throws(() => parseGuide(edited("Five", "a\n".repeat(3000))), /over 4000 characters/);
  assert.throws(() => parseGuide(edited("- [x]", `${"- [ ] a\n".repeat(7)}- [x]`)), /at most 8 options/);
  const bomb = deflateRawSync(Buffer.alloc(10_000_000, 32)).toString("base64url");
  assert.throws(() => readGuideLink(bomb), /at most 500 kB/);
  assert.throws(() => readGuideLink("A".repeat(16_001)), /too long/);
  const below = seeded();
  const rows = Array.from({ length: 5000 }, () => `${below(1e6)},1,2,3\n`).join("");
  assert.throws(() => guideLink(edited("19,1,32,170\n", rows)), /too long for a link/);
});

test("a student's copy has no key, and is the same whatever the keys are", () => {
  const copy = studentCopy(MASTER);
  assert.doesNotMatch(copy, /SECRET|7771|picked|\[x\]|degree=7|errors\.training/);
  assert.equal(studentCopy(edited("[ ] Fall", "[x] Fall").replace("[x] Only", "[ ] Only")), copy);
  assert.equal(studentCopy(copy), copy);
  assert.equal(readGuideLink(guideLink(MASTER)), copy);
  assert.throws(() => parseGuide(copy.replace("[ ] Only", "[x] Only")), /holds no answers/);
});

test("a damaged master is refused by line, or else gives a copy with the same wording and no key", () => {
  const below = seeded(2);
  const scraps = [
    "\n",
    "\n## ",
    "\n### ",
    "\n  ",
    "\n- [X] ",
    "\n> ",
    "\t",
    "\r",
    "```",
    "---",
    "\u2028",
    "%",
    ")",
  ];
  let copied = 0;
  for (let turn = 0; turn < 3000; turn++) {
    const text = damage(MASTER, below, scraps);
    let guide;
    try {
      guide = parseGuide(text);
    } catch (error) {
      assert.ok(error.line >= 1 && error.remedy, text);
      continue;
    }
    findMistakes(guide, { labs });
    if (guide.use === "lesson") continue;
    const copy = studentCopy(text);
    assert.deepEqual(wordingOf(parseGuide(copy)), wordingOf(guide), text);
    assert.doesNotMatch(copy, /^\W*(\[x\]|(Answer|When|Model answer):)/im, text);
    // Damage can move a key's words into what students are meant to read, but nothing else may carry them.
    const seen = guide.steps.map(({ title, text, picture, check }) => [
      [title, text, picture, check?.question, check?.options?.map((option) => option.text)],
    ]);
    const visible = JSON.stringify([guide.title, guide.summary, guide.table, seen]);
    assert.equal(/SECRET|7771/.test(copy), /SECRET|7771/.test(visible), text);
    copied++;
  }
  assert.ok(copied > 500 && copied < 2500);
});

test("the wording changes with what a student sees, and for those questions alone", () => {
  const before = wordingOf(master);
  for (const [from, to, changed] of [
    ["{cv} + 0", "{cv} + 1", []],
    ["Within: 0.005", "Within: 0.01", []],
    ["Marks: 3", "Marks: 4", []],
    ["The table shows", "The table\nshows", []],
    ["Only fall", "Only rise", ["the-training-error"]],
    ["19,1,32", "19,1,33", ["our-own-marks"]],
    ["n=40", "n=50", ["the-error", "the-training-error", "the-best-degree", "our-own-marks"]],
  ]) {
    const { guide, questions } = wordingOf(parseGuide(edited(from, to)));
    assert.deepEqual(
      Object.keys(questions).filter((key) => questions[key] !== before.questions[key]),
      changed,
    );
    assert.equal(guide === before.guide, !changed.length);
  }
});

test("a link that is cut short anywhere gets a sentence, and one that email wrapped still opens", () => {
  const link = guideLink(MASTER);
  for (let end = link.indexOf("=") + 1; end < link.length; end++)
    assert.throws(() => readGuideLink(link.slice(0, end)), /incomplete or damaged/, String(end));
  assert.equal(readGuideLink(`${link.slice(0, 76)}\r\n ${link.slice(76)}).`), studentCopy(MASTER));
});

test("an ID gives the same numbers however it is typed, and they never change", () => {
  assert.deepEqual([" Ab 12\u200b", "ＡＢ１２", "STRAẞE", "straße"].map(normalId), [
    "ab12",
    "ab12",
    "strasse",
    "strasse",
  ]);
  const seedOf = (place, id, guide = master) => pictureFor(guide, place, id, undefined, labs).values.seed;
  assert.equal(seedOf(0, " AB 12"), seedOf(2, "ab12", parseGuide(studentCopy(MASTER))));
  assert.equal(new Set(Array.from({ length: 300 }, (_, n) => seedOf(0, `s${n}`))).size, 300);
  assert.equal(seedOf(1, "ab12"), 0);
  assert.equal(seedOf(0, "ab12", parseGuide(studentCopy(edited("- Marks: 2", "- Numbers: same")))), 0);
  // Work that is under way, and hand-ins, depend on these.
  assert.deepEqual(
    [seedOf(0, "ab12"), practiceSeed("ab12", master.steps[4]), wordingOf(master).guide],
    [985765135, 643487960, "d042c6d27a1d5de2"],
  );
});

test("only a step's own controls are honoured, within their limits, and At overrides them", () => {
  const response = { settings: { degree: "1e9", seed: "1", n: "10", file: "x" } };
  const own = pictureFor(master, 0, "ab12", undefined, labs).values;
  const highest = labs.find(({ id }) => id === "k-fold").settings.find(({ name }) => name === "degree").max;
  assert.deepEqual(pictureToMark(master, 0, "ab12", response, labs).values, { ...own, degree: highest });
  const fixed = parseGuide(edited("- Marks: 2", "- At: degree=3"));
  assert.equal(pictureToMark(fixed, 0, "ab12", response, labs).values.degree, 3);
});

test("a hand-in reads back, and a damaged one is read whole or refused with a sentence", () => {
  const responses = { "the-error": { answer: "0,25", settings: { degree: "4" }, recheck: true } };
  const { text } = writeHandIn(master, " AB 12 ", responses, new Date(0));
  const back = readHandIn(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
  assert.deepEqual([back.id, back.wording], ["AB 12", wordingOf(master)]);
  assert.equal(JSON.stringify(back.responses), '{"the-error":{"answer":"0,25","settings":{"degree":"4"}}}');
  assert.equal(back.responses.constructor, undefined);
  assert.throws(() => readHandIn(text.replace('"version": 1', '"version": 2')), /later format/);
  assert.throws(() => readHandIn(text + " ".repeat(2e6)), /too large/);
  assert.throws(() => readHandIn("[".repeat(1e5)), /not a file that/);

  const below = seeded(3);
  const odd = [
    "null",
    "7",
    "[]",
    "{}",
    '""',
    "true",
    '{"__proto__":{"answer":"x"}}',
    `"${"x".repeat(9000)}"`,
  ];
  let accepted = 0;
  for (let turn = 0; turn < 3000; turn++) {
    const swap = (value) => (below(12) ? value : JSON.parse(odd[below(odd.length)]));
    const damaged =
      turn % 2 ? damage(text, below) : JSON.stringify(JSON.parse(text, (_, value) => swap(value)));
    let handIn;
    try {
      handIn = readHandIn(damaged);
    } catch (error) {
      assert.match(error.message, /^This .*\.$/);
      continue;
    }
    assert.ok(normalId(handIn.id));
    for (const { answer, settings } of Object.values(handIn.responses))
      assert.ok([answer, ...Object.values(settings)].every((value) => typeof value === "string"));
    accepted++;
  }
  assert.ok(accepted > 200 && accepted < 2000);
});
