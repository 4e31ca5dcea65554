import { button, html, openDialog } from "../../shell/dom.js";

/**
 * Ask before something that cannot be undone.
 * @param {string} label
 * @param {string} consequence
 * @param {() => void} act
 */
export function confirmFirst(label, consequence, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const yes = button(`Yes, ${label.toLowerCase()}`, agree, { class: "primary" });
  const dialog = openDialog(`${label}?`, html("p", {}, consequence), yes);
  dialog.classList.add("confirm");
}
