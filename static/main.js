// Opens whatever the address names.
import { addLectureTools, leaveLecture } from "./lecture/tools.js";
import { python } from "./python/client.js";
import { keepAddressOnLeaving, readAddress } from "./shell/address.js";
import { html } from "./shell/dom.js";
import { LabPage } from "./shell/lab-page.js";
import { loadPage } from "./shell/lesson.js";
import { createMasthead } from "./shell/masthead.js";
import { quoted } from "./shell/settings.js";
import { applyTheme } from "./shell/theme.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const masthead = createMasthead(/** @type {HTMLElement} */ (document.getElementById("masthead")));
/** @type {LabPage | undefined} */
let page;
let everLive = false;

/** @param {string} path */
async function openText(path) {
  const known = Object.hasOwn(site.pages, path);
  const text = html("div", { class: known && path ? `prose page-${path}` : "home" });
  const apology = `There is no lab called ${quoted(path)}, so this is the home page.`;
  main.replaceChildren(...(known ? [] : [html("p", { class: "notice", role: "alert" }, apology)]), text);
  await loadPage(text, site.pages[known ? path : ""]);
  if (text.isConnected) main.dataset.state = "ready";
}

function route() {
  const { path, parameters, modes } = readAddress(location.hash);
  const lab = site.labs.find(({ id }) => id === path);
  // Following a link ends neither a lecture on the full screen nor an embedding.
  modes.present ||= Boolean(page?.modes.present && document.fullscreenElement);
  modes.embed ||= Boolean(page?.modes.embed);
  main.dataset.state = "loading";
  if (!lab || lab !== page?.lab) {
    page?.close();
    page = lab && new LabPage(lab, main);
    main.dataset.lab = lab?.id ?? "";
    document.title = lab ? `${lab.title} · Resampling Lab` : "Resampling Lab";
    masthead.show(lab);
    if (page) addLectureTools(page, masthead.tools);
  }
  if (page) page.open(parameters, modes);
  else {
    leaveLecture(masthead.tools);
    openText(path);
  }
}

// boot.js has already told the reader why, if the site cannot run here.
if (window.earlyWorker) {
  applyTheme();
  python.addEventListener("change", () => {
    main.dataset.python = python.state;
    if (python.state !== "ready" || everLive) return;
    everLive = true;
    import("./offline/register.js")
      .then(({ keepForOffline }) => keepForOffline(main, masthead.status))
      .catch(console.warn);
  });
  python.start();
  keepAddressOnLeaving();
  addEventListener("hashchange", () => {
    route();
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  });
  route();
}
