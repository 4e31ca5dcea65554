// "Hand out": tries the keys, has the master saved, and then gives a link, a file and a file for the published site.
import { guideLink } from "../homework/link.js";
import { studentCopy } from "../homework/student-copy.js";
import { qrCode } from "../lecture/qr-code.js";
import { runOf } from "../mark/runs.js";
import { fullAddress } from "../shell/address.js";
import { button, copyButton, html } from "../shell/dom.js";
import { openDialog } from "./dialog.js";
import { fileNames, saveGuide } from "./files.js";
import { examine, listMistakes } from "./mistakes.js";
import { TABLE_TRAVELS } from "./table.js";
import { tryKeys } from "./try-keys.js";
import { findFixedKeys, findPlaceholders } from "./unready.js";
import { viewOf } from "./view.js";

/** @import {Guide, Mistake} from "../guide/parse.js" */

// Longer addresses are often cut short by email, and by the address boxes of course systems.
const SAFE_LINK = 2000;
const TRIAL_IDS = ["student1", "student2", "student3", "student4", "student5"];

/** @param {string} name */
const code = (name) => html("code", {}, name);

/**
 * @param {string} title
 * @param {import("../shell/dom.js").Child[]} parts
 */
const section = (title, ...parts) => html("section", { class: "stack" }, html("h3", {}, title), ...parts);

/** @param {string} markdown */
function asLink(markdown) {
  try {
    const link = fullAddress(guideLink(markdown));
    const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    return [
      isLocal &&
        html("p", { class: "notice" }, "This link works only on this computer. Make it on a published site."),
      html("textarea", { readonly: true, rows: 2, "aria-label": "Link" }, link),
      html(
        "div",
        { class: "buttons" },
        copyButton("Copy link", () => link),
        html("a", { class: "button", href: link, target: "_blank" }, "Try it in a new tab"),
      ),
      link.length > SAFE_LINK &&
        html(
          "p",
          { class: "hint" },
          "Email may cut a link this long. Post it on your course page, and try it there.",
        ),
      html("div", { class: "qr" }, qrCode(link)),
    ];
  } catch (error) {
    return [html("p", { class: "notice" }, /** @type {Error} */ (error).message)];
  }
}

/**
 * @param {string} markdown
 * @param {Guide} guide
 */
function threeWays(markdown, { table }) {
  const { student, published } = fileNames(markdown);
  /** @param {string} name */
  const save = (name) => () => saveGuide(name, studentCopy(markdown));
  const file = section(
    "As a file",
    html("p", {}, "Students open ", code(student), " at ", code(fullAddress("#/learn/open")), "."),
    button("Save the students’ file", save(student)),
  );
  const onSite = section(
    "On your own copy of this site",
    html(
      "p",
      {},
      "Upload it as ",
      code(`guides/${published}.md`),
      ", beside index.html. It then opens at ",
      code(`#/learn/${published}`),
      ".",
    ),
    button("Save the file for the site", save(`${published}.md`)),
  );
  return [
    table &&
      html("p", { class: "notice" }, `The table ${table.name} travels with the guide. ${TABLE_TRAVELS}`),
    html(
      "div",
      { class: "share" },
      section("As a link", ...asLink(markdown)),
      html("div", { class: "stack" }, file, onSite),
    ),
  ].filter((part) => part !== undefined);
}

/**
 * Students get nothing until the master is saved, since without it their work cannot be marked.
 * @param {string} markdown
 * @param {Guide} guide
 */
function asHomework(markdown, guide) {
  const { master } = fileNames(markdown);
  const ways = html("div", { class: "stack" }, html("p", { class: "hint" }, "Save the master copy first."));
  const saveMaster = () => {
    saveGuide(master, markdown);
    saveButton.classList.remove("primary");
    ways.replaceChildren(
      html("p", {}, "Use any one of these. None holds an answer."),
      ...threeWays(markdown, guide),
    );
  };
  const saveButton = button("Save the master copy", saveMaster, { class: "primary" });
  const limits =
    "A student can run the same Python as this site, and so work out any number. This suits homework, and not an invigilated exam.";
  const keep =
    " has the answers, and you need it for marking. Never give it to students. You can correct its answers and marks later.";
  return [
    html("p", {}, limits),
    section("1. Keep the master copy", html("p", {}, code(master), keep), saveButton),
    section("2. Give students their copy", ways),
    section(
      "3. Collect their files",
      html(
        "p",
        {},
        "Each student presses “Hand in”, and uploads the file to your course system. Then open ",
        html("a", { href: "#/mark" }, "Mark homework"),
        ".",
      ),
    ),
  ];
}

/**
 * @param {string} markdown
 * @param {{goTo: (line: number) => void, found: (mistakes: Mistake[]) => void, seen: () => Promise<unknown>}} desk
 */
export async function openHandOut(markdown, desk) {
  const body = html("div", { class: "stack hand-out" });
  const dialog = openDialog("Hand out", body);
  /** @param {Mistake[]} mistakes */
  const listed = (mistakes) =>
    listMistakes(mistakes, (line) => {
      dialog.close();
      desk.goTo(line);
    });
  const { guide, mistakes } = examine(markdown);
  if (guide) mistakes.push(...findFixedKeys(guide, site.labs), ...findPlaceholders(markdown));
  if (!guide || mistakes.length) return body.append(html("p", {}, "Correct this first:"), listed(mistakes));
  if (guide.use === "lesson") {
    const about =
      "This is a lesson: it holds its answers, and students hand nothing in. To collect marks, set it to Homework.";
    return body.append(html("p", {}, about), ...threeWays(markdown, guide));
  }

  const trying = new AbortController();
  /** @param {string} outcome */
  const goOn = (outcome) => {
    trying.abort();
    body.replaceChildren(html("p", { role: "status" }, outcome), ...asHomework(markdown, guide));
    body.querySelector("button")?.focus();
  };
  dialog.addEventListener("close", () => trying.abort());
  const bar = html("progress", { value: 0, "aria-label": "Progress" });
  const skip = button("Skip this check", () => goOn("The answers were not tried."));
  const status = html("p", { role: "status" }, `Trying your answers for ${TRIAL_IDS.length} students…`);
  body.append(status, bar, skip);
  try {
    /** @type {import("./try-keys.js").Trial["run"]} */
    const run = (lab, values) => runOf({ lab, values }, guide.table, trying.signal);
    /** @type {typeof viewOf} */
    const view = (lab, values) => {
      trying.signal.throwIfAborted();
      return viewOf(lab, values);
    };
    const trial = { ids: TRIAL_IDS, labs: site.labs, run, view };
    await desk.seen();
    const { faults, untried } = await tryKeys(guide, trial, (share) =>
      bar.setAttribute("value", String(share)),
    );
    if (trying.signal.aborted) return;
    const rest = untried.length
      ? ` A goal with no “Show me” may be out of reach: see line ${untried.join(", ")}.`
      : "";
    if (!faults.length)
      return goOn(
        `✓ The answers were tried for ${TRIAL_IDS.length} students, and no fault was found.${rest}`,
      );
    desk.found(faults);
    const anyway = button("Hand out anyway", () => goOn("Some questions may be marked wrongly."));
    body.replaceChildren(
      html("p", { role: "alert" }, "These questions would not work for every student:"),
      listed(faults),
      anyway,
    );
  } catch (error) {
    if (trying.signal.aborted) return;
    bar.remove();
    status.textContent = `The answers could not be tried. ${/** @type {Error} */ (error).message}`;
  }
}
