import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { writeHandIn } from "../../static/homework/hand-in.js";
import { gradebook } from "../../static/mark/gradebook.js";
import { LIMITS } from "../../static/mark/limits.js";
import { markRows } from "../../static/mark/marks.js";
import { keyOf, readMaster, withKey } from "../../static/mark/master.js";
import { createRoster } from "../../static/mark/roster.js";
import { senderOf } from "../../static/mark/sender.js";
import { spreadsheetChanges } from "../../static/mark/spreadsheet.js";
import { TooMuch, unpack } from "../../static/mark/unpack.js";
import { toCsv } from "../../static/shell/csv.js";

const HEAD = "---\nUse: homework\n---\n# T\n";
const master = readMaster(
  `${HEAD}## A\n### Written: Why?\n- Marks: 2\n## Table: t.csv\n\`\`\`csv\nx\n1\n\`\`\`\n`,
  [],
);

const zipOf = (files, level = 6) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, each]) => [name, each.buffer ? each : strToU8(each)]),
    ),
    { level },
  );
const opened = async (bytes) => unpack([new File([bytes], "class.zip")]);
const overwrite = (bytes, old, fresh) =>
  Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll(old, fresh), "latin1");

const paper = (id, answer, day) =>
  writeHandIn(master.guide, id, { a: { answer, settings: {} } }, new Date(2026, 0, day)).text;

function classOf(texts, decisions = {}) {
  const files = Object.entries(texts).map(([source, text], added) => [
    source,
    { source, text, problem: "", added },
  ]);
  const shelf = { all: (kind) => (kind === "file" ? files : []), get: (kind) => decisions[kind] };
  const roster = createRoster(master, shelf);
  return {
    ...roster,
    book: gradebook(
      master,
      roster,
      markRows(master, roster, shelf, () => undefined),
    ).slice(1),
  };
}

test("text that a spreadsheet would run or convert is guarded, and other IDs are left as they are", () => {
  const changed = [
    "=cmd",
    " +1",
    "@a",
    "-2",
    "007",
    "1E5",
    "3-4",
    "12345678901234567",
    "1/2",
    "MAR1",
    "5 pm",
    "1,000",
    "50%",
    "True",
    "0",
  ];
  for (const text of changed) assert.ok(spreadsheetChanges(text), text);
  for (const text of ["20231234", "21BCE1234", "s007", "May", "Zoë", "a@b.org"])
    assert.ok(!spreadsheetChanges(text), text);
  assert.equal(
    toCsv([['a,"b"\nc', "007", 1.5, 0, ""]], spreadsheetChanges),
    '\ufeff"a,""b""\nc","\'007",1.5,0,\r\n',
  );
});

test("senders are read from Moodle's and Canvas's names, and from no others", () => {
  assert.equal(senderOf("Ada Lovelace_47_assignsubmission_file_/h.txt"), "Ada Lovelace (47)");
  assert.equal(senderOf("week 3/de_la Cruz, José_48_assignsubmission_file_h.txt"), "de_la Cruz, José (48)");
  assert.equal(senderOf("lovelaceada_LATE_49_80923_h-1.txt"), "lovelaceada (49)");
  assert.equal(senderOf("hand-in-week-3-s12.txt"), "");
});

test("every file in a zip is accounted for, but the operating system's own", async () => {
  const deep = [1, 2].reduce((inner) => zipOf({ "in.zip": inner }), zipOf({ "a.txt": "deep" }));
  const found = await opened(
    zipOf({
      "Zoe\u0308/a.txt": "é",
      "b.PDF": "%PDF",
      "c.zip": zipOf({ "d.txt": "inner", ".DS_Store": "" }),
      "bad.zip": "no zip",
      "deep.zip": deep,
      "big.txt": " ".repeat(LIMITS.handIn + 1),
      "__MACOSX/._b.PDF": "",
    }),
  );
  const expected = {
    "Zoë/a.txt": /^é$/,
    "b.PDF": /\.pdf file/,
    "c.zip/d.txt": /^inner$/,
    "bad.zip": /damaged/,
    "deep.zip/in.zip/in.zip": /inside 3/,
    "big.txt": /over 2 MB/,
  };
  assert.deepEqual(
    found.map(({ source }) => source),
    Object.keys(expected),
  );
  for (const { source, text, problem } of found) assert.match(problem || text, expected[source]);
});

test("two entries of one name both arrive, and a name in UTF-8 needs no flag", async () => {
  const twins = overwrite(zipOf({ "xx.txt": "one", "yy.txt": "two" }, 0), /xx|yy/g, "\xc3\xab");
  assert.deepEqual(
    (await opened(twins)).map(({ source, text }) => source + text),
    ["ë.txtone", "ë.txttwo"],
  );
});

test("a damaged entry spares the others", async () => {
  const zip = zipOf({ "a.txt": "a".repeat(99), "b.txt": "b".repeat(99), "c.txt": "c".repeat(99) });
  zip[Buffer.from(zip).indexOf("b.txt") + 5] = 0xff;
  assert.deepEqual(
    (await opened(zip)).map(({ text, problem }) => [text.length, /damaged/.test(problem)]),
    [
      [99, false],
      [0, true],
      [99, false],
    ],
  );
});

test("too many files, or too many bytes, are refused", async () => {
  const many = (count, content) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.txt`, content]));
  await assert.rejects(opened(zipOf(many(LIMITS.files + 1, ""), 0)), TooMuch);
  const inner = zipOf(many(5, new Uint8Array(LIMITS.handIn)), 1);
  await assert.rejects(
    opened(zipOf(Object.fromEntries([..."abcdef"].map((name) => [`${name}.zip`, inner])))),
    TooMuch,
  );
  await assert.rejects(unpack([{ name: "a.zip", size: LIMITS.zip + 1 }]), /over 200 MB/);
});

test("a zip with any bytes changed gives files, problems or a refusal, and never nothing", async () => {
  let state = 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const whole = zipOf({ "a.txt": paper("a", "x", 1), "b.zip": zipOf({ "b.txt": paper("b", "y", 1) }) });
  for (let trial = 0; trial < 1500; trial++) {
    const zip = whole.slice(0, below(5) ? undefined : below(whole.length));
    for (let changes = below(6); changes >= 0; changes--) zip[below(whole.length)] = below(256);
    const found = await opened(zip).catch((error) =>
      error instanceof TooMuch ? [error] : assert.fail(error),
    );
    assert.ok(found.length, `trial ${trial}`);
  }
});

test("the file saved last counts, until the instructor chooses, and a choice lapses when other work arrives", () => {
  const files = { late: paper("A1", "new", 2), early: paper("a 1", "old", 1) };
  const counting = (...given) => classOf(...given).students.map(({ paper }) => paper.source);
  const choice = { file: "early", among: ["early", "late"] };
  assert.deepEqual(counting(files), ["late"]);
  assert.deepEqual(counting(files, { choice }), ["early"]);
  assert.deepEqual(counting({ ...files, again: paper("a1", "new", 2) }, { choice }), ["early"]);
  assert.deepEqual(counting({ ...files, newer: paper("a1", "newer", 3) }, { choice }), ["newer"]);
});

test("when two people use one ID, neither counts until chosen, and then the other still has a row", () => {
  const [ann, bo] = ["Ann_1_assignsubmission_file/h.txt", "Bo_2_assignsubmission_file/h.txt"];
  const files = { [ann]: paper("a1", "", 1), [bo]: paper("a1", "mine", 2) };
  const rows = (decisions) => classOf(files, decisions).book.map((row) => row.slice(0, 4));
  assert.deepEqual(rows(), [["a1", "Bo or Ann", "unmarked", "unmarked"]]);
  assert.deepEqual(rows({ choice: { file: ann, among: [ann, bo] } }), [
    ["a1", "Ann", 0, 0],
    ["", "Bo", "unmarked", "unmarked"],
  ]);
});

test("a damaged file has its own row, even when another student has the sender's name", () => {
  const { book } = classOf({
    "Li_1_assignsubmission_file/h.txt": paper("a", "", 1),
    "Li_2_assignsubmission_file/h.txt": "?",
  });
  assert.deepEqual(
    book.map((row) => row.slice(0, 3)),
    [
      ["a", "Li", 0],
      ["", "Li", "unmarked"],
    ],
  );
});

test("a key is corrected without touching what follows it", () => {
  const [question] = master.questions;
  assert.equal(keyOf(master, question), "- Marks: 2");
  const corrected = readMaster(withKey(master, question, "- Marks: 5", []), []);
  assert.deepEqual([corrected.outOf, corrected.guide.table.text], [5, master.guide.table.text]);
  assert.throws(() => withKey(master, question, "## B\nMore.", []), /what the students saw/);
});

test("a reworded or retitled question gets the key once it is said to be the same, until it changes again", () => {
  const first = `${HEAD}## A\n### Choice: Which?\n- [x] One\n- [ ] Two\n`;
  const { text } = writeHandIn(readMaster(first, []).guide, "s", { a: { answer: "A", settings: {} } });
  const same = new Set();
  const shelf = {
    all: (kind) => (kind === "file" ? [["f", { source: "f", text, problem: "", added: 0 }]] : []),
    get: (kind, name) => ({ wording: true, same: same.has(name) })[kind],
  };
  for (const markdown of [first.replace("Which", "Which one"), first.replace("## A", "## B")]) {
    const later = readMaster(markdown, []);
    const cell = () =>
      markRows(later, createRoster(later, shelf), shelf, () => ({ right: true }))[0].cells[0];
    assert.deepEqual([cell().state, cell().response.answer], ["reworded", "A"]);
    same.add(createRoster(later, shelf).others[0].changes[0].pair);
    assert.equal(cell().marks, 1);
  }
});
