// The box in which one answer is marked by hand.
import { html, setText } from "../shell/dom.js";
import { shownId } from "./gradebook.js";

/** @import {Cell} from "./marks.js" */

/**
 * @param {import("./store.js").Shelf} shelf
 * @param {Cell} cell
 * @param {() => void} [next] Called by Enter.
 */
export function createMarkBox(shelf, cell, next) {
  const [name, outOf] = [cell.byHand ?? "", cell.question.check.marks];
  /** What a mistyped mark leaves in place: 12 must not leave the 1 that it began with. */
  let before = shelf.get("hand", name);

  function oninput() {
    const typed = box.value.trim().replace(",", ".");
    const valid = !typed || (/^(\d+\.?\d{0,2}|\.\d{1,2})$/.test(typed) && Number(typed) <= outOf);
    box.ariaInvalid = String(!valid);
    shelf.put("hand", [[name, valid ? (typed ? { marks: Number(typed), outOf } : undefined) : before]]);
  }
  function onfocus() {
    before = shelf.get("hand", name);
    box.select();
  }
  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    if (key === "Enter" && box.ariaInvalid !== "true") next?.();
  }
  const box = html("input", {
    ...{ type: "text", name: "marks", inputmode: "decimal", enterkeyhint: "next", autocomplete: "off" },
    ...{ "aria-label": `Marks for ${shownId(cell.student)}, out of ${outOf}`, oninput, onfocus, onkeydown },
  });
  const status = html("p", { class: "hint", "aria-live": "polite" });

  /** @param {Cell} now */
  function show({ marks, doubt }) {
    const invalid = box.ariaInvalid === "true";
    if (!invalid && !box.matches(":focus")) box.value = String(marks ?? "");
    const kept = marks === undefined ? "It is still not marked." : `The mark is still ${marks}.`;
    setText(status, invalid ? `Type a mark from 0 to ${outOf}. ${kept}` : (doubt ?? ""));
    element.dataset.marked = String(marks !== undefined);
  }
  const element = html("div", { class: "mark-box" }, html("label", {}, box, ` of ${outOf}`), status);
  show(cell);
  return { element, box, show };
}
