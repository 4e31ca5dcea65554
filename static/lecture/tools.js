// For the front of the class: Predict first, Pin, Share and Present. Each lives in the address.
import { button, html, setText } from "../shell/dom.js";
import { neighbours } from "../shell/lesson.js";
import { follow } from "../shell/links.js";
import { onDemand } from "../shell/on-demand.js";
import { recall } from "../shell/storage.js";
import { controlKeys, listenForKeys } from "./keys.js";
import { fillScreen, onLeavingFullScreen, wear } from "./looks.js";

/**
 * @param {import("../shell/lab-page.js").LabPage} page
 * @param {HTMLElement} bar
 */
export function addLectureTools(page, bar) {
  const { modes, signal } = page;
  const acts = {
    predict() {
      page.revealed = false;
      page.setModes({ predict: !modes.predict });
    },
    reveal() {
      page.revealed = !page.revealed;
      page.setModes({});
    },
    pin: () => page.setModes({ pin: modes.pin === null ? page.query() : null }),
    present() {
      page.setModes({ present: !modes.present });
      if (modes.present) fillScreen();
    },
  };
  const quiet = { class: "quiet" };
  const toggles = {
    predict: button("Predict first", acts.predict, quiet),
    pin: button("Pin", acts.pin, { ...quiet, title: "Keep this run as a ghost, to compare with the next" }),
    present: button("Present", acts.present, quiet),
  };
  const sharing = () => onDemand(import("./share.js"));
  const share = button("Share", async () => (await sharing()).openShare(page), quiet);
  const add = button("Add to my guide", async () => (await sharing()).addToGuide(page), quiet);
  // Students never see it. Until someone has written a guide, it is inside Share.
  const offerAdd = () => add.toggleAttribute("hidden", !recall("localStorage", "writes-guides"));
  offerAdd();
  addEventListener("close", offerAdd, { capture: true, signal });
  /** @param {number} side */
  const turn = (side) => {
    const other = neighbours(page.lab)[side];
    if (other) follow(`#/${other.id}`, page);
  };
  const shortcuts = [
    ...controlKeys(() => page, ["S", "ArrowRight"], ["ArrowLeft"]),
    {
      keys: ["R"],
      meaning: "Hide the answer, or reveal it",
      act: () => (modes.predict ? acts.reveal() : acts.predict()),
    },
    { keys: ["G"], meaning: "Pin this run as a ghost, or unpin it", act: acts.pin },
    { keys: ["]", "PageDown"], meaning: "Next lab", act: () => turn(1) },
    { keys: ["[", "PageUp"], meaning: "Previous lab", act: () => turn(0) },
    { keys: ["Escape"], meaning: "Leave Present", act: acts.present },
  ];
  const help = listenForKeys(shortcuts, () => modes.present, signal);
  bar.replaceChildren(toggles.predict, toggles.pin, share, add, toggles.present, help);

  const reveal = button("Reveal", acts.reveal, { class: "primary" });
  const prompt = html("p", { class: "caption" }, "Predict first: what do you expect, and why?");
  prompt.hidden = reveal.hidden = help.hidden = true;
  page.stage.verdict.append(prompt, reveal);

  let worn = "";
  page.addEventListener("change", () => {
    const concealed = page.context.concealed();
    const state = JSON.stringify([modes, concealed]);
    if (state === worn) return;
    worn = state;
    toggles.predict.ariaPressed = String(modes.predict);
    toggles.pin.ariaPressed = String(modes.pin !== null);
    toggles.present.ariaPressed = String(modes.present);
    help.hidden = !modes.present;
    prompt.hidden = !concealed;
    reveal.hidden = !modes.predict;
    setText(reveal, concealed ? "Reveal" : "Hide again");
    wear({ present: modes.present, embed: modes.embed, concealed });
  });
  onLeavingFullScreen(() => modes.present && page.setModes({ present: false }), signal);
}
