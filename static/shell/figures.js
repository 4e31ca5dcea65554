// The grid of figures. It redraws only those whose text or size has changed.
import { loadWidget } from "../widgets/index.js";
import { button, html, setText } from "./dom.js";
import { onDemand } from "./on-demand.js";
import { keptFigures, withLayers } from "./show.js";
import { readFigure } from "./wire.js";

/**
 * @import {Context, Figure, Size, Summary, Widget} from "../types.js"
 * @typedef {{element: HTMLElement, title: HTMLElement, sentence: HTMLElement, host: HTMLElement, widget: Widget, figure: Figure, line: string, size?: Size}} Slot
 */

/** @param {Context} context */
export function createFigures(context) {
  const element = html("div", { class: "figures" });
  /** @type {Map<string, Slot>} */
  const slots = new Map();
  /** @type {Map<string, Figure>} The latest view's figures, shown or not, by their text. */
  let known = new Map();
  let arrangement = "";

  /** @param {Slot} slot */
  const sizeOf = ({ host }) => ({ width: host.clientWidth, height: host.clientHeight });
  /**
   * A hidden figure has no width, so a widget that takes a size waits until it is shown.
   * @param {Slot} slot
   * @param {Size} size
   */
  function drawAt(slot, size) {
    slot.size = size;
    if (size.width || slot.widget.draw.length < 2) return slot.widget.draw(slot.figure, size);
  }
  const resizes = new ResizeObserver(() => {
    for (const slot of slots.values()) {
      const size = sizeOf(slot);
      if (size.width === slot.size?.width && size.height === slot.size.height) continue;
      drawAt(slot, size);
    }
  });

  /**
   * @param {Figure} figure
   * @param {import("../types.js").WidgetModule} module
   */
  function createSlot(figure, { create }) {
    const [title, sentence] = [html("h2"), html("span", { class: "unseen spoiler" })];
    const host = html("div", { class: `widget ${figure.kind}` });
    const widget = create(host, context);
    const open = async () => (await onDemand(import("./figure-data.js"))).showData(slot.figure, widget);
    const data = widget.numbers && button("Data", open, { class: "quiet", title: "Numbers and downloads" });
    const caption = html("figcaption", {}, title, sentence, data);
    /** @type {Slot} */
    const slot = {
      element: html("figure", { "data-figure": figure.id, style: `--area: f-${figure.id}` }, caption, host),
      ...{ title, sentence, host, widget, figure, line: "" },
    };
    resizes.observe(host);
    return slot;
  }

  /** @param {Slot} slot */
  function remove(slot) {
    resizes.unobserve(slot.host);
    slot.widget.destroy?.();
    slot.element.remove();
    slots.delete(slot.figure.id);
  }

  /**
   * @param {Pick<Summary, "layout" | "heights" | "widths">} places
   * @param {string[]} ids
   */
  function arrange({ layout, heights, widths }, ids) {
    const rows = (layout.length ? layout : [ids.join(" ")]).map((row) => row.split(/\s+/));
    /** @param {number} share */
    const track = (share = 1) => (share ? `minmax(0, ${share * 100}fr)` : "auto");
    const style = [
      `--areas: ${rows.map((row) => `"${row.map((id) => `f-${id}`).join(" ")}"`).join(" ")}`,
      `--rows: ${rows.map((_, index) => track(heights[index])).join(" ")}`,
      `--columns: ${rows[0].map((_, index) => track(widths[index])).join(" ")}`,
    ].join(";");
    if (style !== arrangement) element.style.cssText = style;
    arrangement = style;
  }

  /** @param {Slot[]} changed */
  async function draw(changed) {
    // All are measured before any is drawn, so that the page is laid out once.
    const sizes = changed.map((slot) => (slot.size?.width ? slot.size : sizeOf(slot)));
    await Promise.all(changed.map((slot, index) => drawAt(slot, sizes[index])));
  }

  return {
    element,
    slots,
    all: () => [...known.values()],
    redraw: () => draw([...slots.values()]),

    /**
     * Load what a view needs. The function returned puts it on screen in one go.
     * @param {Summary} summary
     * @param {string[]} lines
     */
    async prepare(summary, lines) {
      const show = context.show();
      const all = lines.map((line) => known.get(line) ?? readFigure(line));
      known = new Map(lines.map((line, index) => [line, all[index]]));
      const { figures: whole, places } = keptFigures(all, summary, show);
      const figures = whole.map((figure) => withLayers(figure, show));
      const texts = whole.map((figure) => lines[all.indexOf(figure)] + show);
      const modules = await Promise.all(figures.map(({ kind }) => loadWidget(kind)));
      return () => {
        for (const slot of slots.values()) {
          if (!figures.some(({ id, kind }) => id === slot.figure.id && kind === slot.figure.kind))
            remove(slot);
        }
        arrange(
          places,
          figures.map(({ id }) => id),
        );
        const changed = figures.flatMap((figure, index) => {
          const slot = slots.get(figure.id) ?? createSlot(figure, modules[index]);
          slots.set(figure.id, slot);
          if (element.children[index] !== slot.element)
            element.insertBefore(slot.element, element.children[index] ?? null);
          if (slot.line === texts[index]) return [];
          Object.assign(slot, { figure, line: texts[index] });
          setText(slot.title, figure.title);
          setText(slot.sentence, figure.sentence);
          slot.title.hidden = !figure.title;
          slot.element.classList.toggle("gives-away", figure.spoiler);
          return [slot];
        });
        return draw(changed);
      };
    },

    destroy() {
      for (const slot of slots.values()) remove(slot);
    },
  };
}
