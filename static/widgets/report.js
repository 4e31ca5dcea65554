// The sentence that ends an analysis, and the whole analysis as one HTML file.
import { button, copyButton, html, setText } from "../shell/dom.js";
import { saveFile } from "../shell/download.js";
import { figureSvg } from "../shell/figure-image.js";
import { wording } from "./exact-table.js";
import { phraseNodes, refill } from "./words.js";

/**
 * @import {Context, Figure, Widget} from "../types.js"
 * @import {Phrase} from "./words.js"
 * @typedef {{heading: string, text: string, advice: Phrase[], choices: Phrase[], notes: string[],
 *   credit: string}} Report
 */

const [READING, CHOICES] = ["Notes from reading the file", "The choices made, and why"];
const MOST_NOTES_IN_VIEW = 2;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const STYLE = `
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; color: #1b2230; overflow-wrap: anywhere }
h2 { margin-top: 2rem; font-size: 1.15rem; break-after: avoid }
img { max-width: 100% }
table { border-collapse: collapse }
th, td { padding: 0.2rem 0.8rem; border-bottom: 1px solid #ccd; text-align: right }
tr > :first-child { text-align: left }
pre { padding: 1rem; background: #f5f6f8; white-space: pre-wrap }`;

/**
 * A phrase without its buttons and links, which would do nothing in the file.
 * @param {Phrase} phrase
 */
const words = (phrase) =>
  wording(
    [phrase].flat().filter((part) => typeof part === "string" || !["button", "link"].includes(part.kind)),
    false,
  ).trim();

/**
 * @param {string} title
 * @param {Phrase[]} phrases
 */
function listed(title, phrases) {
  const items = phrases.map(words).flatMap((text) => (text ? [html("li", {}, text)] : []));
  return items.length ? [html("h2", {}, title), html("ul", {}, ...items)] : [];
}

/** @param {{figure: Figure & {paragraphs?: Phrase[]}, widget: Widget}} shown */
async function section({ figure, widget }) {
  if (figure.paragraphs) return listed(figure.title, figure.paragraphs);
  const heading = [html("h2", {}, figure.title), html("p", {}, figure.sentence)];
  if (widget.image) {
    const picture = await figureSvg({ ...figure, title: "" }, widget, { light: true });
    const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    return [...heading, html("img", { src, alt: figure.sentence })];
  }
  if (!widget.numbers) return [];
  const { columns, rows, written = [columns, ...rows] } = await widget.numbers(figure);
  /** @type {(tag: "th" | "td", cells: (string | number)[]) => Node} */
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, String(cell))));
  return [...heading, html("table", {}, ...written.map((cells, index) => row(index ? "td" : "th", cells)))];
}

/**
 * Built as elements and then written out, so that the table's words stay text.
 * @param {Report} report
 * @param {Context} context
 */
async function reportFile({ heading, text, advice, choices, notes, credit }, context) {
  const [script, ...sections] = await Promise.all([
    context.call("script", "script"),
    ...context.figures().map(section),
  ]);
  const page = document.implementation.createHTMLDocument(heading);
  page.documentElement.lang = "en";
  page.head.prepend(
    html("meta", { charset: "utf-8" }),
    html("meta", { name: "viewport", content: "width=device-width" }),
    html("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
    html("style", {}, STYLE),
  );
  page.body.append(
    html("h1", {}, heading),
    html("p", {}, text),
    ...listed("What bears on this result", advice),
    ...listed(READING, notes),
    ...listed(CHOICES, choices),
    ...sections.flat(),
    html("h2", {}, "The Python that gives these numbers"),
    html("pre", {}, script),
    html("p", {}, `${credit} Made with Resampling Lab.`.trim()),
  );
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}

/** @type {import("../types.js").WidgetModule["create"]} */
export function create(host, context) {
  /** @type {Report} */
  let shown;
  let advised = "";
  const [advice, sentence] = [html("div", { class: "advice" }), html("p", { class: "sentence" })];
  const failure = html("p", { class: "refusal", role: "alert" });
  async function download() {
    try {
      saveFile("report.html", await reportFile(shown, context), "text/html");
      setText(failure, "");
    } catch (error) {
      setText(failure, `The report could not be made. ${/** @type {Error} */ (error).message}`);
    }
  }
  const actions = [copyButton("Copy sentence", () => shown.text), button("Download report", download)];
  const [reading, choices] = [fold(), fold()];
  const result = html("div", { class: "words" });
  result.append(advice, reading.element, sentence, choices.element, failure);
  Object.assign(result, { tabIndex: 0, role: "group", ariaLabel: "Result" });
  host.append(result, html("div", { class: "buttons" }, ...actions));

  return {
    /** @param {Report} report */
    draw(report) {
      shown = report;
      setText(sentence, report.text || "A sentence to paste appears here when there is a result.");
      sentence.classList.toggle("hint", !report.text);
      for (const action of actions) action.disabled = !report.text;
      const remarks = JSON.stringify([report.advice, report.notes, report.choices]);
      if (remarks === advised) return;
      advised = remarks;
      /** @param {Phrase[]} phrases */
      const paragraphs = (phrases) => phrases.map((phrase) => html("p", {}, ...phraseNodes(phrase, context)));
      const folded = report.notes.length > MOST_NOTES_IN_VIEW;
      const inView = [...report.advice, ...(folded ? [] : report.notes)];
      refill(advice, "What bears on this result", paragraphs(inView));
      advice.tabIndex = -1;
      reading.fill(`${READING} (${report.notes.length})`, folded ? paragraphs(report.notes) : []);
      choices.fill(CHOICES, paragraphs(report.choices));
    },
  };
}

/** A folded list, which stays open while its content changes. */
function fold() {
  const summary = html("summary");
  const element = html("details", { hidden: true });
  return {
    element,
    /** @type {(title: string, content: Node[]) => void} */
    fill(title, content) {
      setText(summary, title);
      element.replaceChildren(summary, ...content);
      element.hidden = !content.length;
    },
  };
}
