// Tick boxes for a lab's figures, layers, readouts and caption. They give a link's `show=`.
import { html } from "../shell/dom.js";
import { keptFigures, layersOf, shows, withLayers } from "../shell/show.js";

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {boolean} usual Whether the whole lab has it.
 */
function tick(label, checked, usual) {
  const box = html("input", { type: "checkbox", checked });
  return { box, usual, element: html("label", {}, box, label) };
}

/** @param {ReturnType<typeof tick>[]} ticks */
const asUsual = (ticks) => ticks.every(({ box, usual }) => box.checked === usual);

/**
 * @param {import("../shell/lab-page.js").LabPage} page
 * @param {string[]} show
 * @param {() => void} changed
 */
export function createPartsPicker({ stage, summary, lab }, show, changed) {
  if (!summary) return { element: html("div"), entries: () => show, named: () => show };
  const all = stage.figures.all();
  const shown = keptFigures(all, summary, show).figures;
  const figures = all.map((figure) => {
    const kept = layersOf(withLayers(figure, show)).map(({ name }) => name);
    const layers = layersOf(figure).map(({ name, label, extra }) => ({
      name,
      ...tick(label, kept.includes(name), !extra),
    }));
    return {
      id: figure.id,
      layers,
      ...tick(figure.title || figure.id, shown.includes(figure), !figure.extra),
    };
  });
  const readouts = summary.readouts.map((readout) => ({
    name: readout.name,
    ...tick(readout.label, shows(show, "readout", readout), !readout.extra),
  }));
  const caption = tick("The caption", shows(show, "caption", { name: "caption" }), true);

  /**
   * It starts open if it holds a choice that would otherwise go unseen.
   * @param {string} title
   * @param {ReturnType<typeof tick>[]} ticks
   */
  const folded = (title, ticks) =>
    ticks.length > 0 &&
    html(
      "details",
      { open: !asUsual(ticks) && ticks.some(({ box }) => box.checked) },
      html("summary", {}, title),
      ...ticks.map(({ element }) => element),
    );
  const element = html(
    "fieldset",
    { class: "parts", oninput },
    html("legend", {}, "What to show"),
    ...figures.map(({ element, layers }) =>
      html("div", {}, element, layers.length > 1 && folded("Layers", layers)),
    ),
    html("div", {}, caption.element, folded("Numbers", readouts)),
  );

  /** @param {Event} event */
  function oninput({ target }) {
    // A lab with no figure, or a figure with no layer, would have nothing to show.
    const groups = [figures, ...figures.map(({ layers }) => layers).filter(({ length }) => length)];
    if (groups.some((group) => !group.some(({ box }) => box.checked)))
      /** @type {HTMLInputElement} */ (target).checked = true;
    changed();
  }

  /**
   * A name that several kinds of part share says which kind it means.
   * @param {string} kind
   * @param {string} name
   */
  function exactly(kind, name) {
    const names = [
      ...figures.map(({ id }) => id),
      ...[...readouts, ...lab.settings].map((part) => part.name),
    ];
    return names.filter((other) => other === name).length > 1 ? `${kind}:${name}` : name;
  }

  const chosen = () => figures.filter(({ box }) => box.checked);

  /**
   * Every part that is ticked.
   * @param {string[]} controls Those that stay on screen.
   */
  function named(controls) {
    /** @param {(typeof readouts)} parts */
    const ticked = (parts) => parts.filter(({ box }) => box.checked).map(({ name }) => name);
    return [
      ...chosen().map(({ id, layers }) =>
        [exactly("figure", id), ...(asUsual(layers) ? [] : ticked(layers))].join("."),
      ),
      ...ticked(readouts).map((name) => exactly("readout", name)),
      ...(caption.box.checked ? ["caption"] : []),
      ...controls.map((name) => exactly("control", name)),
    ];
  }

  return {
    element,
    named,

    /**
     * The same, but empty for the whole lab.
     * @param {string[]} controls
     */
    entries: (controls) =>
      asUsual([...figures, ...chosen().flatMap(({ layers }) => layers), ...readouts, caption])
        ? []
        : named(controls),
  };
}
