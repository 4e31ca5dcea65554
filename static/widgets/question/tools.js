// Export, import and reset of the saved responses.
import { button, html, setText } from "../../shell/dom.js";
import { confirmFirst } from "./confirm.js";
import { exportOffer, exportProgress } from "./export.js";
import { followOtherTabs, record } from "./lab-progress.js";
import { merge } from "./merge.js";
import { fromProgress } from "./progress-file.js";
import { responses } from "./store.js";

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

/** @param {ReturnType<typeof merge>} merged */
function outcome({ answers, papers, differing }) {
  const sentences = [
    answers && `Answers added: ${answers}.`,
    papers && `Exam papers added, each as a separate sitting: ${papers}.`,
    !answers && !papers && "Nothing was added: the file has nothing new.",
    differing && `Answers here that differ from the file's, and were kept: ${differing}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {import("../../types.js").WidgetModule["create"]} */
export function create(host, context) {
  const message = html("p", { role: "status" });
  /** @type {import("../../types.js").Values} */
  let afterReset = {};

  /** Adds to what is here, so that an import never loses work. */
  async function importFile() {
    const file = chooser.files?.[0];
    if (!file) return;
    const read = await readFile(file);
    chooser.value = "";
    if (typeof read === "string") return setText(message, `${read} Nothing was changed.`);
    const here = responses();
    const merged = merge(here, read);
    // The file's responses go first, so that those made here stay the latest.
    record(context, { ...merged.added, ...here });
    setText(message, outcome(merged));
  }

  function erase() {
    record(context, Object.fromEntries(Object.keys(responses()).map((key) => [key, null])), afterReset);
    setText(message, "All your answers were erased.");
  }
  const reset = () =>
    confirmFirst(
      "Reset progress",
      "This erases all your answers in this browser, in practice, exams, claims and guides. Export first to keep a copy.",
      erase,
    );

  const chooser = html("input", { type: "file", accept: ".json", hidden: true, onchange: importFile });
  const buttons = [
    button("Export", exportProgress),
    button("Import", () => chooser.click()),
    button("Reset progress", reset),
  ];
  const [offer, stopFollowing] = [exportOffer(), followOtherTabs(context)];
  host.append(html("div", { class: "buttons" }, ...buttons, chooser), message, offer.element);
  return {
    draw(figure) {
      afterReset = figure.after_reset;
    },
    destroy() {
      stopFollowing();
      offer.stop();
    },
  };
}
