// The page on which a student opens a guide that they were given as a file.
import { goTo } from "../shell/address.js";
import { button, html } from "../shell/dom.js";
import { createSheet } from "./sheet.js";
import { chooseFile, chosenFile } from "./sources.js";

const FIRST_STEP = "#/learn/open/1";

/** @param {HTMLElement} main */
export function createChooser(main) {
  const notice = html("p", { class: "notice", role: "alert" });
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      await chooseFile(file);
      if (notice.isConnected) goTo(FIRST_STEP);
    } catch (error) {
      notice.textContent = `“${file.name}” cannot be opened. ${/** @type {Error} */ (error).message}`;
    }
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  }
  // It takes any type, since phones grey out a file whose ending they do not know.
  const input = html("input", { type: "file", hidden: true, onchange: () => open(input.files?.[0]) });
  const last = /^# (.*)/m.exec(chosenFile()?.markdown ?? "")?.[1];
  const sheet = createSheet(
    main,
    "Open a guide",
    html(
      "p",
      {},
      "Choose the .md file that your instructor gave you, or drop it here. It stays in this browser.",
    ),
    html(
      "p",
      { class: "buttons" },
      button("Choose a file", () => input.click(), { class: "primary" }),
      input,
      last && html("a", { href: FIRST_STEP }, `Go on with “${last}”`),
    ),
    notice,
  );
  const closing = new AbortController();
  /** @param {DragEvent} event */
  function dragged(event) {
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer?.files[0]);
  }
  for (const type of /** @type {const} */ (["dragover", "drop"])) addEventListener(type, dragged, closing);
  return { ...sheet, close: () => closing.abort() };
}
