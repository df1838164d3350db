// Keeps the guess in step with what was pasted, and makes its file the open problem.

import { UserError } from "../python/interpreter.js";
import { results, state } from "../state.js";
import { guessingPython } from "./sandbox.js";
import { isGuessed } from "./start.js";

/** @typedef {import("../types.js").Guessing} Guessing */
/** @typedef {import("../bridge.js").Guessed} Guessed */
/** @typedef {import("../bridge.js").NotGuessed} NotGuessed */
/** @typedef {import("../bridge.js").Offer["choices"]} Choices */

/** @type {{pasted: Guessing, python: unknown, reply: Promise<Guessed | NotGuessed>} | null} */
let last = null;
/** Each choice builds on the one before it. @type {Promise<unknown>} */
let choosing = Promise.resolve();

/**
 * Python's guess. Asking again costs nothing, as long as the sandbox is the same.
 * @param {Guessing} pasted
 * @returns {Promise<Guessed | NotGuessed>}
 */
export async function guessOf(pasted) {
  try {
    return await asked(pasted);
  } catch (error) {
    if (error instanceof UserError || state.now.guess !== pasted) throw error;
    return asked(pasted); // Stop, or a stuck solve, has ended the sandbox
  }
}

/** @param {Guessing} pasted */
function asked(pasted) {
  const python = guessingPython();
  if (last?.pasted !== pasted || last.python !== python) {
    const { samples, statement } = pasted;
    const choices = /** @type {Choices} */ (pasted.choices);
    last = { pasted, python, reply: python.ask("infer", { samples, statement, choices }) };
  }
  return last.reply;
}

/** @param {Guessing} pasted */
export function isEmpty({ samples, statement }) {
  return !statement.trim() && samples.every(({ input }) => !input.trim());
}

/**
 * The guess for the open work, once its file is open and may run. An edited file stays as it is.
 * Call it only for something that the user did, since it counts as their click.
 * @returns {Promise<Guessed | null>} Null if the work has no guess.
 */
export async function currentGuess() {
  const { opening } = state.now;
  while (state.now.guess && state.now.opening === opening) {
    const pasted = state.now.guess;
    if (isEmpty(pasted)) throw new UserError("Paste a sample in the Guess view first.");
    const reply = await guessOf(pasted);
    if (state.now.guess !== pasted) continue;
    if ("cause" in reply) throw new UserError(explanation(reply));
    if (isGuessed()) openFile(reply.source);
    return reply;
  }
  return null;
}

/**
 * Change the guess, and open its new file. A choice that can't be followed changes nothing.
 * @param {Choices} choices
 */
export function choose(choices) {
  const { opening } = state.now;
  const chosen = choosing.then(async () => {
    const before = state.now.guess;
    if (!before || state.now.opening !== opening) return null;
    const after = { ...before, choices: { ...before.choices, ...choices } };
    const reply = await guessOf(after);
    const now = state.now.guess;
    if (!now || state.now.opening !== opening) return null;
    if ("cause" in reply) throw new UserError(explanation(reply));
    state.set({ guess: now === before ? after : { ...now, choices: after.choices } });
    return currentGuess();
  });
  choosing = chosen.catch(() => {});
  return chosen;
}

/** @param {string} source A file that the guess wrote. It replaces the open one. */
export function openFile(source) {
  const { definition, ownInput } = state.now;
  // A board that an earlier guess made may not fit this one.
  const input = source === definition || ownInput ? {} : { input: null, ownInput: true, case: 0 };
  state.set({ definition: source, ownDefinition: false, ...input });
  results.set({ guessed: source, approved: source });
}

/** @param {NotGuessed} failure */
export function explanation({ cause, box, line }) {
  const place = [box !== null && `sample ${box + 1}`, line && `line ${line}`].filter(Boolean);
  const text = place.length ? `${place.join(", ")}: ${cause}` : String(cause);
  return text[0].toUpperCase() + text.slice(1).replace(/(?<![.?])$/, ".");
}

/**
 * Ask about the open work's guess, which a new sandbox has to make again first.
 * @template {"examples" | "ruling_out"} Method
 * @param {Method} method
 * @param {import("../bridge.js").Calls[Method]["arguments"]} named
 */
export async function askGuess(method, named) {
  if (state.now.guess) await guessOf(state.now.guess);
  return guessingPython().ask(method, named);
}
