// Who sent a file, where a course system has put that in its name.

const PATTERNS = [
  // Moodle: a folder or a prefix such as "Ada Lovelace_4711_assignsubmission_file".
  /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_/,
  // Canvas: "lovelaceada_LATE_4711_80923_homework.txt".
  /(?:^|\/)([^/_]+)_(?:late_)?(\d+)_\d+_/i,
];

/**
 * Their name and the course system's number for them, since two students can share a name. Or "".
 * @param {string} source
 */
export function senderOf(source) {
  const found = PATTERNS.map((pattern) => pattern.exec(source)).find(Boolean);
  return found ? `${found[1]} (${found[2]})` : "";
}

/** @param {string} sender */
export const nameOf = (sender) => sender.replace(/ \(\d+\)$/, "");
