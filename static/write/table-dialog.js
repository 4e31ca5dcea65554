// The dialog that puts an instructor's table in the guide.
import { canBePicture, DATA, OWN_TABLE } from "../homework/guide-lab.js";
import { button, html } from "../shell/dom.js";
import { openDialog } from "./dialog.js";
import { addStep, pictureLine, setTable } from "./edits.js";
import { PLACEHOLDERS } from "./examples.js";
import { fileButton } from "./files.js";
import { outline } from "./outline.js";
import { readForGuide, TABLE_LIMIT, TABLE_TRAVELS } from "./table.js";

const takesTable = (/** @type {import("../types.js").Lab} */ lab) =>
  canBePicture(lab) && lab.settings.some(({ kind }) => kind === "file");

/**
 * @param {import("./editor.js").Editor} editor
 * @param {(message: string) => void} tell
 */
export function openTableDialog(editor, tell) {
  const result = html("div", { class: "stack", role: "status" });
  const labs = html(
    "select",
    {},
    ...site.labs.filter(takesTable).map(({ id, title }) => new Option(title, id)),
    new Option("No new step", ""),
  );
  let latest = 0;

  /** @param {import("./table.js").Read} table */
  function attach(table) {
    dialog.close();
    editor.apply(setTable(editor.text(), table));
    const lab = site.labs.find(({ id }) => id === labs.value);
    if (!lab) return;
    const show = lab.settings.filter(({ kind }) => kind === "pick").map(({ name }) => name);
    const picture = pictureLine({ lab: lab.id, settings: [[DATA, OWN_TABLE]], show });
    editor.apply(addStep(editor.text(), "Our own data", [PLACEHOLDERS.table, picture]));
    tell(
      "Choose the columns in the preview, and press “Keep these settings”. “What to show” can then hide those controls.",
    );
  }

  /**
   * @param {File} file
   * @param {Record<string, string>} reading
   */
  async function offer(file, reading) {
    const found = await readForGuide({ name: file.name, blob: file }, reading);
    if ("question" in found) {
      const answers = found.choices.map(([value, label]) =>
        button(label, () => read(file, { ...reading, [found.option]: value })),
      );
      return [html("p", {}, `${found.question} Which is it?`), html("div", { class: "buttons" }, ...answers)];
    }
    /** @type {HTMLSelectElement} */
    const sheets = html(
      "select",
      { oninput: () => read(file, { sheet: sheets.value }) },
      ...found.sheets.map((sheet) => html("option", { selected: sheet === found.sheet }, sheet)),
    );
    const size = `${found.name} has ${found.rows.toLocaleString("en")} rows. Its columns: ${found.columns.join(", ")}.`;
    const label = outline(editor.text()).table ? "Replace the guide’s table" : "Add the table";
    return [
      ...(found.sheets.length > 1 ? [html("label", {}, "Sheet ", sheets)] : []),
      html("p", {}, size),
      ...found.notes.map((note) => html("p", { class: "hint" }, note)),
      html("label", {}, "Show it in a new step, in ", labs),
      button(label, () => attach(found), { class: "primary" }),
    ];
  }

  /** @type {(...asked: Parameters<typeof offer>) => Promise<void>} */
  async function read(file, reading) {
    const turn = ++latest;
    result.replaceChildren(`Reading ${file.name}…`);
    const parts = await offer(file, reading).catch(({ message }) => [
      html("p", { class: "notice" }, message),
    ]);
    if (turn === latest) result.replaceChildren(...parts);
  }

  const dialog = openDialog(
    "Use your own table",
    html("p", {}, `Choose a CSV, text, Excel or OpenDocument file. ${TABLE_LIMIT} ${TABLE_TRAVELS}`),
    fileButton("Choose a table", "", (file) => read(file, {})),
    result,
  );
}
