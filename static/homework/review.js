// Homework's last page: what is answered and what is blank, and Hand in.
import { LETTERS } from "../guide/checks.js";
import { phrase } from "../guide/prose.js";
import { askTemplate } from "../guide/templates.js";
import { button, html } from "../shell/dom.js";
import { saveFile } from "../shell/download.js";
import { confirmFirst } from "../widgets/question/confirm.js";
import { problemWith, RECHECK } from "./answers.js";
import { counted, describeSettings } from "./describe.js";
import { writeHandIn } from "./hand-in.js";
import { practiceSeed } from "./student.js";

/**
 * @import {Guide, Step} from "../guide/parse.js"
 * @import {Script} from "./sitting.js"
 */

const LONGEST_EXCERPT = 120;

/**
 * @param {Step} step
 * @param {Script} script
 */
async function doubtAbout(step, script) {
  const [{ check }, response] = [step, script.read(step)];
  if (!response) return "";
  const posed =
    check?.kind === "practice" &&
    (await askTemplate(check.template, practiceSeed(script.id, step)).catch(() => {}));
  const tolerance = check?.kind === "number" ? check : posed && !posed.options.length && posed;
  return (tolerance && (await problemWith(response.answer, tolerance))) || (response.recheck ? RECHECK : "");
}

/**
 * @param {Guide} guide
 * @param {Step} step
 * @param {Script} script
 */
function given(guide, step, script) {
  const [kind, response] = [step.check?.kind, script.read(step)];
  if (!response) return "Not answered";
  const option = step.check?.kind === "choice" && step.check.options[LETTERS.indexOf(response.answer)];
  if (option) return html("span", {}, `Your answer: ${response.answer}. `, ...phrase(option.text));
  const { answer } = response;
  const excerpt = answer.length > LONGEST_EXCERPT ? `${answer.slice(0, LONGEST_EXCERPT)}…` : answer;
  const onTheRun = kind === "goal" || kind === "number";
  const settings = onTheRun ? describeSettings(guide, guide.steps.indexOf(step), response) : "";
  return `Your answer: ${[excerpt, settings].filter(Boolean).join(", with ")}`;
}

/**
 * @param {Guide} guide
 * @param {Script} script
 * @param {{addressOf: (place: number) => string, leave: () => void, erase: () => void}} acts
 */
export function createReview(guide, script, { addressOf, leave, erase }) {
  const questions = guide.steps.filter(({ check }) => check);
  const rows = questions.map((step, index) => {
    const doubt = html("p", { class: "notice" });
    doubtAbout(step, script).then((words) => doubt.append(...(words ? [words] : [])));
    return html(
      "li",
      { "data-answered": String(Boolean(script.read(step))) },
      html("a", { href: addressOf(guide.steps.indexOf(step)) }, `${index + 1}. ${step.title}`),
      html("span", { class: "hint" }, counted(step.check?.marks ?? 0, "mark")),
      html("p", { class: "given" }, given(guide, step, script)),
      doubt,
    );
  });
  const answered = questions.filter(script.read).length;
  const done = html("p", { class: "done", role: "status", tabindex: -1 });

  function handIn() {
    const responses = Object.fromEntries(questions.map((step) => [step.key, script.read(step)]));
    const { name, text } = writeHandIn(guide, script.id, responses);
    saveFile(name, text, "text/plain");
    done.replaceChildren(
      html("strong", {}, "Now upload the file where your instructor asks. "),
      `It is in your downloads, as “${name}”. Nothing has been sent yet. `,
      "If you change an answer, hand in again and upload the new file.",
    );
    done.scrollIntoView({ block: "nearest" });
  }
  const consequence = `This removes the answers of “${script.id}” from this browser. A file that you saved is not affected.`;
  return [
    html(
      "p",
      {},
      html("strong", {}, `You have answered ${answered} of ${counted(questions.length, "question")}.`),
      answered < questions.length && " A blank gets no marks.",
    ),
    html("ol", { class: "answers" }, ...rows),
    html("p", { class: "notice", role: "alert" }, script.warning()),
    html(
      "p",
      { class: "buttons" },
      button("Hand in", handIn, { class: "primary" }),
      html("span", { class: "hint" }, "This saves one small file, for you to upload."),
    ),
    done,
    html("h2", {}, "On a shared computer"),
    html(
      "p",
      { class: "buttons" },
      button("Let another student start", leave, { class: "link" }),
      button("Remove my answers", () => confirmFirst("Remove my answers", consequence, erase), {
        class: "link",
      }),
    ),
  ];
}
