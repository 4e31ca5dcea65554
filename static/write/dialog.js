// The editor's dialogs. They are outside its page, so they need a class of their own for write.css to reach them.
import { openDialog as openPlainDialog } from "../shell/dom.js";

/** @type {typeof openPlainDialog} */
export function openDialog(...parts) {
  const dialog = openPlainDialog(...parts);
  dialog.classList.add("write-dialog");
  return dialog;
}
