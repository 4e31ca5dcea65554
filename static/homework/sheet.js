// A plain page before or after a guide's steps.
import { wear } from "../lecture/looks.js";
import { html } from "../shell/dom.js";

/**
 * @param {HTMLElement} main
 * @param {string} title
 * @param {import("../shell/dom.js").Child[]} content
 * @returns {import("../main.js").Screen}
 */
export function createSheet(main, title, ...content) {
  main.replaceChildren(
    html("div", { class: "sheet" }, html("header", {}, html("h1", {}, title)), ...content),
  );
  return {
    title,
    page: () => undefined,
    open({ modes }) {
      wear({ present: false, embed: modes.embed, concealed: false });
      Object.assign(main.dataset, { lab: "", state: "ready" });
    },
    close() {},
  };
}
