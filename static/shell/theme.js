// Light or dark, and the sizes and colours that charts take from the style sheet.
import { recall, remember } from "./storage.js";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, string>} */
const known = new Map();
let chosen = recall("localStorage", "theme");

export const FONT = '"Source Sans", system-ui, sans-serif';

/** @param {string} property */
function styled(property) {
  if (!known.has(property)) known.set(property, getComputedStyle(root).getPropertyValue(property).trim());
  return known.get(property) ?? "";
}

/** @param {string} role A role of the palette, or ink, paper or rule. */
export const colourOf = (role) => styled(`--${role}`);

/** 1 on a laptop, and more on a lecture screen. */
export const scale = () => Number.parseFloat(styled("font-size")) / 16;

/** Tell figures that colours or sizes have changed. */
export function restyle() {
  known.clear();
  dispatchEvent(new Event("restyle"));
}

export function applyTheme() {
  root.dataset.theme = (chosen ? chosen === "dark" : prefersDark.matches) ? "dark" : "light";
  restyle();
}

export function toggleTheme() {
  chosen = root.dataset.theme === "dark" ? "light" : "dark";
  remember("localStorage", "theme", chosen);
  applyTheme();
}

prefersDark.addEventListener("change", applyTheme);
addEventListener("resize", () => known.clear());

let rulerFont = "";
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * @param {string} text
 * @param {number} size In pixels.
 */
export function textWidth(text, size, weight = 600) {
  const font = `${weight} ${size}px ${FONT}`;
  if (font !== rulerFont) ruler.font = rulerFont = font;
  return ruler.measureText(text).width;
}
