/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes Functions become listeners; false and null are left out.
 * @param {Child[]} children Strings are always text, never markup.
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== null && child !== undefined));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, unknown>} attributes
 */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

/**
 * Writing the same text again would still cost a layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Open a modal dialog, which removes itself when closed.
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const heading = html(
    "header",
    {},
    html("h2", {}, title),
    button("Close", () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": title, closedby: "any", onclose: () => dialog.remove() },
    heading,
    ...children,
  );
  document.body.append(dialog);
  dialog.showModal();
  // It speaks of the screen behind it, which Back can replace.
  addEventListener("hashchange", () => dialog.close(), { once: true });
  return dialog;
}

/**
 * A button that copies text. Where the clipboard is blocked, it shows the text to copy by hand.
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      control.textContent = "Copied";
      setTimeout(() => setText(control, label), 1500);
    } catch {
      const box = html("textarea", { readonly: true, rows: 4, "aria-label": "Text to copy" }, text());
      openDialog("Copy this", box);
      box.select();
    }
  };
  const control = button(label, copy, { "aria-live": "polite" });
  return control;
}

/**
 * A file of the site's own.
 * @param {string} address
 * @returns {Promise<string>}
 */
export async function fetchText(address) {
  const early = earlyTexts.get(address);
  earlyTexts.delete(address);
  if (early) return early;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.text();
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
