// A chart's numbers and its picture, to take away.
import { svg } from "../../shell/dom.js";
import { colourOf, scale, textWidth } from "../../shell/theme.js";
import { exactTable } from "../exact-table.js";
import { withoutJitter } from "./jitter.js";
import { keyItems, placeLabels, planLabels } from "./labels.js";
import { frameFor } from "./margins.js";
import { dressed, dressedLayout, typeSize } from "./plot.js";
import { shadingPicture } from "./shading.js";

/**
 * @import {Axis, Chart, Frame, Trace} from "./frame.js"
 * @typedef {[series: string, x: number | "", y: number | "", probability?: number]} Row
 */

const [WIDTH, HEIGHT] = [900, 520];
/** @type {Record<string, string>} */
const DASHES = { dash: "5 3", dashdot: "5 3", dot: "2 2" };

/**
 * What a layer says, which is not always the points that draw it.
 * @param {Trace} trace
 * @returns {Row[]}
 */
function rowsOf({ name, x, y, z, hovertext, meta: { kind } }) {
  if (z) return Array.from(z, (chance, at) => [name, x[at % x.length], y[Math.floor(at / x.length)], chance]);
  if (kind === "vline") return [[name, x[0], ""]];
  if (kind === "hline") return [[name, "", y[0]]];
  if (kind === "region") return [0, 2].map((index) => [`${name}: ${index ? "to" : "from"}`, x[index], ""]);
  if (kind === "histogram") {
    const lefts = [...x.keys()].filter((index) => index % 2 && index < x.length - 1);
    return lefts.map((index) => [`${name} (bin centre)`, (x[index] + x[index + 1]) / 2, y[index]]);
  }
  let piece = 1;
  return [...x.keys()].flatMap((index) => {
    if (Number.isNaN(x[index])) piece++;
    const edge = index < x.length / 2 ? "low" : "high";
    const part = kind === "band" ? `: ${edge}` : kind === "faint" || kind === "segments" ? ` ${piece}` : "";
    return Number.isNaN(x[index] + y[index]) ? [] : [[hovertext?.[index] ?? name + part, x[index], y[index]]];
  });
}

/** @param {string} text */
const hasWords = (text) => /\p{L}/u.test(text);

/**
 * A place on an axis. It is a number, unless the axis names its places and this is one of them.
 * @param {Axis} axis
 * @param {number | ""} value
 * @param {boolean} beside Whether it may stand beside its name, as one bar of a group does.
 * @returns {import("../exact-table.js").Cell}
 */
function place({ title, tickvals = [], ticktext }, value, beside) {
  if (value === "" || !ticktext?.every(hasWords)) return value;
  const name = ticktext[tickvals.indexOf(beside ? Math.round(value) : value)];
  return name ? { kind: "datum", value: name, shown: name, column: `${title.text} name`.trim() } : value;
}

/**
 * @param {Chart} chart
 * @param {Trace[]} traces
 */
export function numbers({ plot: { layout }, jittered }, traces) {
  const { xaxis, yaxis } = layout;
  const shaded = traces.some(({ z }) => z);
  const rows = traces
    // Such a label rounds a number that another layer draws.
    .filter(({ name, meta }) => meta.kind !== "text" || hasWords(name))
    .flatMap((trace) => {
      const bar = trace.meta.kind === "bars";
      return rowsOf(withoutJitter(trace, jittered)).map(([name, x, y, chance = ""]) => [
        name,
        place(xaxis, x, bar),
        place(yaxis, y, bar),
        ...(shaded ? [chance] : []),
      ]);
    });
  return exactTable(
    ["series", xaxis.title.text || "x", yaxis.title.text || "y", ...(shaded ? ["probability"] : [])],
    rows,
  );
}

/**
 * The vertical axis's title and the key, in as many lines as they need.
 * @param {string} title
 * @param {Trace[]} keyed
 * @param {number} width
 */
function heading(title, keyed, width) {
  const size = typeSize();
  /** @type {SVGElement[]} */
  const parts = [svg("text", { y: size, fill: colourOf("muted") }, title && `↑ ${title}`)];
  let [x, y] = [title ? textWidth(title, size) + 3 * size : 0, size];
  // A shading has the colours of its classes, which the key already names.
  for (const item of keyItems(keyed.filter(({ z }) => !z))) {
    const [swatch, label] = [/** @type {Element} */ (item.firstChild), item.lastChild?.textContent ?? ""];
    const [[kind, dash], ink] = [swatch.classList, inkOf(item)];
    const room = textWidth(label, size) + 2.6 * size;
    if (x && x + room - size > width) [x, y] = [0, y + 1.3 * size];
    const thick = ["bars", "histogram", "band"].includes(kind);
    const stroke = {
      d: `M${x} ${y - 0.3 * size}h${1.1 * size}`,
      stroke: ink,
      "stroke-width": thick ? 0.75 * size : 2.5,
      "stroke-dasharray": DASHES[dash],
      opacity: kind === "band" ? 0.25 : thick || kind === "faint" ? 0.6 : 1,
    };
    const symbol = swatch.textContent;
    parts.push(
      symbol ? svg("text", { x: x + 0.3 * size, y, fill: ink }, symbol) : svg("path", stroke),
      svg("text", { x: x + 1.4 * size, y, fill: ink, "font-weight": 600 }, label),
    );
    x += room;
  }
  return { parts, height: y + 0.4 * size };
}

/** @param {HTMLElement} element */
const inkOf = ({ style }) => colourOf(style.color.slice("var(--".length, -1));

/**
 * One of the page's labels or off-scale marks, at the same place in SVG.
 * @param {HTMLElement} element
 */
function redrawn(element) {
  const [left, top, width] = [element.style.left, element.style.top, element.style.width].map(parseFloat);
  const [size, words, fill] = [typeSize(), element.textContent, inkOf(element)];
  if (element.matches(".off"))
    return svg(
      "text",
      { x: left, y: top + 0.25 * size, fill, "text-anchor": "middle", "font-size": 0.7 * size },
      words,
    );
  const lines = [""];
  for (const word of words.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (lines.at(-1) && element.matches(".wraps") && textWidth(longer, size) > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  const halo = { stroke: colourOf("paper"), "stroke-width": 3, "paint-order": "stroke" };
  const spans = lines.map((line, row) =>
    svg("tspan", { x: left, y: top + size * (0.85 + 1.05 * row) }, line),
  );
  return svg("text", { fill, "font-weight": 600, ...halo }, ...spans);
}

/**
 * Faint curves as a trace each, so that ink builds up where many agree, as it does on the page.
 * @param {Trace} trace
 * @returns {Trace[]}
 */
function curveByCurve(trace) {
  const { x, y, meta } = trace;
  if (meta.kind !== "faint") return [trace];
  const ends = [...x.keys()].filter((index) => Number.isNaN(x[index]) || index === x.length - 1);
  return ends.map((end, curve) => {
    const start = (ends[curve - 1] ?? -1) + 1;
    return { ...trace, x: x.slice(start, end + 1), y: y.slice(start, end + 1) };
  });
}

/**
 * A shading, cut to the plotting area. The page's build of Plotly has no heat maps.
 * @param {Trace} trace
 * @param {Frame} frame
 */
function shadingImage(trace, frame) {
  const { picture, box } = shadingPicture(trace, frame);
  const [x, y, width, height] = [frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top];
  return svg(
    "svg",
    { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}`, opacity: trace.opacity },
    svg("image", { ...box, href: picture.toDataURL(), preserveAspectRatio: "none" }),
  );
}

/**
 * Plotly draws every other layer, and the labels go where the page would put them.
 * @param {Chart} chart
 * @param {Trace[]} traces
 */
export async function image(chart, traces) {
  const { layout } = chart.plot;
  const [width, height] = [chart.square ? HEIGHT + 100 : WIDTH, HEIGHT].map((length) =>
    Math.round(length * scale()),
  );
  const plan = planLabels(traces, width);
  const frame = frameFor(chart, plan, width, height);
  const { elements, offScale, layers } = placeLabels(plan, traces, frame);
  const data = layers
    .filter(({ meta }) => meta.kind !== "text" && meta.kind !== "shading")
    .flatMap(curveByCurve)
    .map(dressed);
  const options = { format: "svg", width, height, imageDataOnly: true };
  await plotlyLoaded;
  const plot = await Plotly.toImage({ data, layout: dressedLayout(layout, frame) }, options);

  const top = heading(layout.yaxis.title.text, plan.keyed, width);
  const foot = { y: frame.bottom + frame.margin.b - 2, fill: colourOf("muted") };
  const body = svg(
    "g",
    { transform: `translate(0 ${top.height})` },
    ...traces.filter(({ z }) => z).map((trace) => shadingImage(trace, frame)),
    new DOMParser().parseFromString(plot, "image/svg+xml").documentElement,
    ...elements.map(redrawn),
    svg(
      "text",
      { x: (frame.left + frame.right) / 2, "text-anchor": "middle", ...foot },
      layout.xaxis.title.text,
    ),
    offScale && svg("text", { x: width, "text-anchor": "end", ...foot }, "▲ off scale"),
  );
  const whole = svg(
    "svg",
    { width, height: height + top.height, "font-size": typeSize() },
    ...top.parts,
    body,
  );
  return new XMLSerializer().serializeToString(whole);
}
