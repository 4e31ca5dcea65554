// Plotly draws a chart's axes, and only when they change: laying them out costs half a frame for each chart.
import { html, setText } from "../../shell/dom.js";
import { onDemand } from "../../shell/on-demand.js";
import { dressed, dressedLayout } from "./plot.js";

/** @import {Chart, Frame, Trace} from "./frame.js" */

// A static plot has no mode bar, and so no button that sends data anywhere.
const CONFIG = { staticPlot: true, displayModeBar: false, typesetMath: false };

/** @param {HTMLElement} element */
export function createAxes(element) {
  let drawn = "";
  /** @type {(() => unknown) | undefined} What to draw once Plotly has come. */
  let postponed;
  /** @type {Promise<unknown> | undefined} Plotly's latest drawing. */
  let drawing;
  const note = html("span", {
    class: "hint",
    style: "position: absolute; inset: auto 0 1.3em; text-align: center",
  });

  /** @type {(layout: Chart["plot"]["layout"], traces: Trace[], frame: Frame) => Promise<void>} */
  async function draw(layout, traces, frame) {
    if (!window.Plotly) return postpone(() => draw(layout, traces, frame));
    const [before, wanted] = [drawn, dressedLayout(layout, frame)];
    drawn = JSON.stringify(wanted);
    postponed = undefined;
    note.remove();
    if (drawn !== before) drawing = Plotly.react(element, [], wanted, CONFIG);
    // For whoever reads the figure. Not visible, since Plotly draws `data` unasked when a font arrives.
    Object.assign(element, { data: traces.map((trace) => ({ ...dressed(trace), visible: false })) });
    await drawing;
  }

  /** @param {() => unknown} later */
  function postpone(later) {
    if (!postponed) {
      setText(note, "The axes are still loading…");
      element.append(note);
      onDemand(plotlyLoaded).then(
        () => postponed?.(),
        () => setText(note, "The axes could not be loaded."),
      );
    }
    postponed = later;
  }

  return {
    draw,
    destroy() {
      postponed = undefined;
      // Plotly throws if a plot is purged before it has finished drawing it.
      drawing?.then(() => Plotly.purge(element));
    },
  };
}
