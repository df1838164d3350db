// The menus that say how outputs are compared. answering/comparing.py gives the options their meaning.

import { byId, element } from "../dom.js";
import { isSame } from "../setup.js";
import { state } from "../state.js";

/** @typedef {Record<string, unknown>} Options */

/** Each menu's choices. The first sets nothing. @type {Record<string, Record<string, Options>>} */
const MENUS = {
  Compare: {
    "the whole answer": {},
    "its first line": { first_lines: 1 },
    "its first 2 lines": { first_lines: 2 },
    "its first word": { first_words: 1 },
  },
  Accept: {
    "the same answer": {},
    "its items in any order": { checker: "any-order" },
    "any shortest route": { checker: "route" },
  },
  Decimals: {
    "as the problem suggests": {},
    "must be the same text": { tolerance: 0 },
    "may differ by 1e-9": { tolerance: 1e-9 },
    "may differ by 1e-6": { tolerance: 1e-6 },
    "may differ by 1e-4": { tolerance: 1e-4 },
    "may differ by 0.01": { tolerance: 0.01 },
  },
  "Letter case": {
    "as the problem suggests": {},
    matters: { ignore_case: false },
    "does not matter": { ignore_case: true },
  },
  "Right answers": {
    "as the problem suggests": {},
    "only one": { any_answer: false },
    several: { any_answer: true },
  },
};

export function startComparing() {
  const renders = Object.entries(MENUS).map(([title, choices]) => addMenu(title, choices));
  byId("usual-comparing").onclick = () => state.set({ comparing: {} });
  state.render(["comparing", "trusted"], () => {
    byId("comparing-options").hidden = !state.now.trusted;
    for (const render of renders) render();
    const isUsual = !Object.keys(state.now.comparing).length;
    byId("comparing-summary").textContent = isUsual ? "" : "(changed)";
  });
}

/**
 * @param {string} title
 * @param {Record<string, Options>} choices
 * @returns {() => void} Shows what the state has.
 */
function addMenu(title, choices) {
  const keys = Object.values(choices).flatMap(Object.keys);
  const menu = element("select");
  const options = (/** @type {boolean} */ own) =>
    Object.entries(state.now.comparing).filter(([key]) => keys.includes(key) === own);
  menu.onchange = () =>
    state.set({ comparing: { ...Object.fromEntries(options(false)), ...choices[menu.value] } });
  byId("comparing").append(element("label", {}, element("span", {}, title), menu));
  return () => {
    const [labels, chosen] = [Object.keys(choices), Object.fromEntries(options(true))];
    // A report may offer a value that the menu lacks.
    const other = options(true).map(([key, value]) => `${key.replace("_", " ")}: ${value}`);
    const shown = labels.find((label) => isSame(choices[label], chosen)) ?? other.join(", ");
    const all = [...new Set([...labels, shown])];
    menu.replaceChildren(...all.map((value) => element("option", { value }, value)));
    menu.value = shown;
  };
}
