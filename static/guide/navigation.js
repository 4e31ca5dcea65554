// The bar under a step: Back, how far along this is, and the way on.
import { button, html, setText } from "../shell/dom.js";

/**
 * @param {number} length In steps.
 * @param {HTMLElement} onward Takes the place of Next on the last step.
 * @param {{go: (by: number) => void, reveal: () => void, labLink: () => string | undefined}} acts
 */
export function createNavigation(length, onward, { go, reveal, labLink }) {
  const ticks = Array.from({ length }, () => html("i"));
  const count = html("span");
  const where = html("p", { class: "step-count" }, count, html("span", { class: "ticks-done" }, ...ticks));
  const back = button("Back", () => go(-1));
  const next = button("Next", () => go(1), { class: "primary" });
  const show = button("Reveal", reveal, { class: "primary" });
  const toLab = html("a", { class: "button" }, "Open the full lab");

  return {
    element: html("nav", { "aria-label": "Steps" }, back, where, toLab, show, next, onward),

    /**
     * @param {number} place From 0.
     * @param {boolean} concealed Whether a class is waiting for this step's answer.
     */
    show(place, concealed) {
      const [last, link] = [place === length - 1, labLink()];
      setText(count, `Step ${place + 1} of ${length}`);
      for (const [index, tick] of ticks.entries()) tick.className = index <= place ? "on" : "";
      back.disabled = !place;
      show.hidden = !concealed;
      next.hidden = last;
      next.className = concealed ? "" : "primary";
      onward.hidden = !last || concealed;
      toLab.hidden = !last || concealed || !link;
      if (link) toLab.setAttribute("href", new URL(link).hash);
      where.classList.toggle("unseen", !toLab.hidden);
    },
  };
}
