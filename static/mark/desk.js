// The page for one homework: add files, follow the marking, look at the marks, and download them.
import { counted } from "../homework/describe.js";
import { python } from "../python/client.js";
import { toCsv } from "../shell/csv.js";
import { button, html, setText } from "../shell/dom.js";
import { saveFile } from "../shell/download.js";
import { slug } from "../shell/show.js";
import { attentionItems, listOf } from "./attention.js";
import { createClassView } from "./class-view.js";
import { gradebook, shownId } from "./gradebook.js";
import { cellsForHand, createHandView, leftIn } from "./hand-view.js";
import { LIMITS, megabytes } from "./limits.js";
import { pickFiles } from "./pick-files.js";
import { createQuestionsView } from "./questions-view.js";
import { spreadsheetChanges } from "./spreadsheet.js";
import { createStudentView } from "./student-view.js";
import { TooMuch, unpack } from "./unpack.js";

/**
 * @typedef {{element: HTMLElement, update: () => void, close?: () => void}} View
 * @typedef {{id?: string, number?: number}} Place The student and the question in view.
 * @typedef {(tab: keyof typeof TABS, place?: Place) => void} Go
 */

const TABS = { class: "Class", questions: "Questions", hand: "Mark by hand", student: "One student" };
const MS_BETWEEN_REPORTS = 200;
const STATED_LIMITS =
  `Up to ${LIMITS.files.toLocaleString("en")} files. A zip can be ${megabytes(LIMITS.zip)}, ` +
  `with ${megabytes(LIMITS.unpacked)} of hand-ins once unpacked.`;

/**
 * @param {import("./marking.js").Marking} marking
 * @param {HTMLElement} main
 * @param {{correct: (markdown: string) => void, tell: (...words: import("../shell/dom.js").Child[]) => void}} screen
 */
export function createDesk(marking, main, { correct, tell }) {
  const closing = new AbortController();
  /** @type {Place} */
  const place = {};
  /** @type {keyof typeof TABS} */
  let tab = "class";
  /** @type {View | undefined} */
  let view;
  let [reading, reported, attentionShown] = [0, 0, ""];

  /** @param {File[]} files */
  async function add(files) {
    reading++;
    showProgress();
    try {
      const found = await unpack(files);
      if (closing.signal.aborted) return;
      const again = marking.add(found).map(({ source }) => source);
      const said = `Added ${counted(found.length - again.length, "file")}.`;
      tell(
        again.length ? `${said} Already here, and not added again:` : said,
        again.length > 0 && listOf(again, "file"),
      );
    } catch (error) {
      if (!(error instanceof TooMuch)) throw error;
      tell(html("strong", {}, "Nothing was added. "), error.message);
    } finally {
      reading--;
      if (!closing.signal.aborted) showProgress();
    }
  }

  function download() {
    const { master, roster, rows } = marking;
    const csv = toCsv(gradebook(master, roster, rows), spreadsheetChanges);
    saveFile(`${slug(`gradebook ${master.guide.title}`)}.csv`, csv, "text/csv");
    const open = rows.filter(({ total }) => total === undefined).length;
    const guarded = rows.map(({ student }) => shownId(student)).find(spreadsheetChanges);
    tell(
      "The gradebook is in your downloads.",
      open > 0 && ` It says “unmarked” for the total of ${counted(open, "student")}.`,
      guarded &&
        ` An ID such as ${guarded} has an apostrophe before it, so that a spreadsheet does not change it.`,
    );
  }

  const zone = html(
    "div",
    { class: "zone" },
    pickFiles("Add hand-ins", "hand-ins", add, { multiple: true }),
    pickFiles("Choose a folder", "folder", add, { webkitdirectory: true }),
    html("span", {}, "or drop files here, or the zip from Moodle or Canvas."),
    html("span", { class: "hint" }, STATED_LIMITS),
  );
  const [words, bar] = [html("p", { role: "status" }), html("progress", { "aria-label": "Marking" })];
  const count = html("span", { class: "hint" });
  const stop = button("Stop", () => (marking.busy ? marking.stop() : marking.carryOn()));
  const save = button("Download the gradebook", download, { class: "primary" });
  const state = html("div", { class: "state" }, words, bar, count, stop, save);
  const [attentionTitle, attentionList] = [html("summary"), html("ul")];
  const attention = html("details", { class: "attention", open: true }, attentionTitle, attentionList);
  const tabNames = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS));
  const tabs = tabNames.map((name) => button(TABS[name], () => go(name), { "data-tab": name }));
  const panel = html("section", { class: "panel", tabindex: -1 });
  const results = html(
    "div",
    {},
    html("div", { class: "views", role: "group", "aria-label": "View" }, ...tabs),
    panel,
  );

  /** @type {Go} */
  function go(name, wanted) {
    tab = name;
    Object.assign(place, wanted);
    closeView();
    showResults();
    if (wanted) panel.focus({ preventScroll: true });
    results.scrollIntoView();
  }

  function closeView() {
    view?.close?.();
    view = undefined;
  }

  function showResults() {
    results.hidden = !marking.rows.length;
    if (results.hidden) return closeView();
    if (!view) {
      view = {
        class: () => createClassView(marking, go),
        questions: () => createQuestionsView(marking, go, correct),
        hand: () => createHandView(marking, go, place),
        student: () => createStudentView(marking, place),
      }[tab]();
      panel.replaceChildren(view.element);
      panel.ariaLabel = TABS[tab];
    }
    view.update();
    const left = leftIn(cellsForHand(marking));
    for (const [index, name] of tabNames.entries()) {
      tabs[index].ariaPressed = String(name === tab);
      setText(tabs[index], TABS[name] + (name === "hand" && left ? ` (${left})` : ""));
    }
  }

  function standing() {
    const { busy, stopped, failure, rows, roster } = marking;
    if (reading) return "Reading the files…";
    if (busy)
      return python.state === "loading" ? "Starting Python…" : `Marking ${counted(rows.length, "student")}…`;
    if (stopped)
      return `${failure || "Stopped."} ${counted(marking.cellsThatAre("waiting").length, "answer")} still to mark.`;
    const [left, strays] = [leftIn(cellsForHand(marking)), roster.unread.length + roster.setAside.length];
    if (!rows.length) return "Nobody is marked yet. The reason is below.";
    const finished = rows.filter(({ total }) => total !== undefined).length;
    return [
      `${finished} of ${counted(rows.length, "student")} fully marked.`,
      left && `${counted(left, "answer")} to mark by hand.`,
      strays && `${counted(strays, "file")} not marked.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  function showProgress() {
    const { busy, stopped, progress, roster } = marking;
    reported = performance.now();
    state.hidden = !roster.files && !reading;
    zone.classList.toggle("empty", !roster.files);
    setText(words, standing());
    bar.hidden = !busy;
    bar.value = progress.done / (progress.of || 1);
    setText(count, busy ? `${progress.done} of ${counted(progress.of, "answer")}` : "");
    save.disabled = busy || reading > 0;
    stop.hidden = !busy && !stopped;
    setText(stop, busy ? "Stop" : "Carry on");
    main.dataset.state = busy || reading ? "computing" : "ready";
  }

  function showAttention() {
    const items = attentionItems(marking);
    const open = items.filter(({ dataset }) => dataset.settled === "false").length;
    attention.hidden = !items.length;
    setText(attentionTitle, open ? `${counted(open, "thing")} to check` : "Notes on the files");
    // Left alone when nothing in it has changed, so that its open lists stay open.
    const wanted =
      items.map(({ outerHTML }) => outerHTML).join() + marking.shelf.all("file").map(([name]) => name);
    if (wanted !== attentionShown) attentionList.replaceChildren(...items);
    attentionShown = wanted;
  }

  function show() {
    const focused = document.activeElement;
    showProgress();
    showAttention();
    showResults();
    if (focused && !focused.isConnected)
      (document.getElementById(focused.id) ?? panel).focus({ preventScroll: true });
  }

  const { signal } = closing;
  marking.addEventListener("change", show, { signal });
  marking.addEventListener(
    "progress",
    () => performance.now() - reported > MS_BETWEEN_REPORTS && showProgress(),
    { signal },
  );
  python.addEventListener("change", showProgress, { signal });

  return {
    element: html("div", { class: "desk" }, zone, state, attention, results),
    marking,
    add,
    close() {
      closing.abort();
      marking.close();
      closeView();
    },
  };
}
