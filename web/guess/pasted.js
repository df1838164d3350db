// The boxes for the samples and the statement.

import { button, byId, element } from "../dom.js";
import { state } from "../state.js";

/** @typedef {import("../types.js").Guessing} Guessing */

export function startPasted() {
  byId("statement").oninput = () => change({ statement: byId("statement").value });
  byId("add-sample").onclick = () => {
    change({ samples: [...samples(), { input: "", output: "" }] });
    byId(`sample-input-${samples().length}`).focus();
  };
  state.render(["guess"], render);
}

/** @param {Partial<Guessing>} changes */
export function change(changes) {
  if (state.now.guess) state.set({ guess: { ...state.now.guess, ...changes } });
}

/**
 * Select a line of a sample's input.
 * @param {number} box
 * @param {number} line
 */
export function showLine(box, line) {
  const area = byId(`sample-input-${box + 1}`);
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(area).lineHeight);
}

/** @param {number} box It holds a statement, which belongs in the statement's box. */
export function moveToStatement(box) {
  const statement = [state.now.guess?.statement, samples()[box].input].filter(Boolean).join("\n");
  change({ statement, samples: edited(box, { input: "" }) });
  byId("statement").focus();
}

function samples() {
  return state.now.guess?.samples ?? [];
}

/**
 * @param {number} box
 * @param {Partial<Guessing["samples"][number]>} changes
 */
function edited(box, changes) {
  return samples().map((sample, at) => (at === box ? { ...sample, ...changes } : sample));
}

function render() {
  const list = byId("samples");
  while (list.children.length > samples().length) list.lastElementChild?.remove();
  while (list.children.length < samples().length) list.append(boxes(list.children.length));
  for (const [at, { input, output }] of samples().entries()) {
    fill(`sample-input-${at + 1}`, input);
    fill(`sample-output-${at + 1}`, output ?? "");
  }
  fill("statement", state.now.guess?.statement ?? "");
}

/**
 * Setting the same text again would lose the caret and the box's own undo.
 * @param {string} id
 * @param {string} text
 */
function fill(id, text) {
  if (byId(id).value !== text) byId(id).value = text;
}

/** @param {number} box */
function boxes(box) {
  const number = box + 1;
  const field = (/** @type {"input" | "output"} */ key, /** @type {string} */ label) => {
    const id = `sample-${key}-${number}`;
    const area = element("textarea", { id, rows: 7, wrap: "off", spellcheck: false });
    Object.assign(area, { autocomplete: "off", autocapitalize: "off" });
    area.oninput = () => change({ samples: edited(box, { [key]: area.value }) });
    return element("div", {}, element("label", { htmlFor: id }, label), area);
  };
  const remove = button(`Remove sample ${number}`, () => {
    change({ samples: samples().filter((_, at) => at !== box) });
    byId("add-sample").focus();
  });
  return element(
    "div",
    { className: "sample" },
    field("input", box ? `Sample input ${number}` : "Sample input"),
    field("output", box ? `Output ${number}` : "Output (optional)"),
    box ? remove : "",
  );
}
