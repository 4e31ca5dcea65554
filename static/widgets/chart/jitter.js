// Marks are spread over a strip only so that they do not hide each other. Their value is the strip's.

/**
 * @param {import("./frame.js").Trace} trace
 * @param {import("./frame.js").Chart["jittered"]} axis
 */
export const withoutJitter = (trace, axis) =>
  // Adding 0 turns −0 into 0.
  axis ? { ...trace, [axis]: trace[axis].map((place) => Math.round(place) + 0) } : trace;
