// One draft for each problem. Storage that is full or blocked only means that none is kept.

import { loadLargeInput, saveLargeInput } from "./large-drafts.js";
import { blankState, isProblem } from "./state.js";

/** @typedef {import("./types.js").State} State */

const VERSION = 1;
// Sites on one host share its storage, so the keys hold this site's folder.
const prefix = `gridproof ${location.pathname.replace(/[^/]*$/, "")} `;
/** The drafts of this visit, which hold even when storage doesn't. @type {Map<string, State>} */
const remembered = new Map();

/** @param {State} state */
export async function saveDraft(state) {
  const { problem, input, code, definition, layers, game, view } = state;
  const large = input instanceof Uint8Array;
  const draft = { version: VERSION, large, code, definition, case: state.case, layers, game, view };
  remembered.set(problem, state);
  try {
    localStorage.setItem(
      prefix + problem,
      JSON.stringify({ ...draft, input: large ? null : input }),
    );
    localStorage.setItem(`${prefix}:last`, problem);
    await saveLargeInput(prefix + problem, large ? input : undefined);
  } catch {
    // The page works without.
  }
}

/**
 * @param {string} problem
 * @returns {State | Promise<State> | null} A promise only for a large input.
 */
export function loadDraft(problem) {
  const known = remembered.get(problem);
  if (known) return known;
  try {
    const { version, large, ...draft } = JSON.parse(localStorage.getItem(prefix + problem) ?? "");
    if (version !== VERSION) return null;
    const state = { ...blankState(problem), ...draft };
    if (!large) return state;
    return loadLargeInput(prefix + problem).then(
      (input) => ({ ...state, input }),
      () => state,
    );
  } catch {
    return null;
  }
}

/** The problem that was open last time. */
export function lastProblem() {
  try {
    const problem = localStorage.getItem(`${prefix}:last`) ?? "";
    if (isProblem(problem)) return problem;
  } catch {
    // As if there were no draft.
  }
  return Object.keys(CATALOG)[0];
}
