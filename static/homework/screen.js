// The screen of a guide that the site did not write: #/learn/shared, #/learn/open and #/learn/<name>.
import { parseGuide } from "../guide/parse.js";
import { html } from "../shell/dom.js";
import { onDemand } from "../shell/on-demand.js";
import { loadStyles } from "../shell/sheets.js";
import { createTextScreen } from "../shell/text-screen.js";
import { createChooser } from "./chooser.js";
import { readGuideLink } from "./link.js";
import { createPages } from "./pages.js";
import { createSheet } from "./sheet.js";
import { chosenFile, publishedFile, sourceOf } from "./sources.js";

/**
 * @import {Screen} from "../main.js"
 * @import {Address} from "../shell/address.js"
 * @import {Page} from "./pages.js"
 * @import {Source} from "./sources.js"
 */

/**
 * @param {HTMLElement} main
 * @param {HTMLElement} tools The masthead's place for buttons.
 * @returns {Screen}
 */
export function createScreen(main, tools) {
  const styled = onDemand(loadStyles("homework")).catch(() => {});
  const closing = new AbortController();
  /** @type {Promise<Source | undefined> | undefined} */
  let published;
  /** @type {{text: string, pages: ReturnType<typeof createPages>} | undefined} */
  let opened;
  /** @type {{name: string, screen: ReturnType<Page[1]>} | undefined} */
  let current;
  /** @type {Address} */
  let latest;

  /**
   * @param {Address} address
   * @returns {Promise<Page>}
   */
  async function pageAt(address) {
    const [, name, step] = address.path.split("/");
    const packed = address.parameters.get("guide") ?? "";
    if (name !== "shared" && name !== "open") published ??= publishedFile(name);
    const kept = name === "open" ? step && chosenFile() : await published;
    if (name === "open" && !kept) return ["chooser", () => createChooser(main)];
    if (name !== "shared" && !kept) return ["missing", () => createTextScreen(`learn/${name}`, main)];
    const text = kept ? JSON.stringify(kept) : packed;
    if (text !== opened?.text) {
      const source = kept || sourceOf(readGuideLink(packed));
      const route = { name, query: /** @type {[string, string][]} */ (kept ? [] : [["guide", packed]]) };
      opened = { text, pages: createPages(parseGuide(source.markdown), source, route, main, tools) };
      if (current) current.name = "";
    }
    return opened.pages.at(address);
  }

  /**
   * @param {Error} error
   * @returns {Page}
   */
  const refusal = ({ message }) => [
    message,
    () =>
      createSheet(
        main,
        "This guide cannot be opened",
        html("p", { class: "notice", role: "alert" }, message),
        html(
          "p",
          {},
          "Any answers that you saved are kept. ",
          html("a", { href: "#/learn/open" }, "Open a guide from a file"),
        ),
      ),
  ];

  /** @param {Address} address */
  async function open(address) {
    latest = address;
    const [[name, create]] = await Promise.all([pageAt(address).catch(refusal), styled]);
    if (address !== latest || closing.signal.aborted) return;
    if (name !== current?.name) {
      current?.screen.close();
      tools.replaceChildren();
      current = { name, screen: create() };
      document.title = [current.screen.title, "Resampling Lab"].filter(Boolean).join(" · ");
    }
    current.screen.open(address);
  }

  /** @param {StorageEvent} event */
  function followOtherTabs(event) {
    if (!current || !opened?.pages.isOutdatedBy(event, latest)) return;
    if (current.screen.refresh) return current.screen.refresh();
    current.name = "";
    open(latest);
  }
  addEventListener("storage", followOtherTabs, closing);

  return {
    title: "Guide",
    page: () => current?.screen.page(),
    open,
    close() {
      closing.abort();
      current?.screen.close();
    },
  };
}
