// "Add to my guide": makes a step of what a lab is showing, at the end of a draft.
import { canBePicture } from "../homework/guide-lab.js";
import { button, html } from "../shell/dom.js";
import { loadStyles } from "../shell/sheets.js";
import { openDialog } from "./dialog.js";
import { addDraft, listDrafts, readDraft, saveDraft, storageWarning } from "./drafts.js";
import { addStep, edited, frontMatter, pictureLine, setTable, settingsToLink } from "./edits.js";
import { PLACEHOLDERS } from "./examples.js";
import { namesCarriedOn, outline } from "./outline.js";
import { createPartsForm } from "./parts-form.js";
import { readForGuide, TABLE_LIMIT, TABLE_TRAVELS } from "./table.js";

/** @import {LabPage} from "../shell/lab-page.js" */

const NEW_GUIDE = `${frontMatter("homework")}# My guide\n`;

/**
 * Throws a sentence if the guide has another table, whose steps would change with it.
 * @param {string} markdown
 * @param {{name: string, text: string}} table
 */
function withTable(markdown, table) {
  const held = outline(markdown).table;
  if (!held) return edited(markdown, setTable(markdown, table));
  if (markdown.includes(`\n${table.text}\`\`\``)) return markdown;
  throw new Error(
    "That guide already carries another table, and a guide has only one. Choose “A new guide”.",
  );
}

/** @param {LabPage} page */
export async function openAddToGuide(page) {
  const title = "Add to my guide";
  await loadStyles("write");
  if (!canBePicture(page.lab))
    return openDialog(
      title,
      html(
        "p",
        {},
        `“${page.lab.title}” cannot be a step’s picture. `,
        html("a", { href: "#/write" }, "In the editor"),
        ", you can add practice questions and your own table.",
      ),
    );
  if (!page.summary || page.summary.refusal)
    return openDialog(
      title,
      html("p", {}, "There is no picture to add yet. Try again when the lab shows one."),
    );
  const { file, reading } = page.context.values();
  const form = createPartsForm(page, page.modes.show);
  const guides = html(
    "select",
    {},
    ...listDrafts().map((draft) => new Option(draft.title, draft.id)),
    new Option("A new guide", ""),
  );
  const heading = html("input", { type: "text", value: page.lab.title, maxlength: 50 });
  const consent = html("input", { type: "checkbox" });
  const problem = html("p", { class: "notice", role: "alert" });

  async function tableToCarry() {
    if (!consent.checked)
      throw new Error("This picture needs your table. Tick the box to put it in the guide.");
    const table = await readForGuide(file, reading ?? {});
    if ("question" in table) throw new Error(table.question);
    return table;
  }

  async function add() {
    const table = file && (await tableToCarry());
    if (!dialog.open) return;
    const draft = readDraft(guides.value);
    const before = table ? withTable(draft?.markdown ?? NEW_GUIDE, table) : (draft?.markdown ?? NEW_GUIDE);
    const settings = settingsToLink(
      page.lab,
      page.context.values(),
      page.summary,
      namesCarriedOn(before, page.lab.id),
    );
    const blocks = [PLACEHOLDERS.picture, pictureLine({ lab: page.lab.id, settings, show: form.show() })];
    const markdown = edited(before, addStep(before, heading.value.trim() || page.lab.title, blocks));
    const saved = draft ? saveDraft(draft, markdown).saved : addDraft(markdown);
    const step = outline(markdown).steps.length;
    const edit = html(
      "a",
      { class: "button primary", href: `#/write?draft=${saved.id}&step=${step}` },
      "Edit this step",
    );
    body.replaceChildren(
      html("p", { role: "status" }, `This is now step ${step} of “${saved.title}”.`),
      html("p", { class: "notice" }, storageWarning()),
      html(
        "div",
        { class: "buttons" },
        edit,
        button("Stay in the lab", () => dialog.close()),
      ),
    );
    edit.focus();
  }

  const addButton = button(
    "Add the step",
    async () => {
      addButton.disabled = true;
      problem.textContent = "";
      await add().catch(({ message }) => problem.append(message));
      addButton.disabled = false;
    },
    { class: "primary" },
  );
  const body = html(
    "div",
    { class: "stack" },
    html(
      "div",
      { class: "in-columns" },
      html("label", {}, "Guide ", guides),
      html("label", {}, "Step’s title ", heading),
    ),
    form.element,
    file &&
      html(
        "label",
        {},
        consent,
        ` Put my table, ${file.name}, in the guide. ${TABLE_TRAVELS} ${TABLE_LIMIT}`,
      ),
    problem,
    addButton,
  );
  const dialog = openDialog(title, body);
}
