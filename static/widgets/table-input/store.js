// The reader's file, kept in this browser so that it survives a reload. Each tab remembers which is its own.
import { clear, del, delMany, entries, get, set } from "idb-keyval";
import { recall, remember } from "../../shell/storage.js";

/** @import {Upload} from "../../types.js" */

const KEY = "table-id";
// A closed tab cannot clear up after itself.
const MS_KEPT_UNUSED = 24 * 60 * 60 * 1000;

/** What went wrong with storage, if anything. */
export let trouble = "";

/** @returns {Promise<Upload | null>} */
export async function restore() {
  const id = recall("sessionStorage", KEY);
  try {
    const upload = id ? await get(id) : null;
    if (upload) set(id, { ...upload, used: Date.now() }).catch(() => {});
    const unused = (await entries()).filter(
      ([key, { used }]) => key !== id && Date.now() - used > MS_KEPT_UNUSED,
    );
    await delMany(unused.map(([key]) => key));
    if (upload || !id) return upload;
  } catch {
    if (!id) return null;
  }
  trouble = "The browser no longer has your file. Please choose it again.";
  remember("sessionStorage", KEY, null);
  return null;
}

/** @param {Upload} upload */
export async function keep(upload) {
  const earlier = recall("sessionStorage", KEY);
  if (earlier === upload.id) return;
  try {
    if (!remember("sessionStorage", KEY, upload.id)) throw new Error("Session storage is blocked.");
    if (earlier) await del(earlier);
    await set(upload.id, { ...upload, used: Date.now() });
    trouble = "";
  } catch {
    trouble =
      "The browser's storage is blocked or full. You can work on, but after a reload you must choose the file again.";
  }
}

export async function forget() {
  trouble = "";
  remember("sessionStorage", KEY, null);
  try {
    await clear();
  } catch {
    // Storage that is blocked holds nothing.
  }
}
