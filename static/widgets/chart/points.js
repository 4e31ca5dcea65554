// Points that can be dragged, added and deleted, by pointer or by keyboard. The edits are a setting.
import { button, clamp, html, setText } from "../../shell/dom.js";
import { brief } from "../../shell/wire.js";
import { nearest, placeOf } from "./pointer.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HELP =
  "Arrow keys move the point, Page Up and Page Down choose another, Enter adds one, Delete removes it.";

/**
 * @param {HTMLElement} area
 * @param {() => import("./pointer.js").Shown} current
 * @param {import("../../types.js").Context} context
 */
export function createPoints(area, current, context) {
  const spoken = html("span", { class: "unseen", role: "status" });
  const handle = html("div", {
    class: "handle",
    tabindex: 0,
    role: "application",
    "aria-label": `Data points. ${HELP}`,
  });
  const hint = html("span", { class: "hint" }, "Drag a point, or click to add one");
  const tools = html(
    "div",
    { class: "point-tools" },
    hint,
    button("Add", () => addBeside()),
    button("Delete", () => remove()),
    spoken,
  );
  area.append(handle);
  /** @type {number | undefined} */
  let selected;
  let [dragging, pressedOnPoint] = [false, false];

  const points = () =>
    /** @type {NonNullable<import("./frame.js").Chart["points"]>} */ (current().chart.points);
  /** @returns {number[][]} */
  const edits = () => context.values()[points().setting];

  /** The edits, not the last picture, say where a point is: the picture can be a frame behind. */
  function places() {
    const { rows, x, y } = points();
    const all = new Map(Array.from(rows, (row, index) => [row, [x[index], y[index]]]));
    for (const [row, ...place] of edits()) {
      if (!place.length) all.delete(row);
      else if (row < 0 || all.has(row)) all.set(row, place);
    }
    return all;
  }
  const leftToRight = () => [...places()].sort((a, b) => a[1][0] - b[1][0]).map(([row]) => row);

  /** @returns {[number, number]} */
  function selectedPixel() {
    const { frame } = current();
    const all = places();
    if (selected === undefined || !all.has(selected)) selected = leftToRight()[all.size >> 1];
    const [x, y] = all.get(selected) ?? [frame.x.value(frame.width / 2), frame.y.value(frame.height / 2)];
    return [frame.x.pixel(x), clamp(frame.y.pixel(y), frame.top, frame.bottom)];
  }

  function show() {
    const [left, top] = selectedPixel();
    handle.style.translate = `${left}px ${top}px`;
  }

  /**
   * @param {number} row
   * @param {number[]} place Empty to delete.
   */
  function edit(row, place) {
    const { setting } = points();
    const { limit } = context.setting(setting);
    const others = edits().filter(([other]) => other !== row);
    if (others.length >= limit) return setText(hint, `A link holds ${limit} edits at most`);
    context.set({ [setting]: row < 0 && !place.length ? others : [...others, [row, ...place]] });
    if (!dragging)
      setText(spoken, place.length ? `Point at ${place.map(brief).join(", ")}` : "Point deleted");
    show();
  }

  /**
   * @param {number} row
   * @param {[number, number]} pixel
   */
  function move(row, [left, top]) {
    const { frame } = current();
    const place = [
      frame.x.value(clamp(left, frame.left, frame.right)),
      frame.y.value(clamp(top, frame.top, frame.bottom)),
    ];
    selected = row;
    edit(
      row,
      place.map((value) => Number(value.toFixed(3))),
    );
  }

  const newRow = () => Math.min(0, ...edits().map(([row]) => row)) - 1;
  const remove = () => selected !== undefined && edit(selected, []);
  function addBeside() {
    const [left, top] = selectedPixel();
    move(newRow(), [left + 14, top - 14]);
  }

  /** @param {{clientX: number, clientY: number}} event */
  const rowUnder = (event, reach = 14) =>
    points().rows[nearest(points(), current().frame, placeOf(area, event), reach).index];

  // A finger on a point drags it; anywhere else it scrolls the page.
  area.addEventListener(
    "touchstart",
    (event) => rowUnder(event.touches[0], 24) !== undefined && event.preventDefault(),
    { passive: false },
  );
  area.addEventListener("pointerdown", (event) => {
    const row = rowUnder(event, event.pointerType === "touch" ? 24 : 14);
    dragging = pressedOnPoint = row !== undefined;
    if (!dragging) return;
    selected = row;
    event.preventDefault();
    area.setPointerCapture(event.pointerId);
    handle.focus({ preventScroll: true });
    show();
  });
  area.addEventListener("pointermove", (event) => {
    if (dragging && selected !== undefined) move(selected, placeOf(area, event));
    else area.style.cursor = rowUnder(event) === undefined ? "copy" : "grab";
  });
  area.addEventListener("lostpointercapture", () => {
    dragging = false;
  });
  area.addEventListener("click", (event) => {
    const place = placeOf(area, event);
    if (pressedOnPoint || !current().frame.holds(...place)) return;
    // Shift moves the chosen point instead, for those who cannot drag.
    move(event.shiftKey && selected !== undefined ? selected : newRow(), place);
  });
  area.addEventListener("dblclick", () => pressedOnPoint && remove());

  handle.addEventListener("keydown", (event) => {
    const [left, top] = selectedPixel();
    const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 25 : 5];
    if (arrow && selected !== undefined) {
      move(selected, [left + arrow[0] * stride, top + arrow[1] * stride]);
    } else if (event.key === "PageUp" || event.key === "PageDown") {
      const order = leftToRight();
      selected = order.at((order.indexOf(selected ?? 0) + (event.key === "PageUp" ? -1 : 1)) % order.length);
      setText(
        spoken,
        `Point at ${places()
          .get(selected ?? 0)
          ?.map(brief)
          .join(", ")}`,
      );
      show();
    } else if (event.key === "Enter") addBeside();
    else if (event.key === "Delete" || event.key === "Backspace") remove();
    else return;
    event.preventDefault();
  });

  return { tools, show };
}
