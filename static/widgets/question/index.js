// A question to answer. Python sets it and marks it; this records the response.
import { button, html, setText } from "../../shell/dom.js";
import { confirmFirst } from "./confirm.js";
import { exportOffer } from "./export.js";
import { createFields } from "./form.js";
import { followOtherTabs, record } from "./lab-progress.js";
import { responses } from "./store.js";
import { createTimer } from "./timer.js";

/**
 * @import {Values, WidgetModule} from "../../types.js"
 * @import {Changes} from "./store.js"
 * @typedef {{text: string, right: boolean | null, why: string, label: string}} Offer
 * @typedef {{text: string, values: Values, record: Changes, primary: boolean, confirm: string}} Action
 * @typedef {{values: Values, current: boolean, state: string, sign: string, role: string | null}} Stop
 *
 * @typedef {object} Question See lab/kit/questions.py.
 * @property {string} text
 * @property {string} key
 * @property {string} response
 * @property {Offer[]} options
 * @property {boolean} several
 * @property {string[][]} table
 * @property {string} hint
 * @property {string} submit
 * @property {boolean} locked
 * @property {string} feedback
 * @property {string | null} role
 * @property {Stop[]} stops
 * @property {Action[]} actions
 * @property {[key: string, response: string]} guard
 * @property {Values} values
 * @property {import("./timer.js").Timer | null} timer
 */

export const restore = async () => responses();

/** @param {string | null} role */
const coloured = (role) => (role ? `color: var(--${role})` : "");

/**
 * A function that refills `box` only when its data change, so that a press is never lost to a redraw.
 * @template T
 * @param {HTMLElement} box
 * @param {(data: T) => (HTMLElement | false)[]} make
 * @returns {(data: T, identity?: unknown) => void}
 */
function filler(box, make) {
  let shown = "";
  return (data, identity = data) => {
    const wanted = JSON.stringify(identity);
    if (wanted === shown) return;
    shown = wanted;
    const place = [...box.children].indexOf(/** @type {Element} */ (document.activeElement));
    box.replaceChildren(...make(data).filter((child) => child !== false));
    /** @type {HTMLElement | undefined} */ (box.children[place])?.focus({ preventScroll: true });
  };
}

/** @type {WidgetModule["create"]} */
export function create(host, context) {
  /** @type {Question} */
  let question;
  const stops = html("nav", { class: "stops", "aria-label": "Questions" });
  const [fields, actions] = [html("div"), html("div", { class: "buttons" })];
  const feedback = html("p", { class: "feedback", role: "status" });
  const timer = createTimer((changes) => write(question, changes));
  let refills = 0;

  /**
   * @param {Question} drawn The question as it was when the student acted on it.
   * @param {Changes} changes
   * @param {Values} values
   */
  function write(drawn, changes, values = {}) {
    const [key, response] = drawn.guard;
    const upToDate = (responses()[key] ?? "") === response;
    record(context, upToDate ? changes : {}, { ...drawn.values, ...values });
  }
  const entered = () => new FormData(form).getAll("response").join("").trim();
  function save() {
    // A tab that was asleep can take a press before its clock has ticked.
    timer.endIfDue();
    write(question, { [question.key]: entered() });
  }
  const oninput = () => question.submit || save();
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (question.locked || !question.submit) return;
    if (entered()) save();
    else setText(feedback, question.options.length ? "Choose an answer first." : "Type an answer first.");
  }
  function clear() {
    fields.replaceChildren(createFields({ ...question, response: "" }));
    save();
  }
  const form = html("form", { oninput, onsubmit }, fields, feedback, actions);
  const offer = exportOffer();
  host.append(timer.element, stops, form, offer.element);
  const stopFollowing = followOtherTabs(context);

  /** @param {Values} values */
  const canSet = (values) => Object.keys(values).every(context.free);

  const showFields = filler(fields, (/** @type {Question} */ shown) => [createFields(shown)]);
  const showStops = filler(stops, (/** @type {Stop[]} */ all) =>
    all.map(({ values, current, state, sign, role }, index) => {
      const label = html("span", {}, `${index + 1}`, html("i", { style: coloured(role) }, sign));
      const spoken = `Question ${index + 1}${state && `, ${state}`}`;
      return button(label, () => context.set(values), {
        "aria-label": spoken,
        "aria-current": `${current}`,
        disabled: !current && !canSet(values),
      });
    }),
  );
  const showActions = filler(actions, (/** @type {Question} */ drawn) => [
    !drawn.locked &&
      drawn.submit !== "" &&
      html("button", { type: "submit", class: "primary" }, drawn.submit),
    ...drawn.actions.map(({ text, values, record: changes, primary, confirm }) => {
      const act = () => write(drawn, changes, values);
      return button(text, confirm ? () => confirmFirst(text, confirm, act) : act, {
        class: primary && "primary",
        disabled: !Object.keys(changes).length && !canSet(values),
      });
    }),
    !drawn.locked && !drawn.submit && button("Clear answer", clear),
  ]);

  return {
    /** @param {Question} figure */
    draw(figure) {
      const hadFocus = host.contains(document.activeElement);
      const movedOn = figure.key !== question?.key && actions.contains(document.activeElement);
      const concealed = context.concealed();
      const options = figure.options.map((offer) => (concealed ? { ...offer, right: null } : offer));
      const { key, text, locked, submit } = figure;
      // Where every change is recorded, the store is ahead of the figure: it has the latest key, from any tab.
      const live = !submit && !locked;
      question = { ...figure, options, response: live ? (responses()[key] ?? "") : figure.response };
      if (live && question.response !== entered()) refills++;
      // The response is no part of this identity: the student may have typed more since it was sent.
      showFields(question, [key, text, options, locked, refills]);
      showStops(figure.stops.map((stop) => (concealed ? { ...stop, state: "", sign: "" } : stop)));
      showActions(question, [locked, submit, figure.actions, figure.guard, figure.values]);
      setText(feedback, concealed && locked ? "" : figure.feedback);
      feedback.style.cssText = coloured(figure.role);
      timer.show(figure.timer);
      if (movedOn || (hadFocus && !host.contains(document.activeElement)))
        fields.querySelector("fieldset")?.focus({ preventScroll: !movedOn });
    },
    destroy() {
      stopFollowing();
      offer.stop();
      timer.show(null);
    },
  };
}
