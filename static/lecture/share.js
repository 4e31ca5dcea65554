// A link, a QR code for the hall and a snippet for a course page, with the parts and controls that students get.
import { canBePicture } from "../homework/guide-lab.js";
import { CONTROLS } from "../shell/controls/index.js";
import { button, copyButton, html, openDialog } from "../shell/dom.js";
import { onDemand } from "../shell/on-demand.js";
import { applies } from "../shell/settings.js";
import { shows } from "../shell/show.js";
import { recall, remember } from "../shell/storage.js";
import { createPartsPicker } from "./parts-picker.js";
import { qrCode } from "./qr-code.js";

/** @param {import("../shell/lab-page.js").LabPage} page */
export const addToGuide = async (page) =>
  (await onDemand(import("../write/add-from-lab.js"))).openAddToGuide(page);

/** @param {import("../shell/lab-page.js").LabPage} page */
export function openShare(page) {
  const [key, inLink] = [
    `share:${page.lab.id}`,
    { hide: page.modes.hide, lock: page.modes.lock, show: page.modes.show },
  ];
  // Earlier choices stand until a link with choices of its own is opened.
  const earlier = recall("sessionStorage", key);
  /** @type {typeof inLink} */
  const { hide, lock, show } = earlier?.over === JSON.stringify(inLink) ? earlier.chosen : inLink;

  const settings = page.lab.settings
    .filter((setting) => !setting.private && CONTROLS[setting.kind])
    .filter(({ name, when }) => applies(when, page.chosen) || [...hide, ...lock].includes(name));
  const choices = settings.map((setting) => {
    const options = [new Option("Free", ""), new Option("Locked", "lock"), new Option("Hidden", "hide")];
    const select = html("select", { oninput: () => update() }, ...options);
    const hidden = hide.includes(setting.name) || !shows(show, "control", setting);
    select.value = hidden ? "hide" : lock.includes(setting.name) ? "lock" : "";
    return select;
  });
  const picker = createPartsPicker(page, show, () => update());
  const link = html("textarea", { readonly: true, rows: 2, "aria-label": "Link" });
  const snippet = html("textarea", { readonly: true, rows: 3, "aria-label": "Snippet for a course page" });
  const [code, open] = [html("div", { class: "qr" }), html("a", { class: "button" }, "Open it here")];

  function update() {
    /** @param {string[]} modes */
    const named = (...modes) =>
      settings.filter((_, index) => modes.includes(choices[index].value)).map(({ name }) => name);
    const kept = picker.entries(named("", "lock"));
    const chosen = { hide: kept.length ? [] : named("hide"), lock: named("lock"), show: kept };
    remember("sessionStorage", key, { over: JSON.stringify(inLink), chosen });
    const modes = { ...chosen, present: false };
    const frame = {
      src: page.link({ ...modes, embed: true }),
      title: page.lab.title,
      width: "100%",
      height: 720,
    };
    link.value = page.link({ ...modes, embed: false });
    open.href = page.link(chosen);
    snippet.value = html("iframe", { ...frame, loading: "lazy", style: "border: 0" }).outerHTML;
    code.replaceChildren(qrCode(link.value));
  }
  update();

  const rows = settings.map(({ label }, index) => html("label", { class: "line" }, label, choices[index]));
  const ways = html(
    "div",
    {},
    code,
    link,
    html(
      "div",
      { class: "buttons" },
      copyButton("Copy link", () => link.value),
      open,
    ),
    snippet,
    copyButton("Copy snippet", () => snippet.value),
  );
  const controls = html("fieldset", {}, html("legend", {}, "Controls that students get"), ...rows);
  const toGuide = () => {
    dialog.close();
    addToGuide(page);
  };
  const dialog = openDialog(
    "Share this lab",
    canBePicture(page.lab) &&
      html(
        "p",
        {},
        button("Add to my guide", toGuide),
        " makes this picture a step of a lesson or of homework.",
      ),
    html("div", { class: "share" }, ways, html("div", {}, picker.element, controls)),
  );
  open.addEventListener("click", () => dialog.close());
}
