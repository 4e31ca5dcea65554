// A lab's finished view, without drawing it. It takes the place of any other run, so the preview must be at rest.
import { python } from "../python/client.js";
import { readFigure, readView } from "../shell/wire.js";

/** @typedef {{summary: import("../types.js").Summary, figures: import("../types.js").Figure[]}} View */

/**
 * @param {string} lab
 * @param {import("../types.js").Values} values
 * @returns {Promise<View>}
 */
export const viewOf = (lab, values) =>
  new Promise((resolve, reject) =>
    python.run(lab, values, {
      view(text, final) {
        if (!final) return;
        const { summary, lines } = readView(text);
        resolve({ summary, figures: lines.map(readFigure) });
      },
      failure: (message) => reject(new Error(message)),
    }),
  );
