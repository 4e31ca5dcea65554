// The bar across the top: the way home, the list of labs, and the theme.
import { button, html } from "./dom.js";
import { neighbours } from "./lesson.js";
import { toggleTheme } from "./theme.js";

/** @param {HTMLElement} bar */
export function createMasthead(bar) {
  /**
   * @param {string} path
   * @param {string} label
   */
  const item = (path, label) => html("li", {}, html("a", { href: `#/${path}` }, label));
  const parts = [...new Set(site.labs.map(({ part }) => part))].map((part) => {
    const labs = site.labs.filter((lab) => lab.part === part);
    return html(
      "div",
      {},
      html("h2", {}, part),
      html("ul", {}, ...labs.map(({ id, title }) => item(id, title))),
    );
  });
  const pages = Object.keys(site.pages).filter(Boolean);
  parts
    .at(-1)
    ?.lastElementChild?.append(...pages.map((name) => item(name, name[0].toUpperCase() + name.slice(1))));
  const forInstructors = html(
    "ul",
    {},
    item("write", "Write a guide"),
    item("write?new", "Ready worksheets"),
    item("mark", "Mark homework"),
    item("learn/open", "Open a guide or homework file"),
  );
  parts.push(html("div", {}, html("h2", {}, "Homework"), forInstructors));
  const menu = html("div", { id: "labs", popover: true }, ...parts);
  menu.addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && menu.hidePopover());

  const arrows = ["←", "→"].map((arrow) => html("a", { class: "arrow" }, arrow));
  const tools = html("div", { class: "tools" });
  const status = html("span", { class: "hint status", role: "status" });
  bar.append(
    button("Skip to the content", () => document.querySelector("main")?.focus(), { class: "skip" }),
    html("a", { class: "brand", href: "#/" }, "Resampling Lab"),
    html(
      "nav",
      { "aria-label": "Course" },
      html("button", { class: "quiet", popovertarget: "labs" }, "All labs"),
      menu,
      ...arrows,
    ),
    status,
    tools,
    button("◐", toggleTheme, { class: "quiet theme", "aria-label": "Light or dark", title: "Light or dark" }),
  );

  return {
    tools,
    status,
    /** @param {import("../types.js").Lab | undefined} lab */
    show(lab) {
      tools.replaceChildren();
      for (const link of menu.querySelectorAll("a"))
        link.ariaCurrent = link.hash === `#/${lab?.id}` ? "page" : null;
      for (const [index, arrow] of arrows.entries()) {
        const other = lab && neighbours(lab)[index];
        const label = `${index ? "Next" : "Previous"}: ${other?.title}`;
        Object.assign(arrow, { hidden: !other, href: `#/${other?.id}`, title: label, ariaLabel: label });
      }
    },
  };
}
