// The boxes that a student answers in, for the questions that only instructors' guides have, and for homework.
import { askTemplate } from "../guide/templates.js";
import { button, html } from "../shell/dom.js";
import { quoted } from "../shell/settings.js";
import { createFields } from "../widgets/question/form.js";
import { LIMITS } from "./limits.js";
import { toleranceOf } from "./student-copy.js";

/**
 * @import {Desk} from "../guide/checks.js"
 * @import {Posed} from "../guide/templates.js"
 */

/** @param {HTMLFormElement} form */
export const answerIn = (form) =>
  new FormData(form).getAll("response").join("").replaceAll("\r\n", "\n").trim();

/**
 * Options to tick or, with none, a box for a number.
 * @param {Node} heading
 * @param {{options: (Node | string)[], within: number, rate: boolean} & Partial<Pick<Posed, "table" | "several">>} asked
 * @param {string} response
 * @param {boolean} locked
 */
export function fieldsFor(heading, { options, table = [], several = false, ...tolerance }, response, locked) {
  const precision = tolerance.within
    ? `Your answer must be within ±${toleranceOf(tolerance)}.`
    : "Give the exact number.";
  return createFields({
    ...{ text: heading, table, several, response, locked },
    options: options.map((text) => ({ text, right: null, why: "", label: "" })),
    hint: options.length ? (several ? "Choose all that apply." : "") : precision,
  });
}

/**
 * @param {string} response
 * @param {boolean} locked
 */
export function writingBox(response, locked) {
  const box = html(
    "textarea",
    { name: "response", rows: 5, maxlength: LIMITS.written, readonly: locked, "aria-labelledby": "ask" },
    response,
  );
  const room = html("p", { class: "hint", role: "status" });
  box.addEventListener("input", () => {
    const left = LIMITS.written - box.value.length;
    const full = `The box is full: it holds ${LIMITS.written} characters, and anything more was left out.`;
    room.textContent = left > 300 ? "" : left ? `Room for ${left} more characters.` : full;
  });
  return html("div", {}, box, room);
}

/**
 * Asks Python for a practice question, and puts its chart in the picture's place.
 * @param {HTMLElement} place Says what is happening until `show` fills it.
 * @param {[template: string, seed: number]} which
 * @param {Desk} desk
 * @param {(posed: Posed) => void} show
 */
export function pose(place, which, desk, show) {
  place.replaceChildren(html("p", {}, "Starting Python, to set this question…"));
  /** @param {Posed | null} posed */
  function arrived(posed) {
    if (posed) show(posed);
    else
      place.replaceChildren(`Practice has no question called ${quoted(which[0])}. Tell the guide's author.`);
    return posed?.chart;
  }
  /** @param {Error} error */
  function failed({ message }) {
    place.replaceChildren(
      html(
        "p",
        { class: "notice", role: "alert" },
        message,
        button("Retry", () => location.reload()),
      ),
    );
    return undefined;
  }
  desk.draw(askTemplate(...which).then(arrived, failed));
}
