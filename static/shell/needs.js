// What an address needs before it can be used, so that all of it is asked for at once. boot.js has this too.
import { readAddress } from "./address.js";
import { fetchText, html } from "./dom.js";

/**
 * @typedef {object} Needs
 * @property {string[]} scripts
 * @property {string[]} texts
 * @property {string[]} views The files that hold its stored views, if it is a guide's step that has them.
 * @property {boolean} charts
 * @property {boolean} python Whether its first control needs Python.
 * @property {string} [lab]
 */

// The first holds the opening picture, and the second the rest of the first step.
const FILES_OF_THE_FIRST_STEP = 2;

/**
 * @param {string} hash
 * @returns {Needs}
 */
export function needsOf(hash) {
  const { path, parameters } = readAddress(hash);
  const usual = { scripts: [], texts: [], views: [], charts: true, python: true };
  const lab = site.labs.find(({ id }) => id === path);
  if (lab) return { ...usual, lab: lab.id, texts: lab.view && !String(parameters) ? [lab.view] : [] };
  if (Object.hasOwn(site.pages, path)) {
    const scripts = path ? [] : site.scripts.home;
    return { ...usual, scripts, texts: [site.pages[path]], charts: false, python: false };
  }
  const [section, name, step = 1] = path.split("/");
  const guide = site.guides.find(({ id }) => id === name);
  if (section !== "learn" || !guide) return usual;
  const views = Number(step) <= guide.storedSteps ? guide.views : [];
  return {
    ...usual,
    scripts: site.scripts.player,
    texts: [guide.file, ...views.slice(0, Number(step) > 1 ? undefined : FILES_OF_THE_FIRST_STEP)],
    views,
    python: !views.length,
  };
}

/**
 * Begin the downloads that `import()` and `fetchText` will take over. Settles once the texts are here.
 * @param {Needs} needs
 */
export function fetchAhead({ scripts, texts }) {
  document.head.append(...scripts.map((href) => html("link", { rel: "modulepreload", href })));
  return Promise.all(
    texts.map((address) => {
      const text = fetchText(address);
      earlyTexts.set(address, text);
      return text.catch(() => earlyTexts.delete(address));
    }),
  );
}
