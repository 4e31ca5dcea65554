import { encode } from "uqr";
import { html, svg } from "../shell/dom.js";

// What the largest QR code holds.
const MOST_QR_BYTES = 2900;

/** @param {string} link */
export function qrCode(link) {
  if (link.length > MOST_QR_BYTES) return html("p", {}, "This link is too long for a QR code.");
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code of the link" };
  return svg("svg", attributes, svg("path", { d: squares, "shape-rendering": "crispEdges" }));
}
