// A link, a QR code for the hall and a snippet for a course page, with chosen controls hidden or locked.
import { encode } from "uqr";
import { CONTROLS } from "../shell/controls/index.js";
import { copyButton, html, openDialog, svg } from "../shell/dom.js";
import { applies } from "../shell/settings.js";

// What the largest QR code holds.
const MOST_QR_BYTES = 2900;

/** @param {string} link */
function qrCode(link) {
  if (link.length > MOST_QR_BYTES) return html("p", {}, "This link is too long for a QR code.");
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code of the link" };
  return svg("svg", attributes, svg("path", { d: squares, "shape-rendering": "crispEdges" }));
}

/** @param {import("../shell/lab-page.js").LabPage} page */
export function openShare(page) {
  const { hide, lock } = page.modes;
  const settings = page.lab.settings
    .filter((setting) => !setting.private && CONTROLS[setting.kind])
    .filter(({ name, when }) => applies(when, page.chosen) || [...hide, ...lock].includes(name));
  const choices = settings.map(({ name }) => {
    const options = [new Option("Free", ""), new Option("Locked", "lock"), new Option("Hidden", "hide")];
    const select = html("select", { oninput: () => update() }, ...options);
    select.value = hide.includes(name) ? "hide" : lock.includes(name) ? "lock" : "";
    return select;
  });
  const link = html("textarea", { readonly: true, rows: 2, "aria-label": "Link" });
  const snippet = html("textarea", { readonly: true, rows: 3, "aria-label": "Snippet for a course page" });
  const code = html("div", { class: "qr" });

  function update() {
    /** @param {string} mode */
    const named = (mode) =>
      settings.filter((_, index) => choices[index].value === mode).map(({ name }) => name);
    const modes = { hide: named("hide"), lock: named("lock"), present: false };
    const frame = {
      src: page.link({ ...modes, embed: true }),
      title: page.lab.title,
      width: "100%",
      height: 720,
    };
    link.value = page.link({ ...modes, embed: false });
    snippet.value = html("iframe", { ...frame, loading: "lazy", style: "border: 0" }).outerHTML;
    code.replaceChildren(qrCode(link.value));
  }
  update();

  const rows = settings.map(({ label }, index) => html("label", { class: "line" }, label, choices[index]));
  const form = html(
    "div",
    {},
    link,
    copyButton("Copy link", () => link.value),
    snippet,
    copyButton("Copy snippet", () => snippet.value),
    html("fieldset", {}, html("legend", {}, "Controls that students get"), ...rows),
  );
  openDialog("Share this lab", html("div", { class: "share" }, code, form));
}
