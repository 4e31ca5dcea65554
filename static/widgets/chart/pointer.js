// What a pointer does on a chart: read off the nearest point, and set a setting from x.
import { clamp, html } from "../../shell/dom.js";
import { snapped } from "../../shell/settings.js";
import { brief } from "../../shell/wire.js";

/**
 * @import {Chart, Frame, Trace} from "./frame.js"
 * @typedef {{chart: Chart, frame: Frame, traces: Trace[]}} Shown
 */

const REACH = 16;

/**
 * The nearest point within reach of a place on the chart.
 * @param {{x: Float64Array, y: Float64Array}} points
 * @param {Frame} frame
 * @param {[number, number]} place
 */
export function nearest({ x, y }, frame, [left, top], reach = REACH) {
  let best = { index: -1, distance: reach };
  for (let index = 0; index < x.length; index++) {
    const distance = Math.hypot(frame.x.pixel(x[index]) - left, frame.y.pixel(y[index]) - top);
    if (distance < best.distance) best = { index, distance };
  }
  return best;
}

/**
 * @param {HTMLElement} area
 * @param {{clientX: number, clientY: number}} event
 * @returns {[number, number]}
 */
export function placeOf(area, { clientX, clientY }) {
  const { left, top } = area.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/**
 * @param {HTMLElement} area
 * @param {() => Shown | undefined} current
 * @param {import("../../types.js").Context} context
 */
export function followPointer(area, current, context) {
  const tip = html("div", { class: "tip", hidden: true, "aria-hidden": "true" });
  area.append(tip);

  /** @param {PointerEvent} event */
  function point(event) {
    const shown = current();
    tip.hidden = true;
    if (!shown || shown.chart.points) return;
    const { chart, frame, traces } = shown;
    const place = placeOf(area, event);
    const held =
      area.hasPointerCapture(event.pointerId) || (event.type === "pointerdown" && frame.holds(...place));
    if (chart.sets && held) {
      area.setPointerCapture(event.pointerId);
      return context.set({ [chart.sets]: snapped(context.setting(chart.sets), frame.x.value(place[0])) });
    }
    const [found] = traces
      .filter(({ meta }) => meta.kind === "dots" || meta.kind === "line")
      .map((trace) => ({ trace, ...nearest(trace, frame, place) }))
      .filter(({ index }) => index >= 0)
      .sort((a, b) => Number(!a.trace.hovertext) - Number(!b.trace.hovertext) || a.distance - b.distance);
    if (!found) return;
    const { trace, index } = found;
    tip.textContent = `${trace.hovertext?.[index] ?? trace.name}: ${brief(trace.x[index])}, ${brief(trace.y[index])}`;
    tip.hidden = false;
    tip.style.left = `${clamp(place[0] - tip.offsetWidth / 2, 0, frame.width - tip.offsetWidth)}px`;
    tip.style.top = `${place[1] - tip.offsetHeight - 12}px`;
  }
  area.addEventListener("pointerdown", point);
  area.addEventListener("pointermove", point);
  area.addEventListener("pointerleave", () => {
    tip.hidden = true;
  });
}
