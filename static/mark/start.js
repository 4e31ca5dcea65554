// The first page: which homework to mark.
import { counted } from "../homework/describe.js";
import { button, html } from "../shell/dom.js";
import { confirmFirst } from "../widgets/question/confirm.js";
import { listDrafts } from "../write/drafts.js";
import { pickFiles } from "./pick-files.js";
import { listHomeworks, Shelf } from "./store.js";

/** @param {number} time */
export const dateOf = (time) =>
  time ? new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }) : "no date";

/**
 * @param {Shelf} shelf
 * @param {string} title
 */
export const confirmClearing = (shelf, title) =>
  confirmFirst(
    "Clear this homework",
    `This removes “${title}” from this page: its master, its ${counted(shelf.all("file").length, "file")} and the ` +
      "marks that you gave by hand. It cannot be undone, so download the gradebook first. Your drafts are kept.",
    () => shelf.clear(),
  );

/** @param {(markdown: string, name: string) => void} open */
export function draftButtons(open) {
  const drafts = listDrafts().filter(({ markdown }) => /^use\s*:\s*homework\s*$/im.test(markdown));
  const items = drafts.map(({ title, markdown, changed }) =>
    html(
      "li",
      {},
      button(title, () => open(markdown, title)),
      html("span", { class: "hint" }, `Edited ${dateOf(changed)}`),
    ),
  );
  return items.length
    ? html(
        "div",
        {},
        html("p", {}, "Or use one of your drafts:"),
        html("ul", { class: "marking-choices" }, ...items),
      )
    : "";
}

/**
 * @typedef {object} Opening
 * @property {(files: File[]) => unknown} file
 * @property {(markdown: string, name: string) => void} text
 * @property {(id: string) => void} kept
 *
 * @param {Opening} open
 */
export function startPage(open) {
  const kept = listHomeworks().map(({ id, title, opened }) => {
    const shelf = new Shelf(id);
    return html(
      "li",
      {},
      button(title, () => open.kept(id)),
      html(
        "span",
        { class: "hint" },
        `${counted(shelf.all("file").length, "file")}, opened ${dateOf(opened)}`,
      ),
      button("Clear", () => confirmClearing(shelf, title), {
        class: "quiet",
        "aria-label": `Clear ${title}`,
      }),
    );
  });
  return html(
    "div",
    { class: "start" },
    html(
      "ol",
      {},
      html("li", {}, "Open the master: your own copy of the homework, which has the answers."),
      html("li", {}, "Add the students’ files, or the zip that Moodle or Canvas gives you."),
      html("li", {}, "Mark any written answers, and download the gradebook."),
    ),
    html(
      "div",
      { class: "zone" },
      pickFiles("Open the master", "master", open.file, { primary: true }),
      html("span", {}, "or drop its .md file here."),
    ),
    draftButtons(open.text),
    html("p", {}, "No homework yet? ", html("a", { href: "#/write" }, "Write one"), "."),
    kept.length > 0 && html("h2", {}, "Go on marking"),
    kept.length > 0 && html("ul", { class: "marking-choices" }, ...kept),
  );
}
