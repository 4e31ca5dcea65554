// A guide as a file: its names, and opening one.
import { GUIDE_TOO_LARGE, LIMITS } from "../homework/limits.js";
import { button, html } from "../shell/dom.js";
import { saveFile } from "../shell/download.js";
import { slug } from "../shell/show.js";
import { titleOf } from "./drafts.js";
import { useOf } from "./edits.js";

/**
 * Only homework has two copies, and each name says which it is.
 * @param {string} markdown
 */
export function fileNames(markdown) {
  const name = slug(titleOf(markdown).normalize("NFKD").replace(/\p{M}/gu, "").slice(0, 40)) || "guide";
  const taken = ["open", "shared", ...site.guides.map(({ id }) => id)].includes(name);
  const isHomework = useOf(markdown) === "homework";
  return {
    master: isHomework ? `MASTER-with-answers-${name}.md` : `${name}.md`,
    student: isHomework ? `${name}-for-students.md` : `${name}.md`,
    published: taken ? `our-${name}` : name,
  };
}

/**
 * @param {string} name
 * @param {string} markdown
 */
export const saveGuide = (name, markdown) => saveFile(name, markdown, "text/markdown");

/**
 * Its text, with the line ends that the editor uses. Throws a sentence.
 * @param {File} file
 */
export async function readGuideFile(file) {
  if (file.size > LIMITS.guide) throw new Error(GUIDE_TOO_LARGE);
  const text = await file.text();
  if (!text.trim() || text.includes("\0"))
    throw new Error("A guide is a plain text file, whose name ends in .md.");
  return text.replace(/\r\n?/g, "\n");
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} chosen
 */
export function fileButton(label, accept, chosen) {
  const onchange = () => {
    const [file] = picker.files ?? [];
    if (file) chosen(file);
    picker.value = "";
  };
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", hidden: true, accept, onchange });
  return html(
    "span",
    {},
    button(label, () => picker.click()),
    picker,
  );
}
