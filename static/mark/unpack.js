// The files that an instructor drops, with any zips among them opened. No DOM.
import { strFromU8, unzipSync } from "fflate";
import { LIMITS, megabytes } from "./limits.js";

/**
 * @typedef {object} Found
 * @property {string} source Its name, after the folders and inner zips that held it.
 * @property {string} text
 * @property {string} problem Why it was not read, if it was not.
 *
 * @typedef {{source: string, size: number}} Entry
 * @typedef {{files: number, bytes: number}} Spent
 */

// What an operating system adds to a folder, and the folders themselves.
const NOT_SENT = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/i;
const DAMAGED_ZIP =
  "This zip is damaged, or has a password. Download it again, or unpack it and add its files.";

/** A limit was passed, so nothing is added. */
export class TooMuch extends Error {}

/** @param {string} source */
const isZip = (source) => /\.zip$/i.test(source);

/**
 * Why a file is not worth reading, as far as its name and size tell.
 * @param {Entry} entry
 * @param {number} depth How many zips hold it.
 */
function reasonToSkip({ source, size }, depth) {
  if (isZip(source))
    return depth < LIMITS.depth ? "" : `This zip is inside ${depth} others. Unpack it, and add its files.`;
  const ending = /\.[a-z]{2,5}$/i.exec(source)?.[0].toLowerCase();
  if (ending && ending !== ".txt" && ending !== ".json")
    return `This is a ${ending} file. A hand-in is the .txt file that “Hand in” saves.`;
  return size > LIMITS.handIn ? `This file is over ${megabytes(LIMITS.handIn)}, so it is not a hand-in.` : "";
}

/**
 * @param {Spent} spent
 * @param {Entry} entry
 * @param {number} depth
 */
function count(spent, entry, depth) {
  if (++spent.files > LIMITS.files)
    throw new TooMuch(`There are more than ${LIMITS.files.toLocaleString("en")} files. Add fewer at a time.`);
  if (!reasonToSkip(entry, depth) && (depth || !isZip(entry.source))) spent.bytes += entry.size;
  if (spent.bytes > LIMITS.unpacked)
    throw new TooMuch(`These files unpack to more than ${megabytes(LIMITS.unpacked)}. Add fewer at a time.`);
}

/**
 * @param {Entry} entry
 * @param {string} problem
 * @returns {Found[]}
 */
const unread = ({ source }, problem) => [{ source, text: "", problem }];

/**
 * @param {Uint8Array} zip
 * @param {(file: import("fflate").UnzipFileInfo, place: number) => boolean} wanted
 */
function unzip(zip, wanted) {
  let place = 0;
  // A Mac writes names in UTF-8 without saying so.
  return unzipSync(zip, { filter: (file) => wanted(file, place++), filenameDecoder: strFromU8 });
}

/**
 * The contents at those places in a zip. Halving finds a damaged entry, or two of one name, and spares the rest.
 * @param {Uint8Array} zip
 * @param {{name: string, place: number}[]} entries
 * @returns {(Uint8Array | undefined)[]}
 */
function contents(zip, entries) {
  const places = new Set(entries.map(({ place }) => place));
  try {
    const files = unzip(zip, (_, place) => places.has(place));
    if (Object.keys(files).length === entries.length) return entries.map(({ name }) => files[name]);
  } catch {
    // The halves below say which entry it was.
  }
  if (entries.length < 2) return entries.map(() => undefined);
  const half = entries.length >> 1;
  return [...contents(zip, entries.slice(0, half)), ...contents(zip, entries.slice(half))];
}

/**
 * @param {Entry} outer
 * @param {Uint8Array} zip
 * @param {number} depth
 * @param {Spent} spent
 * @returns {Found[]}
 */
function openZip(outer, zip, depth, spent) {
  // The outermost zip's name is left out, since a second download of the same files has another.
  const folder = depth ? `${outer.source}/` : outer.source.replace(/[^/]*$/, "");
  /** @type {(Entry & {name: string, place: number})[]} */
  const entries = [];
  try {
    unzip(zip, ({ name, size, originalSize, compression }, place) => {
      const source = folder + name.replaceAll("\\", "/").normalize();
      const entry = { name, place, source, size: compression ? originalSize : size };
      if (NOT_SENT.test(source)) return false;
      count(spent, entry, depth + 1);
      entries.push(entry);
      return false;
    });
  } catch (error) {
    if (error instanceof TooMuch) throw error;
    return unread(outer, DAMAGED_ZIP);
  }
  if (!entries.length) return unread(outer, "This zip has no files in it.");
  const wanted = entries.filter((entry) => !reasonToSkip(entry, depth + 1));
  const bytes = new Map(contents(zip, wanted).map((content, index) => [wanted[index], content]));
  return entries.flatMap((entry) => {
    const content = bytes.get(entry);
    if (content) return open(entry, content, depth + 1, spent);
    return unread(entry, reasonToSkip(entry, depth + 1) || DAMAGED_ZIP);
  });
}

/** @type {typeof openZip} */
function open(entry, bytes, depth, spent) {
  if (isZip(entry.source)) return openZip(entry, bytes, depth, spent);
  return [{ source: entry.source, text: strFromU8(bytes), problem: "" }];
}

/**
 * Every file is accounted for, with its text or its problem. Throws `TooMuch` before it unpacks what is past a limit.
 * @param {File[]} files
 */
export async function unpack(files) {
  const entries = files
    .map((file) => {
      const source = (file.webkitRelativePath || file.name).normalize();
      return { file, source, size: file.size };
    })
    .filter(({ source }) => !NOT_SENT.test(source));
  const spent = { files: 0, bytes: 0 };
  for (const entry of entries) {
    if (isZip(entry.source) && entry.size > LIMITS.zip)
      throw new TooMuch(
        `${entry.source} is over ${megabytes(LIMITS.zip)}. Unpack it, and choose its folder.`,
      );
    count(spent, entry, 0);
  }
  /** @type {Found[]} */
  const found = [];
  for (const entry of entries) {
    const reason = reasonToSkip(entry, 0);
    const buffer = !reason && (await entry.file.arrayBuffer().catch(() => undefined));
    if (buffer) found.push(...open(entry, new Uint8Array(buffer), 0, spent));
    else
      found.push(...unread(entry, reason || "This could not be read. For a folder, use “Choose a folder”."));
  }
  return found;
}
