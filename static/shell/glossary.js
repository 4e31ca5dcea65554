// Terms that open their definitions in place. lab/glossary.md has them all.
import { clamp, fetchText, html } from "./dom.js";

/** @typedef {{term: string, spellings: string[], definition: string}} Entry */

const MS_OF_POINTING = 350;
const LEFT_ALONE = "a, button, label, textarea, h1, h2, th, code, math, .term, .label, .unseen";

const card = html("div", { id: "definition", popover: true, role: "status" });
/** @type {Promise<{entries: Map<string, Entry>, pattern: RegExp}> | undefined} */
let loading;
/** @type {Awaited<typeof loading>} */
let glossary;

async function load() {
  /** @type {Entry[]} */
  const all = JSON.parse(await fetchText(site.glossary));
  const entries = new Map(
    all.flatMap((entry) => entry.spellings.map((spelling) => [spelling.toLowerCase(), entry])),
  );
  // The longest first, so that "standard error" is not taken for "error". Spellings have only letters, digits and hyphens.
  const spellings = [...entries.keys()]
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll(" ", "\\s+");
  document.body.append(card);
  addEventListener("hashchange", close);
  return { entries, pattern: new RegExp(`(^|[^\\p{L}\\d-])(${spellings})(s?)(?![\\p{L}\\d-])`, "giu") };
}

const close = () => card.matches(":popover-open") && card.hidePopover();

/**
 * @param {HTMLElement} word
 * @param {Entry} entry
 */
function define(word, { term, definition }) {
  if (!word.isConnected) return;
  close();
  card.showPopover();
  card.replaceChildren(html("strong", {}, term), " ", definition);
  const { left, top, bottom } = word.getClientRects()[0];
  const fitsBelow = bottom + card.offsetHeight + 16 < innerHeight;
  card.style.left = `${scrollX + clamp(left, 8, document.documentElement.clientWidth - card.offsetWidth - 8)}px`;
  card.style.top = `${scrollY + (fitsBelow ? bottom + 6 : top - card.offsetHeight - 6)}px`;
}

/**
 * Not a button element, which could not wrap from line to line.
 * @param {string} text
 * @param {Entry} entry
 */
function termFor(text, entry) {
  let timer = 0;
  const open = () => {
    clearTimeout(timer);
    timer = 0;
    define(word, entry);
  };
  const word = html(
    "span",
    { class: "term", role: "button", tabindex: 0, onclick: open, onblur: close },
    text,
  );
  word.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (card.matches(":popover-open")) close();
    else open();
  });
  // Not on entering, which also happens when new text appears under a pointer at rest.
  word.addEventListener("pointermove", ({ pointerType, buttons }) => {
    if (pointerType === "mouse" && !buttons && !timer && !card.matches(":popover-open"))
      timer = window.setTimeout(define, MS_OF_POINTING, word, entry);
  });
  word.addEventListener("pointerleave", () => {
    clearTimeout(timer);
    if (timer) close();
    timer = 0;
  });
  return word;
}

/**
 * Mark the first use of each term in an element. The text reads the same if the glossary never arrives.
 * @param {HTMLElement} element
 */
export async function markTerms(element) {
  loading ??= load();
  glossary ??= await loading.catch(() => {
    loading = undefined;
    return undefined;
  });
  if (!glossary) return;
  const { entries, pattern } = glossary;
  const [walker, seen] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Set()];
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const node of texts.filter(({ parentElement }) => !parentElement?.closest(LEFT_ALONE))) {
    const parts = [];
    let from = 0;
    for (const { index, 1: before, 2: spelling, 3: plural } of node.data.matchAll(pattern)) {
      const entry = entries.get(spelling.toLowerCase().replace(/\s+/g, " "));
      if (!entry || seen.has(entry)) continue;
      seen.add(entry);
      parts.push(node.data.slice(from, index + before.length), termFor(spelling + plural, entry));
      from = index + before.length + spelling.length + plural.length;
    }
    if (parts.length) node.replaceWith(...parts, node.data.slice(from));
  }
}
