// Where things are on a chart. Ranges and margins are fixed, so the shell can place marks without asking Plotly.

/**
 * @typedef {object} Trace A Plotly trace from resampling_lab/plots/layers.py.
 * @property {string} name
 * @property {Float64Array} x
 * @property {Float64Array} y
 * @property {Float64Array} [z] A shading's probabilities, row by row.
 * @property {number} opacity
 * @property {{kind: string, role: string, roles?: string[], label: string, spoiler: boolean, drop?: boolean, id?: string, simple_label?: string, extra?: boolean}} meta
 * @property {{width: number, dash: string}} [line]
 * @property {{symbol?: string, size?: number | number[]}} [marker]
 * @property {string} [fillcolor]
 * @property {string[]} [hovertext]
 * @property {string} [textposition]
 * @property {string} [orientation]
 * @property {number} [width] Of a bar.
 * @property {number | number[]} [base]
 *
 * @typedef {object} Axis
 * @property {{text: string}} title
 * @property {[number, number]} range In powers of ten on a logarithmic axis.
 * @property {"linear" | "log"} type
 * @property {number[]} [tickvals]
 * @property {string[]} [ticktext]
 * @property {string} [tickformat]
 *
 * @typedef {object} Chart
 * @property {string} id
 * @property {string} title
 * @property {{data: Trace[], layout: {xaxis: Axis, yaxis: Axis}}} plot
 * @property {string | null} sets
 * @property {{setting: string, rows: Float64Array, x: Float64Array, y: Float64Array, classes: string[]} | null} points
 * @property {boolean} square
 * @property {number} [stretch] How many times as wide as high a square chart may be.
 * @property {"x" | "y" | null} [jittered] The axis along which marks are spread round whole numbers.
 * @property {boolean} [paired] It shares a phone's screen with the chart next to it.
 * @property {boolean} [layered]
 * @property {string} [quantity] Its view's.
 *
 * @typedef {{l: number, r: number, t: number, b: number}} Margin
 * @typedef {ReturnType<typeof createFrame>} Frame
 */

/**
 * @param {Axis} axis
 * @param {number} from
 * @param {number} to
 */
function mapping({ range: [low, high], type }, from, to) {
  const slope = (to - from) / (high - low);
  const log = type === "log";
  return {
    /** @param {number} value */
    pixel: (value) => from + slope * ((log ? Math.log10(Math.max(value, 1e-300)) : value) - low),
    /** @param {number} pixel */
    value: (pixel) => (log ? 10 ** (low + (pixel - from) / slope) : low + (pixel - from) / slope),
  };
}

/**
 * @param {Chart["plot"]["layout"]} layout
 * @param {number} width
 * @param {number} height
 * @param {Margin} margin
 */
export function createFrame({ xaxis, yaxis }, width, height, margin) {
  const [left, right, top, bottom] = [margin.l, width - margin.r, margin.t, height - margin.b];
  return {
    ...{ width, height, margin, left, right, top, bottom },
    x: mapping(xaxis, left, right),
    y: mapping(yaxis, bottom, top),
    /** @type {(x: number, y: number) => boolean} */
    holds: (x, y) => x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1,
  };
}
