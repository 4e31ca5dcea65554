// Controls that hold a choice: lists, tabs, switches, picks and typed text, and the tally of moved points.
import { button, html, setText } from "../dom.js";
import { applies, fromText, toText } from "../settings.js";
import { labelled } from "./label.js";

/**
 * @import {Setting} from "../../types.js"
 * @import {Control, Owner, Shown} from "./index.js"
 */

/**
 * @param {Setting} setting
 * @param {Owner} owner
 */
export function choice(setting, owner) {
  const { name, options } = setting;
  const oninput = () => owner.set({ [name]: fromText(setting, select.value)[0] });
  /** @type {HTMLSelectElement} */
  const select = html("select", { id: `setting-${name}`, name, oninput });
  select.append(...options.map(([value, label]) => new Option(label, value)));
  /** @param {Shown} shown */
  const show = ({ values }) => {
    for (const option of select.options) {
      option.hidden = option.disabled = !applies(setting.only?.[option.value], values);
    }
    select.value = values[name];
  };
  return { element: labelled(setting, select), show, select };
}

/**
 * @param {Setting} setting
 * @param {Owner} owner
 * @returns {Control}
 */
export function tabs(setting, owner) {
  const { select, show } = choice(setting, owner);
  Object.assign(select, { className: "unseen", tabIndex: -1, ariaHidden: "true" });
  const buttons = setting.options.map(([value, label]) =>
    button(label, () => owner.set({ [setting.name]: value })),
  );
  return {
    element: html("div", { class: "tabs", role: "group", "aria-label": setting.label }, ...buttons, select),
    show(shown) {
      show(shown);
      for (const [index, tab] of buttons.entries()) {
        tab.ariaPressed = String(index === select.selectedIndex);
        tab.hidden = select.options[index].disabled;
      }
    },
  };
}

/**
 * @param {Setting} setting
 * @param {Owner} owner
 * @returns {Control}
 */
export function toggle(setting, owner) {
  const { name } = setting;
  const box = html("input", { type: "checkbox", role: "switch", id: `setting-${name}`, name });
  box.addEventListener("input", () => owner.set({ [name]: box.checked }));
  return {
    element: labelled(setting, box),
    show({ values }) {
      box.checked = values[name];
      box.value = toText(setting, values[name]);
    },
  };
}

/**
 * @param {Setting} setting
 * @param {Owner} owner
 * @returns {Control}
 */
export function textBox(setting, owner) {
  const { name, limit } = setting;
  const box = html("input", {
    type: "text",
    id: `setting-${name}`,
    name,
    maxlength: limit,
    autocomplete: "off",
  });
  box.addEventListener("input", () => owner.set({ [name]: box.value }));
  return {
    element: labelled(setting, box),
    show({ values }) {
      // Writing the same text again would move the caret.
      if (box.value !== values[name]) box.value = values[name];
    },
  };
}

/**
 * @param {Setting} setting
 * @param {Owner} owner
 * @returns {Control}
 */
export function edits(setting, owner) {
  const { name } = setting;
  const holder = html("input", { type: "hidden", name });
  holder.addEventListener("input", () => owner.set({ [name]: fromText(setting, holder.value)[0] }));
  const [tally, clear] = [html("span"), button("Put back", () => owner.set({ [name]: [] }))];
  return {
    element: html("div", { class: "line" }, tally, clear, holder),
    show({ values }) {
      holder.value = toText(setting, values[name]);
      setText(tally, `${setting.label}: ${values[name].length}`);
      clear.disabled = !values[name].length;
    },
  };
}

/**
 * @param {Setting} setting
 * @param {Owner} owner
 * @returns {Control}
 */
export function pick(setting, owner) {
  const { name, label, many } = setting;
  const list = many ? html("div", { class: "ticks" }) : html("select", { id: `setting-${name}`, name });
  const element = many
    ? html("fieldset", { name }, html("legend", {}, label), list)
    : labelled(setting, list);
  const items = () =>
    /** @type {(HTMLInputElement & HTMLOptionElement)[]} */ ([...list.querySelectorAll("option, input")]);
  list.addEventListener("input", () => {
    owner.set({ [name]: items().flatMap((item) => (item.matches(":checked") ? [item.value] : [])) });
  });
  let [listed, last] = ["", {}];
  return {
    element,
    show({ picks }) {
      element.hidden = !picks[name];
      // Only a new view knows better than the ticks that the reader has just made.
      if (!picks[name] || picks[name] === last) return;
      const { options, chosen } = picks[name];
      last = picks[name];
      const unanswered = !many && !chosen.length;
      if (JSON.stringify([options, unanswered]) !== listed) {
        listed = JSON.stringify([options, unanswered]);
        /** @param {[string, string]} option */
        const item = ([value, text]) =>
          many
            ? html("label", {}, html("input", { type: "checkbox", value }), text)
            : new Option(text, value);
        list.replaceChildren(...options.map(item));
        if (unanswered) list.prepend(html("option", { value: "", disabled: true }, "Choose…"));
      }
      for (const item of items()) item[many ? "checked" : "selected"] = chosen.includes(item.value);
      if (unanswered) items()[0].selected = true;
    },
  };
}
