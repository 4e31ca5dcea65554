import { button, html } from "../shell/dom.js";

/**
 * A button that opens the browser's file chooser. It takes any type, since phones grey out endings that they do not know.
 * @param {string} label
 * @param {string} name
 * @param {(files: File[]) => unknown} take
 * @param {{multiple?: boolean, webkitdirectory?: boolean, primary?: boolean}} options
 */
export function pickFiles(label, name, take, { primary, ...options } = {}) {
  function onchange() {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again.
    input.value = "";
    if (files.length) take(files);
  }
  const input = html("input", { type: "file", name, hidden: true, onchange, ...options });
  return html(
    "span",
    {},
    button(label, () => input.click(), { class: primary && "primary" }),
    input,
  );
}
