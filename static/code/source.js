// The library's real source, in a dialog. Its names are links too, so a reader can follow a call down.
import { button, html, openDialog } from "../shell/dom.js";
import { createReader } from "./editor.js";

/** @import {Library, Place} from "./library.js" */

/**
 * Buttons for the names in a text, for the keyboard and for fingers.
 * @param {import("./library.js").Mention[]} mentions
 * @param {string} text
 * @param {(places: Place[]) => void} open
 */
export function nameButtons(mentions, text, open) {
  const byName = new Map(mentions.map(({ from, to, places }) => [text.slice(from, to), places]));
  const buttons = [...byName].map(([name, places]) => button(name, () => open(places)));
  return buttons.length ? [html("span", { class: "hint" }, "Source of"), ...buttons] : [];
}

/**
 * @param {Library} library
 * @param {Place[]} first Several classes may have a method of the same name.
 */
export function openSource(library, first) {
  /** @type {{places: Place[], place: Place}[]} */
  const trail = [];
  /** @type {import("@codemirror/view").EditorView | undefined} */
  let reader;
  const [where, text] = [html("div", { class: "buttons where" }), html("div", { class: "python" })];
  const names = html("div", { class: "names" });
  const dialog = openDialog("Source", where, text, names);
  dialog.classList.add("source");
  dialog.addEventListener("close", () => reader?.destroy());

  /** @param {Place[]} places */
  function open(places, place = places[0]) {
    trail.push({ places, place });
    const { path, text: source } = /** @type {{path: string, text: string}} */ (
      library.modules.get(place.module)
    );
    const mentions = library.mentions(source, place.module);
    reader?.destroy();
    reader = createReader(`Source of ${place.name}`, source, { find: () => mentions, open }, place.at);
    const back = () => {
      const [before] = trail.splice(-2);
      open(before.places, before.place);
    };
    const choices = places.map((other) =>
      button(other.name, () => open(places, other), { "aria-pressed": String(other === place) }),
    );
    where.replaceChildren(
      button("← Back", back, { hidden: trail.length < 2 }),
      ...(places.length > 1 ? choices : [html("strong", {}, place.name)]),
      html("code", {}, path),
    );
    text.replaceChildren(reader.dom);
    // The definition ends where the next one at the margin begins.
    const length = source.slice(place.at).search(/\n\n\n|$/);
    const used = mentions.filter(({ from }) => from > place.at && from < place.at + length);
    names.replaceChildren(...nameButtons(used, source, open));
    reader.focus();
  }
  open(first);
  return dialog;
}
