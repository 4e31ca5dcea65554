// A question of homework. It records each change at once, and never says whether an answer is right.
import { matchNumber } from "../guide/checks.js";
import { phrase } from "../guide/prose.js";
import { button, html, setText } from "../shell/dom.js";
import { toText } from "../shell/settings.js";
import { counted, describeSettings } from "./describe.js";
import { answerIn, fieldsFor, pose, writingBox } from "./fields.js";
import { controlsOf, practiceSeed } from "./student.js";

/**
 * @import {Checker, Desk} from "../guide/checks.js"
 * @import {Check, Guide} from "../guide/parse.js"
 * @import {Script} from "./sitting.js"
 */

export const RECHECK = "You gave this answer under another ID, which had other numbers. Check it.";

/**
 * Why a typed number cannot be read, or "".
 * @param {string} typed
 * @param {{within: number, rate: boolean}} tolerance
 */
export async function problemWith(typed, tolerance) {
  // Words are named at once, since Python may take many seconds to start. An e can be an exponent.
  const { problem } = /(?!e)\p{L}/iu.test(typed)
    ? { problem: "Type one number, with no words or units." }
    : await matchNumber(typed, [], tolerance).catch(() => ({ problem: "" }));
  return problem && `This cannot be read as a number, so it would get no marks. ${problem}`;
}

/**
 * @param {Guide} guide
 * @param {number} place
 * @param {Check} check
 * @param {Script} script
 * @param {Desk} desk
 * @returns {Checker}
 */
export function createAnswer(guide, place, check, script, desk) {
  const step = guide.steps[place];
  const locked = Boolean(script.readOnly);
  const saved = () => script.read(step);
  /** @type {{within: number, rate: boolean} | undefined} */
  let tolerance = check.kind === "number" ? check : undefined;

  function onScreen() {
    const page = desk.page();
    const controls = page ? controlsOf(step, page.lab).filter(({ name }) => page.chosen[name] !== null) : [];
    return Object.fromEntries(
      controls.map((setting) => [setting.name, toText(setting, page?.chosen[setting.name])]),
    );
  }
  function record() {
    const answer = answerIn(form);
    script.write(step, answer || check.kind === "goal" ? { answer, settings: onScreen() } : undefined);
    show();
  }
  /** @param {() => void} act Its button goes, so the keyboard moves to the line that reports the result. */
  const thenReport = (act) => () => {
    act();
    status.focus({ preventScroll: true });
  };
  function clear() {
    script.write(step, undefined);
    for (const input of form.querySelectorAll("input"))
      Object.assign(input, input.type === "text" ? { value: "" } : { checked: false });
    show();
  }
  function bringBack() {
    fields.querySelector("textarea")?.setRangeText(script.earlier?.(step) ?? "");
    record();
  }

  const fields = html("div");
  const status = html("p", { class: "saved", role: "status", tabindex: -1 });
  const problem = html("p", { class: "notice", role: "status" });
  const warning = html("p", { class: "notice", role: "alert" });
  const keep = button("", thenReport(record), { class: "link" });
  const remove = button("Clear", thenReport(clear), { class: "link" });
  const earlier = button("This question was reworded. Bring back my answer", thenReport(bringBack), {
    class: "link",
  });
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  const form = html("form", { class: "answer", oninput: record, onsubmit }, fields);

  async function checkNumber() {
    const typed = saved()?.answer;
    const words = typed && tolerance ? await problemWith(typed, tolerance) : "";
    if (typed === saved()?.answer) setText(problem, words || (saved()?.recheck ? RECHECK : ""));
  }

  function show() {
    const response = saved();
    const onTheRun = check.kind === "goal" || check.kind === "number";
    const settings = response && onTheRun ? describeSettings(guide, place, response) : "";
    const moved = settings && settings !== describeSettings(guide, place, { settings: onScreen() });
    const word = script.warning() || locked ? "Recorded" : "Saved";
    const blank =
      check.kind === "goal" && !locked ? "Move the controls. Where you leave them is your answer." : "";
    const kept = check.kind === "goal" ? `${word} as your answer: ` : `${word}, with `;
    setText(
      status,
      response ? (settings ? `${kept}${settings}.` : `${word}.`) : blank || "Not answered yet.",
    );
    setText(keep, response?.recheck ? "I have checked it" : "Use the settings on screen");
    keep.hidden = locked || !(response ? moved || response.recheck : check.kind === "goal");
    remove.hidden = locked || !response || check.kind === "written";
    earlier.hidden = Boolean(response) || check.kind !== "written" || !script.earlier?.(step);
    setText(warning, script.warning());
    checkNumber();
  }

  /** @param {(Node | string)[]} words */
  function heading(...words) {
    const number = guide.steps.slice(0, place + 1).filter((each) => each.check).length;
    const label = html("strong", { class: "label" }, `Question ${number}`);
    const marks = html("span", { class: "marks" }, `(${counted(check.marks, "mark")})`);
    return html("span", { class: "ask", id: "ask" }, label, " ", ...words, " ", marks);
  }
  const answer = saved()?.answer ?? "";
  if (check.kind === "practice")
    pose(fields, [check.template, practiceSeed(script.id, step)], desk, (posed) => {
      fields.replaceChildren(fieldsFor(heading(posed.text), posed, answer, locked));
      tolerance = posed.options.length ? undefined : posed;
      checkNumber();
    });
  else {
    const question = heading(...phrase(check.question));
    const options =
      check.kind === "choice" ? check.options.map(({ text }) => html("span", {}, ...phrase(text))) : [];
    if (check.kind === "goal") fields.append(question);
    else if (check.kind === "written") fields.append(question, writingBox(answer, locked));
    else
      fields.append(fieldsFor(question, { within: 0, rate: false, ...tolerance, options }, answer, locked));
  }
  show();

  const state = html("div", { class: "state", hidden: desk.presenting }, status, keep, remove, earlier);
  return {
    element: html("div", {}, form, problem, state, warning),
    // There is nothing for a class to wait for.
    answered: () => true,
    reveal() {},
    moved: check.kind === "goal" ? record : show,
  };
}
