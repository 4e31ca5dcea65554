// Turns any file that the site's reader takes into the CSV that a guide carries: see lab/kit/guide_table.py.
import { bytesOf, inKilobytes, LIMITS } from "../homework/limits.js";
import { python } from "../python/client.js";

/**
 * @typedef {{name: string, text: string, rows: number, columns: string[], notes: string[], sheet: string | null, sheets: string[]}} Read
 * @typedef {{question: string, option: string, choices: [string, string][]}} Doubt
 */

// A workbook can be much larger than the one sheet that is wanted.
const MOST_FILE_BYTES = 10_000_000;

export const TABLE_LIMIT = `A guide can carry one table, of at most ${inKilobytes(LIMITS.table)} as CSV.`;
export const TABLE_TRAVELS =
  "Everyone who gets the guide gets the whole table, so remove any private columns first.";

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
const inBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("The file could not be opened."));
    reader.readAsDataURL(blob);
  });

/**
 * Throws a sentence.
 * @param {{name: string, blob: Blob}} file
 * @param {object} reading The reader's options.
 * @returns {Promise<Read | Doubt>}
 */
export async function readForGuide({ name, blob }, reading) {
  /** @param {number} bytes */
  const tooLarge = (bytes) =>
    new Error(`${name} is ${inKilobytes(bytes)}. ${TABLE_LIMIT} Remove rows or columns.`);
  if (blob.size > MOST_FILE_BYTES) throw tooLarge(blob.size);
  const result = await python.call("kit", { content: await inBase64(blob), reading }, [
    "guide_table",
    "as_csv",
  ]);
  if (result.refusal) throw new Error(`${name} was not added. ${result.refusal}`);
  if (result.question) return result;
  if (bytesOf(result.text) > LIMITS.table) throw tooLarge(bytesOf(result.text));
  return { ...result, name: `${name.replace(/\.\w+$/, "").slice(0, 50)}.csv` };
}
