// The page's store: `state` is the open work, and `results` is what follows from it.

import { cards } from "./catalogue/cards.js";
import { BLANK_SETUP } from "./setup.js";

/** @typedef {import("./types.js").State} State */

export const CUSTOM = "custom";

/**
 * @template {object} T
 */
export class Store {
  /** @type {{keys: (keyof T)[], listener: (before: T) => void}[]} */
  #watchers = [];

  /** @param {T} initial */
  constructor(initial) {
    this.now = initial;
  }

  /** @param {Partial<T>} changes */
  set(changes) {
    const before = this.now;
    const after = { ...before, ...changes };
    this.now = after;
    for (const { keys, listener } of this.#watchers) {
      if (keys.some((key) => before[key] !== after[key])) listener(before);
    }
  }

  /**
   * @param {(keyof T)[]} keys
   * @param {(before: T) => void} listener Runs when any of the keys changes.
   */
  watch(keys, listener) {
    this.#watchers.push({ keys, listener });
  }

  /**
   * As `watch`, and once now.
   * @param {(keyof T)[]} keys
   * @param {() => void} listener
   */
  render(keys, listener) {
    this.watch(keys, listener);
    listener();
  }
}

/**
 * Each case has a game of its own, and `game` is always the shown case's. Another case starts at
 * its first query. A changed problem file is the user's own, unless the change says otherwise.
 * @extends {Store<State>}
 */
class WorkStore extends Store {
  /** @param {Partial<State>} changes */
  set(changes) {
    const { case: left, game, otherGames } = this.now;
    const { definition = this.now.definition } = changes;
    if (definition !== this.now.definition) changes = { ownDefinition: true, ...changes };
    const shown = changes.case ?? left;
    if (shown !== left) changes = { query: 0, ...changes };
    if (shown === left || changes.otherGames) return super.set(changes);
    const { [shown]: resumed = { side: game.side, moves: [] }, ...others } = otherGames;
    if (game.moves.length) others[left] = game;
    super.set({ game: resumed, ...changes, otherGames: others });
  }
}

/**
 * @param {string} problem
 * @returns {State}
 */
export function blankState(problem) {
  return {
    problem,
    definition: "",
    input: null,
    inputId: 0,
    ownInput: true,
    case: 0,
    sheet: 0,
    query: 0,
    layers: {},
    code: "",
    ...BLANK_SETUP,
    game: { side: 0, moves: [] },
    otherGames: {},
    view: "solve",
    concealed: false,
    embedded: false,
    opening: 0,
  };
}

export const state = new WorkStore(blankState(FIRST_PROBLEM));

export const results = new Store({
  facts: /** @type {import("./types.js").Facts | null} */ (null),
  solved: /** @type {import("./bridge.js").Solved | null} */ (null),
  picture: /** @type {import("./types.js").Picture | null} */ (null),
  /** While playback is at a frame, this is drawn in place of the picture. */
  frame: /** @type {import("./types.js").Picture | null} */ (null),
  match: /** @type {import("./bridge.js").MatchView | null} */ (null),
  /** What the trusted program and the user's printed for the input, if they are following it. */
  both: /** @type {import("./bridge.js").BothOutputs & {verdict: string} | null} */ (null),
  /** The text of the problem file that the user last chose to run. */
  approved: "",
  /** The last file that the guess wrote in this tab. It may share the guess's sandbox. */
  guessed: "",
  /** The line of the approved file at which a message points, or 0. */
  faultyLine: 0,
  /** Whether the editor's tools are open. */
  editing: false,
  /** Whether storage has refused some of the work. */
  unsaved: false,
  /** While a link or saved work is being opened, or could not be, nothing is solved. */
  gate: /** @type {"opening" | "broken" | "open"} */ ("opening"),
});

/** @param {string} name */
export function isProblem(name) {
  return name === CUSTOM || Object.hasOwn(cards, name);
}

/** The input, with the sample standing in for none. */
export function currentInput() {
  return state.now.input ?? results.now.facts?.samples[0] ?? "";
}

/** @param {import("./types.js").Input} input */
export function asBytes(input) {
  return typeof input === "string" ? new TextEncoder().encode(input) : input;
}

/** What the board shows. */
export function shownPicture() {
  return results.now.frame ?? results.now.picture;
}

/** Whether the board is a game's, so that a click on it is a move. */
export function isPlaying() {
  return state.now.view === "play" && !!results.now.facts?.players.length;
}
