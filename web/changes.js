// Changes to the input, and undoing them. Code and problem files have their editors' own undo.

import { bytesHeld, difference, patched } from "./differences.js";
import { results, state } from "./state.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Input} Input */
/**
 * What to go back to. A large input is held as its difference from the one that follows it.
 * @typedef {Pick<State, "inputId" | "ownInput" | "case" | "game" | "otherGames">} Setting
 * @typedef {Setting & {input: Input | null | import("./differences.js").Difference}} Step
 */

// A textarea takes seconds to lay out a few megabytes, so larger inputs stay outside it.
const MOST_CHARACTERS = 200_000;
const MOST_LINES = 12_000;
const MOST_STEPS = 200;
const MOST_UNDO_BYTES = 128 * 2 ** 20;

/** @type {Step[]} */
const past = [];
/** @type {Step[]} */
const future = [];
let lastGroup = "";
let lastInputId = 0;
/** Reopens the work that the open one took the place of. @type {(() => unknown) | null} */
let wayBack = null;
let onHistory = () => {};

export function startChanges() {
  state.watch(["opening"], () => {
    past.length = future.length = 0;
    lastGroup = "";
    setWayBack(null);
  });
  // Once someone has typed in an editor, Undo must not take them away from it.
  state.watch(["code", "definition", "trusted", "headers"], () => setWayBack(null));
}

/** @param {string} text */
export function fitsTextarea(text) {
  return text.length <= MOST_CHARACTERS && text.split("\n", MOST_LINES + 1).length <= MOST_LINES;
}

/** @param {string} text */
export function asInput(text) {
  return fitsTextarea(text) ? text.replace(/\r\n?/g, "\n") : new TextEncoder().encode(text);
}

/**
 * Edit or replace the input. A game belongs to its board, so it ends.
 * @param {Input} input
 * @param {object} [options]
 * @param {string} [options.group] Changes in a row with the same group are undone together.
 * @param {boolean} [options.replaces] Whether this is a new input. One with a group is an edit.
 * @param {number} [options.case] The case to show.
 * @param {boolean} [options.anyCase] Whether an edit may have changed the other cases too.
 * @param {boolean} [options.own] False for an input that we made.
 */
export function changeInput(input, options = {}) {
  const {
    group = "",
    replaces = !group,
    case: index = 0,
    anyCase = replaces,
    own = true,
  } = options;
  const now = state.now;
  const continued = group && group === lastGroup ? past.pop() : undefined;
  past.push(stepTo(continued ? restored(continued) : now, input));
  lastGroup = group;
  future.length = 0;
  const bytes = () => past.reduce((sum, step) => sum + sizeOf(step), 0);
  while (past.length > MOST_STEPS || (past.length > 1 && bytes() > MOST_UNDO_BYTES)) {
    past.shift();
    wayBack = null;
  }
  apply({
    input,
    inputId: replaces ? ++lastInputId : now.inputId,
    ownInput: own,
    case: index,
    ...(replaces ? { query: 0 } : {}),
    game: { side: now.game.side, moves: [] },
    otherGames: anyCase ? {} : now.otherGames,
  });
}

export function undo() {
  if (past.length) travel(past, future);
  else wayBack?.();
}

export function redo() {
  travel(future, past);
}

/** Go back to the input that the shown one replaced, if it replaced one. */
export function undoReplacement() {
  const { inputId } = state.now;
  while (state.now.inputId === inputId && past.some((step) => step.inputId !== inputId)) undo();
}

/** @param {(() => unknown) | null} reopen What Undo does when it has no step left. */
export function setWayBack(reopen) {
  wayBack = reopen;
  onHistory();
}

/** @param {(canUndo: boolean, canRedo: boolean) => void} listener */
export function watchHistory(listener) {
  onHistory = () => listener(past.length > 0 || !!wayBack, future.length > 0);
  onHistory();
}

/**
 * @param {Step[]} from
 * @param {Step[]} to
 */
function travel(from, to) {
  const step = from.pop();
  if (!step) return;
  const next = restored(step);
  to.push(stepTo(state.now, next.input));
  lastGroup = "";
  apply(next);
}

/**
 * @param {Setting & Pick<State, "input">} earlier
 * @param {Input | null} shown The input that the page will have when the step is taken.
 * @returns {Step}
 */
function stepTo({ input, inputId, ownInput, case: index, game, otherGames }, shown) {
  const bothLarge = input instanceof Uint8Array && shown instanceof Uint8Array;
  const held = bothLarge ? difference(shown, input) : input;
  return { input: held, inputId, ownInput, case: index, game, otherGames };
}

/** @param {Step} step */
function restored({ input, ...setting }) {
  const shown = /** @type {Uint8Array<ArrayBuffer>} */ (state.now.input);
  return { ...setting, input: Array.isArray(input) ? patched(shown, input) : input };
}

/** @param {Step} step */
function sizeOf({ input }) {
  return Array.isArray(input) ? bytesHeld(input) : (input?.length ?? 0);
}

/** @param {Partial<State>} changes */
function apply(changes) {
  state.set(changes);
  if (results.now.gate === "broken") results.set({ gate: "open" });
  onHistory();
}
