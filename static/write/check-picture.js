// What a picture's link names that its lab does not have. The lab would show something else, perhaps the answer. No DOM.
import { likeliest } from "../guide/likeliest.js";
import { mistake } from "../guide/lines.js";
import { fromText, quoted } from "../shell/settings.js";
import { layersOf, shows, unknownIn } from "../shell/show.js";

/**
 * @param {import("../guide/parse.js").Picture} picture
 * @param {import("../types.js").Lab} lab
 * @param {import("./view.js").View} view As the step opens.
 */
export function findMistakesInView({ settings, show, line }, lab, { summary, figures }) {
  if (summary.refusal) return [];
  const { picks, readouts } = summary;
  const columns = settings.flatMap(([name, text]) => {
    const setting = lab.settings.find((each) => each.name === name);
    if (!setting || !picks[name]) return [];
    const offered = picks[name].options.map(([value]) => value);
    return /** @type {string[]} */ (fromText(setting, text)[0] ?? [])
      .filter((each) => !offered.includes(each))
      .map((each) => `${name} cannot be ${quoted(each)}. Give one of: ${offered.join(", ")}.`);
  });
  const parts = unknownIn(show, figures, { readout: readouts, control: lab.settings }).map(
    (entry) =>
      `This picture has no figure, number or control called ${quoted(entry.split(".")[0])}. ` +
      "Press “What to show” to choose them.",
  );
  const layers = show.flatMap((entry) => {
    const [part, ...named] = entry.split(".");
    const figure = figures.find(({ id }) => shows([part], "figure", { name: id }));
    if (!figure) return [];
    const known = layersOf(figure);
    const others = known.filter(({ name }) => !named.includes(name));
    // Some layers appear only once a control is moved, so only a near miss is taken for a mistake.
    return named.flatMap((typed) => {
      const meant = !known.some(({ name }) => name === typed) && likeliest(typed, others);
      return meant
        ? `The figure ${quoted(figure.id)} has no layer ${quoted(typed)}. Did you mean ${quoted(meant.name)}?`
        : [];
    });
  });
  return [...columns, ...parts, ...layers].map((remedy) => mistake(line, remedy));
}
