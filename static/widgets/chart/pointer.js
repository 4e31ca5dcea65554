// What a pointer does on a chart: read off the nearest point, and set a setting from x.
import { clamp, html } from "../../shell/dom.js";
import { followPresses, sliding } from "../../shell/press.js";
import { snapped } from "../../shell/settings.js";
import { brief } from "../../shell/wire.js";
import { settable } from "./hint.js";
import { withoutJitter } from "./jitter.js";

/**
 * @import {Chart, Frame, Trace} from "./frame.js"
 * @typedef {{chart: Chart, frame: Frame, traces: Trace[]}} Shown
 */

const REACH = 16;

/**
 * The nearest point within reach of a place on the chart.
 * @param {{x: ArrayLike<number>, y: ArrayLike<number>}} points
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

  followPresses(area, (down) => {
    const shown = current();
    const setting = shown && settable(shown.chart, context);
    if (!setting || !shown.frame.holds(...placeOf(area, down))) return;
    return sliding(down, (event) => {
      const { frame } = current() ?? shown;
      context.set({ [setting.name]: snapped(setting, frame.x.value(placeOf(area, event)[0])) });
    });
  });

  /** @param {PointerEvent} event */
  function point(event) {
    const shown = current();
    tip.hidden = true;
    if (!shown || area.matches(".editable") || (event.buttons && area.matches(".sets"))) return;
    const { chart, frame, traces } = shown;
    const place = placeOf(area, event);
    const [found] = traces
      .filter(({ meta }) => meta.kind === "dots" || meta.kind === "line")
      .map((trace) => ({ trace, ...nearest(trace, frame, place) }))
      .filter(({ index }) => index >= 0)
      .sort((a, b) => Number(!a.trace.hovertext) - Number(!b.trace.hovertext) || a.distance - b.distance);
    if (!found) return;
    const { trace, index } = found;
    const { x, y } = withoutJitter(trace, chart.jittered);
    tip.textContent = `${trace.hovertext?.[index] ?? trace.name}: ${brief(x[index])}, ${brief(y[index])}`;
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
