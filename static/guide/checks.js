// The checks of a lesson, which give their verdicts at once: a choice, a goal, a number and code.
import { python } from "../python/client.js";
import { button, html } from "../shell/dom.js";
import { brief } from "../shell/wire.js";
import { LONGEST_RESPONSE } from "../widgets/question/progress-file.js";
import { matchKey, plainNumber } from "./number-key.js";
import { phrase } from "./prose.js";

/**
 * @import {Check, Choice, Code, Goal, Sum} from "./parse-check.js"
 *
 * @typedef {object} Desk What a check may ask of its step.
 * @property {boolean} presenting
 * @property {() => import("./picture.js").Work} work
 * @property {(response: string | undefined) => void} respond Draws the answer. Undefined takes it back.
 * @property {(settings: [string, string][]) => void} set
 * @property {(met: boolean) => void} judge
 * @property {(at?: [string, string][]) => Promise<import("./numbers.js").Find>} settled The numbers, once they are final.
 * @property {() => import("../shell/lab-page.js").LabPage | undefined} page
 * @property {(view: Promise<string | undefined>) => void} draw For a check that brings a finished picture.
 * @property {(element: HTMLElement) => void} written Fills in the quotes and terms of new text.
 * @property {ReturnType<typeof import("./workshop/index.js").createWorkshop>["open"]} openEditor
 *
 * @typedef {object} Checker
 * @property {HTMLElement} element
 * @property {() => boolean} answered
 * @property {() => void} reveal
 * @property {(lookUp: import("./expression.js").LookUp) => void} [update] Called with each final picture.
 * @property {() => void} [moved] Called when the student has changed a setting.
 */

export const LETTERS = "ABCDEFGH";
const [SHOWN, PASSED] = ["shown", "passed"];
const NO_KEY = "The answer cannot be worked out for this picture. Tell the guide's author.";

/**
 * @param {string} label
 * @param {string} question
 */
export const asking = (label, question) =>
  html("p", { class: "ask", id: "ask" }, html("strong", { class: "label" }, label), " ", ...phrase(question));

/**
 * @param {"right" | "wrong" | "plain"} tone
 * @param {string} verdict
 * @param {(Node | string)[]} words
 */
export const reply = (tone, verdict, ...words) =>
  html("p", { class: `reply ${tone}` }, verdict && html("strong", {}, verdict, " "), ...words);

/**
 * @param {Choice} check
 * @param {Desk} desk
 * @returns {Checker}
 */
function choice({ question, options }, desk) {
  const key = options.findIndex(({ right }) => right);
  const status = html("div", { role: "status", tabindex: -1 });
  const chosen = () => [...LETTERS.slice(0, options.length)].indexOf(desk.work().response ?? "");
  let vote = -1;

  /** @param {number} index Below 0, to choose again. */
  function commit(index) {
    desk.respond(LETTERS[index]);
    show();
    if (!desk.presenting) (index < 0 ? buttons[0] : status).focus({ preventScroll: true });
  }
  /** @param {number} index */
  function press(index) {
    if (chosen() >= 0) return;
    // A class's vote is only marked: the answer waits for Reveal.
    vote = index;
    if (desk.presenting) show();
    else commit(index);
  }
  const buttons = options.map(({ text }, index) =>
    button(html("span", {}, ...phrase(text)), () => press(index), { "data-letter": LETTERS[index] }),
  );

  function show() {
    const answer = chosen();
    for (const [index, option] of buttons.entries()) {
      const judged = answer >= 0 && (index === answer || index === key);
      option.className = judged
        ? index === key
          ? "right"
          : "wrong"
        : index === vote && answer < 0
          ? "voted"
          : "";
      option.hidden = answer >= 0 && !judged && !desk.presenting;
      option.ariaDisabled = String(answer >= 0);
    }
    const again = button("Choose again", () => commit(-1), { class: "link" });
    if (answer < 0) status.replaceChildren();
    else if (desk.presenting)
      status.replaceChildren(reply("plain", `${LETTERS[key]}.`, ...phrase(options[key].reply)));
    else {
      const [tone, verdict] =
        answer === key
          ? /** @type {const} */ (["right", "Right."])
          : /** @type {const} */ (["wrong", "Not quite."]);
      status.replaceChildren(reply(tone, verdict, ...phrase(options[answer].reply), " ", again));
    }
    desk.written(status);
  }
  show();
  const list = html("div", { class: "options", role: "group", "aria-labelledby": "ask" }, ...buttons);
  return {
    element: html("div", {}, asking("Question", question), list, status),
    answered: () => chosen() >= 0,
    reveal: () => commit(vote < 0 ? key : vote),
  };
}

/**
 * @param {Goal} check
 * @param {Desk} desk
 * @returns {Checker}
 */
function goal(check, desk) {
  const solve = () => desk.set(check.solution.settings);
  const praise = reply("right", "✓ Done.", ...phrase(check.reply));
  const solvable = check.solution.settings.length > 0;
  const help = html("p", {}, solvable && !desk.presenting && button("Show me", solve, { class: "link" }));
  const spoken = html("span", { class: "unseen", role: "status" });
  // Both keep their room, so that reaching the goal does not move the slider under a finger.
  const either = html("div", { class: "either", tabindex: -1 }, help, praise);
  /** @param {boolean} met */
  const show = (met) => {
    if (met && help.contains(document.activeElement)) either.focus({ preventScroll: true });
    either.dataset.met = String(met);
  };
  show(false);
  return {
    element: html("div", {}, asking("Goal", check.question), either, spoken),
    answered: () => !solvable || either.dataset.met === "true",
    reveal: solve,
    update(lookUp) {
      const met = Boolean(check.when(lookUp));
      if (String(met) !== either.dataset.met) spoken.textContent = met ? "Goal reached." : "";
      show(met);
      desk.judge(met);
    },
  };
}

/**
 * The place of the first of `values` that was typed, or why the text is not a number.
 * @type {import("./number-key.js").Matcher}
 */
export const matchNumber = (typed, values, { within, rate }) =>
  python.call("kit", { typed: plainNumber(typed), values, within, rate }, ["marking", "match_number"]);

/**
 * @param {Sum} check
 * @param {Desk} desk
 * @returns {Checker}
 */
function number(check, desk) {
  const box = html("input", {
    ...{ type: "text", name: "response", maxlength: LONGEST_RESPONSE },
    ...{ autocomplete: "off", "aria-labelledby": "ask" },
  });
  const status = html("div", { role: "status", tabindex: -1 });
  /** @param {HTMLElement} words */
  const say = (words) => {
    status.replaceChildren(words);
    desk.written(status);
  };
  const settled = () => desk.settled(check.at?.settings);
  /** @param {import("./numbers.js").Find} find */
  const keyOn = (find) => Number(check.answer((name) => find(name).value));
  async function sayAnswer() {
    // A reply quotes the picture on screen, which need not be the one that was asked about.
    const key = !check.reply || check.at ? keyOn(await settled()) : undefined;
    const told = key === undefined ? "" : Number.isFinite(key) ? `The answer is ${brief(key)}.` : NO_KEY;
    say(reply("plain", told, ...phrase(check.reply)));
  }
  function show() {
    const { response } = desk.work();
    form.hidden = Boolean(response) || desk.presenting;
    if (response === SHOWN) sayAnswer();
    else if (response) say(reply("right", `✓ ${response} is right.`, ...phrase(check.reply)));
  }
  /** @param {string} response */
  function finish(response) {
    desk.respond(response);
    show();
    if (!desk.presenting) status.focus({ preventScroll: true });
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = box.value.trim();
    say(reply("plain", "", "Checking…"));
    const find = await settled();
    const { match, problem } = Number.isFinite(keyOn(find))
      ? await matchKey(typed, check, find, matchNumber).catch(({ message }) => ({
          match: null,
          problem: message,
        }))
      : { match: null, problem: NO_KEY };
    if (!form.isConnected) return;
    if (match === 0) finish(typed);
    else if (problem) say(reply("plain", "", problem));
    else
      say(
        reply(
          "wrong",
          "Not quite.",
          ...phrase(
            check.slips[(match ?? 0) - 1]?.reply || `${check.hint ?? "Check your working."} Then try again.`,
          ),
        ),
      );
  }
  const reveal = () => finish(SHOWN);
  const form = html(
    "form",
    { onsubmit },
    box,
    html("button", { type: "submit" }, "Check"),
    button("Show the answer", reveal, { class: "link" }),
  );
  show();
  return {
    element: html("div", {}, asking("Question", check.question), form, status),
    answered: () => Boolean(desk.work().response),
    reveal,
  };
}

/**
 * @param {Code} check
 * @param {Desk} desk
 * @returns {Checker}
 */
function code({ question, exercise, hints, reply: praise }, desk) {
  const passed = reply("right", "✓ You have passed this step.");
  const hint = html("div", { role: "status" });
  let given = 0;

  /** @param {{passed: boolean, slip: string}} verdict */
  function judged(verdict) {
    if (!verdict.passed) return reply("wrong", "Not yet.", ...phrase(verdict.slip));
    desk.respond(PASSED);
    show();
    return reply("right", "✓ Right.", ...phrase(praise));
  }
  const bench = desk.openEditor(exercise, { presenting: desk.presenting, judged });

  async function reveal() {
    if (desk.presenting) desk.respond(SHOWN);
    (await bench)?.showSolution();
  }
  /** @param {number} by */
  function turn(by) {
    given += by;
    hint.replaceChildren(reply("plain", `Hint ${given} of ${hints.length}.`, ...phrase(hints[given - 1])));
    if (given === 1) more.focus();
    show();
  }
  const more = button("", () => (given < hints.length ? turn(1) : reveal()));
  const earlier = button("Previous hint", () => turn(-1), { class: "link" });

  function show() {
    more.textContent = given === hints.length ? "Show the solution" : given ? "Next hint" : "Show a hint";
    earlier.hidden = given < 2;
    passed.hidden = desk.work().response !== PASSED;
  }
  show();
  return {
    element: html(
      "div",
      {},
      asking("Task", question),
      passed,
      html("p", { class: "hints" }, more, earlier),
      hint,
    ),
    answered: () => Boolean(desk.work().response),
    reveal,
  };
}

/**
 * @param {Check} check
 * @param {Desk} desk
 */
export function createChecker(check, desk) {
  if (check.kind === "choice") return choice(check, desk);
  if (check.kind === "goal") return goal(check, desk);
  if (check.kind === "number") return number(check, desk);
  return check.kind === "code" ? code(check, desk) : undefined;
}
