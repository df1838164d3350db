// The editor's tools. Python makes each change to the text, one after another.

import { asInput, changeInput } from "../changes.js";
import { button, byId } from "../dom.js";
import { ask } from "../engine.js";
import { asBytes, currentInput, results, state } from "../state.js";
import { whileBusy } from "../status.js";

/** @typedef {import("../types.js").Cell} Cell */

let chosen = 0;
let strokes = 0;
/** The cell picked up by a first tap of the drag tool. @type {Cell | null} */
let lifted = null;
/** Edits not yet sent. @type {{action: string, value: string, cells: Cell[], group: string}[]} */
const queue = [];
let sending = false;

export function startEditing() {
  byId("edit").onclick = () => {
    byId("edit").ariaPressed = String(byId("tools").hidden);
    byId("tools").hidden = !byId("tools").hidden;
  };
  byId("rows").onchange = byId("columns").onchange = () => {
    const [rows, columns] = ["rows", "columns"].map(
      (id) => Math.floor(Number(byId(id).value)) || 0,
    );
    edit("resize", "", [[rows, columns]], `resize ${++strokes}`);
  };
  results.watch(["facts"], () => choose(0));
  results.watch(["picture"], (before) => {
    for (const side of /** @type {const} */ (["rows", "columns"])) {
      const now = results.now.picture?.[side];
      if (now !== before.picture?.[side]) byId(side).value = String(now ?? "");
    }
  });
}

/** @returns {import("./gestures.js").Tool | null} */
export function editingTool() {
  const tool = results.now.facts?.tools[chosen];
  if (!tool || byId("tools").hidden) return null;
  const { action } = tool;
  const value = action === "number" ? byId("paint-number").value : tool.value;
  return {
    grabs: () => true,
    extend(cells) {
      if (cells.length === 1) strokes += 1;
      if (action !== "drag") edit(action, value, cells.slice(-1), `stroke ${strokes}`);
    },
    finish(cells) {
      if (action !== "drag") return;
      const [from, to] = [lifted ?? cells[0], cells[cells.length - 1]];
      lifted = cells.length === 1 && !lifted ? to : null;
      byId("tool-hint").textContent = lifted ? `Now pick where (${lifted.join(", ")}) goes.` : "";
      if (!lifted) edit(action, value, [from, to], `stroke ${strokes}`);
    },
  };
}

/** @param {number} index */
function choose(index) {
  const tools = results.now.facts?.tools ?? [];
  chosen = index;
  lifted = null;
  const buttons = tools.map(({ label }, at) => {
    const made = button(String(label), () => {
      choose(at);
      byId("tool-list").querySelectorAll("button")[at].focus();
    });
    made.ariaPressed = String(at === index);
    return made;
  });
  byId("tool-list").replaceChildren(...buttons);
  byId("paint-number").hidden = tools[index]?.action !== "number";
}

/**
 * @param {string} action
 * @param {string} value
 * @param {Cell[]} cells
 * @param {string} group Edits of one stroke are one step of undo.
 */
function edit(action, value, cells, group) {
  const last = queue.at(-1);
  if (last?.group === group) last.cells.push(...cells);
  else queue.push({ action, value, cells, group });
  if (!sending) whileBusy("edit", send);
}

async function send() {
  sending = true;
  try {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const { group, ...named } = next;
      const [input, index] = [currentInput(), state.now.case];
      if (!results.now.picture) return;
      const text = await ask("edit", { ...named, case: index }, asBytes(input));
      if (currentInput() !== input) return;
      if (text !== input) changeInput(asInput(String(text)), { group, case: index });
    }
  } finally {
    queue.length = 0;
    sending = false;
  }
}
