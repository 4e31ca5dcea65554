// Small preferences and private settings. The browser may block storage, or it may be full.

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @returns {any} Undefined if nothing can be read.
 */
export function recall(place, key) {
  try {
    return JSON.parse(window[place].getItem(`resampling-lab:${key}`) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function remember(place, key, value) {
  try {
    window[place].setItem(`resampling-lab:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
