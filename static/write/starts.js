// What a new draft can start from.
import { WORKSHEETS } from "../homework/worksheets.js";
import { button, fetchText, html } from "../shell/dom.js";
import { quoted } from "../shell/settings.js";
import { titleOf } from "./drafts.js";
import { frontMatter } from "./edits.js";
import { PLACEHOLDERS } from "./examples.js";
import template from "./template.md";

const READY = new Map([
  ["blank", `${frontMatter("homework")}# My guide\n\n## First step\n\n${PLACEHOLDERS.step}\n`],
  ["template", template],
  ...WORKSHEETS,
]);

/**
 * Only the site's own guides can run code, so in a copy the student writes it as an answer.
 * @param {string} markdown
 */
const withoutCode = (markdown) =>
  markdown.replace(/^### Code:(.*)(?:\n(?!#).*)*/gm, "### Written:$1\n\n- Marks: 1\n");

/**
 * Throws a sentence.
 * @param {string} name
 */
export async function startingText(name) {
  const [ready, listed] = [READY.get(name), site.guides.find(({ id }) => id === name)];
  if (ready) return ready;
  if (!listed) throw new Error(`There is no guide called ${quoted(name)} to start from.`);
  const markdown = await fetchText(listed.file).catch(() => {
    throw new Error(`“${listed.title}” could not be downloaded. Check your connection, and try again.`);
  });
  return withoutCode(markdown);
}

/** @param {(name: string) => void} start */
export function createStarts(start) {
  /**
   * @param {string} title
   * @param {string} about
   * @param {HTMLElement[]} choices
   */
  const way = (title, about, ...choices) =>
    html(
      "section",
      {},
      html("h3", {}, title),
      html("p", {}, about),
      html("div", { class: "buttons" }, ...choices),
    );
  const guides = html(
    "select",
    { "aria-label": "Guide to copy" },
    ...site.guides.map(({ id, title }) => new Option(title, id)),
  );
  return html(
    "div",
    { class: "starts" },
    way(
      "Write your own",
      "The template has three questions to change.",
      button("Short template", () => start("template"), { class: "primary" }),
      button("Blank", () => start("blank")),
    ),
    way(
      "Use a ready worksheet",
      "One for each lecture: ten questions, about 30 minutes. This site is public, and so are their answers.",
      ...[...WORKSHEETS].map(([name, markdown]) => button(titleOf(markdown), () => start(name))),
    ),
    way(
      "Copy a guide or a lecture",
      "Change its words, or set it as homework.",
      guides,
      button("Make a copy", () => start(guides.value)),
    ),
  );
}
