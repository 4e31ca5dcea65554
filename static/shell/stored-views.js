// The views that the build stored for guides' steps. tools/pack-views.js writes their files.
import { fetchText } from "./dom.js";

/**
 * @typedef {{pieces: string[], views: Record<string, number[]>}} Pack A view's text is a run of pieces. They are
 *   numbered through all of a guide's files, so that none is sent twice.
 * @typedef {{pieces: string[], waiting: string[], arrival?: Promise<void>}} Shelf What has come of one guide's files.
 */

/** @type {Map<string, () => string>} */
const views = new Map();
/** @type {Map<string, Shelf>} */
const shelves = new Map();
/** @type {Shelf | undefined} */
let open;

/**
 * A stored view holds only what its step shows, so that is part of its name.
 * @param {string} lab
 * @param {string} query
 * @param {string[]} show
 */
export const viewName = (lab, query, show) => `${lab}?${query}&show=${show}`;

/** @param {Shelf} shelf */
function loadNext(shelf) {
  const load = async () => {
    /** @type {Pack} */
    const pack = JSON.parse(await fetchText(shelf.waiting[0]));
    shelf.waiting.shift();
    shelf.pieces.push(...pack.pieces);
    for (const [name, numbers] of Object.entries(pack.views))
      views.set(name, () => numbers.map((number) => shelf.pieces[number]).join(""));
  };
  shelf.arrival ??= load().finally(() => {
    shelf.arrival = undefined;
  });
  return shelf.arrival;
}

/**
 * Say where the open step's views are. They are fetched as they are wanted.
 * @param {string[]} files None, if it has no stored views.
 */
export function lookIn(files) {
  if (files.length && !shelves.has(files[0])) shelves.set(files[0], { pieces: [], waiting: [...files] });
  open = shelves.get(files[0]);
}

/** @param {() => boolean} enough */
export async function loadViews(enough = () => false) {
  const shelf = open;
  while (shelf?.waiting.length && !enough()) await loadNext(shelf);
}

/**
 * The view's text. While files that might hold it are still to come, a promise of it or of nothing.
 * @param {string} name
 */
export function storedView(name) {
  const find = () => views.get(name)?.();
  return views.has(name) || !open?.waiting.length ? find() : loadViews(() => views.has(name)).then(find);
}
