// How large a guide and a hand-in can be. docs/guides.md lists these.

export const LIMITS = {
  /** Bytes of a guide with its table, in a file or unpacked from a link. */
  guide: 500_000,
  /** Bytes of its table. */
  table: 400_000,
  steps: 60,
  options: 8,
  marks: 100,
  /** Characters of a step's text, or of any one line or item. */
  text: 4000,
  /** Characters after `guide=` in a link. */
  link: 16_000,
  /** Characters of a written answer. */
  written: 4000,
  /** Characters of a student's ID. */
  id: 60,
  /** Bytes of one hand-in. */
  handIn: 2_000_000,
};

/** @param {string} text */
export const bytesOf = (text) => new TextEncoder().encode(text).length;

/** @param {number} bytes */
export const inKilobytes = (bytes) => `${Math.ceil(bytes / 1000).toLocaleString("en")} kB`;

export const GUIDE_TOO_LARGE = `A guide can be at most ${inKilobytes(LIMITS.guide)}, and this is larger.`;
