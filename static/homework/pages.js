// The pages of an instructor's guide: a lesson's steps, or homework's ID, steps and review.
import { createPlayer } from "../guide/player.js";
import { fillScreen } from "../lecture/looks.js";
import { goTo, toAddress } from "../shell/address.js";
import { button, html } from "../shell/dom.js";
import { recall, remember } from "../shell/storage.js";
import { fingerprint } from "./fingerprint.js";
import { createIdForm } from "./id-form.js";
import { sitInstructorsLesson } from "./lesson.js";
import { createReview } from "./review.js";
import { createSheet } from "./sheet.js";
import { scriptInMemory, sitHomework } from "./sitting.js";
import { openWorkbook } from "./workbook.js";
import { isOurs } from "./worksheets.js";

/**
 * @import {Screen} from "../main.js"
 * @import {Address} from "../shell/address.js"
 * @typedef {[name: string, create: () => Screen & {refresh?: () => void}]} Page It stays while its name does.
 */

const NOT_OURS = "Resampling Lab did not write this guide.";
const MASTER =
  "This is the instructor's master copy, which holds the answers. " +
  "Give students the student's copy instead. It is shown here as they would see it.";
const [REVIEW, ID] = ["hand-in", "id"];

/**
 * @param {import("../guide/parse.js").Guide} guide
 * @param {import("./sources.js").Source} source
 * @param {{name: string, query: [string, string][]}} route
 * @param {HTMLElement} main
 * @param {HTMLElement} tools
 */
export function createPages(guide, source, { name, query }, main, tools) {
  const workbook = openWorkbook(guide);
  workbook.probe();
  // For the tab alone, so that the next student at this computer is asked.
  const idKey = `student-1:${fingerprint(guide.title)}`;
  const currentId = () => String(recall("sessionStorage", idKey) ?? "");
  const author = isOurs(source.markdown) ? "" : NOT_OURS;
  let lastPlace = 0;

  /**
   * @param {number | string} page A step from 0, or a page's name.
   * @param {Partial<Address["modes"]>} modes
   */
  const addressOf = (page, modes = {}) =>
    toAddress(`learn/${name}/${typeof page === "number" ? page + 1 : page}`, query, modes);

  /** @param {string} id */
  const byline = (id) =>
    html(
      "div",
      { class: "byline" },
      source.fromMaster && html("p", { class: "notice" }, MASTER),
      source.note && html("p", { class: "notice" }, source.note),
      author,
      id &&
        html("span", {}, " ", html("a", { href: addressOf(ID), title: "Change the ID" }, `Your ID: ${id}`)),
    );

  /**
   * @param {string} id
   * @param {number | string} page
   */
  function become(id, page) {
    remember("sessionStorage", idKey, id);
    // Safari deletes storage that is not persistent after seven idle days.
    if (id) navigator.storage?.persist().catch(console.warn);
    goTo(addressOf(page));
  }

  function playLesson() {
    const [own, forClass] = [
      sitInstructorsLesson(guide, workbook.keeper()),
      () => sitInstructorsLesson(guide),
    ];
    const selfContained = Boolean(guide.table);
    return createPlayer({ name, own, forClass, addressOf, byline: byline(""), selfContained }, main, tools);
  }

  /** @param {string} id */
  const playHomework = (id) =>
    createPlayer(
      {
        ...{ name, addressOf, byline: byline(id), selfContained: true },
        own: id ? sitHomework(guide, workbook.scriptOf(id)) : undefined,
        forClass: () => sitHomework(guide, scriptInMemory("")),
        onward: html("a", { class: "button primary", href: addressOf(REVIEW) }, "Review"),
        tool: button("My answers", () => goTo(addressOf(REVIEW)), { class: "quiet", hidden: !id }),
      },
      main,
      tools,
    );

  /**
   * @param {string} id
   * @param {number | string} next
   */
  function askForId(id, next) {
    function present() {
      goTo(addressOf(0, { present: true }));
      fillScreen();
    }
    tools.replaceChildren(button("Present", present, { class: "quiet for-class" }));
    const form = createIdForm(guide, workbook, id, (typed) => become(typed, next));
    return createSheet(main, guide.title, byline(""), ...form);
  }

  /** @param {string} id */
  function review(id) {
    const leave = () => become("", 0);
    function erase() {
      workbook.erase(id);
      leave();
    }
    const content = createReview(guide, workbook.scriptOf(id), { addressOf, leave, erase });
    return createSheet(main, guide.title, byline(id), ...content);
  }

  return {
    /**
     * @param {Address} address
     * @returns {Page}
     */
    at({ path, modes }) {
      if (guide.use === "lesson") return ["steps", playLesson];
      const [page = "1", id] = [path.split("/")[2], currentId()];
      const isStep = page !== REVIEW && page !== ID;
      if (isStep) lastPlace = guide.steps[Number(page) - 1] ? Number(page) - 1 : 0;
      if (isStep && (id || modes.present)) return [`steps ${id}`, () => playHomework(id)];
      if (page === REVIEW && id) return [`review ${id}`, () => review(id)];
      return [`id ${id} ${page}`, () => askForId(id, page === REVIEW ? REVIEW : lastPlace)];
    },

    /**
     * Whether another tab has changed an answer that the page at this address shows.
     * @param {StorageEvent} event
     * @param {Address} address
     */
    isOutdatedBy(event, { path }) {
      const page = path.split("/")[2] ?? "1";
      const shown = page === REVIEW ? guide.steps : [guide.steps[Number(page) - 1] ?? []].flat();
      return workbook.isChangedBy(event, guide.use === "lesson" ? "" : currentId(), shown);
    },
  };
}
