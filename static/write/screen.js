// #/write: the drafts, and the page around the one that is open.
import { wear } from "../lecture/looks.js";
import { goTo, showAddress, toAddress } from "../shell/address.js";
import { button, html, setText } from "../shell/dom.js";
import { onDemand } from "../shell/on-demand.js";
import { loadStyles } from "../shell/sheets.js";
import { createDesk } from "./desk.js";
import { openDialog } from "./dialog.js";
import { addDraft, listDrafts, readDraft, saveDraft, storageWarning } from "./drafts.js";
import { openDrafts } from "./drafts-dialog.js";
import { setUse, useOf } from "./edits.js";
import { fileButton, fileNames, readGuideFile, saveGuide } from "./files.js";
import { openHandOut } from "./hand-out.js";
import { createStarts, startingText } from "./starts.js";

/** @import {Draft} from "./drafts.js" */

const WELCOME =
  "A guide is a row of steps, each with a live picture and a question. Use it as a lesson, or as homework that this site marks.";

/**
 * @param {HTMLElement} main
 * @returns {import("../main.js").Screen}
 */
export function createScreen(main) {
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {Draft | undefined} As this tab last read or saved it. */
  let draft;

  const [message, warning] = [
    html("div", { class: "notice", role: "alert" }),
    html("p", { class: "notice", role: "alert" }),
  ];
  /** @type {(text: string) => void} */
  const tell = (text) =>
    message.replaceChildren(...(text ? [html("p", {}, text), button("Dismiss", () => tell(""))] : []));
  const desk = createDesk(main, { edited, tell, moved: showPlace });

  /** @type {HTMLSelectElement} */
  const use = html(
    "select",
    { "aria-label": "Use", oninput: () => desk.editor.apply(setUse(desk.editor.text(), use.value)) },
    new Option("Homework", "homework"),
    new Option("Lesson", "lesson"),
  );
  const save = () => saveGuide(fileNames(desk.editor.text()).master, desk.editor.text());
  const saved = html("span", { class: "hint saved" });
  const forDraft = [
    button("Save file", save),
    saved,
    use,
    button("Hand out", () => openHandOut(desk.editor.text(), desk), { class: "primary" }),
  ];
  const header = html(
    "header",
    { class: "buttons bar" },
    html("h1", {}, "Write a guide"),
    button("New", offerStarts),
    button("My drafts", () => openDrafts({ open: visit, changed: followStorage })),
    fileButton("Open file", ".md,.markdown,.txt,text/*", openFile),
    ...forDraft,
  );
  const welcome = html("div", { class: "welcome" }, html("p", {}, WELCOME), createStarts(start));
  const element = html("div", { class: "write" }, header, warning, message, welcome, desk.element);
  const styled = onDemand(Promise.all([loadStyles("homework"), loadStyles("write")])).then(
    () => signal.aborted || main.replaceChildren(element),
  );

  /** @param {Draft} chosen */
  const visit = ({ id }) => goTo(toAddress("write", [["draft", id]], {}));

  /** @param {number} place */
  function showPlace(place) {
    const step = /** @type {[string, string][]} */ (place ? [["step", String(place + 1)]] : []);
    showAddress(toAddress("write", draft ? [["draft", draft.id], ...step] : [], {}));
  }

  function showState() {
    for (const part of [desk.element, ...forDraft]) part.hidden = !draft;
    welcome.hidden = Boolean(draft);
    use.value = useOf(draft?.markdown ?? "");
    setText(warning, storageWarning());
    setText(saved, storageWarning() ? "Not saved" : "Kept in this browser");
  }

  /**
   * @param {Draft | undefined} chosen
   * @param {number} place
   */
  function show(chosen, place = 0) {
    draft = chosen;
    showState();
    showPlace(place);
    if (chosen) return desk.open(chosen.markdown, place);
    desk.clear();
    main.dataset.state = "ready";
  }

  /** @param {string} markdown */
  function edited(markdown) {
    if (!draft) return;
    const { saved, rival } = saveDraft(draft, markdown);
    draft = saved;
    if (rival)
      tell(
        "Another tab changed this draft at the same time. Its version is now a separate draft, in My drafts.",
      );
    showState();
  }

  /** Take up what another tab, or the list of drafts, has done. */
  function followStorage() {
    const stored = draft && readDraft(draft.id);
    if (!stored) return show(draft ? undefined : listDrafts()[0]);
    if (stored.markdown !== draft?.markdown) desk.replace(stored.markdown);
    draft = stored;
    showState();
  }

  /** @param {Promise<string>} arriving */
  async function draftFrom(arriving, failure = "") {
    try {
      return addDraft(await arriving);
    } catch (error) {
      tell(failure + /** @type {Error} */ (error).message);
    }
  }

  /** @param {string} name */
  async function start(name) {
    const added = await draftFrom(startingText(name));
    if (added && !signal.aborted) visit(added);
  }

  /** @param {File} file */
  async function openFile(file) {
    const added = await draftFrom(readGuideFile(file), `${file.name} was not opened. `);
    if (added && !signal.aborted) visit(added);
  }

  function offerStarts() {
    const starts = createStarts((name) => {
      dialog.close();
      start(name);
    });
    const dialog = openDialog("New guide", html("p", {}, "Your other drafts stay in My drafts."), starts);
  }

  addEventListener("storage", () => draft && followStorage(), { signal });

  return {
    title: "Write a guide",
    page: () => undefined,

    async open({ parameters }) {
      wear({ present: false, embed: false, concealed: false });
      tell("");
      const [id, from] = [parameters.get("draft"), parameters.get("from")];
      const [asked] = await Promise.all([from ? draftFrom(startingText(from)) : id && readDraft(id), styled]);
      if (signal.aborted) return;
      if (id && !asked)
        tell("That draft is not in this browser. To move a guide to another computer, save it as a file.");
      show(asked || listDrafts()[0], Math.max(0, Math.trunc(Number(parameters.get("step"))) - 1) || 0);
      if (draft && parameters.has("new")) offerStarts();
    },

    close() {
      closing.abort();
      desk.close();
    },
  };
}
