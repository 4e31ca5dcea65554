// A lab as an instructor's guide runs it: on the guide's own table, apart from whatever the reader has loaded.
import { fingerprint } from "./fingerprint.js";

/**
 * @import {Guide, Table} from "../guide/parse.js"
 * @import {Lab, Setting, Upload} from "../types.js"
 */

/** The setting and the option by which a lab takes a table: see lab/kit/real_data.py. */
export const [DATA, OWN_TABLE] = ["data", "mine"];

/** @param {Setting} setting */
const holdsTable = ({ keptBy }) => keptBy === "loaded-table";

/** @type {WeakMap<Table, Upload>} */
const uploads = new WeakMap();

/** @param {Table} table */
export function uploadOf(table) {
  const { name, text } = table;
  const upload = uploads.get(table) ?? { id: `guide-${fingerprint(text)}`, name, blob: new Blob([text]) };
  uploads.set(table, upload);
  return upload;
}

/**
 * Not one whose widgets read and write the reader's own files or answers, nor one that takes `show=` for itself.
 * @param {Lab} lab
 */
export const canBePicture = ({ settings }) =>
  settings.every((setting) => setting.name !== "show" && (!setting.keptBy || holdsTable(setting)));

/**
 * The table becomes a default, and no setting is private any more, so nothing is restored and nothing is stored.
 * @param {Lab} lab
 * @param {Pick<Guide, "table" | "use">} guide A lesson with no table leaves the reader's own on offer.
 * @returns {Lab}
 */
export function labIn(lab, { table, use }) {
  if (!table && use === "lesson") return lab;
  const settings = lab.settings.map((setting) => {
    const { standsFor, ...plain } = { standsFor: undefined, ...setting, private: false, keptBy: null };
    if (setting.kind === "file") plain.default = table ? uploadOf(table) : null;
    if (setting.name === DATA)
      plain.options = setting.options.flatMap(([value, label]) =>
        value !== OWN_TABLE ? [[value, label]] : table ? [[value, table.name]] : [],
      );
    return plain;
  });
  return { ...lab, settings };
}
