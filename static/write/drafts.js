// An instructor's drafts. Each has its own record in local storage, so two tabs never write over each other's list.
import { recall, remember } from "../shell/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} title
 * @property {string} markdown With its keys: a draft is a master.
 * @property {number} changed In milliseconds since 1970.
 *
 * @typedef {Pick<Draft, "markdown" | "changed">} Stored
 */

// With the version in the names, one format never overwrites another.
const [PREFIX, DELETED] = ["guide-draft-1:", "deleted-guide-drafts-1"];
const FULL_PREFIX = `resampling-lab:${PREFIX}`;

/** @type {Map<string, Stored & {over?: string}>} What storage refused, with the text that it held instead. */
const unsaved = new Map();

/**
 * @param {string} id
 * @returns {Stored | undefined}
 */
const stored = (id) => recall("localStorage", PREFIX + id);

/** @param {string} markdown */
export const titleOf = (markdown) => /^# +(\S.*)$/m.exec(markdown)?.[1].trim() ?? "Untitled";

function storedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(FULL_PREFIX));
    return keys.map((key) => key.slice(FULL_PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} id
 * @returns {Draft | undefined}
 */
export function readDraft(id) {
  const { markdown, changed } = unsaved.get(id) ?? stored(id) ?? {};
  if (typeof markdown !== "string") return undefined;
  return { id, title: titleOf(markdown), markdown, changed: Number(changed) || 0 };
}

/** Every draft in this browser, the latest edited first. */
export const listDrafts = () =>
  [...new Set([...storedIds(), ...unsaved.keys()])]
    .flatMap((id) => readDraft(id) ?? [])
    .sort((a, b) => b.changed - a.changed);

/**
 * @param {string} id
 * @param {string} markdown
 * @returns {Draft}
 */
function store(id, markdown) {
  remember("localStorage", "writes-guides", true);
  const record = { markdown, changed: Date.now() };
  if (remember("localStorage", PREFIX + id, record)) unsaved.delete(id);
  else unsaved.set(id, { ...record, over: stored(id)?.markdown });
  return { id, title: titleOf(markdown), ...record };
}

/**
 * A new draft, unless one has exactly this text: opening a file twice makes no twin.
 * @param {string} markdown
 */
export const addDraft = (markdown) =>
  listDrafts().find((draft) => draft.markdown === markdown) ??
  store(crypto.getRandomValues(new Uint32Array(2)).join("-"), markdown);

/**
 * If another tab has changed the draft since it was read, that version becomes a draft of its own.
 * @param {Draft} draft As it was last read or saved.
 * @param {string} markdown
 * @returns {{saved: Draft, rival?: Draft}}
 */
export function saveDraft(draft, markdown) {
  const [known, found] = [
    unsaved.get(draft.id)?.over ?? draft.markdown,
    stored(draft.id)?.markdown ?? markdown,
  ];
  const saved = store(draft.id, markdown);
  return { saved, rival: found === known || found === markdown ? undefined : addDraft(found) };
}

/** @returns {Draft[]} Those deleted in this tab, the latest last. They take no room from the others. */
export const deletedDrafts = () => recall("sessionStorage", DELETED) ?? [];

/** @param {Draft} draft */
export function deleteDraft(draft) {
  remember("sessionStorage", DELETED, [...deletedDrafts(), readDraft(draft.id) ?? draft]);
  if (storedIds().includes(draft.id)) localStorage.removeItem(FULL_PREFIX + draft.id);
  unsaved.delete(draft.id);
  // There may now be room for them.
  for (const other of listDrafts()) if (unsaved.has(other.id)) saveDraft(other, other.markdown);
}

/** @param {Draft} draft One of `deletedDrafts()`. */
export function restoreDraft(draft) {
  const others = deletedDrafts().filter(({ id, changed }) => id !== draft.id || changed !== draft.changed);
  remember("sessionStorage", DELETED, others);
  return addDraft(draft.markdown);
}

/** Empty while every draft is saved. */
export const storageWarning = () =>
  unsaved.size
    ? "This browser’s storage is blocked or full, so your changes last only until you close or reload the page. " +
      "Save the guide as a file to keep it."
    : "";

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
