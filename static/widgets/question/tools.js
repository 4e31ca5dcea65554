// Export, import and reset of the saved responses.
import { button, html, setText } from "../../shell/dom.js";
import { saveFile } from "../../shell/download.js";
import { confirmFirst } from "./confirm.js";
import { fromProgress, toProgress } from "./progress-file.js";
import { record, responses, storageWarning } from "./store.js";

const MOST_MEGABYTES = 5;

/** @param {File} file */
async function readFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) return `A progress file is at most ${MOST_MEGABYTES} MB.`;
  try {
    return fromProgress(JSON.parse(await file.text()));
  } catch {
    return "That file could not be read as saved progress.";
  }
}

const exportFile = () =>
  saveFile(
    "resampling-lab-progress.json",
    JSON.stringify(toProgress(responses()), null, 1),
    "application/json",
  );

/** @type {import("../../types.js").WidgetModule["create"]} */
export function create(host, context) {
  const message = html("p", { role: "status" });
  const warning = html("p", { class: "notice", role: "status" });

  /** Adds to what is here, so that an import never loses work. */
  async function importFile() {
    const file = chooser.files?.[0];
    if (!file) return;
    const read = await readFile(file);
    chooser.value = "";
    if (typeof read === "string") return setText(message, `${read} Nothing was changed.`);
    const here = responses();
    const added = Object.entries(read).filter(([key]) => !here[key]);
    const differing = Object.entries(read).filter(([key, response]) => here[key] && here[key] !== response);
    record(context, Object.fromEntries(added));
    const kept = differing.length
      ? ` Answers here that differ from the file's, and were kept: ${differing.length}.`
      : "";
    setText(message, `Answers added: ${added.length}.${kept}`);
    setText(warning, storageWarning());
  }

  function erase() {
    record(context, Object.fromEntries(Object.keys(responses()).map((key) => [key, null])));
    setText(message, "All your answers were erased.");
    setText(warning, storageWarning());
  }
  const reset = () =>
    confirmFirst(
      "Reset progress",
      "This erases all your answers in this browser. Export first to keep a copy.",
      erase,
    );

  const chooser = html("input", { type: "file", accept: ".json", hidden: true, onchange: importFile });
  const buttons = [
    button("Export", exportFile),
    button("Import", () => chooser.click()),
    button("Reset progress", reset),
  ];
  host.append(html("div", { class: "buttons" }, ...buttons, chooser), message, warning);
  return { draw: () => setText(warning, storageWarning()) };
}
