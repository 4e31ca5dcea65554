// The buttons that write a step, a question or a {name} into the draft.

import { pictureIn } from "../guide/lines.js";
import { named } from "../guide/numbers.js";
import { listTemplates } from "../guide/templates.js";
import { canBePicture } from "../homework/guide-lab.js";
import { button, html } from "../shell/dom.js";
import { shows } from "../shell/show.js";
import { openDialog } from "./dialog.js";
import { addStep, changePicture, pictureLine } from "./edits.js";
import * as examples from "./examples.js";
import { outline, placeAt } from "./outline.js";
import { openTableDialog } from "./table-dialog.js";

/** @import {Example, Seen} from "./examples.js" */

const KINDS = { MCQ: "One right option", MSQ: "Several right options", NAT: "A number" };

/**
 * @param {import("./editor.js").Editor} editor
 * @param {{seen: () => Promise<Seen | undefined>, tell: (message: string) => void}} desk `seen` is the picture of the
 *   step under the cursor, once it is finished.
 */
export function createInserts(editor, { seen, tell }) {
  function currentStep() {
    const { steps } = outline(editor.text());
    return /** @type {import("./outline.js").Part | undefined} */ (
      steps[placeAt(steps, editor.selection().head)]
    );
  }

  /**
   * A step has one question, so a second goes in a new step with the same picture.
   * @param {Example} example
   */
  function ask(example) {
    const [step, text, isPractice] = [currentStep(), examples.written(example), example.kind === "Practice"];
    const picture = step?.picture && !isPractice ? pictureIn(step.picture) : undefined;
    const [kind, name] = example.needs?.split(":") ?? [];
    if (picture && example.needs && !shows(picture.show, /** @type {"readout"} */ (kind), { name }))
      picture.show.push(example.needs);
    const select = isPractice ? "" : example.question;
    if (!step || step.question || (step.picture && isPractice)) {
      const added = addStep(
        editor.text(),
        `${example.kind} question`,
        [picture && pictureLine(picture), text],
        step,
      );
      return editor.apply(isPractice ? added : { ...added, select });
    }
    const shown = step.picture && picture && example.needs ? [changePicture(step.picture, picture)] : [];
    editor.apply(...shown, { from: step.to, to: step.to, insert: `\n\n${text}`, select });
  }

  async function askGoal() {
    const picture = await seen();
    const example = picture && examples.goalExample(picture);
    if (example) ask(example);
    else
      tell(
        "A goal needs a picture with a slider. Put the cursor in a step that has one, or press Step to add one.",
      );
  }

  /**
   * @param {string} title
   * @param {string} about
   */
  function openList(title, about) {
    const list = html("div", { class: "stack" }, "Waiting for Python…");
    const dialog = openDialog(title, html("p", {}, about), list);
    return {
      list,
      /**
       * @param {(HTMLElement | string)[]} label
       * @param {() => void} act
       */
      option(label, act) {
        const onclick = () => {
          dialog.close();
          act();
        };
        return html("button", { type: "button", class: "list-choice", onclick }, ...label);
      },
    };
  }

  function chooseStep() {
    const { list, option } = openList(
      "Add a step",
      "A step has some words, at most one picture, and at most one question.",
    );
    const step = currentStep();
    /** @param {string} [picture] */
    const add = (picture) =>
      editor.apply(addStep(editor.text(), "New step", [examples.PLACEHOLDERS.step, picture], step));
    const labs = site.labs.filter(canBePicture).map(({ id, title }) => html("a", { href: `#/${id}` }, title));
    list.replaceChildren(
      ...(step?.picture
        ? [option(["With the same picture as this step"], () => add(step.picture?.text))]
        : []),
      option(["With words only"], add),
      html("h3", {}, "With a picture from a lab"),
      html("p", {}, "Open a lab, set it up as you like, and press “Add to my guide” at the top."),
      html("div", { class: "in-columns" }, ...labs),
    );
  }

  async function choosePractice() {
    const { list, option } = openList(
      "Add a practice question",
      "Each student gets their own version. These are examples.",
    );
    try {
      const templates = await listTemplates();
      const topics = [...new Set(templates.map(({ topic }) => topic))].map((topic) => {
        const options = templates
          .filter((each) => each.topic === topic)
          .map(({ name, kind, example }) =>
            option([example, html("small", {}, KINDS[kind])], () => ask(examples.practiceExample(name))),
          );
        return html("details", { class: "stack" }, html("summary", {}, topic), ...options);
      });
      list.replaceChildren(...topics);
    } catch (error) {
      list.replaceChildren(/** @type {Error} */ (error).message);
    }
  }

  async function chooseValue() {
    const about =
      "Use one in your words, in an Answer or in a When. It stands for the value on each student’s own screen.";
    const { list, option } = openList("Insert a value from the picture", about);
    const picture = await seen();
    if (!picture)
      return list.replaceChildren("This step has no picture, or has a mistake. Put the cursor in another.");
    const { lab, values, readouts } = picture;
    /**
     * @param {string} name
     * @param {string} label
     */
    const value = (name, label) =>
      option(
        [
          `${label}: `,
          html("b", {}, named(name, lab, values, readouts).text),
          html("small", {}, `{${name}}`),
        ],
        () => {
          const { from, to } = editor.selection();
          editor.apply({ from, to, insert: `{${name}}`, select: "" });
        },
      );
    const controls = examples
      .controlsInUse(lab, values)
      .filter(({ kind }) => kind !== "pick" && kind !== "seed");
    list.replaceChildren(
      html("h3", {}, "Results"),
      html("div", { class: "in-columns" }, ...readouts.map(({ name, label }) => value(name, label))),
      html("h3", {}, "Controls"),
      html(
        "div",
        { class: "in-columns" },
        ...controls.map((each) => value(examples.controlName(each, readouts), each.label)),
      ),
    );
  }

  /** @type {[label: string, about: string, act: () => unknown][]} */
  const buttons = [
    ["Step", "A new step", chooseStep],
    ["Choice", "A question with options", () => ask(examples.choiceExample())],
    ["Number", "A question whose answer is a number", async () => ask(examples.numberExample(await seen()))],
    ["Goal", "Something to reach with the controls", askGoal],
    ["Practice", "A question from the site’s bank", choosePractice],
    ["Written", "A question that you mark by hand", () => ask(examples.writtenExample())],
    ["Value", "A number from the picture", chooseValue],
    ["Table", "Your own data", () => openTableDialog(editor, { seen, tell })],
  ];
  return html(
    "div",
    { class: "buttons bar", role: "group", "aria-label": "Add" },
    html("span", {}, "Add"),
    ...buttons.map(([label, title, act]) => button(label, act, { title })),
  );
}
