// The guide format, and what `show=` keeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { parseExpression } from "../../static/guide/expression.js";
import { parseGuide } from "../../static/guide/parse.js";
import { pictureAt } from "../../static/guide/picture.js";
import { shows } from "../../static/shell/show.js";
import { damage, seeded } from "./seeded.js";

const manual = readFileSync(new URL("../../docs/guides.md", import.meta.url), "utf8");
const EXAMPLE = /```markdown\n(.*?)```/s.exec(manual)[1];
const parse = (text) => parseGuide(text, ["k-fold"]);

test("the manual's example has one check of each kind, with either line ending", () => {
  for (const text of [EXAMPLE, EXAMPLE.replaceAll("\n", "\r\n")]) {
    const [goal, choice, number] = parse(text).steps.map(({ check }) => check);
    assert.deepEqual(goal.solution.settings, [["degree", "5"]]);
    assert.deepEqual(choice.options[0], {
      text: "Only fall",
      right: true,
      reply: "The reply to this option.",
    });
    assert.deepEqual([number.within, number.slips[0].value(() => 2)], [0.005, 10]);
  }
});

test("a mistake is reported by its line", () => {
  for (const [right, wrong] of [
    ["- When: {degree} = {picked}", "- When: {degree} = alert(1)"],
    ["- Within: 0.005", "- Within: a little"],
    ["- Show me: degree=5", "- Shown: degree=5"],
    ["[Picture](#/k-fold?show=errors.k-fold)", "[Picture](https://example.org/)"],
    ["### Number: Combine the five errors into one.", "### Sum: Add them."],
    ["## A number", "## A choice"],
  ]) {
    const line = EXAMPLE.split("\n").indexOf(right) + 1;
    assert.throws(
      () => parse(EXAMPLE.replace(`${right}\n`, `${wrong}\n`)),
      new RegExp(`^Error: Line ${line}: `),
    );
  }
});

test("a step that asks for code has an exercise and hints, and no picture", () => {
  const asked = [...manual.matchAll(/```markdown\n(.*?)```/gs)][1][1];
  const guide = (body) => parse(`# Title\n## Step\n${body}`);
  const { kind, exercise, hints } = guide(asked).steps[0].check;
  assert.deepEqual([kind, exercise, hints.length], ["code", "split", 1]);
  assert.throws(() => guide(`[Picture](#/k-fold)\n${asked}`), /Line 3: The editor/);
  assert.throws(() => guide(asked.replace(": split", ": split.py")), /Line 5: Name a Python file/);
});

test("a damaged guide is either read or refused by line", () => {
  const below = seeded();
  let refused = 0;
  for (let turn = 0; turn < 3000; turn++) {
    try {
      parse(damage(EXAMPLE, below));
    } catch (error) {
      assert.match(error.message, /^Line \d+: \S/);
      refused++;
    }
  }
  assert.ok(refused > 500 && refused < 2900);
});

test("expressions follow the usual order of operations", () => {
  const values = { "true-error": 4, learner: "tree", none: Number.NaN };
  for (const [text, expected] of [
    ["1 + 2 * {true-error} - 3 / 2", 7.5],
    ["-(1 - 3) * 2", 4],
    ["8 / 4 / 2", 1],
    ['{learner} = "tree" and 1 > 2 or 3 >= 3', true],
    ["{none} < 1 or {none} >= 1", false],
  ])
    assert.equal(
      parseExpression(text)((name) => values[name]),
      expected,
    );
});

test("a goal that was passed over counts as done, and one that was met keeps the student's answer", () => {
  const { steps } = parse(EXAMPLE);
  const degreeAfter = (work) =>
    new Map(pictureAt(steps, 1, (step) => (step === steps[0] ? work : { set: {} })).settings).get("degree");
  assert.equal(degreeAfter({ set: { degree: "2" } }), "5");
  assert.equal(degreeAfter({ set: { degree: "6" }, met: true }), "6");
});

test("a shared name can be kept for one kind of part alone", () => {
  const kept = (show) => ["readout", "control"].filter((kind) => shows(show, kind, { name: "noise" }));
  assert.deepEqual(
    [kept(["noise"]), kept(["readout:noise"]), kept(["n"])],
    [["readout", "control"], ["readout"], []],
  );
});
