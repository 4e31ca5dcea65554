// Plays a guide a step at a time, by its address and by keys. To put one step elsewhere, see homework/embed.js.
import { controlKeys, listenForKeys } from "../lecture/keys.js";
import { fillScreen, onLeavingFullScreen, wear } from "../lecture/looks.js";
import { goTo, showAddress, toAddress } from "../shell/address.js";
import { button, html, setText } from "../shell/dom.js";
import { quoted } from "../shell/settings.js";
import { createMoreCue } from "./more-cue.js";
import { createNavigation } from "./navigation.js";
import { createStepView } from "./step.js";

/**
 * @import {Address} from "../shell/address.js"
 * @import {Looks, Sitting, Workshop} from "./step.js"
 *
 * @typedef {object} Programme What to play.
 * @property {string} name As its address has it.
 * @property {Sitting} [own] With none, the guide can only be presented.
 * @property {() => Sitting} forClass A fresh one for Present, which leaves the lecturer's own work alone.
 * @property {(place: number, looks: Looks) => string} [addressOf]
 * @property {HTMLElement} [onward] Where the last step leads.
 * @property {HTMLElement} [byline] Stands above each step.
 * @property {HTMLElement} [tool] Takes the place of Start again.
 * @property {boolean} [selfContained] Whether its pictures cannot be opened in the full lab.
 * @property {Workshop} [workshop]
 */

/**
 * @param {Programme} programme
 * @param {HTMLElement} main
 * @param {HTMLElement} tools The masthead's place for buttons.
 * @returns {import("../main.js").Screen & {refresh: () => void}}
 */
export function createPlayer(programme, main, tools) {
  const { name, own, forClass } = programme;
  const closing = new AbortController();
  const { signal } = closing;
  let [sitting, place, looks, opened] = [own ?? forClass(), 0, { present: false, embed: false }, false];
  const { title, steps } = sitting.guide;

  const view = createStepView(main, showNavigation, programme.workshop);
  const page = () => view.scene()?.page;
  const navigation = createNavigation(
    steps.length,
    programme.onward ?? html("a", { class: "button primary", href: "#/" }, "Finish"),
    {
      go,
      reveal,
      labLink: () =>
        programme.selfContained || !steps[place].picture ? undefined : page()?.link({ show: [] }),
    },
  );
  view.header.prepend(programme.byline ?? "");
  view.element.append(navigation.element);
  main.replaceChildren(view.element);
  view.words.append(createMoreCue(view.words, signal));
  Object.assign(main.dataset, { guide: name, steps: steps.length });

  const addressOf = (/** @type {number} */ to, modes = looks) =>
    programme.addressOf?.(to, modes) ?? toAddress(`learn/${name}${to ? `/${to + 1}` : ""}`, [], modes);
  const waiting = () => view.checker()?.answered() === false;

  function showNavigation() {
    navigation.show(place, looks.present && waiting());
  }
  /** @param {number} by */
  function go(by) {
    if (steps[place + by]) goTo(addressOf(place + by));
  }
  function reveal() {
    if (waiting()) view.checker()?.reveal();
  }

  function showStep() {
    view.show(sitting, place, looks);
    // Only looking at the first step again does not lose the place.
    if (place || opened) sitting.reach?.(place + 1);
    showNavigation();
  }

  /** @param {boolean} present */
  function setPresent(present) {
    const hash = addressOf(place, { ...looks, present });
    showAddress(hash);
    showIn({ ...looks, present });
    if (present) fillScreen();
    else if (!own) goTo(hash);
  }

  /** @param {Looks} wanted */
  function showIn({ present, embed }) {
    if (present !== looks.present) sitting = (!present && own) || forClass();
    looks = { present, embed };
    if (present || own) showStep();
    else view.close();
    // Last, since new looks redraw every chart, and Plotly throws if one is removed while it draws.
    wear({ ...looks, concealed: false });
    presentButton.ariaPressed = String(present);
    help.hidden = !present;
  }

  function startOver() {
    sitting.clear?.();
    goTo(addressOf(0));
  }

  /** A goal that is reached by stepping takes a click for each step, so that the class sees the process. */
  function advance() {
    const [{ check }, stepper] = [steps[place], page()?.panel.first("stepper")];
    const [setting, end] = (check?.kind === "goal" && check.solution.settings[0]) || [];
    const stepping = setting && setting === stepper?.setting.name && page()?.chosen[setting] < Number(end);
    if (!waiting()) go(1);
    else if (stepping) stepper?.step?.(1);
    else reveal();
  }
  const help = listenForKeys(
    [
      { keys: ["PageDown", "ArrowRight", " "], meaning: "Reveal the answer, then go on", act: advance },
      { keys: ["PageUp", "ArrowLeft"], meaning: "Go back", act: () => go(-1) },
      { keys: ["R"], meaning: "Reveal the answer", act: reveal },
      ...controlKeys(page, ["S"], []),
      { keys: ["Escape"], meaning: "Leave Present", act: () => setPresent(false) },
    ],
    () => looks.present,
    signal,
  );
  const presentButton = button("Present", () => setPresent(!looks.present), { class: "quiet for-class" });
  tools.replaceChildren(
    programme.tool ?? button("Start again", startOver, { class: "quiet" }),
    presentButton,
    help,
  );
  onLeavingFullScreen(() => looks.present && setPresent(false), signal);

  return {
    title,
    // Links would take what a step hides along to the full lab.
    page: () => (programme.selfContained ? undefined : page()),
    refresh: showStep,

    /** @param {Address} address */
    open({ path, modes }) {
      const wanted = path.split("/")[2] ?? "1";
      const known = /^\d+$/.test(wanted) && Number(wanted) >= 1 && Number(wanted) <= steps.length;
      place = known ? Number(wanted) - 1 : 0;
      showIn(modes);
      showAddress(known && !looks.present && !looks.embed ? location.hash : addressOf(place));
      const warning = opened ? "" : sitting.warning();
      setText(
        view.notice,
        known ? warning : `This guide has no step ${quoted(wanted)}, so this is its first.`,
      );
      if (opened) view.heading.focus({ preventScroll: true });
      opened = true;
    },

    close() {
      closing.abort();
      view.close();
      for (const hook of ["guide", "steps"]) delete main.dataset[hook];
    },
  };
}
