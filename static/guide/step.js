// One step on screen: its words and its check, beside a live lab or an editor.
import { html, setText } from "../shell/dom.js";
import { markTerms } from "../shell/glossary.js";
import { NO_NUMBER } from "./numbers.js";
import { paragraphs } from "./prose.js";
import { createScene } from "./scene.js";

/**
 * @import {Lab} from "../types.js"
 * @import {Checker, Desk} from "./checks.js"
 * @import {Guide, Step} from "./parse.js"
 * @import {Work} from "./picture.js"
 * @typedef {{present: boolean, embed: boolean}} Looks
 * @typedef {ReturnType<typeof import("./workshop/index.js").createWorkshop>} Workshop
 *
 * @typedef {object} Sitting One person's go at a guide: the pictures and checks that they get, and their work.
 * @property {Guide} guide
 * @property {(place: number) => import("./scene.js").Shown | undefined} picture
 * @property {(lab: Lab) => Lab} lab
 * @property {(step: Step, desk: Desk) => Checker | undefined} checker
 * @property {(step: Step) => Work} read
 * @property {(step: Step, changes: Partial<Work>) => void} write
 * @property {(number: number) => void} [reach]
 * @property {() => void} [clear]
 * @property {() => string} warning Empty while everything is saved.
 */

/**
 * @param {HTMLElement} hooks Gets `data-state`, `data-lab` and `data-step`.
 * @param {() => void} changed Called when a picture arrives, and when the check is answered.
 * @param {Workshop} [workshop]
 */
export function createStepView(hooks, changed, workshop) {
  /** @type {Sitting} */
  let sitting;
  let [place, looks, sceneName] = [0, { present: false, embed: false }, ""];
  /** @type {ReturnType<typeof createScene> | undefined} */
  let scene;
  /** @type {Checker | undefined} */
  let checker;
  /** @type {Promise<string | undefined> | undefined} The picture that a check is bringing. */
  let drawing;

  const [title, heading] = [html("h1"), html("h2", { tabindex: -1 })];
  const header = html("header", {}, title, heading);
  const [text, asked] = [html("div", { "data-step-text": true }), html("div", { class: "check" })];
  const notice = html("p", { class: "notice", role: "alert" });
  const words = html("section", { class: "words" }, header, text, asked, notice);

  const step = () => sitting.guide.steps[place];
  const work = () => sitting.read(step());

  /** @param {[string, string][]} settings */
  function noteSettings(settings) {
    sitting.write(step(), { set: { ...work().set, ...Object.fromEntries(settings) } });
    checker?.moved?.();
  }

  /** @param {boolean} final */
  function viewArrived(final) {
    scene?.fillQuotes(words);
    if (final && scene) checker?.update?.(scene.lookUp);
    changed();
  }

  function showPicture() {
    const picture = sitting.picture(place);
    const listed = site.labs.find(({ id }) => id === picture?.lab);
    const lab = listed && sitting.lab(listed);
    // A guide's table is among its lab's settings, and an author may change it.
    const name = JSON.stringify([lab?.id, lab?.settings]);
    if (name !== sceneName) {
      closeScene();
      scene = lab && createScene(lab, hooks, { set: noteSettings, view: viewArrived });
      if (scene) words.after(scene.page.stage.element, scene.controls);
      sceneName = name;
    }
    hooks.dataset.lab = picture?.lab ?? "";
    hooks.dataset.state = picture ? "computing" : "ready";
    if (picture) scene?.show(picture, looks);
  }

  function closeScene() {
    scene?.page.close();
    scene?.page.stage.element.remove();
    scene?.controls.remove();
    [scene, sceneName] = [undefined, ""];
  }

  /** @type {Omit<Desk, "presenting">} */
  const desk = {
    work,
    respond(response) {
      const drawn = step().check?.reveal;
      const kept = Object.entries(work().set).filter(([name]) => !new Map(drawn?.settings).has(name));
      sitting.write(step(), { response, set: Object.fromEntries(kept) });
      if (drawn) showPicture();
      changed();
    },
    set(settings) {
      noteSettings(settings);
      showPicture();
    },
    judge(met) {
      if (met !== Boolean(work().met)) sitting.write(step(), { met });
      if (met && !work().response) desk.respond("met");
    },
    settled: async (at = []) => (await scene?.settled(at)) ?? (() => NO_NUMBER),
    page: () => scene?.page,
    async draw(coming) {
      [drawing, hooks.dataset.state] = [coming, "computing"];
      const view = await coming;
      if (view && drawing === coming) {
        // A lab with no settings, which is never run.
        const frame = { ...site.labs[0], settings: [], presets: [] };
        [scene, sceneName] = [createScene(frame, html("div"), { set() {}, view() {} }), "drawn"];
        words.after(scene.page.stage.element);
        await scene.page.stage.show(view, undefined).catch(console.warn);
      }
      if (drawing === coming) hooks.dataset.state = "ready";
    },
    async openEditor(exercise, task) {
      if (workshop) words.after(workshop.element);
      return workshop?.open(exercise, task);
    },
    written(part) {
      scene?.fillQuotes(part);
      markTerms(part);
    },
  };

  return {
    element: html("div", { class: "guide" }, words),
    words,
    header,
    heading,
    notice,
    scene: () => scene,
    checker: () => checker,

    /**
     * @param {Sitting} whose
     * @param {number} which From 0.
     * @param {Looks} how
     */
    show(whose, which, how) {
      [sitting, place, looks, checker] = [whose, which, how, undefined];
      hooks.dataset.step = String(place + 1);
      workshop?.leave();
      drawing = undefined;
      showPicture();
      setText(title, sitting.guide.title);
      heading.textContent = step().title;
      text.replaceChildren(...paragraphs(step().text));
      checker = sitting.checker(step(), { ...desk, presenting: looks.present });
      asked.replaceChildren(checker?.element ?? "");
      asked.dataset.check = step().check?.kind ?? "";
      markTerms(words);
    },

    close() {
      workshop?.close();
      drawing = undefined;
      closeScene();
      delete hooks.dataset.step;
    },
  };
}
