// `#/mark`: which homework is open, and the ways to open or correct its master.
import { counted } from "../homework/describe.js";
import { GUIDE_TOO_LARGE, LIMITS } from "../homework/limits.js";
import { wear } from "../lecture/looks.js";
import { button, html, openDialog, setText } from "../shell/dom.js";
import { saveFile } from "../shell/download.js";
import { onDemand } from "../shell/on-demand.js";
import { loadStyles } from "../shell/sheets.js";
import { slug } from "../shell/show.js";
import { recall, remember } from "../shell/storage.js";
import { createDesk } from "./desk.js";
import { Marking } from "./marking.js";
import { readMaster } from "./master.js";
import { pickFiles } from "./pick-files.js";
import { confirmClearing, draftButtons, startPage } from "./start.js";
import { listHomeworks, loaded, newName, records, Shelf, storageWarning } from "./store.js";

/** @import {Master} from "./master.js" */

const TITLE = "Mark homework";
/** Each tab has its own open homework. */
const OPEN = "marking-open-1";
const CAVEAT =
  "A student can run the same Python that marks their work. So this suits homework, and not an invigilated exam. " +
  "The students’ files never leave this browser, and stay in it until you clear them.";

/** @param {string} markdown */
function masterOrProblem(markdown) {
  try {
    return readMaster(markdown);
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/**
 * @param {HTMLElement} main
 * @returns {import("../main.js").Screen}
 */
export function createScreen(main) {
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {ReturnType<typeof createDesk> | undefined} */
  let desk;

  const [heading, tools] = [html("h1", { tabindex: -1 }, TITLE), html("div", { class: "buttons" })];
  const [told, warning] = [
    html("div", { class: "told", role: "status" }),
    html("p", { class: "notice", role: "alert" }),
  ];
  const body = html("div");
  const header = html("header", {}, heading, tools);
  const page = html(
    "div",
    { class: "marking" },
    header,
    html("p", { class: "hint" }, CAVEAT),
    warning,
    told,
    body,
  );

  /** @param {import("../shell/dom.js").Child[]} words */
  function tell(...words) {
    told.replaceChildren(html("div", {}, ...words));
    told.scrollIntoView({ block: "nearest" });
  }
  /**
   * @param {string} name
   * @param {string} problem
   */
  const refuse = (name, problem) => tell(html("strong", {}, `“${name}” cannot be the master. `), problem);

  /** @param {string | null} id */
  function turnTo(id) {
    remember("sessionStorage", OPEN, id);
    told.replaceChildren();
    show();
    heading.focus({ preventScroll: true });
  }

  /**
   * @param {Shelf} shelf
   * @param {Master} master
   */
  const keep = (shelf, { markdown, guide }) =>
    shelf.put("master", [["", { markdown, title: guide.title, opened: Date.now() }]]);

  /**
   * @param {Shelf} shelf
   * @param {Master} master
   */
  function replace(shelf, master) {
    const before = shelf.get("master");
    function undo() {
      shelf.put("master", [["", before]]);
      tell("The earlier master is back.");
    }
    keep(shelf, master);
    turnTo(shelf.id);
    if (before?.markdown === master.markdown) return;
    tell(
      "The master is corrected, and everyone is marked again. Your hand marks are kept. “Save the master” downloads this version. ",
      button("Undo", undo),
    );
  }

  /** @param {Master} master */
  function begin(master) {
    const shelf = new Shelf(newName());
    keep(shelf, master);
    turnTo(shelf.id);
  }

  /**
   * A title alone does not make two homeworks one, so then the instructor is asked.
   * @param {string} markdown
   * @param {string} name
   */
  function openText(markdown, name) {
    const master = masterOrProblem(markdown);
    if (typeof master === "string") return refuse(name, master);
    const open = desk?.marking.shelf.id;
    const kept = listHomeworks().sort((a, b) => Number(b.id === open) - Number(a.id === open));
    const same = kept.find((each) => {
      const other = masterOrProblem(each.markdown);
      return typeof other !== "string" && other.wording.guide === master.wording.guide;
    });
    if (same) return replace(new Shelf(same.id), master);
    const like = kept.find(({ id, title }) => id === open || title === master.guide.title);
    if (!like) return begin(master);
    const shelf = new Shelf(like.id);
    /** @param {() => void} act */
    const answer = (act) => () => {
      dialog.close();
      act();
    };
    const dialog = openDialog(
      "Is this another homework?",
      html(
        "p",
        {},
        `You are already marking “${like.title}”, with ${counted(shelf.all("file").length, "file")}. ` +
          `The wording of “${name}” is different.`,
      ),
      html(
        "p",
        { class: "buttons" },
        button(
          "Yes, mark it separately",
          answer(() => begin(master)),
          { class: "primary" },
        ),
        button(
          "No, it replaces that master",
          answer(() => replace(shelf, master)),
        ),
      ),
    );
  }

  /** @param {File[]} files */
  async function openFile([file]) {
    if (/\.zip$/i.test(file.name))
      return refuse(file.name, "Open the master’s .md file first, and then add this zip.");
    if (file.size > LIMITS.guide) return refuse(file.name, GUIDE_TOO_LARGE);
    const markdown = await file.text().catch(() => refuse(file.name, "It could not be read."));
    if (markdown !== undefined && !signal.aborted) openText(markdown, file.name);
  }

  function chooseCorrected() {
    /** @type {<A extends unknown[]>(open: (...chosen: A) => unknown) => (...chosen: A) => void} */
    const thenClose =
      (open) =>
      (...chosen) => {
        dialog.close();
        open(...chosen);
      };
    const dialog = openDialog(
      "Open a corrected master",
      html("p", {}, "Everyone is marked again with its keys. The hand-ins and your hand marks are kept."),
      pickFiles("Choose its file", "master", thenClose(openFile), { primary: true }),
      draftButtons(thenClose(openText)),
    );
  }

  /** @param {Marking} marking */
  function toolsFor(marking) {
    const title = () => marking.master.guide.title;
    const saveMaster = () =>
      saveFile(`${slug(`master ${title()}`)}.md`, marking.master.markdown, "text/markdown");
    return [
      button("Open a corrected master", chooseCorrected, { class: "quiet" }),
      button("Save the master", saveMaster, { class: "quiet" }),
      button("Clear this homework", () => confirmClearing(marking.shelf, title()), { class: "quiet" }),
      button("Other homework", () => turnTo(null), { class: "quiet" }),
    ];
  }

  function show() {
    const shelf = new Shelf(recall("sessionStorage", OPEN) ?? "");
    const kept = shelf.get("master");
    const known = desk?.marking.master;
    const master = kept && (kept.markdown === known?.markdown ? known : masterOrProblem(kept.markdown));
    if (desk && (desk.marking.shelf.id !== shelf.id || typeof master !== "object")) {
      desk.close();
      desk = undefined;
      told.replaceChildren();
    }
    if (typeof master !== "object") {
      if (kept && master) refuse(kept.title, master);
      setText(heading, TITLE);
      tools.replaceChildren();
      body.replaceChildren(startPage({ file: openFile, text: openText, kept: turnTo }));
      main.dataset.state = "ready";
      return;
    }
    if (!desk) {
      const correct = (/** @type {string} */ markdown) => replace(shelf, readMaster(markdown));
      desk = createDesk(new Marking(shelf, master), main, { correct, tell });
      tools.replaceChildren(...toolsFor(desk.marking));
      body.replaceChildren(desk.element);
    }
    setText(heading, `Mark: ${master.guide.title}`);
    desk.marking.refresh(master);
  }

  /** @param {DragEvent} event */
  async function dragged(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    page.classList.toggle("over", event.type === "dragover");
    const files = event.type === "drop" ? [...event.dataTransfer.files] : [];
    if (!files.length) return;
    const guide = files.find(({ name }) => /\.md$/i.test(name));
    if (desk && !(guide && files.length === 1)) return desk.add(files);
    const master = guide ?? files[0];
    await openFile([master]);
    if (files.length === 1) return;
    if (desk) desk.add(files.filter((file) => file !== master));
    else told.append(html("p", {}, "The other files were not added. Add them once the master is open."));
  }

  const ready = onDemand(Promise.all([loaded, loadStyles("mark")])).then(() => {
    if (signal.aborted) return;
    main.replaceChildren(page);
    records.addEventListener("change", show, { signal });
    records.addEventListener("saved", () => setText(warning, storageWarning()), { signal });
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
      addEventListener(type, dragged, { signal });
    setText(warning, storageWarning());
  });

  return {
    title: TITLE,
    page: () => undefined,
    async open() {
      wear({ present: false, embed: false, concealed: false });
      await ready.then(
        () => signal.aborted || show(),
        () => signal.aborted || Object.assign(main.dataset, { state: "error" }),
      );
    },
    close() {
      closing.abort();
      desk?.close();
    },
  };
}
