// Show the Python: it takes the figures' place, so the controls and the readouts stay beside the script.
import { button, copyButton, html, setText } from "../shell/dom.js";
import { loadStyles } from "../shell/sheets.js";
import { createReader } from "./editor.js";
import { saveNotebook, saveScript } from "./files.js";
import { loadLibrary } from "./library.js";
import { loadNeeds, setupFor } from "./needs.js";
import { createWorkbench } from "./workbench.js";

/** @import {LabPage} from "../shell/lab-page.js" */

const MS_AFTER_A_CHANGE = 120;
const NO_LINKS = { find: () => [], open() {} };

/**
 * @param {LabPage} page
 * @param {HTMLElement} opener
 * @returns {Promise<() => void>} Opens the panel, or closes it.
 */
export async function createCodePanel(page, opener) {
  const [library, needs] = await Promise.all([loadLibrary(), loadNeeds(), loadStyles("code")]);
  const { lab, context, signal } = page;
  let [atWork, workScript, asked, fileIds] = [false, "", "", ""];
  /** @type {import("@codemirror/view").EditorView | undefined} */
  let reader;
  let [following, timer] = [Promise.resolve(), 0];

  /** @returns {import("../types.js").Upload[]} */
  const files = () =>
    lab.settings.flatMap(({ kind, name }) => (kind === "file" && context.values()[name]) || []);
  const bench = createWorkbench(page, library, { script: follow, files });
  const code = () => (atWork ? workScript : bench.code());
  const trouble = html("p", { class: "refusal", role: "alert" });
  const reading = html("div", { class: "python" });
  const atWorkNote = "The same analysis as you would write it at work. The page cannot run it: download it.";
  const work = html("div", { class: "writing" }, html("p", { class: "draft hint" }, atWorkNote), reading);
  const tabs = ["pycore", ""].map((label, index) => button(label, () => choose(index === 1)));
  const versions = html(
    "div",
    { class: "tabs", role: "group", "aria-label": "Library", hidden: true },
    ...tabs,
  );

  function script() {
    // An edited script follows no settings, so no link gives its numbers.
    const origin =
      !atWork && bench.edited()
        ? `Resampling Lab: an edited script from the lab “${lab.title}”.`
        : `Resampling Lab: ${page.link()}`;
    const data = [...new Set(files().map(({ name }) => name))]
      .filter((name) => code().includes(name))
      .map((name) => `Keep ${name} in the same folder.`);
    const name = `${lab.id}${atWork ? `-${tabs[1].textContent.toLowerCase()}` : ""}`.replaceAll("-", "_");
    return {
      name: `${name}_lab`,
      code: code(),
      notes: [origin, ...data],
      setup: setupFor(code(), needs),
    };
  }

  const title = html("h2", { tabindex: -1 }, "The Python");
  const libraryLink = html(
    "a",
    { href: needs.wheel, download: true, title: "pycore, as a file that pip can install" },
    "Library (.whl)",
  );
  const element = html(
    "section",
    { class: "code", "aria-label": "The Python" },
    html(
      "header",
      {},
      title,
      versions,
      html(
        "div",
        { class: "buttons" },
        copyButton("Copy", code),
        button("Download .py", () => follow().then(() => saveScript(script()))),
        button("Notebook", () => follow().then(() => saveNotebook(script()))),
        libraryLink,
      ),
      button("Close", toggle),
    ),
    trouble,
    bench.element,
    work,
  );

  /** @param {boolean} wanted */
  function choose(wanted) {
    atWork = wanted && Boolean(workScript);
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(atWork === (index === 1));
    bench.element.hidden = atWork;
    libraryLink.hidden = atWork && !workScript.includes("pycore");
    work.hidden = !atWork;
    reader?.destroy();
    reader = atWork ? createReader(`${tabs[1].textContent} script`, workScript, NO_LINKS) : undefined;
    if (reader) reading.replaceChildren(reader.dom);
  }

  /** Bring the scripts up to the settings on screen. */
  function follow() {
    const settings = JSON.stringify(context.values());
    if (settings === asked) return following;
    asked = settings;
    element.ariaBusy = "true";
    const calls = [context.call("script", "script"), lab.atWork ? context.call("script", "work_script") : ""];
    following = Promise.all(calls).then(
      ([own, other]) => void (settings === asked && show(own, other, "")),
      (error) => {
        if (settings !== asked) return;
        asked = "";
        show("", "", `There is no script just now. ${error.message}`);
      },
    );
    return following;
  }

  /** @type {(own: string, other: string, problem: string) => void} */
  function show(own, other, problem) {
    element.ariaBusy = "false";
    setText(trouble, problem);
    bench.follow(own);
    workScript = other === own ? "" : other;
    setText(
      tabs[1],
      other.includes("sklearn") ? "scikit-learn" : other.includes("scipy") ? "SciPy" : "numpy",
    );
    versions.hidden = !workScript;
    choose(atWork);
    // Only now, so that it does not hold up the lab's own Python.
    if (element.isConnected) bench.warm();
  }

  function toggle() {
    const opening = !element.isConnected;
    opener.ariaExpanded = String(opening);
    setText(opener, opening ? "Hide the Python" : "Show the Python");
    if (opening) {
      page.stage.figures.element.before(element);
      asked = "";
      follow();
      if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
    } else {
      element.remove();
      bench.reset();
    }
    (opening ? title : opener).focus({ preventScroll: true });
  }

  function changed() {
    const ids = String(files().map(({ id }) => id));
    // Output may show a table that the reader has just cleared.
    if (ids !== fileIds) {
      bench.reset();
      bench.follow("");
    }
    fileIds = ids;
    clearTimeout(timer);
    if (element.isConnected) timer = window.setTimeout(follow, MS_AFTER_A_CHANGE);
  }

  choose(false);
  changed();
  page.addEventListener("change", changed);
  addEventListener("restyle", bench.redraw, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    bench.reset();
    bench.destroy();
    reader?.destroy();
  });
  return toggle;
}
