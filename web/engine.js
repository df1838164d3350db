// Keeps Python's results in step with the state. A reply to an old request is never shown.

import { say, sayError } from "./messages.js";
import { Interpreter, UserError } from "./python/interpreter.js";
import { asBytes, CUSTOM, currentInput, results, state } from "./state.js";
import { reportEngine, showProgress } from "./status.js";

// Python notices new input between slices of work. Stuck in one for this long, it is replaced.
const PATIENCE_MS = 1500;

/** @type {Interpreter | null} */
let python = null;
/** What that interpreter holds. */
let held = { source: "", problem: "", input: /** @type {unknown} */ (null) };
/** Counts changes, so that work can tell when it has gone stale. */
let version = 0;
let working = false;
let failed = false;
let crashes = 0;
let impatience = 0;
/** @type {Promise<void>} */
let settling = Promise.resolve();
/** What the player did since Python last heard. @type {(string | number)[][]} */
const playActions = [];

export function startEngine() {
  state.watch(["problem", "input"], () => refresh(true));
  state.watch(["case", "layers", "concealed"], () => refresh());
  state.watch(["view"], (before) => [before.view, state.now.view].includes("play") && refresh());
  state.watch(["game"], () => state.now.game.moves !== results.now.match?.moves && refresh());
  results.watch(["approved", "gate"], () => refresh(true));
  interpreterFor(""); // Python loads while the link or the draft is being opened
}

/**
 * Ask Python about the current input, once it is solved.
 * @param {string} method
 * @param {object} [named]
 * @param {Uint8Array} [data]
 */
export async function ask(method, named, data) {
  return (await settledPython()).ask(method, named, data);
}

/**
 * Ask Python what needs only the problem, without waiting for a solve that it may replace.
 * @param {string} method
 * @param {object} [named]
 * @param {Uint8Array} [data]
 */
export function askAtOnce(method, named, data) {
  const isOpen = python && !python.ended && held.problem === state.now.problem;
  return isOpen && python ? python.ask(method, named, data) : ask(method, named, data);
}

/** The interpreter that holds the current problem and input. */
export async function settledPython() {
  if (python?.ended && !working) refresh();
  while (working) await settling;
  if (python && held.problem === state.now.problem) return python;
  throw new UserError(
    state.now.problem === CUSTOM ? "Run the problem file first." : "Python is not running.",
  );
}

/** @param {(string | number)[]} action As `Session.play` takes it. */
export function playAction(action) {
  playActions.push(action);
  refresh();
}

/** Stop whatever the problem's own code is doing. */
export function interrupt() {
  python?.end("stopped");
  crashes = 0;
  refresh();
}

/** @param {boolean} [replacesWork] Whether what Python is doing now is no longer wanted. */
function refresh(replacesWork = false) {
  version += 1;
  if (replacesWork) {
    playActions.length = 0;
    const known = CATALOG[state.now.problem] ?? null;
    if (known || held.source !== approvedSource()) results.set({ facts: known });
    if (working && python?.started && !impatience) {
      impatience = setTimeout(() => python?.end("replaced"), PATIENCE_MS);
    }
  }
  if (!working) {
    working = true;
    settling = settle();
  }
  showStatus();
}

async function settle() {
  await null; // several changes in one go are one piece of work
  for (let doing = -1; doing !== version; ) {
    doing = version;
    stopWaiting();
    const isStale = () => doing !== version;
    failed = false;
    try {
      await catchUp(isStale);
      crashes = 0;
    } catch (error) {
      if (!isStale()) recover(error);
    }
  }
  stopWaiting();
  working = false;
  showStatus();
}

function stopWaiting() {
  clearTimeout(impatience);
  impatience = 0;
}

/** @param {() => boolean} isStale */
async function catchUp(isStale) {
  const { problem } = state.now;
  const source = approvedSource();
  say("engine");
  if (results.now.gate === "opening") return;
  if (problem === CUSTOM && !source) return showNothing();
  const python = interpreterFor(source);
  await python.ready;
  showStatus();
  if (held.problem !== problem) {
    const facts = await python.ask("open", { name: problem, source });
    held = { source, problem, input: null };
    if (isStale()) return;
    if (problem === CUSTOM) results.set({ facts });
  }
  if (isStale()) return;
  if (problem === CUSTOM && !results.now.facts) {
    held.problem = "";
    return refresh();
  }
  if (results.now.gate === "broken") return showNothing();
  const input = currentInput();
  if (held.input !== input) {
    held.input = null;
    let reply = await python.ask("solve", { case: state.now.case }, asBytes(input));
    while (!reply.done && !isStale()) {
      showProgress("Solving", reply.progress);
      reply = await python.ask("solve_more");
    }
    if (isStale()) return;
    held.input = input;
    results.set({ solved: reply });
  }
  await drawCase(python, isStale);
}

/**
 * @param {Interpreter} python
 * @param {() => boolean} isStale
 */
async function drawCase(python, isStale) {
  const { solved, facts } = results.now;
  if (!solved?.count) return results.set({ picture: null, match: null });
  if (state.now.case >= solved.count) return state.set({ case: solved.count - 1 });
  if (state.now.view === "play" && facts?.players.length && !solved.error) {
    try {
      return await playOn(python);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      sayError("engine", error);
    }
  }
  const { case: index, layers: shown, concealed: bare } = state.now;
  const picture = await python.ask("picture", { case: index, shown, bare });
  if (!isStale()) results.set({ picture, match: null });
}

/** @param {Interpreter} python */
async function playOn(python) {
  do {
    const { game, case: index, input } = state.now;
    const last = results.now.match;
    const picked = last?.moves === game.moves ? last.picked : [];
    const action = playActions.shift() ?? [];
    const { match, picture } = await python.ask("play", { case: index, ...game, picked, action });
    if (state.now.game !== game || state.now.case !== index || state.now.input !== input) return;
    results.set({ match, picture });
    state.set({ game: { side: game.side, moves: match.moves } });
  } while (playActions.length);
}

/** The problem file to run, if the problem has one and it may be run. */
function approvedSource() {
  const { problem } = state.now;
  return problem === CUSTOM ? results.now.approved : (CATALOG[problem].source ?? "");
}

/**
 * Each problem file gets a sandbox of its own.
 * @param {string} source
 */
function interpreterFor(source) {
  if (python && !python.ended && held.source === source) return python;
  python?.end("replaced");
  python = source
    ? Interpreter.sandboxed("problem", source)
    : Interpreter.trusted((share) => showProgress("Loading Python", share));
  held = { source, problem: "", input: null };
  showStatus();
  return python;
}

/** @param {any} error */
function recover(error) {
  const crashed = !(error instanceof UserError);
  if (crashed && python?.started && ++crashes < 2) return refresh();
  failed = true;
  showNothing();
  if (!crashed) return sayError("engine", error);
  const what = python?.started ? "Python stopped while solving" : "Python could not be loaded";
  const text = `${what} (${error.message}). Your text is still here.`;
  say("engine", { kind: "error", text, actions: { Retry: interrupt } });
}

function showNothing() {
  held.input = null;
  results.set({ solved: null, picture: null, match: null });
}

function showStatus() {
  reportEngine({ working, started: !!python?.started, failed });
}
