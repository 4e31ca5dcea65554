// Marks the home page's guides with the student's progress, and offers to go on from where they stopped.
import { setText } from "../shell/dom.js";
import { exportOffer } from "../widgets/question/export.js";
import { watch } from "../widgets/question/store.js";
import { course, progressOf, toContinue } from "./progress.js";

/** @param {import("../types.js").Listed} guide */
function addressOf(guide) {
  const { step, done } = progressOf(guide);
  return `#/learn/${guide.id}${step > 1 && !done ? `/${step}` : ""}`;
}

/**
 * @param {HTMLElement} home
 * @param {AbortSignal} signal
 */
export function showProgress(home, signal) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (home.querySelector(selector));

  function show() {
    for (const guide of course()) {
      const [{ step, done }, card] = [progressOf(guide), `[data-card="${guide.id}"]`];
      setText(part(`${card} .state`), done ? "✓ Done" : step ? `Step ${step} of ${guide.length}` : "");
      part(`${card} .main-link`).setAttribute("href", addressOf(guide));
    }
    const [next, begun] = [toContinue(), course().filter((guide) => progressOf(guide).step)];
    const [start, resume] = [part("#start"), part("#continue")];
    resume.hidden = !begun.length || !next;
    start.classList.toggle("primary", Boolean(resume.hidden));
    if (next) {
      resume.setAttribute("href", addressOf(next));
      setText(resume, `Continue: ${next.title}`);
    }
    part("#tally").hidden = !begun.length;
    setText(
      part("#tally span"),
      `${begun.filter((guide) => progressOf(guide).done).length} of ${course().length} guides done.`,
    );
  }
  show();
  const offer = exportOffer();
  part("#tally").after(offer.element);
  signal.addEventListener("abort", offer.stop);
  signal.addEventListener("abort", watch(show));
}
