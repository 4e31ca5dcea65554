// Takes a table by drop, file picker or paste. It is only offered at first, and kept once Python has read it.
import { draftOf } from "../../code/draft.js";
import { button, html, openDialog, setText } from "../../shell/dom.js";
import { shareReading } from "../loaded-table.js";
import { listenForTables, pasted } from "./gestures.js";
import { askForOptions } from "./options.js";
import * as store from "./store.js";
import { record, steps } from "./undo.js";

/**
 * @import {Upload, Values} from "../../types.js"
 *
 * @typedef {object} Input
 * @property {string} summary
 * @property {boolean} empty
 * @property {string} remark Something to know about the link that was opened.
 * @property {{text: string, option: string, choices: [string, string][]} | null} problem
 * @property {{id: string, reading: Values} | null} accepted The offer that has just been read.
 * @property {string | null} sheet
 * @property {string[]} sheets
 * @property {number} megabytes The limit.
 */

const NO_OFFER = { "offered-file": null, "offered-reading": null };

/** @param {string} setting */
export const restore = async (setting) => (setting === "file" ? store.restore() : null);

/** @type {import("../../types.js").WidgetModule["create"]} */
export function create(host, context) {
  /** @type {Input} */
  let shown;
  /** Why a file was turned away before Python saw it. */
  let refusal = "";
  let takes = 0;
  let [sheetsListed, messageShown] = ["", ""];
  /** @type {Promise<unknown>} Storage is written in the order of the reader's actions. */
  let storing = Promise.resolve();

  function tableInUse() {
    const { file, reading, data } = context.values();
    return { file, reading, data };
  }
  let seen = tableInUse();

  /**
   * Make whatever has happened to the table a step that can be undone.
   * @param {() => void} [alsoUndo]
   */
  function noticeChange(alsoUndo) {
    const before = seen;
    seen = tableInUse();
    record(before, seen, alsoUndo);
  }

  /** Bring storage into line with the table in use. */
  function storeTable() {
    const { file } = tableInUse();
    storing = storing.then(() => (file ? store.keep(file) : store.forget()));
    return storing;
  }

  /** The file that options and answers apply to, and its options so far. */
  function subject() {
    const values = context.values();
    const offered = values["offered-reading"];
    return offered ? [values["offered-file"], offered] : [values.file, values.reading ?? {}];
  }

  /**
   * @param {Upload} upload
   * @param {Values} reading
   */
  const offer = (upload, reading) => context.set({ "offered-file": upload, "offered-reading": reading });

  /** @param {File} file */
  async function take(file) {
    const turn = ++takes;
    refusal = "";
    if (!context.free("data") && context.values().data !== "mine") {
      refusal = `${file.name} was not read, because this link fixes which data are used.`;
    } else if (file.size > shown.megabytes * 1e6) {
      refusal = `${file.name} was not read. It is past the limit of ${shown.megabytes} MB.`;
    } else {
      // Until the copy is made, the picture on screen is not the one that the reader asked for.
      const bytes = file.arrayBuffer().then(
        (buffer) => new Blob([buffer]),
        () => undefined,
      );
      const blob = await context.wait(bytes);
      if (turn !== takes) return;
      if (blob)
        return offer({ id: crypto.getRandomValues(new Uint32Array(3)).join("-"), name: file.name, blob }, {});
      refusal = `${file.name} could not be opened. Is it a folder?`;
    }
    showMessage();
  }

  function askForText() {
    const box = html("textarea", {
      rows: 8,
      "aria-label": "Cells",
      placeholder: "Copy cells in a spreadsheet, with their header, and paste them here.",
    });
    const read = () => {
      dialog.close();
      take(pasted(box.value));
    };
    const dialog = openDialog("Paste cells", box, button("Read these cells", read, { class: "primary" }));
    box.focus();
  }

  function dismiss() {
    refusal = "";
    context.set({ "offered-reading": null, "offered-file": context.values().file });
    showMessage();
  }

  /** An edited script names the table's columns, but it is also the reader's work. */
  function askToClear() {
    const draft = draftOf(context.lab);
    if (draft.code === null) return clear();
    /** @param {boolean} scriptToo */
    const answer = (scriptToo) => () => {
      dialog.close();
      if (!scriptToo) return clear();
      const { inUse, code } = draft;
      draft.keep(false, null);
      clear(() => draft.code === null && draft.keep(inUse, code));
    };
    const dialog = openDialog(
      "Clear your script too?",
      html("p", {}, "You have edited this lab’s Python, and it may name your file and its columns."),
      html(
        "div",
        { class: "buttons" },
        button("Clear both", answer(true), { class: "primary" }),
        button("Keep the script", answer(false)),
      ),
    );
  }

  /**
   * Go to a table that needs no checking, and drop any file that is on offer.
   * @param {import("./undo.js").Table} table
   */
  function goTo(table) {
    takes++;
    refusal = "";
    context.set({ ...table, ...NO_OFFER });
    context.wait(storeTable()).then(showState);
  }

  /** @param {() => void} [alsoUndo] */
  function clear(alsoUndo) {
    goTo({ file: null, reading: null, data: "mine" });
    noticeChange(alsoUndo);
  }

  function undo() {
    const step = steps.pop();
    if (!step) return;
    step.alsoUndo?.();
    goTo(step.table);
    seen = tableInUse();
    choose.focus();
  }

  function forgetSteps() {
    steps.length = 0;
    showState();
    choose.focus();
  }

  const picker = html("input", {
    type: "file",
    hidden: true,
    accept: ".csv,.tsv,.txt,.tab,.dat,.data,.xlsx,.xlsm,.xls,.ods,text/*",
    onchange() {
      const [file] = picker.files ?? [];
      if (file) take(file);
      picker.value = "";
    },
  });
  const summary = html("p", { class: "summary" });
  const sheets = html("select", { oninput: () => offer(context.values().file, { sheet: sheets.value }) });
  const sheetChoice = html("label", {}, "Sheet ", sheets);
  const choose = button("Choose a file", () => picker.click());
  function chooseOptions() {
    const [upload, reading] = subject();
    askForOptions(reading, (chosen) => offer(upload, chosen));
  }
  const options = button("Options", chooseOptions, { class: "secondary" });
  const clearButton = button("Clear", askToClear, {
    class: "secondary",
    title: "Remove your data from this browser",
  });
  const cancel = button("Cancel", dismiss);
  const hint = html("p", { class: "hint" });
  const message = html("div", { class: "notice", role: "alert" });
  const buttons = html(
    "div",
    { class: "buttons" },
    choose,
    button("Paste cells", askForText, { class: "secondary" }),
    options,
    cancel,
    clearButton,
  );
  const lastStep = html("p", { role: "status" });
  const undoing = html(
    "div",
    { class: "undoing" },
    lastStep,
    // The second click of a double click would undo a second step.
    button("Undo", ({ detail }) => detail < 2 && undo()),
    button("Keep the change", forgetSteps, { class: "quiet" }),
  );
  const zone = html("div", { class: "zone" }, summary, sheetChoice, undoing, buttons, hint, picker);
  host.append(zone, message);

  function showMessage() {
    const problem = refusal ? { text: refusal, option: "", choices: [] } : shown.problem;
    const text = problem
      ? problem.text + (shown.empty || problem.option ? "" : " The earlier table is still in use.")
      : store.trouble || shown.remark;
    if (text === messageShown) return;
    messageShown = text;
    const answers = (problem?.choices ?? []).map(([value, meaning]) =>
      button(meaning, () => {
        const [upload, reading] = subject();
        offer(upload, { ...reading, [problem?.option ?? ""]: value });
      }),
    );
    const actions = html(
      "div",
      { class: "buttons" },
      ...answers,
      problem && button(answers.length ? "Cancel" : "Dismiss", dismiss),
    );
    message.replaceChildren(...(text ? [html("p", {}, text), actions] : []));
  }

  /** @param {NonNullable<Input["accepted"]>} accepted */
  function keep({ id, reading }) {
    const { "offered-file": file, "offered-reading": offered } = context.values();
    // A picture can outlive its request.
    if (file?.id !== id || JSON.stringify(offered) !== JSON.stringify(reading)) return;
    context.set({ file, reading, data: "mine", "offered-reading": null });
    storeTable();
  }

  function showState() {
    const { file, reading, data, "offered-reading": offered, "as-text": text } = context.values();
    if (data === "mine") shareReading(file && { ...reading, ...(text?.length && { text }) });
    options.hidden = !offered && !(file && data === "mine");
    cancel.hidden = !offered || Boolean(shown.problem);
    clearButton.hidden = !file;
    setText(lastStep, steps.at(-1)?.text ?? "");
    undoing.hidden = !steps.length;
    showMessage();
  }

  return {
    /** @param {Input} input */
    async draw(input) {
      shown = input;
      zone.classList.toggle("empty", input.empty);
      choose.classList.toggle("primary", input.empty);
      setText(summary, input.summary || "Drop a table here");
      setText(
        hint,
        `CSV, TSV, text or a spreadsheet, up to ${input.megabytes} MB. It never leaves your browser.`,
      );
      hint.hidden = !input.empty;
      sheetChoice.hidden = input.sheets.length < 2;
      if (JSON.stringify(input.sheets) !== sheetsListed) {
        sheets.replaceChildren(...input.sheets.map((name) => new Option(name, name)));
      }
      sheetsListed = JSON.stringify(input.sheets);
      sheets.value = input.sheet ?? "";
      if (input.accepted) keep(input.accepted);
      noticeChange();
      showState();
      // The page is not ready until a reload would find the file.
      await storing;
      showMessage();
    },

    destroy: listenForTables(zone, take),
  };
}
