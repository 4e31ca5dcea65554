// Opens whatever the address names.
import { python } from "./python/client.js";
import { keepAddressOnLeaving, readAddress } from "./shell/address.js";
import { fetchBehind } from "./shell/background.js";
import { followLinks } from "./shell/links.js";
import { createMasthead } from "./shell/masthead.js";
import { createScreen, screenName } from "./shell/screens.js";
import { applyTheme } from "./shell/theme.js";

/**
 * @typedef {object} Screen A lab, a guide or a page of text. It stays while the address changes within it.
 * @property {string} title
 * @property {() => import("./shell/lab-page.js").LabPage | undefined} page The lab that is open in it.
 * @property {(address: import("./shell/address.js").Address) => void} open
 * @property {() => void} close
 */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const masthead = createMasthead(/** @type {HTMLElement} */ (document.getElementById("masthead")));
/** @type {{name: string, screen: Screen} | undefined} */
let current;
let everLive = false;

function route() {
  const address = readAddress(location.hash);
  const { path, modes } = address;
  const lab = site.labs.find(({ id }) => id === path);
  const name = screenName(path);
  // A new address ends neither a lecture on the full screen nor an embedding.
  const looks = document.documentElement.classList;
  modes.present ||= looks.contains("present") && Boolean(document.fullscreenElement);
  modes.embed ||= looks.contains("embed");
  main.dataset.state = "loading";
  fetchBehind(location.hash);
  if (name !== current?.name) {
    current?.screen.close();
    main.dataset.lab = lab?.id ?? "";
    masthead.show(lab);
    const screen = createScreen(name, main, masthead.tools);
    document.title = screen.title ? `${screen.title} · Resampling Lab` : "Resampling Lab";
    current = { name, screen };
  }
  current.screen.open(address);
}

// boot.js has already told the reader why, if the site cannot run here.
if (window.shellAwaited) {
  window.shellAwaited = false;
  applyTheme();
  python.addEventListener("change", () => {
    main.dataset.python = python.state;
    if (python.state !== "ready" || everLive) return;
    everLive = true;
    import("./offline/register.js")
      .then(({ keepForOffline }) => keepForOffline(main, masthead.status))
      .catch(console.warn);
  });
  keepAddressOnLeaving();
  followLinks(() => current?.screen.page());
  addEventListener("hashchange", () => {
    main.focus({ preventScroll: true });
    route();
    scrollTo(0, 0);
  });
  route();
}
