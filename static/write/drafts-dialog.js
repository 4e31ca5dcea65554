// The list of drafts, where one is opened, deleted or brought back.
import { button, html } from "../shell/dom.js";
import { openDialog } from "./dialog.js";
import { deleteDraft, deletedDrafts, listDrafts, restoreDraft } from "./drafts.js";

/** @import {Draft} from "./drafts.js" */

/** @param {{open: (draft: Draft) => void, changed: () => void}} on */
export function openDrafts({ open, changed }) {
  const list = html("ul", { class: "draft-list", tabindex: -1 });

  /**
   * @param {Draft} draft
   * @param {string} label
   * @param {(draft: Draft) => unknown} act
   */
  function action(draft, label, act) {
    /** @param {MouseEvent} event The second click of a double click would land on the next draft. */
    const onclick = ({ detail }) => {
      if (detail > 1) return;
      act(draft);
      changed();
      show();
      list.focus();
    };
    return button(label, onclick, { "aria-label": `${label}: ${draft.title}` });
  }

  function show() {
    const kept = listDrafts().map((draft) => {
      const choose = () => {
        dialog.close();
        open(draft);
      };
      const when = new Date(draft.changed).toLocaleString("en-GB", {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const name = html("span", {}, button(draft.title, choose, { class: "link" }), html("small", {}, when));
      return html("li", {}, name, action(draft, "Delete", deleteDraft));
    });
    const gone = deletedDrafts().map((draft) => {
      const note = html("small", {}, "Deleted. You can undo this until you close the tab.");
      return html(
        "li",
        {},
        html("span", {}, html("s", {}, draft.title), note),
        action(draft, "Undo", restoreDraft),
      );
    });
    list.replaceChildren(...kept, ...gone.reverse());
    if (!list.children.length) list.append(html("li", {}, "You have no drafts yet."));
  }

  show();
  const where = "Drafts are kept in this browser only. Save a file of any that you want to keep.";
  const dialog = openDialog("My drafts", html("p", {}, where), list);
}
