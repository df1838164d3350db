// The questions, limits and promises. Their controls outlive a new guess, so the focus stays put.

import { byId, element } from "../dom.js";
import { whileBusy } from "../status.js";
import { choose } from "./guessing.js";

/** @typedef {import("../bridge.js").ShownAssumption} Assumption */
/** @typedef {import("../bridge.js").Question} Question */
/**
 * @template Item
 * @typedef {{node: HTMLElement, update: (item: Item) => void}} Row
 */

let lastId = 0;

export const showAssumptions = keptList("guess-assumptions", assumptionRow, (item) =>
  JSON.stringify([item.id, item.canSwitch, item.value === null]),
);

export const showQuestions = keptList("guess-questions", questionRow, (item) =>
  JSON.stringify([item.id, item.question, item.options]),
);

/** @param {Assumption} assumption */
function originOf({ origin, quote, isOn }) {
  if (origin === "you") return "Your choice";
  if (!isOn) return "Not assumed, although every sample is like this";
  return origin === "statement" && quote ? `From the statement: ${quote}` : `From the ${origin}`;
}

/**
 * @template Item
 * @param {string} id
 * @param {(item: Item) => Row<Item>} makeRow
 * @param {(item: Item) => string} keyOf Items with the same key have the same controls.
 */
function keptList(id, makeRow, keyOf) {
  /** @type {Map<string, Row<Item>>} */
  let rows = new Map();
  return (/** @type {Item[]} */ items) => {
    const [list, focused] = [byId(id), document.activeElement];
    rows = new Map(
      items.map((item) => {
        const row = rows.get(keyOf(item)) ?? makeRow(item);
        row.update(item);
        return [keyOf(item), row];
      }),
    );
    const nodes = [...rows.values()].map((row) => row.node);
    if (nodes.length === list.children.length && nodes.every((n, at) => n === list.children[at]))
      return;
    list.replaceChildren(...nodes);
    if (focused instanceof HTMLElement && list.contains(focused)) focused.focus();
  };
}

/**
 * @param {Assumption} first
 * @returns {Row<Assumption>}
 */
function assumptionRow(first) {
  let current = first;
  const sentence = element("span", { id: newId() });
  const origin = element("span", { id: newId(), className: "small origin" });
  const refusal = element("span", { className: "refusal", role: "alert" });
  const toggle = element("input", { type: "checkbox" });
  const value = element("input", { spellcheck: false, autocapitalize: "off" });
  value.setAttribute("aria-labelledby", sentence.id);
  for (const control of [toggle, value]) control.setAttribute("aria-describedby", origin.id);
  toggle.onchange = () =>
    tryChoice({ [first.id]: toggle.checked }, refusal, () => {
      toggle.checked = current.isOn;
    });
  value.onchange = () => tryChoice({ [first.id]: value.value }, refusal);
  const label = first.canSwitch ? element("label", {}, toggle, sentence) : sentence;
  return {
    node: element("li", {}, label, first.value === null ? "" : value, origin, refusal),
    update(item) {
      const isBeingTyped = document.activeElement === value && item.value === current.value;
      if (!isBeingTyped) value.value = item.value ?? "";
      current = item;
      toggle.checked = item.isOn;
      value.disabled = !item.isOn;
      sentence.textContent = item.sentence;
      origin.textContent = originOf(item);
      refusal.textContent = "";
    },
  };
}

/**
 * @param {Question} first
 * @returns {Row<Question>}
 */
function questionRow({ question, options }) {
  const name = newId();
  const refusal = element("span", { className: "refusal", role: "alert" });
  const hint = element("p", { className: "small" }, "Until you answer, the marked one is used.");
  const radios = options.map(({ choices }) =>
    // A click on the marked option changes nothing, but it is an answer too.
    element("input", { type: "radio", name, onclick: () => void tryChoice(choices, refusal) }),
  );
  const labels = radios.map((radio, at) => element("label", {}, radio, options[at].sentence));
  const node = element("fieldset", {}, element("legend", {}, question), ...labels, hint, refusal);
  return {
    node,
    update({ chosen, isSettled }) {
      radios[chosen].checked = true;
      hint.hidden = isSettled;
      node.classList.toggle("open", !isSettled);
      refusal.textContent = "";
    },
  };
}

/**
 * @param {import("../bridge.js").Offer["choices"]} choices
 * @param {HTMLElement} refusal Says why, if they can't be followed.
 * @param {() => void} [onRefused]
 */
function tryChoice(choices, refusal, onRefused) {
  return whileBusy("guess", () =>
    choose(choices).catch((error) => {
      refusal.textContent = `Not changed. ${error.message}`;
      onRefused?.();
    }),
  );
}

function newId() {
  return `guess-${++lastId}`;
}
