// Where an instructor's guide comes from: a link, a file, or the site's guides/ folder.
import { createStore, get, set } from "idb-keyval";
import { findMistakes } from "../guide/check-names.js";
import { parseGuide } from "../guide/parse.js";
import { recall, remember } from "../shell/storage.js";
import { GUIDE_TOO_LARGE, LIMITS } from "./limits.js";
import { studentCopy } from "./student-copy.js";

/**
 * @typedef {object} Source What may be shown and stored. Of a homework's master, that is only its student's copy.
 * @property {string} markdown
 * @property {boolean} fromMaster
 * @property {string} [note] What the reader should know about this copy.
 */

const MS_FOR_THE_HOST = 10_000;
const CHOSEN = "guide-file-1";
// A term's guides with their tables would fill localStorage, which the answers need.
const published = createStore("resampling-lab-guides-1", "guides");

/**
 * Throws the first mistake.
 * @param {string} markdown
 * @returns {Source}
 */
export function sourceOf(markdown) {
  const guide = parseGuide(markdown);
  const [mistake] = findMistakes(guide, site);
  if (mistake) throw mistake;
  return { markdown: studentCopy(markdown), fromMaster: guide.use === "homework" && guide.copy === "master" };
}

/** @param {Blob} file */
async function readFile(file) {
  if (file.size > LIMITS.guide) throw new Error(GUIDE_TOO_LARGE);
  return sourceOf(await file.text());
}

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @returns {Source | undefined}
 */
function stored(place) {
  const source = recall(place, CHOSEN);
  return typeof source?.markdown === "string" ? source : undefined;
}

/** The file that this tab has open, or else the latest that any tab opened. */
export function chosenFile() {
  const own = stored("sessionStorage");
  const source = own ?? stored("localStorage");
  if (source && !own) remember("sessionStorage", CHOSEN, source);
  return source;
}

/** @param {Blob} file */
export async function chooseFile(file) {
  const source = await readFile(file);
  remember("localStorage", CHOSEN, source);
  if (!remember("sessionStorage", CHOSEN, source))
    remember("sessionStorage", CHOSEN, {
      ...source,
      note: "After a reload, you may need to choose the file again.",
    });
}

/** @param {() => Promise<any>} use Storage that is blocked may throw at once, or later. */
const unlessBlocked = (use) => Promise.resolve().then(use).catch(console.warn);

/**
 * Asks the host each time, so that a corrected file shows after a reload. The latest copy serves offline.
 * @param {string} name As the address has it.
 * @returns {Promise<Source | undefined>} Undefined if there is no such file.
 */
export async function publishedFile(name) {
  if (!/^([\w.-]|%[\da-f]{2})+$/i.test(name)) return undefined;
  /** @type {Source | undefined} */
  const kept = await unlessBlocked(() => get(name, published));
  const signal = kept && AbortSignal.timeout(MS_FOR_THE_HOST);
  const response = await fetch(`guides/${name}.md`, { cache: "no-cache", signal }).catch(() => {});
  // Some hosts answer for a missing file with a page.
  const isPage = response?.ok && response.headers.get("content-type")?.startsWith("text/html");
  if (isPage || response?.status === 404 || response?.status === 403) return undefined;
  if (Number(response?.headers.get("content-length")) > LIMITS.guide) throw new Error(GUIDE_TOO_LARGE);
  const file = response?.ok && (await response.blob().catch(() => {}));
  if (!file && kept)
    return { ...kept, note: "The site could not be reached, so this is the copy that you last opened." };
  if (!file) throw new Error("It could not be downloaded. Check your connection, and then reload the page.");
  const source = await readFile(file);
  await unlessBlocked(() => set(name, source, published));
  return source;
}
