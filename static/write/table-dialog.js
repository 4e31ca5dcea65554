// The dialog that puts an instructor's table in the guide.
import { canBePicture, DATA, labIn, OWN_TABLE } from "../homework/guide-lab.js";
import { button, html } from "../shell/dom.js";
import { inUse, readSettings } from "../shell/settings.js";
import { openDialog } from "./dialog.js";
import { addStep, pictureLine, setTable, settingsToLink } from "./edits.js";
import { PLACEHOLDERS } from "./examples.js";
import { fileButton } from "./files.js";
import { namesCarriedOn, outline } from "./outline.js";
import { usualParts } from "./parts-form.js";
import { readForGuide, TABLE_LIMIT, TABLE_TRAVELS } from "./table.js";
import { viewOf } from "./view.js";

const takesTable = (/** @type {import("../types.js").Lab} */ lab) =>
  canBePicture(lab) && lab.settings.some(({ kind }) => kind === "file");

/**
 * @param {import("./editor.js").Editor} editor
 * @param {{seen: () => Promise<unknown>, tell: (message: string) => void}} desk
 */
export function openTableDialog(editor, { seen, tell }) {
  const result = html("div", { class: "stack", role: "status" });
  const labs = html(
    "select",
    {},
    ...site.labs.filter(takesTable).map(({ id, title }) => new Option(title, id)),
    new Option("No new step", ""),
  );
  const problem = html("p", { class: "notice" });
  let latest = 0;

  /**
   * Throws a sentence if the lab cannot use the table.
   * @param {import("../types.js").Lab} lab
   * @param {import("./table.js").Read} table
   */
  async function pictureOf(lab, table) {
    const own = labIn(lab, { table: { ...table, line: 0 }, use: "homework" });
    const values = inUse(own, readSettings(own, [[DATA, OWN_TABLE]]).values);
    await seen();
    const { summary, figures } = await viewOf(lab.id, values);
    if (summary.refusal) throw new Error(`“${lab.title}” cannot show this table. ${summary.refusal}`);
    const settings = settingsToLink(lab, values, summary, namesCarriedOn(editor.text(), lab.id));
    const show = [...usualParts(figures, summary), ...Object.keys(summary.picks)];
    return pictureLine({ lab: lab.id, settings, show });
  }

  /** @param {import("./table.js").Read} table */
  async function attach(table) {
    const lab = site.labs.find(({ id }) => id === labs.value);
    const turn = ++latest;
    problem.textContent = "";
    const picture = lab && (await pictureOf(lab, table));
    if (turn !== latest || !dialog.open) return;
    dialog.close();
    editor.apply(setTable(editor.text(), table));
    if (!picture) return;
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
      problem,
      button(label, () => attach(found).catch(({ message }) => problem.replaceChildren(message)), {
        class: "primary",
      }),
    ];
  }

  /** @type {(...asked: Parameters<typeof offer>) => Promise<void>} */
  async function read(file, reading) {
    const turn = ++latest;
    problem.textContent = "";
    result.replaceChildren(`Reading ${file.name}…`);
    const parts = await offer(file, reading).catch(({ message }) => [
      html("p", { class: "notice" }, message),
    ]);
    if (turn === latest) result.replaceChildren(...parts);
  }

  const dialog = openDialog(
    "Use your own table",
    html(
      "div",
      { class: "stack" },
      html("p", {}, `Choose a CSV, text, Excel or OpenDocument file. ${TABLE_LIMIT} ${TABLE_TRAVELS}`),
      html(
        "div",
        {},
        fileButton("Choose a table", "", (file) => read(file, {})),
      ),
      result,
    ),
  );
}
