import { html } from "./dom.js";

// The browser reads the file after the click has returned, and says nothing when it has finished.
const MS_TO_KEEP = 60_000;

/**
 * Hand the reader a file that was made in the page.
 * @param {string} name
 * @param {BlobPart} content Text is written as UTF-8.
 * @param {string} type
 */
export function saveFile(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MS_TO_KEEP);
}
