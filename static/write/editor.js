// CodeMirror, set up for a guide's Markdown, with its mistakes marked.
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { markdown } from "@codemirror/lang-markdown";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { clamp } from "../shell/dom.js";

/**
 * @import {Edit} from "./edits.js"
 * @typedef {ReturnType<typeof createEditor>} Editor
 * @typedef {{line: number, remedy: string}} Mistake
 */

// The page's own colours, so that the editor follows its theme.
const COLOURS = HighlightStyle.define([
  { tag: [tags.heading1, tags.heading2], fontWeight: "700", fontSize: "1.15em" },
  { tag: tags.heading3, fontWeight: "700", color: "var(--estimate)" },
  { tag: tags.strong, fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.url, color: "var(--training)" },
  { tag: [tags.quote, tags.monospace], color: "var(--muted)" },
]);

/** @param {{edited: (text: string) => void, moved: () => void}} on */
export function createEditor({ edited, moved }) {
  const view = new EditorView();
  const extensions = [
    // The lines between the two “---” are no heading.
    markdown({ extensions: { remove: ["SetextHeading"] } }).language,
    syntaxHighlighting(COLOURS),
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "The guide’s text", tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (docChanged) edited(state.doc.toString());
      else if (selectionSet) moved();
    }),
  ];
  /** @param {number} number */
  const lineAt = (number) => view.state.doc.line(clamp(number, 1, view.state.doc.lines));

  return {
    view,
    text: () => view.state.doc.toString(),
    selection: () => view.state.selection.main,
    undo: () => undo(view),
    redo: () => redo(view),

    /**
     * Put another text in the editor. It is not the writer's edit, so Undo starts afresh.
     * @param {string} doc
     */
    load(doc, cursor = 0) {
      const state = EditorState.create({ doc, extensions });
      view.setState(state.update({ selection: { anchor: Math.min(cursor, state.doc.length) } }).state);
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main, { y: "center" }) });
    },

    /**
     * Make edits, which one Undo takes back. The last one's `select` is left selected, to be typed over.
     * @param {Edit[]} edits In the order of the text.
     */
    apply(...edits) {
      const changes = view.state.changes(edits);
      const { from, insert, select } = edits[edits.length - 1];
      const anchor = changes.mapPos(from, -1) + (select ? insert.indexOf(select) : insert.length);
      view.dispatch({
        changes,
        annotations: isolateHistory.of("full"),
        ...(select !== undefined && {
          selection: { anchor, head: anchor + select.length },
          effects: EditorView.scrollIntoView(anchor, { y: "center" }),
        }),
      });
      if (select !== undefined) view.focus();
    },

    /** @param {number} number */
    goToLine(number) {
      const anchor = lineAt(number).to;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },

    /** @param {Mistake[]} mistakes */
    mark(mistakes) {
      const marks = mistakes.map(({ line, remedy }) => {
        const { from, to } = lineAt(line);
        return { from, to, severity: /** @type {const} */ ("error"), message: remedy };
      });
      view.dispatch(setDiagnostics(view.state, marks));
    },
  };
}
