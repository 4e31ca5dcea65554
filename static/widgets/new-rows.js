// Takes a second file, and saves the winner's predictions for its rows.

import { toCsv } from "../shell/csv.js";
import { button, html, setText } from "../shell/dom.js";
import { saveFile } from "../shell/download.js";
import { phraseNodes, refill } from "./words.js";

/** @typedef {{words: import("./words.js").Phrase[], ready: boolean, megabytes: number}} NewRows */

/** @type {import("../types.js").WidgetModule["create"]} */
export function create(host, context) {
  /** @type {NewRows} */
  let shown;
  const [words, failure] = [html("div"), html("p", { class: "refusal", role: "alert" })];

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    const tooLarge = file.size > shown.megabytes * 1e6;
    setText(
      failure,
      tooLarge ? `${file.name} was not read. It is past the limit of ${shown.megabytes} MB.` : "",
    );
    if (tooLarge) return;
    const bytes = await context.wait(file.arrayBuffer().catch(() => undefined));
    if (!bytes) return setText(failure, `${file.name} could not be opened. Is it a folder?`);
    const upload = {
      id: String(crypto.getRandomValues(new Uint32Array(3))),
      name: file.name,
      blob: new Blob([bytes]),
    };
    context.set({ "new-rows": upload, "new-reading": null });
  }
  async function download() {
    try {
      const { columns, rows } = await context.call("which_model.download", "predictions");
      saveFile("predictions.csv", toCsv([columns, ...rows]), "text/csv");
      setText(failure, "");
    } catch (error) {
      setText(failure, `The predictions could not be saved. ${/** @type {Error} */ (error).message}`);
    }
  }
  function onchange() {
    take(picker.files?.[0]);
    picker.value = "";
  }
  /** @param {DragEvent} event Anywhere else on the page, a dropped file would replace the first table. */
  function ondrop(event) {
    event.preventDefault();
    event.stopPropagation();
    document.dispatchEvent(new DragEvent("dragleave"));
    take(event.dataTransfer?.files[0]);
  }
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", name: "new-rows", hidden: true, onchange });
  const choose = button("Choose new rows", () => picker.click());
  const save = button("Download predictions (CSV)", download, { class: "primary" });
  host.append(
    html(
      "div",
      { class: "zone", ondrop },
      words,
      failure,
      html("div", { class: "buttons" }, save, choose),
      picker,
    ),
  );

  return {
    /** @param {NewRows} figure */
    draw(figure) {
      shown = figure;
      refill(
        words,
        "New rows",
        figure.words.map((each) => html("p", {}, ...phraseNodes(each, context))),
      );
      save.hidden = !figure.ready;
      choose.classList.toggle("primary", !figure.ready);
    },
  };
}
