// The step under the cursor, live: on the writer's own numbers with its answers checked, or as one student gets it.
import { findMistakesInRun } from "../guide/check-names.js";
import { linkedSettings } from "../guide/picture.js";
import { createStepView } from "../guide/step.js";
import { sitInstructorsLesson } from "../homework/lesson.js";
import { LIMITS } from "../homework/limits.js";
import { scriptInMemory, sitHomework } from "../homework/sitting.js";
import { normalId } from "../homework/student.js";
import { button, html, setText } from "../shell/dom.js";
import { inUse, readSettings } from "../shell/settings.js";
import { findMistakesInView } from "./check-picture.js";
import { openDialog } from "./dialog.js";
import { createPartsForm } from "./parts-form.js";

/**
 * @import {Guide, Mistake} from "../guide/parse.js"
 * @import {Sitting} from "../guide/step.js"
 */

const MS_BETWEEN_LOOKS = 50;

/**
 * In homework, no question changes a later step's picture. As a lesson, a step on its own behaves the same.
 * @param {Guide} guide
 * @param {number} place
 * @returns {Guide}
 */
function alone(guide, place) {
  const { picture, ...step } = guide.steps[place];
  const own = picture && { ...picture, settings: linkedSettings(guide.steps, place) };
  return { ...guide, steps: [{ ...step, picture: own }] };
}

/**
 * @param {HTMLElement} main
 * @param {object} on
 * @param {(by: number) => unknown} on.go
 * @param {(changes: Partial<import("./edits.js").Picture>) => void} on.changePicture
 * @param {(mistakes: Mistake[]) => void} on.found
 */
export function createPreview(main, { go, changePicture, found }) {
  /** @type {{guide: Guide, place: number} | undefined} The last that had no mistake. */
  let good;
  /** @type {{sitting: Sitting, step: Guide["steps"][0], picture: string, opening: [string, string][]} | undefined} */
  let playing;
  let isStale = false;

  const view = createStepView(main, () => {
    const [page, readouts] = [view.scene()?.page, view.scene()?.readouts()];
    if (playing && page?.summary && readouts && !isStale) {
      const { step, sitting } = playing;
      const { lab, summary, stage } = page;
      // A control or a Reveal can take away a part that the step opens with.
      const isAsOpened = !Object.keys(moved()).length && !sitting.read(step).response;
      const seen = { summary, figures: stage.figures.all() };
      found([
        ...(step.picture && isAsOpened ? findMistakesInView(step.picture, lab, seen) : []),
        ...findMistakesInRun(step, lab, readouts),
      ]);
    }
    showButtons();
  });
  view.element.classList.add("embedded");

  const moved = () => playing?.sitting.read(playing.step).set ?? {};
  const [back, next] = [
    button("←", () => go(-1), { "aria-label": "Previous step" }),
    button("→", () => go(1), { "aria-label": "Next step" }),
  ];
  const count = html("span");
  const id = html("input", {
    type: "text",
    maxlength: LIMITS.id,
    placeholder: "any ID",
    oninput: () => play(),
  });
  const student = html("label", {}, "See it as student ", id);
  const parts = button("What to show", chooseParts);
  const keep = button("Keep these settings", () => changePicture({ settings: Object.entries(moved()) }), {
    title: "Start this step with the controls where you have moved them",
  });
  const stale = html("p", { class: "notice" });
  const element = html(
    "section",
    { class: "preview", "aria-label": "Preview" },
    html("div", { class: "buttons bar" }, back, count, next, student, parts, keep),
    stale,
    html("div", { class: "played", tabindex: 0, role: "group", "aria-label": "The step" }, view.element),
  );

  function showButtons() {
    parts.disabled = isStale || !view.scene()?.page.summary;
    keep.disabled = isStale || !Object.keys(moved()).length;
  }

  function chooseParts() {
    const page = view.scene()?.page;
    if (!page) return;
    const form = createPartsForm(page, playing?.step.picture?.show ?? []);
    const apply = () => {
      dialog.close();
      changePicture({ show: form.show() });
    };
    const dialog = openDialog(
      "What to show",
      form.element,
      button("Change the step", apply, { class: "primary" }),
    );
  }

  function play() {
    if (!good) return;
    const isHomework = good.guide.use === "homework";
    const asStudent = isHomework && normalId(id.value);
    const [guide, place] =
      isHomework && !asStudent ? [alone(good.guide, good.place), 0] : [good.guide, good.place];
    const sitting = asStudent ? sitHomework(guide, scriptInMemory(id.value)) : sitInstructorsLesson(guide);
    const [step, opening] = [guide.steps[place], sitting.picture(place)];
    const picture = JSON.stringify([good.place, opening?.lab, opening?.settings]);
    // Typing the step's words leaves its controls where they were moved to.
    if (picture === playing?.picture) sitting.write(step, { set: moved() });
    playing = { sitting, step, picture, opening: opening?.settings ?? [] };
    student.hidden = !isHomework;
    view.element.hidden = false;
    view.show(sitting, place, { present: false, embed: false });
    main.dataset.step = String(good.place + 1);
    showButtons();
  }

  return {
    element,

    /**
     * @param {Guide | undefined} guide Undefined if this step cannot be shown.
     * @param {number} place
     * @param {number} length
     */
    show(guide, place, length) {
      isStale = !guide;
      setText(count, length ? `Step ${place + 1} of ${length}` : "No steps");
      [back.disabled, next.disabled] = [place === 0, place >= length - 1];
      const waiting = good ? "This is the last preview that worked." : "There is no preview yet.";
      setText(stale, guide ? "" : `${waiting} Correct the mistake that is listed under the text.`);
      showButtons();
      if (!guide) main.dataset.state = view.scene()?.page.runner.state ?? "ready";
      if (!guide || (guide === good?.guide && place === good.place)) return;
      good = { guide, place };
      play();
    },

    /** @returns {Promise<import("./examples.js").Seen | undefined>} The step's picture, once it is at rest. */
    async seen() {
      view.scene()?.page.panel.pause();
      const isDrawing = () => /loading|computing/.test(main.dataset.state ?? "");
      while (good && view.scene() && isDrawing())
        await new Promise((later) => setTimeout(later, MS_BETWEEN_LOOKS));
      const page = view.scene()?.page;
      if (isStale || !playing || !page) return undefined;
      const { lab, context, summary, modes } = page;
      const opening = inUse(lab, readSettings(lab, playing.opening).values);
      return { lab, opening, values: context.values(), readouts: summary?.readouts ?? [], show: modes.show };
    },

    clear() {
      good = playing = undefined;
      view.close();
      view.element.hidden = true;
    },
  };
}
