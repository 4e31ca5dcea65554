// Runs the student's code for one exercise, and shows the verdict, the output or the solution under it.
import { loadLibrary } from "../../code/library.js";
import { createOutput } from "../../code/output.js";
import { Sandbox } from "../../code/sandbox.js";
import { button, html, setText } from "../../shell/dom.js";
import { loadStyles } from "../../shell/sheets.js";
import { createAnswer } from "./answer.js";
import { marking, solving, starterIn } from "./exercise.js";
import { solutionParts } from "./solution.js";

/**
 * @typedef {object} Task
 * @property {string} module The exercise's Python.
 * @property {boolean} presenting A lecture has code of its own, so that the lecturer's answer is not shown.
 * @property {(verdict: {passed: boolean, slip: string}) => HTMLElement} judged Gives the reply to show.
 * @property {AbortSignal} signal Aborts when the step is left.
 *
 * @typedef {Awaited<ReturnType<typeof loadTools>>} Tools
 */

/** The figures belong to no lab, so they have no settings. */
const NO_LAB = /** @type {any} */ ({ values: () => ({}) });

export async function loadTools() {
  const [library] = await Promise.all([loadLibrary(), loadStyles("code")]);
  const sandbox = new Sandbox();
  return { sandbox, createBench: (/** @type {Task} */ task) => createBench(task, library, sandbox) };
}

/**
 * @param {Task} task
 * @param {import("../../code/library.js").Library} library
 * @param {Sandbox} sandbox
 */
function createBench({ module, presenting, judged, signal }, library, sandbox) {
  let running = false;
  /** @type {string | undefined} The code that the verdict is about. */
  let marked;
  const status = html("span", { class: "hint", role: "status" });
  const runButton = button("Run", () => (running ? stop() : run()), {
    class: "primary",
    title: "Ctrl+Enter",
  });
  const starter = starterIn(library.modules.get(module)?.text ?? "") ?? "";
  const answer = createAnswer(
    presenting ? `deck:${module}` : module,
    starter,
    { edited: noteEdits, run },
    signal,
  );

  const output = createOutput(NO_LAB, answer.goToLine);
  const verdict = html("div", { class: "check", role: "status" });
  const help = html(
    "div",
    { class: "help" },
    html(
      "p",
      {},
      "Replace each ",
      html("code", {}, "..."),
      " with your code, and press Run. Your result is drawn here.",
    ),
    html("p", { class: "hint keys" }, "Ctrl+Enter runs. Esc, then Tab, leaves the editor."),
  );
  const pane = { tabindex: 0, role: "group" };
  const results = html(
    "div",
    { class: "output", "aria-label": "Output", ...pane },
    verdict,
    output.element,
    help,
  );
  const solution = html("div", { class: "output solution", "aria-label": "Solution", hidden: true, ...pane });
  const swap = button("", () => showPane(solution.hidden ? solution : results), { hidden: true });

  /** @param {HTMLElement} wanted */
  function showPane(wanted) {
    for (const each of [results, solution]) each.hidden = each !== wanted;
    swap.hidden = !solution.hasChildNodes();
    setText(swap, solution.hidden ? "Solution" : "Output");
  }

  function noteEdits() {
    if (!running)
      setText(status, marked === undefined || marked === answer.code() ? "" : "Edited since this run.");
  }

  /** @param {string} [doing] */
  function setRunning(doing) {
    running = Boolean(doing);
    setText(runButton, running ? "Stop" : "Run");
    setText(status, doing ?? "");
  }

  function stop() {
    sandbox.stop();
    setRunning();
    setText(status, "Stopped.");
    sandbox.warm();
  }

  /**
   * @param {{script: string, files: import("../../types.js").Upload[]}} job
   * @param {import("../../code/sandbox.js").Report} report
   */
  function start({ script, files }, report) {
    setRunning("Starting Python…");
    sandbox.run(script, files, (kind, text) => {
      if (kind === "begun") setRunning("Running…");
      if (kind === "done") setRunning();
      if (kind === "error") showPane(results);
      output.add(kind, text);
      report(kind, text);
    });
  }

  function run() {
    if (running) return;
    marked = answer.code();
    help.remove();
    output.clear();
    verdict.replaceChildren();
    showPane(results);
    start(marking(module, marked), (kind, text) => {
      if (kind === "verdict") verdict.replaceChildren(judged(JSON.parse(text)));
      if (kind !== "done") return;
      noteEdits();
      results.scrollTop = 0;
      results.scrollIntoView({ block: "nearest" });
    });
  }

  function showSolution() {
    if (solution.hasChildNodes()) {
      showPane(solution);
      return solution.focus();
    }
    if (running) stop();
    start(solving(module), (kind, text) => {
      if (kind !== "solution") return;
      solution.replaceChildren(...solutionParts(JSON.parse(text), library, signal));
      showPane(solution);
      // Each listing scrolls itself into view in the next frame, and the first should win.
      requestAnimationFrame(() => {
        solution.scrollTop = 0;
        solution.scrollIntoView({ block: "nearest" });
      });
    });
  }

  sandbox.warm();
  signal.addEventListener("abort", () => {
    if (running) sandbox.stop();
    output.clear();
  });
  const buttons = html("div", { class: "buttons" }, runButton, status, swap, answer.reset);
  return {
    parts: [html("div", { class: "writing" }, ...answer.parts, buttons), results, solution],
    showSolution,
  };
}
