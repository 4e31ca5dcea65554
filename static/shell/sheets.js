// Stylesheets that load with the part of the page that needs them.
import { html } from "./dom.js";

/** @param {keyof typeof site.sheets} name */
export const loadStyles = (name) =>
  new Promise((onload, onerror) => {
    const id = `${name}-styles`;
    if (document.getElementById(id)) return onload(undefined);
    const link = html("link", { rel: "stylesheet", href: site.sheets[name], onerror });
    link.onload = () => onload(Object.assign(link, { id }));
    document.head.append(link);
  });
