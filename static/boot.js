// Inlined at the top of the page, so that downloads start with the first bytes of HTML.
import { startWorker } from "./python/start.js";
import { fetchAhead, needsOf } from "./shell/needs.js";
import { PART_MISSING, reloadAfresh } from "./shell/reload.js";

window.site = JSON.parse(document.getElementById("site")?.textContent ?? "");

// Popovers came later than all else in use, so they mark the oldest browsers that docs/hosting.md names.
// WebAssembly can be switched off in any browser.
const supported =
  typeof WebAssembly === "object" && "Tag" in WebAssembly && "popover" in HTMLElement.prototype;

/**
 * @param {string} tag
 * @param {object} properties
 */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * Put a sentence in place of the site.
 * @param {string} sentence
 * @param {HTMLElement[]} after
 */
function refuse(sentence, ...after) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.dataset.state = "error";
  main.dataset.python = "failed";
  const section = element("section", { className: "prose" });
  section.append(element("p", { textContent: sentence }), ...after);
  main.textContent = "";
  main.append(section);
}

/** @param {() => unknown} act It runs after the page's own scripts. */
const whenParsed = (act) => addEventListener("DOMContentLoaded", act);

const loadPlotly = () =>
  new Promise((resolve, reject) => {
    // A script that is cut short still counts as loaded.
    const onload = () => ("Plotly" in window ? resolve(Plotly) : reject(new Error("Plotly was cut short.")));
    const script = element("script", { src: site.plotly, fetchPriority: "low", onload, onerror: reject });
    document.head.append(script);
  });

function start() {
  document.documentElement.classList.add("served");
  const needs = needsOf(location.hash);
  window.earlyTexts = new Map();
  const fetched = fetchAhead(needs);
  const moved = new Promise((resolve) => addEventListener("hashchange", resolve));
  window.plotlyLoaded = needs.charts ? loadPlotly() : Promise.race([fetched, moved]).then(loadPlotly);
  plotlyLoaded.catch(() => {}); // The first chart reports it.
  // Python's megabytes wait for Plotly's bytes, so that the first picture has the line to itself. The worker
  // watches for them through the browser's cache, since this thread is soon too busy to tell it.
  window.earlyWorker = needs.python ? startWorker(needs.lab, site.plotly) : undefined;
  window.shellAwaited = true;
  const retry = element("button", { textContent: "Retry", onclick: reloadAfresh });
  whenParsed(() => window.shellAwaited && refuse(PART_MISSING, retry));
}

if (!supported) {
  whenParsed(() =>
    refuse(
      "This browser cannot run Python. Use Chrome or Edge 114, Firefox 125, Safari or iOS 17, or anything newer, with WebAssembly allowed.",
    ),
  );
} else if (location.protocol === "file:") {
  // The page as it stands says how to serve it.
} else if (window.origin === "null") {
  whenParsed(() =>
    refuse(
      "This frame does not let Python start: its sandbox needs allow-same-origin. Copy this address into a new tab instead:",
      element("p", { textContent: location.href, style: "overflow-wrap: anywhere" }),
    ),
  );
} else start();
