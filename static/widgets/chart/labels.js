// Direct labels: curves are named at their ends, rules at the top, and the rest in a short key.
import { clamp, html } from "../../shell/dom.js";
import { textWidth } from "../../shell/theme.js";
import { typeSize } from "./plot.js";
import { barEnds } from "./shapes.js";

/**
 * @import {Frame, Trace} from "./frame.js"
 * @typedef {{text: string, role: string, x: number, y: number, width: number, height: number}} Box
 */

// In ems: the narrowest chart that can spare a gutter for names, and the widest gutter.
const ROOMY = 29;
const GUTTER = 6.6;
/** @type {Record<string, string>} */
const SYMBOLS = {
  "circle-open": "○",
  diamond: "◆",
  square: "■",
  x: "✖",
  "triangle-up": "▲",
  "triangle-down": "▼",
  star: "★",
};

/**
 * Decide where each trace is named. It depends only on the chart's width, so names don't hop about.
 * @param {Trace[]} traces
 * @param {number} width
 */
export function planLabels(traces, width) {
  const size = typeSize();
  const named = traces.filter(({ meta, x }) => meta.label && x.length);
  /** @param {string[]} kinds */
  const ofKind = (...kinds) => named.filter(({ meta }) => kinds.includes(meta.kind));
  const ends = width >= ROOMY * size ? ofKind("line", "hline") : [];
  const [tops, free] = [ofKind("vline", "region"), ofKind("text")];
  const keyed = named.filter((trace) => ![...ends, ...tops, ...free].includes(trace));
  const widest = Math.max(0, ...ends.map(({ meta }) => textWidth(meta.label, size)));
  // In steps, so that a label with a changing number in it does not shake the axes.
  const gutter = ends.length
    ? Math.min(Math.ceil(widest / size / 2.2) * 2.2, GUTTER) * size + 10
    : size * 1.2;
  return {
    ends,
    tops,
    free,
    keyed,
    gutter,
    widestGutter: width >= ROOMY * size ? GUTTER * size + 10 : gutter,
  };
}

/** @param {Trace[]} keyed */
export const keyItems = (keyed) =>
  [...new Map(keyed.map((trace) => [trace.meta.label, trace])).values()].map(({ meta, line, marker }) => {
    const symbol = meta.kind === "dots" ? (SYMBOLS[marker?.symbol ?? ""] ?? "●") : "";
    const swatch = html("i", { class: `${meta.kind} ${line?.dash ?? ""}`, "aria-hidden": "true" }, symbol);
    if (meta.roles)
      swatch.style.background = `linear-gradient(90deg, var(--${meta.roles[0]}), transparent, var(--${meta.roles[1]}))`;
    return html("span", { style: `color: var(--${meta.role})` }, swatch, meta.label);
  });

/**
 * @param {Box} a
 * @param {Box} b
 */
const overlap = (a, b) =>
  a.x < b.x + b.width + 4 && b.x < a.x + a.width + 4 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;

/**
 * @param {Trace} trace
 * @param {number} x The centre.
 * @param {number} y The top.
 * @param {Frame} frame
 * @returns {Box}
 */
function centred({ meta }, x, y, frame) {
  const width = textWidth(meta.label, typeSize()) + 2;
  const left = clamp(x - width / 2, frame.left, frame.width - width);
  return { text: meta.label, role: meta.role, x: left, y, width, height: typeSize() * 1.1 };
}

/**
 * Names in the gutter, in the order of their curves and as near to each one's end as the others allow.
 * @param {Trace[]} ends
 * @param {Frame} frame
 */
function gutterBoxes(ends, frame) {
  const [size, width] = [typeSize(), frame.margin.r - 7];
  const boxes = ends.flatMap(({ x, y, meta }) => {
    const known = [...x.keys()].filter((index) => !Number.isNaN(x[index] + y[index]));
    if (!known.length) return [];
    const last = known.reduce((best, index) =>
      frame.x.pixel(x[index]) >= frame.x.pixel(x[best]) ? index : best,
    );
    const height = size * 1.05 * Math.ceil(textWidth(meta.label, size) / width);
    const middle = clamp(frame.y.pixel(y[last]), frame.top, frame.bottom);
    return [
      {
        text: meta.label,
        role: meta.role,
        x: frame.right + 7,
        y: middle - height / 2,
        width,
        height,
        rank: y[last],
      },
    ];
  });
  boxes.sort((a, b) => b.rank - a.rank);
  for (let pass = 0; pass < 30; pass++) {
    for (const [index, box] of boxes.entries()) {
      const above = boxes[index - 1];
      const clash = above ? above.y + above.height + 2 - box.y : 0;
      if (clash > 0) [above.y, box.y] = [above.y - clash / 2, box.y + clash / 2];
      box.y = clamp(box.y, 0, frame.bottom + size * 0.4 - box.height);
    }
  }
  return boxes;
}

/**
 * A mark at the edge for each stretch of a layer that has left the chart.
 * @param {Trace[]} traces
 * @param {Frame} frame
 */
function offScale(traces, frame) {
  const marks = new Map();
  for (const trace of traces.filter(({ meta }) =>
    ["line", "dots", "bars", "hline", "vline"].includes(meta.kind),
  )) {
    const { x, y, meta, marker } = trace.meta.kind === "bars" ? barEnds(trace) : trace;
    let wasOff = false;
    for (let index = 0; index < x.length && marks.size < 60; index++) {
      const [left, top] = [frame.x.pixel(x[index]), frame.y.pixel(y[index])];
      const sideways = left < frame.left - 2 ? "◀" : left > frame.right + 2 ? "▶" : "";
      const arrow =
        top < frame.top - 2 ? "▲" : top > frame.bottom + 2 ? "▼" : meta.kind === "line" ? "" : sideways;
      if (arrow && (marker || !wasOff) && !Number.isNaN(left + top)) {
        const at = [clamp(left, frame.left, frame.right), clamp(top, frame.top + 4, frame.bottom - 4)].map(
          Math.round,
        );
        marks.set(
          String(at),
          html(
            "i",
            { class: "off", style: `left:${at[0]}px;top:${at[1]}px;color:var(--${meta.role})` },
            arrow,
          ),
        );
      }
      wasOff = Boolean(arrow);
    }
  }
  return [...marks.values()];
}

/**
 * An upright rule, with a gap wherever it would run through a label.
 * @param {Trace} rule
 * @param {Box[]} boxes
 * @param {Frame} frame
 * @returns {Trace}
 */
function withGaps(rule, boxes, frame) {
  const left = frame.x.pixel(rule.x[0]);
  const crossed = boxes
    .filter(({ x, y, width, height }) => x - 2 < left && left < x + width + 2 && y + height > frame.top)
    .sort((a, b) => a.y - b.y);
  if (!crossed.length) return rule;
  const starts = [frame.top, ...crossed.map(({ y, height }) => y + height + 1)];
  const ends = [...crossed.map(({ y }) => y - 1), frame.bottom];
  const pixels = starts.flatMap((start, piece) => (start < ends[piece] ? [start, ends[piece], NaN] : []));
  const y = Float64Array.from(pixels, frame.y.value);
  return { ...rule, x: y.map((height) => (Number.isNaN(height) ? NaN : rule.x[0])), y };
}

/**
 * The labels, and the layers as they should be drawn under them.
 * @param {ReturnType<typeof planLabels>} plan
 * @param {Trace[]} traces
 * @param {Frame} frame
 */
export function placeLabels({ ends, tops, free }, traces, frame) {
  const line = typeSize() * 1.1;
  const boxes = gutterBoxes(ends, frame).map(/** @returns {Box} */ (box) => box);
  /** @param {Box[]} tries */
  const settle = (tries) =>
    boxes.push(tries.find((box) => !boxes.some((other) => overlap(box, other))) ?? tries[0]);
  for (const trace of tops) {
    const [from, to] = [trace.x[0], trace.x[trace.x.length - 1]].map((x) =>
      clamp(frame.x.pixel(x), frame.left, frame.right),
    );
    if (Number.isNaN(from + to)) continue;
    const box = centred(trace, (from + to) / 2, frame.top - line - 2, frame);
    const nudged = [0, 0.25, -0.25, 0.5, -0.5].map((by) =>
      clamp(box.x + by * box.width, frame.left, frame.width - box.width),
    );
    settle([0, 1, 2, 3].flatMap((row) => nudged.map((x) => ({ ...box, x, y: box.y + row * (line + 2) }))));
  }
  for (const trace of free) {
    const [x, y] = [frame.x.pixel(trace.x[0]), frame.y.pixel(trace.y[0])];
    if (!frame.holds(x, y)) continue;
    const above = centred(trace, x, y - line - 6, frame);
    const beside = [x + 8, x - 8 - above.width].map((left) => ({ ...above, x: left, y: y - line / 2 }));
    const stacked = [6, -2 * line - 6, line + 6, -3 * line - 6].map((by) => ({ ...above, y: y + by }));
    const level = trace.textposition === "middle center" ? [{ ...above, y: y - line / 2 }] : [];
    const tries = [...level, above, ...beside, ...stacked];
    const inside = tries.filter(
      (box) =>
        box.y >= 0 && box.y + line <= frame.bottom && box.x >= frame.left && box.x + box.width <= frame.width,
    );
    settle(inside.length ? inside : tries);
  }
  const marks = offScale(traces, frame);
  const names = boxes.map(({ text, role, x, y, width }) =>
    html(
      "span",
      {
        style: `left:${x}px;top:${y}px;width:${width}px;color:var(--${role})`,
        class: x > frame.right && "wraps",
      },
      text,
    ),
  );
  const layers = traces.map((trace) => (trace.meta.kind === "vline" ? withGaps(trace, boxes, frame) : trace));
  return { elements: [...names, ...marks], offScale: marks.length > 0, layers };
}
