// How much can be added for marking. docs/marking.md lists these.
import { LIMITS as HOMEWORK } from "../homework/limits.js";

export const LIMITS = {
  /** Bytes of one zip, which may hold PDFs and pictures too. */
  zip: 200_000_000,
  /** Bytes of the hand-ins and inner zips that are added at once. */
  unpacked: 50_000_000,
  /** Files for one homework. */
  files: 3000,
  /** Zips within one another. */
  depth: 3,
  handIn: HOMEWORK.handIn,
};

/** @param {number} bytes */
export const megabytes = (bytes) => `${bytes / 1e6} MB`;
