// Inlined at the top of the page, so that downloads start with the first bytes of HTML.
import { startWorker } from "./python/start.js";

window.site = JSON.parse(document.getElementById("site")?.textContent ?? "");

// Pyodide needs WebAssembly's exceptions, and the shell needs popovers, which came later than all else in use.
const supported =
  typeof WebAssembly === "object" && "Tag" in WebAssembly && "popover" in HTMLElement.prototype;

if (!supported) {
  addEventListener("DOMContentLoaded", () => {
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    main.dataset.state = "error";
    main.dataset.python = "failed";
    main.textContent =
      "This browser cannot run Python: use a current Chrome, Edge, Firefox or Safari, with WebAssembly allowed.";
  });
} else if (location.protocol !== "file:") {
  document.documentElement.classList.add("served");
  const script = Object.assign(document.createElement("script"), { src: site.plotly });
  window.plotlyLoaded = new Promise((resolve, reject) =>
    Object.assign(script, { onload: resolve, onerror: reject }),
  );
  plotlyLoaded.catch(() => {}); // The first chart reports it.
  document.head.append(script);
  // Python's megabytes wait for Plotly's bytes, so that the first picture has the line to itself. The worker
  // watches for them through the browser's cache, since this thread is soon too busy to tell it.
  window.earlyWorker = startWorker(site.plotly);
}
