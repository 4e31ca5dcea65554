// Which screen an address opens.
import { fetchText } from "./dom.js";
import { createLabScreen } from "./lab-screen.js";
import { createLaterScreen } from "./later-screen.js";
import { createTextScreen } from "./text-screen.js";

/**
 * @import {Screen} from "../main.js"
 * @typedef {{createScreen: (main: HTMLElement, tools: HTMLElement) => Screen}} Code
 */

/** @type {Record<string, [title: string, load: () => Promise<Code>]>} */
const FOR_INSTRUCTORS = {
  write: ["Write a guide", () => import("../write/screen.js")],
  mark: ["Mark homework", () => import("../mark/screen.js")],
};

/** @param {string} path A guide's steps share a screen. */
export const screenName = (path) => /^(learn\/[^/]+)(\/[^/]*)?$/.exec(path)?.[1] ?? path;

/**
 * @param {string} name
 * @param {HTMLElement} main
 * @param {HTMLElement} tools The masthead's place for buttons.
 * @returns {Screen}
 */
export function createScreen(name, main, tools) {
  /**
   * @param {string} title
   * @param {() => Promise<Code>} load
   */
  const later = (title, load) =>
    createLaterScreen(
      title,
      main,
      load().then((code) => () => code.createScreen(main, tools)),
    );

  const lab = site.labs.find(({ id }) => id === name);
  if (lab) return createLabScreen(lab, main, tools);
  if (Object.hasOwn(FOR_INSTRUCTORS, name)) return later(...FOR_INSTRUCTORS[name]);
  const guide = site.guides.find(({ id }) => `learn/${id}` === name);
  if (!guide && !/^learn\/./.test(name)) return createTextScreen(name, main);
  if (!guide) return later("Guide", () => import("../homework/screen.js"));
  return later(guide.title, async () => {
    const [{ playBuiltIn }, markdown] = await Promise.all([
      import("../guide/built-in.js"),
      fetchText(guide.file),
    ]);
    return { createScreen: () => playBuiltIn(guide, markdown, main, tools) };
  });
}
