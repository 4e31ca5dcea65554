// For the front of the class: Predict first, Pin, Share and Present. Each lives in the address.
import { button, html, setText } from "../shell/dom.js";
import { restyle } from "../shell/theme.js";
import { listenForKeys, showKeys } from "./keys.js";

const root = document.documentElement;

/** @param {Record<string, boolean>} looks */
function wear(looks) {
  const before = root.className;
  for (const [name, on] of Object.entries(looks)) root.classList.toggle(name, on);
  if (!looks.present && document.fullscreenElement) document.exitFullscreen();
  if (root.className !== before) restyle();
}

/** @param {HTMLElement} bar */
export function leaveLecture(bar) {
  bar.replaceChildren();
  wear({ present: false, embed: false, concealed: false });
}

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
      // Where full screen is refused, the large type still helps.
      if (modes.present) root.requestFullscreen?.().catch(() => {});
    },
  };
  const quiet = { class: "quiet" };
  const toggles = {
    predict: button("Predict first", acts.predict, quiet),
    pin: button("Pin", acts.pin, { ...quiet, title: "Keep this run as a ghost, to compare with the next" }),
    present: button("Present", acts.present, quiet),
  };
  const share = button("Share", async () => (await import("./share.js")).openShare(page), quiet);
  const help = button("Keys (?)", showKeys, quiet);
  bar.replaceChildren(toggles.predict, toggles.pin, share, toggles.present, help);

  const reveal = button("Reveal", acts.reveal, { class: "primary" });
  const prompt = html("p", { class: "caption" }, "Predict first: what do you expect, and why?");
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
  const leftFullScreen = () =>
    !document.fullscreenElement && modes.present && page.setModes({ present: false });
  document.addEventListener("fullscreenchange", leftFullScreen, { signal });
  listenForKeys(page, acts);
}
