// Saving progress as a file, and offering to where the browser may not keep it.
import { button, html, setText } from "../../shell/dom.js";
import { saveFile } from "../../shell/download.js";
import { toProgress } from "./progress-file.js";
import { responses, storageWarning, watch } from "./store.js";

const MAY_BE_DELETED = "This browser may delete your saved answers after a week without a visit.";

export const exportProgress = () =>
  saveFile(
    "resampling-lab-progress.json",
    JSON.stringify(toProgress(responses()), null, 1),
    "application/json",
  );

/**
 * A sentence and an Export button, hidden unless there are answers that the browser has not promised to keep.
 * It keeps itself up to date until `stop` is called.
 */
export function exportOffer() {
  const sentence = html("p", { role: "status" });
  const offer = html("div", { class: "export-offer", hidden: true }, sentence);
  offer.append(button("Export a copy", exportProgress));

  async function update() {
    const persistent = await navigator.storage?.persisted().catch(() => false);
    const warning = storageWarning();
    offer.hidden = !Object.keys(responses()).length || Boolean(persistent && !warning);
    offer.classList.toggle("notice", warning !== "");
    setText(sentence, warning || MAY_BE_DELETED);
  }
  update();
  return { element: offer, stop: watch(update) };
}
