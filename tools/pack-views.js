// node tools/pack-views.js FOLDER prints the files of each guide's views, as static/shell/stored-views.js reads them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { keptFigures, shows, withLayers } from "../static/shell/show.js";
import { readView } from "../static/shell/wire.js";

/** @import {Wanted} from "./reachable-views.js" */

// Arrays are most of a view, and the part that compresses least.
const AN_ARRAY = /("bdata":"[^"]{40,}")/;

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(join(process.argv[2], name), "utf8"));
const [wanted, texts] = [read("wanted.json"), read("views.json")];

/**
 * A view without what its step hides. A hidden figure keeps its name, which the layout depends on.
 * @param {Wanted} view
 */
function narrowed({ run, show }) {
  const { summary, lines } = readView(texts[run]);
  const all = lines.map((line) => JSON.parse(line));
  const { figures } = keptFigures(all, summary, show);
  const kept = all.map((figure) => {
    const { id, kind, extra } = figure;
    return figures.includes(figure) ? withLayers(figure, show) : { id, kind, extra };
  });
  const caption = shows(show, "caption", { name: "caption" }) ? summary.caption : "";
  return [{ ...summary, caption }, ...kept].map((part) => JSON.stringify(part)).join("\n");
}

/**
 * The opening picture, the rest of the first step, and the later steps.
 * @param {Wanted[]} views
 */
function files([opening, ...others]) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  /** @param {string} piece */
  const numberOf = (piece) => numbers.get(piece) ?? numbers.set(piece, numbers.size).size - 1;
  const groups = [
    opening ? [opening] : [],
    others.filter(({ step }) => !step),
    others.filter(({ step }) => step),
  ];
  return groups
    .filter((group) => group.length)
    .map((group) => {
      const sent = numbers.size;
      const entries = group.map((view) => [view.name, narrowed(view).split(AN_ARRAY).map(numberOf)]);
      return JSON.stringify({ pieces: [...numbers.keys()].slice(sent), views: Object.fromEntries(entries) });
    });
}

const guides = Object.entries(wanted.views).map(([name, views]) => [name, files(views)]);
console.log(JSON.stringify(Object.fromEntries(guides)));
