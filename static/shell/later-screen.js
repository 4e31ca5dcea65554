// A screen whose code is fetched when it is first opened, since labs have no need of it.
import { html } from "./dom.js";
import { onDemand } from "./on-demand.js";

/**
 * @import {Screen} from "../main.js"
 * @param {string} title Shown while the code is on its way.
 * @param {HTMLElement} main
 * @param {Promise<() => Screen>} arriving
 * @returns {Screen}
 */
export function createLaterScreen(title, main, arriving) {
  const waiting = html(
    "div",
    { class: "prose" },
    html("header", {}, html("h1", {}, title)),
    html("p", {}, "Opening…"),
  );
  main.replaceChildren(waiting);
  /** @type {Screen | undefined} */
  let screen;
  const loading = onDemand(arriving).then(
    (create) => {
      if (waiting.isConnected) screen = create();
    },
    () => {
      if (waiting.isConnected) main.dataset.state = "error";
    },
  );
  return {
    title,
    page: () => screen?.page(),
    open: (address) => (screen ? screen.open(address) : loading.then(() => screen?.open(address))),
    close: () => screen?.close(),
  };
}
