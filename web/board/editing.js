// The editor's tools. Python makes each change to the text, one after another.

import { asInput, changeInput } from "../changes.js";
import { button, byId } from "../dom.js";
import { ask } from "../engine.js";
import { say } from "../messages.js";
import { asBytes, currentInput, isPlaying, results, state } from "../state.js";
import { whileBusy } from "../status.js";
import { asTyped } from "./places.js";

/** @typedef {import("../types.js").Cell} Cell */

const SIDES = /** @type {const} */ (["rows", "columns"]);

let chosen = 0;
/** The labels of the tools on show. */
let offered = "";
let strokes = 0;
/** The cell picked up by a first tap of the drag tool. @type {Cell | null} */
let lifted = null;
/**
 * Edits not yet sent.
 * @type {(Omit<import("../bridge.js").Calls["edit"]["arguments"], "data"> & {group: string})[]}
 */
const queue = [];
let sending = false;

export function startEditing() {
  byId("edit").onclick = () => {
    // A click on the board can't be both a move and an edit. The game waits in Play.
    if (isPlaying()) state.set({ view: "solve" });
    showTools(!!byId("tools").hidden);
  };
  const closeForPlay = () => isPlaying() && showTools(false);
  state.watch(["view"], closeForPlay);
  results.watch(["facts"], closeForPlay);
  byId("rows").onchange = byId("columns").onchange = () => {
    const [rows, columns] = SIDES.map((id) => Math.floor(Number(byId(id).value)) || 0);
    edit("resize", "", [[rows, columns]], `resize ${++strokes}`);
  };
  byId("board").addEventListener("keydown", (event) => event.key === "Escape" && lift(null));
  state.watch(["problem", "input", "case", "sheet"], () => lift(null));
  results.watch(["facts"], () => choose(0));
  results.watch(["picture"], (before) => {
    const { picture } = results.now;
    for (const [axis, side] of SIDES.entries()) {
      if (picture?.sides?.[axis] !== before.picture?.sides?.[axis]) showSide(side, axis);
    }
    if (!picture) return;
    byId("sides").hidden = !picture.sides;
    if (offered !== String(tools().map(({ label }) => label))) choose(0);
  });
}

/** @param {boolean} open */
function showTools(open) {
  byId("edit").ariaPressed = String(open);
  byId("tools").hidden = !open;
  results.set({ editing: open });
  lift(null);
  say("edit");
}

/**
 * @param {"rows" | "columns"} side
 * @param {number} axis
 */
function showSide(side, axis) {
  byId(side).value = String(results.now.picture?.sides?.[axis] ?? "");
}

/** The shown grid's own tools, and those for places if places are drawn on it. */
function tools() {
  const { facts, picture } = results.now;
  const { part: shown, fitsBoard = true } = picture?.sheet ?? {};
  return (facts?.tools ?? []).filter(({ action, part }) =>
    part === null ? fitsBoard || action === "drag" : part === shown,
  );
}

/** @param {Cell | null} cell */
function lift(cell) {
  lifted = cell;
  byId("tool-hint").textContent = cell ? `Now pick where ${asTyped(cell)} goes.` : "";
}

/** @returns {import("./gestures.js").Tool | null} */
export function editingTool() {
  const tool = tools()[chosen];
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
      lift(cells.length === 1 && !lifted ? to : null);
      if (!lifted) edit(action, value, [from, to], `stroke ${strokes}`);
    },
  };
}

/** @param {number} index */
function choose(index) {
  const own = tools();
  chosen = index;
  offered = String(own.map(({ label }) => label));
  lift(null);
  const buttons = own.map(({ label }, at) => {
    const made = button(String(label), () => {
      choose(at);
      byId("tool-list").querySelectorAll("button")[at].focus();
    });
    made.ariaPressed = String(at === index);
    return made;
  });
  byId("tool-list").replaceChildren(...buttons);
  byId("paint-number").hidden = !own.some(({ action }) => action === "number");
  byId("paint-number").disabled = own[index]?.action !== "number";
}

/**
 * @param {string} action
 * @param {string} value
 * @param {Cell[]} cells
 * @param {string} group Edits of one stroke are one step of undo.
 */
function edit(action, value, cells, group) {
  const last = queue.at(-1);
  const { part = "", number: sheet = 0 } = results.now.picture?.sheet ?? {};
  if (last?.group === group) last.cells.push(...cells);
  else queue.push({ case: state.now.case, action, value, cells, part, sheet, group });
  if (!sending) whileBusy("edit", send);
}

async function send() {
  sending = true;
  try {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const { group, ...named } = next;
      const input = currentInput();
      if (!results.now.picture) return;
      const text = await ask("edit", { ...named, data: asBytes(input) });
      if (currentInput() !== input) return;
      if (text !== input) changeInput(asInput(String(text)), { group, case: named.case });
    }
  } catch (refusal) {
    SIDES.forEach(showSide);
    throw refusal;
  } finally {
    queue.length = 0;
    sending = false;
  }
}
