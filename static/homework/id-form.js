// Asks who is doing the homework, and lets a mistyped ID be corrected.
import { paragraphs } from "../guide/prose.js";
import { button, html } from "../shell/dom.js";
import { counted } from "./describe.js";
import { LIMITS } from "./limits.js";
import { normalId } from "./student.js";

/**
 * @param {import("../guide/parse.js").Guide} guide
 * @param {ReturnType<typeof import("./workbook.js").openWorkbook>} workbook
 * @param {string} current The ID in use, or "".
 * @param {(id: string) => void} begin
 */
export function createIdForm(guide, workbook, current, begin) {
  const checks = guide.steps.flatMap(({ check }) => check ?? []);
  const box = html("input", {
    ...{ type: "text", id: "student-id", name: "id", value: current, maxlength: LIMITS.id },
    ...{ autocomplete: "off", autocapitalize: "off", spellcheck: "false", "aria-describedby": "id-hint" },
  });
  const notice = html("p", { class: "notice", role: "alert" });
  const whose = html("div", { class: "buttons", role: "group", "aria-label": "Whose answers" });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const id = box.value.trim();
    if (!normalId(id)) notice.textContent = "Type your ID first.";
    else if (!current || normalId(id) === normalId(current) || !workbook.answered(current)) begin(id);
    else askWhose(id);
  }
  /** @param {string} id */
  function askWhose(id) {
    const correct = () => {
      workbook.correct(current, id);
      begin(id);
    };
    notice.textContent = `“${current}” has ${counted(workbook.answered(current), "answer")} here. Is that your work?`;
    whose.replaceChildren(
      button("Yes, I mistyped my ID: move my answers", correct),
      button("No, I am another student", () => begin(id)),
    );
    whose.querySelector("button")?.focus();
  }
  function oninput() {
    notice.replaceChildren();
    whose.replaceChildren();
  }

  const total = checks.reduce((sum, { marks }) => sum + marks, 0);
  const others = workbook.students().filter((id) => workbook.answered(id));
  const resume = (/** @type {string} */ id) =>
    button(`${id}: ${workbook.answered(id)} of ${checks.length} answered`, () => begin(id));
  return [
    html("div", { class: "summary" }, ...paragraphs(guide.summary)),
    html(
      "p",
      {},
      `This homework has ${counted(checks.length, "question")}, for ${counted(total, "mark")}. `,
      "You can change any answer. At the end you save one file, and upload it where your instructor asks.",
    ),
    html(
      "form",
      { onsubmit, oninput },
      html("label", { for: "student-id" }, "Your student ID"),
      html(
        "p",
        { class: "buttons" },
        box,
        html("button", { type: "submit", class: "primary" }, current ? "Go on" : "Start"),
      ),
      html(
        "p",
        { class: "hint", id: "id-hint" },
        "Your ID decides your numbers. Capitals and spaces do not matter.",
      ),
      notice,
      whose,
    ),
    html("p", { class: "notice", role: "alert" }, workbook.scriptOf(current).warning()),
    others.length > 0 && html("h2", {}, "Work saved in this browser"),
    html("div", { class: "buttons" }, ...others.map(resume)),
  ];
}
