// The widgets, by the `kind` of figure that each draws. Those that few labs use load on demand.
import * as chart from "./chart/index.js";
import * as rowDiagram from "./row-diagram.js";
import { note, table } from "./words.js";

/** @type {Record<string, () => Promise<import("../types.js").WidgetModule>>} */
const WIDGETS = {
  chart: () => plotlyLoaded.then(() => chart),
  "row-diagram": async () => rowDiagram,
  table: async () => table,
  note: async () => note,
  plotly: () => import("./plotly.js"),
  "table-input": () => import("./table-input/index.js"),
  report: () => import("./report.js"),
  question: () => import("./question/index.js"),
  "progress-tools": () => import("./question/tools.js"),
};

/** @param {string} kind */
export const loadWidget = (kind) => WIDGETS[kind]();
