// A plain Plotly figure from a reader's script, in the page's colours unless it sets its own.
import { colourOf, FONT } from "../shell/theme.js";

/** @typedef {{plot: {data: Record<string, any>[], layout?: Record<string, any>}}} Plain */

/** @param {Plain} figure */
function themed({ plot }) {
  const axis = { gridcolor: colourOf("rule"), zerolinecolor: colourOf("edge"), automargin: true };
  const look = {
    font: { family: FONT, size: 14, color: colourOf("ink") },
    paper_bgcolor: colourOf("paper"),
    plot_bgcolor: colourOf("paper"),
    colorway: ["training", "held-out", "estimate", "second", "third", "bias"].map(colourOf),
    margin: { l: 40, r: 10, t: plot.layout?.title ? 40 : 10, b: 30 },
    xaxis: axis,
    yaxis: axis,
  };
  // Plotly writes into what it is given.
  return structuredClone({ data: plot.data, layout: { template: { layout: look }, ...plot.layout } });
}

/** @type {import("../types.js").WidgetModule["create"]} */
export const create = (host) => ({
  /** @param {Plain} figure */
  async draw(figure) {
    await plotlyLoaded;
    const { data, layout } = themed(figure);
    const size = { width: Math.max(host.clientWidth, 100), height: Math.max(host.clientHeight, 100) };
    Object.assign(host, { role: "img", ariaLabel: "The script's figure" });
    await Plotly.react(host, data, { ...layout, ...size }, { staticPlot: true, typesetMath: false });
  },

  /** @param {Plain} figure */
  numbers: ({ plot }) => ({
    columns: ["series", "x", "y"],
    rows: plot.data.flatMap(({ name, x, y, labels, values }, trace) =>
      Array.from(y ?? values ?? x ?? [], (_, index) => [
        name ?? `trace ${trace}`,
        (x ?? labels)?.[index] ?? index,
        (y ?? values)?.[index] ?? "",
      ]),
    ),
  }),

  /** @param {Plain} figure */
  image: (figure) =>
    Plotly.toImage(themed(figure), { format: "svg", width: 900, height: 540, imageDataOnly: true }),
  destroy: () => Plotly.purge(host),
});
