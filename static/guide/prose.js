// A guide's words as elements. HTML in them stays text, and they can load nothing.
import DOMPurify from "dompurify";
import { Marked } from "marked";
import { html } from "../shell/dom.js";

const markdown = new Marked({
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    image({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

const ALLOWED = {
  ALLOWED_TAGS: "p strong em a code pre br ul ol li blockquote table thead tbody tr th td".split(" "),
  ALLOWED_ATTR: ["href", "start"],
  ADD_URI_SAFE_ATTR: ["start"],
  ALLOWED_URI_REGEXP: /^#\//,
  ALLOW_ARIA_ATTR: false,
  ALLOW_DATA_ATTR: false,
};

/**
 * Text, with an empty place for each `{name}` that it quotes.
 * @param {string} text
 */
const withQuotes = (text) =>
  text
    .split(/\{([^{}\s]+)\}/)
    .map((part, index) => (index % 2 ? html("b", { "data-quote": part }, "…") : part));

/** @param {string} markup */
function nodesOf(markup) {
  const clean = DOMPurify.sanitize(markup.trim(), { ...ALLOWED, RETURN_DOM_FRAGMENT: true });
  if (!clean) return [];
  for (const link of clean.querySelectorAll("a:not([href])")) link.replaceWith(...link.childNodes);
  for (const parent of [clean, ...clean.querySelectorAll(":not(code)")])
    for (const node of [...parent.childNodes])
      if (node instanceof Text) node.replaceWith(...withQuotes(node.data));
  return [...clean.childNodes];
}

/**
 * @param {string} text
 * @param {"parse" | "parseInline"} how
 */
function render(text, how) {
  try {
    return nodesOf(markdown[how](text, { async: false }));
  } catch {
    // Emphasis that is nested thousands deep overflows the stack.
    return [text];
  }
}

/** @param {string} text */
export const paragraphs = (text) => render(text, "parse");

/** @param {string} text */
export const phrase = (text) => render(text, "parseInline");
