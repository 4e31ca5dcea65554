// The widgets, by the `kind` of figure that each draws. Those that few labs use load on demand.
import { onDemand } from "../shell/on-demand.js";
import * as chart from "./chart/index.js";
import * as loadedTable from "./loaded-table.js";
import * as rowDiagram from "./row-diagram.js";
import { note, table } from "./words.js";

/** Plotly is most of a first visit's bytes, so a chart does not wait for them: its axes can follow. */
function plotlyUnlessOnTheLine() {
  const downloaded = performance.getEntriesByName(new URL(site.plotly, location.href).href).length > 0;
  return Promise.race(downloaded ? [plotlyLoaded] : [plotlyLoaded, undefined]);
}

/** @type {Record<string, () => Promise<import("../types.js").WidgetModule>>} */
const WIDGETS = {
  chart: () => plotlyUnlessOnTheLine().then(() => chart),
  "row-diagram": async () => rowDiagram,
  table: async () => table,
  note: async () => note,
  plotly: () => plotlyLoaded.then(() => import("./plotly.js")),
  "table-input": () => import("./table-input/index.js"),
  tiles: () => import("./tiles.js"),
  "choice-cards": () => import("./choice-cards.js"),
  "new-rows": () => import("./new-rows.js"),
  report: () => import("./report.js"),
  question: () => import("./question/index.js"),
  "progress-tools": () => import("./question/tools.js"),
};

/** @type {Record<string, import("../types.js").WidgetModule>} */
const loaded = {};

/** @param {string} kind */
export async function loadWidget(kind) {
  loaded[kind] ??= await onDemand(WIDGETS[kind]());
  return loaded[kind];
}

/**
 * @param {string} keeper What stores a setting: a widget's kind, or "loaded-table".
 * @param {string} setting
 */
export const restoreKept = async (keeper, setting) =>
  keeper === "loaded-table"
    ? onDemand(loadedTable.restore(setting))
    : (await loadWidget(keeper)).restore?.(setting);
