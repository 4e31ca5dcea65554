// Hands traces to Plotly. When only their coordinates have changed, as in a drag, it moves the shapes that
// Plotly drew last time: a full `react` lays out both axes again, and costs half a frame for each chart.
import { clamp } from "../../shell/dom.js";

/**
 * @import {Frame} from "./frame.js"
 * @typedef {ReturnType<typeof import("./plot.js").dressed>} Dressed
 */

// A static plot has no mode bar, and so no button that sends data anywhere.
const CONFIG = { staticPlot: true, displayModeBar: false, typesetMath: false };
const FAR = 1e5;

/**
 * @param {Dressed} trace
 * @param {Frame} frame
 * @returns {string[]} Each point as "x,y" within the plotting area, or "" for a gap.
 */
const pixels = ({ x, y }, frame) =>
  Array.from(x, (_, index) => {
    const left = clamp(frame.x.pixel(x[index]) - frame.left, -FAR, FAR);
    const top = clamp(frame.y.pixel(y[index]) - frame.top, -FAR, FAR);
    return Number.isNaN(left + top) ? "" : `${Math.round(left * 100) / 100},${Math.round(top * 100) / 100}`;
  });

/**
 * @param {Element | null} group What Plotly drew for a trace.
 * @param {Dressed} trace
 * @param {Frame} frame
 * @returns {boolean} False if the shapes that are there cannot show it.
 */
function move(group, trace, frame) {
  if (!group) return false;
  const points = pixels(trace, frame);
  const d = points.map((point, index) => point && (points[index - 1] ? "L" : "M") + point).join("");
  const [lines, fills, markers] = [".js-line", ".js-fill", ".point"].map((part) =>
    group.querySelectorAll(part),
  );
  if ((trace.line && !lines.length) || (trace.fillcolor && !fills.length)) return false;
  if (trace.marker && (markers.length !== points.length || points.includes(""))) return false;
  for (const [index, line] of lines.entries()) {
    // An unchanged curve, such as the truth, then needs no repainting.
    const path = index ? "" : d;
    if (line.getAttribute("d") !== path) line.setAttribute("d", path);
  }
  for (const fill of fills) fill.setAttribute("d", d && `${d}Z`);
  for (const [index, marker] of markers.entries())
    marker.setAttribute("transform", `translate(${points[index]})`);
  return true;
}

/** @param {HTMLElement} element */
export function createPlotter(element) {
  let structure = "";
  /** @type {Dressed[]} */
  let drawn = [];

  /**
   * @param {Dressed[]} traces
   * @param {object} layout
   * @param {Frame} frame
   */
  return async (traces, layout, frame) => {
    const before = structure;
    structure = JSON.stringify([traces.map(({ x, y, name, ...style }) => style), layout]);
    const groups = element.querySelectorAll(".scatterlayer > .trace");
    const movable = structure === before && groups.length === traces.length;
    if (movable && traces.every((trace, index) => move(groups[index], trace, frame))) {
      for (const [index, trace] of traces.entries()) Object.assign(drawn[index], trace);
      return;
    }
    drawn = traces;
    await Plotly.react(element, traces, layout, CONFIG);
  };
}
