import assert from "node:assert/strict";
import { test } from "node:test";
import { matchKey, plainNumber } from "../../static/guide/number-key.js";
import { parseGuide } from "../../static/guide/parse.js";

const SCREEN = {
  cv: { value: 0.097649, text: "0.0976" },
  se: { value: 1.26, text: "1.3" },
  cost: { value: 12345.4, text: "12,345" },
  large: { value: 1234.56, text: "1,234.6" },
  tiny: { value: -0.000123, text: "−1.2×10⁻⁴" },
  share: { value: 0.94625, text: "94.6%" },
};

async function nearest(typed, values, { within }) {
  const match = values.findIndex((value) => Math.abs(value - Number(plainNumber(typed))) <= within + 1e-12);
  return { match: match < 0 ? null : match, problem: "" };
}

async function matched(answer, typed) {
  const markdown = `# T\n## A\n### Number: ?\n- Answer: ${answer}\n- Within: 0.000001\n- Slip: {cv} * 5\n`;
  return (await matchKey(typed, parseGuide(markdown).steps[0].check, (name) => SCREEN[name], nearest)).match;
}

test("the text on screen is right, however fine the tolerance", async () => {
  for (const [name, { text }] of Object.entries(SCREEN))
    assert.equal(await matched(`{${name}}`, text), 0, name);
  assert.equal(await matched("{share}", "94.6"), 0);
  assert.equal(await matched("{cv}", "0.098"), 0);
});

test("working from the screen is right, and so is the exact answer", async () => {
  for (const typed of ["2.6976", "2.698", "2.617649"])
    assert.equal(await matched("{cv} + 2 * {se}", typed), 0);
  assert.equal(await matched("2 * {large}", "2,469.2"), 0);
  assert.equal(await matched("2 * {tiny}", "−2.4×10⁻⁴"), 0);
});

test("other numbers stay wrong, and a slip is named from rounded numbers too", async () => {
  for (const typed of ["0.0977", "0.097", "0.1", "0"]) assert.equal(await matched("{cv}", typed), null);
  assert.equal(await matched("2 * {se}", "1.3"), null);
  assert.equal(await matched("{cv}", "0.488"), 1);
});
