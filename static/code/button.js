import { button } from "../shell/dom.js";

/**
 * All of the Python panel that loads with the page.
 * @param {import("../shell/lab-page.js").LabPage} page
 */
export function codeButton(page) {
  /** @type {Promise<() => void> | undefined} */
  let panel;
  const toggle = () => {
    panel ??= import("./panel.js").then(({ createCodePanel }) => createCodePanel(page, opener));
    panel.then(
      (toggle) => page.signal.aborted || toggle(),
      // A browser remembers a failed import until the page is loaded again.
      () => page.stage.tell("The Python could not be downloaded.", ["Retry", () => location.reload()]),
    );
  };
  const opener = button("Show the Python", toggle, { "aria-expanded": "false", style: "width:100%" });
  return opener;
}
