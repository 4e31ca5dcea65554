// Layers with many marks, which cost Plotly an element each, and the pinned run's ghost.
import { clamp } from "../../shell/dom.js";
import { colourOf, scale } from "../../shell/theme.js";

/** @import {Frame, Trace} from "./frame.js" */

const FAR = 1e5;

/** @param {Trace} trace */
export const isDense = ({ meta, marker, x }) =>
  meta.kind === "faint" ||
  (meta.kind === "dots" && x.length > 30 && Boolean(marker?.symbol?.startsWith("circle")));

/**
 * A ghost that lies exactly under a layer would only fill in its dashes.
 * @param {Trace} a
 * @param {Trace} b
 */
export const coincide = (a, b) =>
  a.x.length === b.x.length &&
  a.x.every((x, index) => Object.is(x, b.x[index]) && Object.is(a.y[index], b.y[index]));

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Trace} trace
 * @param {Frame} frame
 */
function paint(pen, { x, y, line, marker, meta }, frame, hollow = marker?.symbol === "circle-open") {
  pen.lineWidth = (line?.width ?? 1.25) * scale();
  pen.beginPath();
  for (let index = 0; index < x.length; index++) {
    const [left, top] = [frame.x.pixel(x[index]), clamp(frame.y.pixel(y[index]), -FAR, FAR)];
    if (meta.kind === "dots") {
      const size = Array.isArray(marker?.size) ? marker.size[index] : (marker?.size ?? 6);
      pen.beginPath();
      pen.arc(left, top, (size * scale()) / 2, 0, 2 * Math.PI);
      if (hollow) pen.stroke();
      else pen.fill();
    } else if (Number.isNaN(left + top)) {
      // Curve by curve, so that ink builds up where many agree.
      pen.stroke();
      pen.beginPath();
    } else pen.lineTo(left, top);
  }
  if (meta.kind !== "dots") pen.stroke();
}

/**
 * A bar's far end, as a dot.
 * @param {Trace} trace
 * @returns {Trace}
 */
export function barEnds(trace) {
  const side = trace.orientation === "h" ? "x" : "y";
  const { base = 0 } = trace;
  const ends = trace[side].map((length, index) => length + (Array.isArray(base) ? base[index] : base));
  return { ...trace, [side]: ends, marker: { size: 9 }, meta: { ...trace.meta, kind: "dots" } };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Trace[]} traces
 * @param {Trace[]} ghosts
 * @param {Frame} frame
 */
export function paintDense(canvas, traces, ghosts, frame) {
  canvas.hidden = !traces.length && !ghosts.length;
  if (canvas.hidden) return;
  const [width, height] = [frame.width, frame.height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.clearRect(0, 0, width, height);
  pen.save();
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.beginPath();
  pen.rect(frame.left - 4, frame.top, frame.right - frame.left + 8, frame.bottom - frame.top);
  pen.clip();
  for (const trace of ghosts) {
    if (["faint", "text", "region", "band"].includes(trace.meta.kind)) continue;
    pen.globalAlpha = 0.55;
    pen.strokeStyle = colourOf(trace.meta.role);
    pen.setLineDash(trace.line ? [3 * scale(), 2 * scale()] : []);
    paint(pen, trace.meta.kind === "bars" ? barEnds(trace) : trace, frame, true);
  }
  pen.setLineDash([]);
  for (const trace of traces) {
    pen.globalAlpha = trace.opacity;
    pen.fillStyle = pen.strokeStyle = colourOf(trace.meta.role);
    paint(pen, trace, frame);
  }
  pen.restore();
}
