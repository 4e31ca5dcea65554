// A reader's edits to one lab's script. Going back to the lab's own script sets them aside, and loses nothing.
import { recall, remember } from "../shell/storage.js";

/** @type {Map<string, Draft>} Outlives the panel, for browsers that block storage. */
const drafts = new Map();

class Draft {
  /** @type {string | null} */
  code = null;
  inUse = false;
  stored = true;

  /** @param {import("../types.js").Lab} lab */
  constructor(lab) {
    // A script about the reader's own table names its columns, so it lasts no longer than the table.
    /** @type {Parameters<typeof recall>} */
    this.place = [
      lab.settings.some(({ kind }) => kind === "file") ? "sessionStorage" : "localStorage",
      `script:${lab.id}`,
    ];
    const kept = recall(...this.place);
    if (typeof kept?.code === "string") Object.assign(this, { code: kept.code, inUse: Boolean(kept.inUse) });
  }

  get setAside() {
    return this.code !== null && !this.inUse;
  }

  /**
   * @param {boolean} inUse
   * @param {string | null} code
   */
  keep(inUse, code = this.code) {
    Object.assign(this, { inUse, code, stored: remember(...this.place, { inUse, code }) });
  }
}

/** @param {import("../types.js").Lab} lab */
export function draftOf(lab) {
  const draft = drafts.get(lab.id) ?? new Draft(lab);
  drafts.set(lab.id, draft);
  return draft;
}
