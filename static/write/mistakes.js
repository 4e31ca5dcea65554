// A draft's mistakes: finding them without a run, and listing them.
import { findMistakes } from "../guide/check-names.js";
import { mistake } from "../guide/lines.js";
import { parseGuide } from "../guide/parse.js";
import { button, html } from "../shell/dom.js";

/** @import {Guide, Mistake} from "../guide/parse.js" */

const IS_A_COPY =
  "This is a student’s copy, which has no answers. Open the file whose name begins with MASTER.";

/**
 * @param {string} markdown
 * @param {{name: string}[]} [templates]
 * @returns {{guide?: Guide, mistakes: Mistake[]}}
 */
export function examine(markdown, templates) {
  try {
    const guide = parseGuide(
      markdown,
      site.labs.map(({ id }) => id),
    );
    if (guide.copy === "student") return { mistakes: [mistake(1, IS_A_COPY)] };
    return { guide, mistakes: findMistakes(guide, { labs: site.labs, templates }) };
  } catch (error) {
    if (!(error instanceof Error && "remedy" in error)) throw error;
    return { mistakes: [/** @type {Mistake} */ (error)] };
  }
}

/**
 * @param {Mistake[]} mistakes
 * @param {(line: number) => void} goTo
 */
export const listMistakes = (mistakes, goTo) =>
  html(
    "ul",
    { class: "mistakes" },
    ...mistakes.map(({ line, remedy }) =>
      html(
        "li",
        {},
        button(`Line ${line}`, () => goTo(line), { class: "link" }),
        html("span", {}, remedy),
      ),
    ),
  );
