// An instructor's guide as a lesson. It adds written and practice questions, and the guide's own table.
import { asking, reply } from "../guide/checks.js";
import { sitLesson } from "../guide/lesson.js";
import { phrase } from "../guide/prose.js";
import { markTemplate } from "../guide/templates.js";
import { button, html } from "../shell/dom.js";
import { answerIn, fieldsFor, pose, writingBox } from "./fields.js";
import { labIn } from "./guide-lab.js";
import { practiceSeed } from "./student.js";

/**
 * @import {Checker, Desk} from "../guide/checks.js"
 * @import {Written} from "../guide/parse-check.js"
 * @import {Posed} from "../guide/templates.js"
 */

/**
 * @param {Written} check
 * @param {Desk} desk
 * @param {() => string} warning
 * @returns {Checker}
 */
function written({ question, model }, desk, warning) {
  const status = html("div", { role: "status", tabindex: -1 });
  const notice = html("p", { class: "notice", role: "alert" });
  let shown = false;
  function reveal() {
    [shown, compare.hidden] = [true, true];
    if (model) status.replaceChildren(reply("plain", "A model answer.", ...phrase(model)));
    desk.written(status);
    desk.respond(answerIn(form) || undefined);
    if (!desk.presenting) status.focus({ preventScroll: true });
  }
  function oninput() {
    desk.respond(answerIn(form) || undefined);
    notice.textContent = warning();
  }
  const compare = button("Show a model answer", reveal, { class: "link", hidden: !model });
  const box = writingBox(desk.work().response ?? "", false);
  const form = html("form", { class: "answer", oninput, hidden: desk.presenting }, box, compare);
  return {
    element: html("div", {}, asking("Question", question), form, status, notice),
    answered: () => shown || !model,
    reveal,
  };
}

/**
 * @param {[template: string, seed: number]} which
 * @param {Desk} desk
 * @returns {Checker}
 */
function practice(which, desk) {
  const [fields, status] = [html("div"), html("div", { role: "status", tabindex: -1 })];
  const submit = html("button", { type: "submit", hidden: true }, "Check");
  /** @type {Posed | undefined} */
  let posed;
  let solved = false;

  /** @param {string} response */
  function showFields(response) {
    const heading = html(
      "span",
      { class: "ask" },
      html("strong", { class: "label" }, "Question"),
      " ",
      posed?.text,
    );
    if (posed) fields.replaceChildren(fieldsFor(heading, posed, response, solved));
    submit.hidden = solved || desk.presenting;
  }
  function again() {
    solved = false;
    desk.respond(undefined);
    status.replaceChildren();
    showFields("");
    fields.querySelector("input")?.focus({ preventScroll: true });
  }
  /** @param {string} response Empty, to show a class the solution. */
  async function judge(response) {
    const judged = await markTemplate(...which, response).catch((/** @type {Error} */ error) => error);
    if (!form.isConnected) return;
    if (judged instanceof Error) return status.replaceChildren(reply("plain", "", judged.message));
    if (judged.problem) return status.replaceChildren(reply("plain", "", judged.problem));
    const hadFocus = form.contains(document.activeElement);
    solved = true;
    desk.respond(response || undefined);
    showFields(response);
    const key = `${judged.note} The answer is ${judged.key}.`;
    status.replaceChildren(
      judged.right
        ? reply("right", "Right.")
        : reply(response ? "wrong" : "plain", response && "Not quite.", key),
      ...judged.solution.split("\n").map((paragraph) => reply("plain", "", paragraph)),
      desk.presenting ? "" : button("Answer again", again, { class: "link" }),
    );
    if (hadFocus) status.focus({ preventScroll: true });
  }
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (answerIn(form)) judge(answerIn(form));
    else status.replaceChildren(reply("plain", "", "Give an answer first."));
  }
  const form = html("form", { class: "answer", onsubmit }, fields, submit);
  const saved = desk.work().response;
  pose(fields, which, desk, (question) => {
    posed = question;
    showFields(saved ?? "");
    if (saved) judge(saved);
  });
  return { element: html("div", {}, form, status), answered: () => solved, reveal: () => posed && judge("") };
}

/**
 * @param {import("../guide/parse.js").Guide} guide
 * @param {import("../guide/notebook.js").Keeper} [keeper]
 * @returns {import("../guide/step.js").Sitting}
 */
export function sitInstructorsLesson(guide, keeper) {
  const sitting = sitLesson(guide, keeper);
  return {
    ...sitting,
    lab: (lab) => labIn(lab, guide),
    checker(step, desk) {
      const { check } = step;
      if (check?.kind === "written") return written(check, desk, sitting.warning);
      if (check?.kind === "practice") return practice([check.template, practiceSeed("", step)], desk);
      return sitting.checker(step, desk);
    },
  };
}
