// A chart: Plotly's axes, under a canvas for the layers and the shell's own labels.
import { html, setText } from "../../shell/dom.js";
import { ghostChart } from "../../shell/ghosts.js";
import { onDemand } from "../../shell/on-demand.js";
import { scale } from "../../shell/theme.js";
import { createAxes } from "./axes.js";
import { coincide, createPainter } from "./canvas.js";
import { hintFor, settable } from "./hint.js";
import { keyItems, placeLabels, planLabels } from "./labels.js";
import { frameFor } from "./margins.js";
import { typeSize } from "./plot.js";
import { followPointer } from "./pointer.js";
import { createPoints } from "./points.js";

/** @import {Chart, Frame, Trace} from "./frame.js" */

/** @type {import("../../types.js").WidgetModule["create"]} */
export function create(host, context) {
  const [yTitle, xTitle] = [
    html("span", { class: "axis-title" }),
    html("span", { class: "axis-title across" }),
  ];
  const offNote = html("span", { class: "off-note", hidden: true }, "▲ off scale");
  const key = html("div", { class: "key" });
  const [canvas, plotted, labels, drops] = [
    html("canvas"),
    html("div", { role: "img" }),
    html("div", { class: "labels" }),
    html("div"),
  ];
  const area = html("div", { class: "area" }, plotted, canvas, labels, drops, xTitle, offNote);
  host.append(key, area);
  const [axes, painter] = [createAxes(plotted), createPainter(canvas)];

  /** @type {import("./pointer.js").Shown} */
  let shown;
  /** @type {ReturnType<typeof createPoints> | undefined} */
  let points;
  let [keyText, dropText, measuredFor, areaHeight] = ["", "", "", 0];
  followPointer(area, () => shown, context);

  /** @param {Chart | undefined} chart */
  const visible = (chart) =>
    chart?.plot.data.filter(({ meta }) => !(meta.spoiler && context.concealed())) ?? [];

  /**
   * @param {Trace[]} keyed
   * @param {boolean} pinned
   * @param {string} hint
   */
  function showKey(keyed, pinned, hint) {
    const text = JSON.stringify([keyed.map(({ meta }) => meta), pinned, hint]);
    if (text === keyText) return;
    keyText = text;
    const ghost = pinned
      ? [html("span", { class: "ghost" }, html("i", { class: "line dot" }), "pinned")]
      : [];
    key.replaceChildren(
      yTitle,
      ...keyItems(keyed),
      ...ghost,
      ...(hint ? [html("span", { class: "hint" }, hint)] : []),
    );
  }

  /**
   * @param {Trace[]} falling
   * @param {Frame} frame
   */
  function showDrops(falling, frame) {
    const styles = falling.flatMap(({ x, y, meta }) => {
      const [left, top] = [frame.x.pixel(x[0]), frame.y.pixel(y[0])];
      return frame.holds(left, top)
        ? [`left:${left}px;top:${top}px;--fall:${frame.top - top}px;color:var(--${meta.role})`]
        : [];
    });
    if (String(styles) !== dropText)
      drops.replaceChildren(...styles.map((style) => html("i", { class: "drop", style })));
    dropText = String(styles);
  }

  return {
    /** @type {import("../../types.js").Widget<Chart>["draw"]} */
    async draw(chart, size) {
      const { layout } = chart.plot;
      const [traces, ghosts] = [visible(chart), visible(ghostChart(chart, context.pinned(chart.id)))];
      const setting = settable(chart, context);
      const plan = planLabels(traces, size.width);
      host.classList.toggle("paired", Boolean(chart.paired));
      setText(yTitle, layout.yaxis.title.text && `↑ ${layout.yaxis.title.text}`);
      setText(xTitle, layout.xaxis.title.text);
      showKey(plan.keyed, ghosts.length > 0, hintFor(setting, traces));
      if (chart.points && !points) {
        points = createPoints(area, () => shown, context);
        host.append(points.tools);
      }
      const editable = Boolean(chart.points && context.free(chart.points.setting));
      points?.allow(editable, chart.points?.classes ?? []);
      // Measuring forces a layout, so it waits until the room can have changed.
      const room = `${size.width} ${size.height} ${scale()} ${keyText} ${yTitle.textContent} ${editable}`;
      if (room !== measuredFor) [measuredFor, areaHeight] = [room, area.clientHeight];
      const frame = frameFor(chart, plan, size.width, areaHeight);
      shown = { chart, frame, traces };

      const drawn = axes.draw(layout, traces, frame);
      const moved = ghosts.filter((ghost) => !traces.some((trace) => coincide(trace, ghost)));
      const placed = placeLabels(plan, traces, frame);
      painter.paint(
        placed.layers.filter(({ meta }) => !meta.drop),
        moved,
        frame,
      );
      showDrops(
        traces.filter(({ meta }) => meta.drop),
        frame,
      );
      labels.replaceChildren(...placed.elements);
      offNote.hidden = !placed.offScale;
      plotted.ariaLabel = chart.title || "Chart";
      xTitle.style.inset = `${frame.bottom + typeSize() * (layout.xaxis.tickvals?.length === 0 ? 0.3 : 1.55)}px ${frame.margin.r}px auto ${frame.left}px`;
      area.classList.toggle("sets", Boolean(setting));
      if (editable) points?.placeHandle();
      await drawn;
    },

    numbers: async (chart) => (await onDemand(import("./export.js"))).numbers(chart, visible(chart)),
    image: async (chart) => (await onDemand(import("./export.js"))).image(chart, visible(chart)),
    destroy() {
      axes.destroy();
      painter.destroy();
    },
  };
}
