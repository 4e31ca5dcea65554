// Who sent a file, where a course system has put that in its name.

const PATTERNS = [
  // Moodle: a folder or a prefix such as "Ada Lovelace_4711_assignsubmission_file".
  /(?:^|\/)([^/]+?)_\d+_assignsubmission_/,
  // Canvas: "lovelaceada_LATE_4711_80923_homework.txt".
  /(?:^|\/)([^/_]+)_(?:late_)?\d+_\d+_/i,
];

/** @param {string} source */
export const senderOf = (source) => PATTERNS.map((pattern) => pattern.exec(source)?.[1]).find(Boolean) ?? "";
