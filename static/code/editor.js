// CodeMirror, set up for Python, with the library's names as links.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, ViewPlugin } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/**
 * @import {Mention, Place} from "./library.js"
 * @typedef {{find: (text: string) => Mention[], open: (places: Place[]) => void}} Links
 */

// The page's own colours, so that the editor follows its theme.
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--estimate)" },
  { tag: tags.string, color: "var(--second)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--held-out)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    fontWeight: "700",
  },
]);
const LINK = Decoration.mark({
  class: "source-link",
  attributes: { title: "Open the source (Ctrl+click or F12 while editing)" },
});

/**
 * A plain click follows a link unless the reader is editing, when it must place the cursor.
 * @param {Links} links
 * @param {boolean} editable
 */
function sourceLinks({ find, open }, editable) {
  /** @type {Mention[]} */
  let mentions = [];
  /** @param {number} position */
  const follow = (position) => {
    const mention = mentions.find(({ from, to }) => from <= position && position <= to);
    if (mention) open(mention.places);
    return Boolean(mention);
  };
  /** @param {EditorView} view */
  const mark = ({ state }) => {
    mentions = find(state.doc.toString());
    return Decoration.set(mentions.map(({ from, to }) => LINK.range(from, to)));
  };
  const marks = ViewPlugin.define(
    (view) => ({
      decorations: mark(view),
      update({ docChanged }) {
        if (docChanged) this.decorations = mark(view);
      },
    }),
    {
      decorations: ({ decorations }) => decorations,
      eventHandlers: {
        mousedown({ target, button, ctrlKey, metaKey }, view) {
          const link = /** @type {Element} */ (target).closest(".source-link");
          const editing = editable && view.hasFocus && !ctrlKey && !metaKey;
          return Boolean(link && !button && !editing && follow(view.posAtDOM(link)));
        },
      },
    },
  );
  return [marks, keymap.of([{ key: "F12", run: ({ state }) => follow(state.selection.main.head) }])];
}

/**
 * @param {string} label
 * @param {Links} links
 * @param {boolean} editable
 */
const basics = (label, links, editable) => [
  python(),
  syntaxHighlighting(COLOURS),
  lineNumbers(),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  sourceLinks(links, editable),
];

/**
 * Code to read, scrolled to a character.
 * @param {string} label
 * @param {string} doc
 * @param {Links} links
 */
export function createReader(label, doc, links, at = 0) {
  const here = Decoration.line({ class: "definition" });
  const lineStart = doc.lastIndexOf("\n", at) + 1;
  return new EditorView({
    doc,
    scrollTo: EditorView.scrollIntoView(lineStart, { y: "start", yMargin: 24 }),
    extensions: [
      basics(label, links, false),
      EditorView.editable.of(false),
      EditorView.contentAttributes.of({ "aria-readonly": "true" }),
      EditorView.decorations.of(Decoration.set(at ? here.range(lineStart) : [])),
    ],
  });
}

/**
 * @param {Links} links
 * @param {{edited: (text: string) => void, run: () => void}} on
 */
export function createEditor(links, { edited, run }) {
  const runNow = () => {
    run();
    return true;
  };
  const view = new EditorView();
  const extensions = [
    basics("Python script", links, true),
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    keymap.of([{ key: "Mod-Enter", run: runNow }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    // Tab passes through the editor until the reader starts to work in it. After that, Escape lets it out.
    EditorView.updateListener.of(({ docChanged, selectionSet, focusChanged, state }) => {
      if (focusChanged && !view.hasFocus) view.setTabFocusMode(true);
      else if ((docChanged || selectionSet) && view.hasFocus) view.setTabFocusMode(false);
      if (docChanged) edited(state.doc.toString());
    }),
  ];
  view.setTabFocusMode(true);

  /**
   * Put another text in the editor. It is not the reader's edit, so Undo starts afresh.
   * @param {string} doc
   * @param {boolean} readOnly
   */
  function load(doc, readOnly) {
    if (doc === view.state.doc.toString() && readOnly === view.state.readOnly) return;
    const { scrollTop } = view.scrollDOM;
    view.setState(EditorState.create({ doc, extensions: [extensions, EditorState.readOnly.of(readOnly)] }));
    view.scrollDOM.scrollTop = scrollTop;
  }
  return { view, load };
}
