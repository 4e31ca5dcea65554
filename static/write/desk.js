// The editor, its mistakes and the preview, kept in step with one another. On a phone they are two tabs.
import { listTemplates } from "../guide/templates.js";
import { counted } from "../homework/describe.js";
import { button, html } from "../shell/dom.js";
import { createEditor } from "./editor.js";
import { changePicture } from "./edits.js";
import { createInserts } from "./inserts.js";
import { examine, listMistakes } from "./mistakes.js";
import { outline, placeAt } from "./outline.js";
import { createPreview } from "./preview.js";
import { findFixedKeys, findPlaceholders } from "./unready.js";

/** @import {Guide, Mistake} from "../guide/parse.js" */

const MS_AFTER_TYPING = 350;

/**
 * @param {HTMLElement} main
 * @param {{edited: (markdown: string) => void, moved: (place: number) => void, tell: (message: string) => void}} on
 */
export function createDesk(main, { edited, moved, tell }) {
  /** @type {{guide?: Guide, mistakes: Mistake[]}} */
  let examined = { mistakes: [] };
  /** @type {Record<"run" | "trial", Mistake[]>} What only running the labs reveals. An edit clears them. */
  let later = { run: [], trial: [] };
  /** @type {{name: string}[] | undefined} */
  let templates;
  let [steps, timer, isOpen] = [outline("").steps, 0, false];

  const editor = createEditor({
    edited(markdown) {
      edited(markdown);
      clearTimeout(timer);
      main.dataset.state = "computing";
      timer = window.setTimeout(check, MS_AFTER_TYPING);
    },
    moved: () => timer || showStep(),
  });
  const place = () => placeAt(steps, editor.selection().head);
  const preview = createPreview(main, {
    go: (by) => steps[place() + by] && editor.goToLine(steps[place() + by].lines[0].number),
    changePicture(changes) {
      const line = outline(editor.text()).steps[place()]?.picture;
      if (line) editor.apply(changePicture(line, changes));
      check();
    },
    found(run) {
      later.run = run;
      if (!timer) showMistakes();
    },
  });

  const tabs = ["Text", "Preview"].map((label, index) => button(label, () => showTab(index)));
  const report = html("div", { class: "report", role: "status" });
  function seen() {
    if (timer) check();
    return preview.seen();
  }
  const inserts = createInserts(editor, { tell, seen });
  inserts.append(
    button("Undo", editor.undo, { class: "quiet undo" }),
    button("Redo", editor.redo, { class: "quiet" }),
  );
  const source = html("section", { class: "source", "aria-label": "Text" }, inserts, editor.view.dom, report);
  const element = html(
    "div",
    { class: "desk" },
    html("div", { class: "panes" }, ...tabs),
    source,
    preview.element,
  );

  /** @param {number} chosen */
  function showTab(chosen) {
    element.dataset.tab = chosen ? "preview" : "text";
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(index === chosen);
  }
  showTab(0);

  /** @param {number} line */
  function goTo(line) {
    showTab(0);
    editor.goToLine(line);
    editor.view.focus();
  }

  let listed = "";
  function showMistakes() {
    const all = [
      ...examined.mistakes,
      ...(examined.guide ? findFixedKeys(examined.guide, site.labs) : []),
      ...later.run,
      ...later.trial,
    ];
    const mistakes = [...new Map(all.map((each) => [each.message, each])).values()];
    const checks = examined.guide?.steps.flatMap((step) => step.check ?? []) ?? [];
    const marks = checks.reduce((sum, check) => sum + check.marks, 0);
    const unwritten = findPlaceholders(editor.text()).map(({ line }) => line);
    const totals =
      `No mistakes found. ${counted(steps.length, "step")}, ${counted(checks.length, "question")}, ${counted(marks, "mark")}.` +
      (unwritten.length ? ` Example text to replace: line ${unwritten.join(", ")}.` : "");
    editor.mark(mistakes);
    // A screen reader would say the same list again.
    const words = mistakes.map(({ message }) => message).join("\n") || totals;
    if (words !== listed)
      report.replaceChildren(mistakes.length ? listMistakes(mistakes, goTo) : html("p", {}, totals));
    listed = words;
  }

  function showStep() {
    const { guide, mistakes } = examined;
    const lines = steps[place()]?.lines.map(({ number }) => number) ?? [];
    const isSound = guide && !mistakes.some(({ line }) => lines.includes(line));
    preview.show(isSound ? guide : undefined, place(), steps.length);
    moved(place());
  }

  function check() {
    clearTimeout(timer);
    timer = 0;
    if (!isOpen) return;
    steps = outline(editor.text()).steps;
    examined = examine(editor.text(), templates);
    later = { run: [], trial: [] };
    showMistakes();
    showStep();
    if (!templates && examined.guide?.steps.some((step) => step.check?.kind === "practice")) learnTemplates();
  }

  async function learnTemplates() {
    const arrived = await listTemplates().catch(console.warn);
    if (!arrived || templates) return;
    templates = arrived;
    if (examine(editor.text(), templates).mistakes.length > examined.mistakes.length) check();
  }

  function clear() {
    isOpen = false;
    preview.clear();
  }

  return {
    element,
    editor,
    goTo,
    seen,
    clear,

    /**
     * @param {string} markdown
     * @param {number} wanted The step to open at.
     */
    open(markdown, wanted) {
      preview.clear();
      isOpen = true;
      editor.load(markdown, wanted ? outline(markdown).steps[wanted]?.lines[0].to : 0);
      check();
    },

    /** @param {string} markdown The same draft, as another tab has left it. */
    replace(markdown) {
      editor.load(markdown, editor.selection().head);
      check();
    },

    /** @param {Mistake[]} trial */
    found(trial) {
      later.trial = trial;
      showMistakes();
    },

    close() {
      clear();
      editor.view.destroy();
    },
  };
}
