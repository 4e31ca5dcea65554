// The keys of Present mode. They are off elsewhere, so that they never surprise a screen reader's user.
import { goTo, toAddress } from "../shell/address.js";
import { html, openDialog } from "../shell/dom.js";
import { neighbours } from "../shell/lesson.js";

const HELP = [
  ["S or →", "Step"],
  ["←", "Step back"],
  ["P", "Play or pause"],
  ["N", "New data"],
  ["R", "Hide the answer, or reveal it"],
  ["G", "Pin this run as a ghost, or unpin it"],
  ["] or Page Down", "Next lab"],
  ["[ or Page Up", "Previous lab"],
  ["?", "This list"],
  ["Esc", "Leave Present"],
];

export function showKeys() {
  const rows = HELP.map(([key, meaning]) =>
    html("tr", {}, html("th", { scope: "row" }, key), html("td", {}, meaning)),
  );
  openDialog("Keys", html("table", { class: "keys" }, html("tbody", {}, ...rows)));
}

/**
 * @param {import("../shell/lab-page.js").LabPage} page
 * @param {Record<"predict" | "reveal" | "pin" | "present", () => void>} acts
 */
export function listenForKeys(page, acts) {
  const process = () => page.panel.first("stepper", "count");
  /** @param {number} side */
  const turn = (side) => {
    const other = neighbours(page.lab)[side];
    if (other) goTo(toAddress(other.id, [], { present: true, predict: page.modes.predict }));
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    s: () => process()?.step?.(1),
    arrowright: () => process()?.step?.(1),
    arrowleft: () => process()?.step?.(-1),
    p: () => process()?.play?.(),
    n: () => page.panel.first("seed")?.step?.(1),
    r: () => (page.modes.predict ? acts.reveal() : acts.predict()),
    g: acts.pin,
    "]": () => turn(1),
    pagedown: () => turn(1),
    "[": () => turn(0),
    pageup: () => turn(0),
    "?": showKeys,
    escape: acts.present,
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const target = /** @type {Element} */ (event.target);
    const key = event.key.toLowerCase();
    const typing = target.closest("dialog, select, textarea, [contenteditable], input[type=text]");
    const adjusting = target.matches("input") && /^(arrow|page)/.test(key);
    const taken =
      typing || adjusting || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (!page.modes.present || taken || !keys[key]) return;
    event.preventDefault();
    keys[key]();
  };
  addEventListener("keydown", press, { signal: page.signal });
}
