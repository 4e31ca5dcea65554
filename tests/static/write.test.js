// What the editor objects to before a guide is handed out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { findMistakes, findMistakesInRun } from "../../static/guide/check-names.js";
import { parseGuide } from "../../static/guide/parse.js";
import { tryKeys } from "../../static/write/try-keys.js";
import { findFixedKeys, findPlaceholders } from "../../static/write/unready.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const { labs } = JSON.parse(read(".cache/labs/catalogue.json"));
const linesOf = (mistakes) => mistakes.map(({ line }) => line);
const asking = (key, { above = "[Picture](#/k-fold?show=fit,picked)", use = "homework" } = {}) =>
  parseGuide(`---\nUse: ${use}\n---\n# T\n## A\n${above}\n### Number: What?\n- Answer: ${key}\n`);

test("a fixed key is reported on its line where students' data differ, and the guide still opens", () => {
  const fixed = (...parts) => linesOf(findFixedKeys(asking(...parts), labs));
  const key = "0.0976\n- Within: 0.002";
  assert.deepEqual([fixed(key), fixed("23\n- Within: 0.5")], [[8], [8]]);
  assert.deepEqual(findMistakes(asking(key), { labs }), []);
  assert.deepEqual(fixed(`${key}\n- Numbers: same`), []);
  assert.deepEqual([fixed(key, { above: "" }), fixed(key, { use: "lesson" })], [[], []]);
  assert.deepEqual([fixed("{cv}\n- Within: 0.002"), fixed("40 / 5\n- Within: 0")], [[], []]);
});

test("a count is reported only if it was read off the instructor's own run", async () => {
  const run = async (_, { seed }) => ({ readouts: [{ name: "picked", value: seed ? 4 : 3 }], refusal: "" });
  const tried = async (key) =>
    linesOf((await tryKeys(asking(`${key}\n- Within: 0`), { ids: ["a"], labs, run })).faults);
  assert.deepEqual([await tried("3"), await tried("40 / 5")], [[8], []]);
});

test("a label or a misspelling in braces gets the name that was meant, and a set is left alone", () => {
  const readouts = [
    { name: "training-error", label: "Training error" },
    { name: "cv", label: "10-fold CV error" },
    { name: "true-error", label: "True error" },
  ];
  const lab = labs.find(({ id }) => id === "k-fold");
  const found = (text, key = "{cv}") => {
    const [step] = asking(`${key}\n- Within: 1`, { above: `[Picture](#/k-fold) \n${text}` }).steps;
    return findMistakesInRun(step, lab, readouts).map(({ remedy }) => /mean \{(.*?)\}/.exec(remedy)?.[1]);
  };
  assert.deepEqual(found("{cvv} {degre} {CV error} {Training error}"), [
    "cv",
    "degree",
    "cv",
    "training-error",
  ]);
  assert.deepEqual(found("", "{CV error}"), ["cv"]);
  assert.deepEqual(found("{zebra} {1, 2, 3} {a, b} `{CV error}`"), [undefined]);
});

test("the template's example text is found, and the worksheets have none", () => {
  assert.deepEqual(linesOf(findPlaceholders(read("static/write/template.md"))), [7, 11, 35]);
  for (const number of [1, 2, 3])
    assert.deepEqual(findPlaceholders(read(`lab/worksheets/worksheet-${number}.md`)), []);
});
