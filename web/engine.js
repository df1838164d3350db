// Keeps Python's results in step with the state. A reply to an old request is never shown.

import { cards } from "./catalogue/cards.js";
import { showPreview } from "./catalogue/preview.js";
import { detailsOf, fileOf, loadDetails, loadedShelf } from "./catalogue/shelf.js";
import { byId } from "./dom.js";
import { guessingPython, isGuessingPython } from "./guess/sandbox.js";
import { say, sayError } from "./messages.js";
import { Interpreter, UserError } from "./python/interpreter.js";
import { asBytes, CUSTOM, currentInput, isPlaying, results, state } from "./state.js";
import { offerStop, reportEngine, showProgress } from "./status.js";

/** @typedef {import("./bridge.js").Calls} Calls */

// Python notices new input between slices of work. Stuck in one for this long, it is replaced.
const PATIENCE_MS = 1500;
const STOPPED = "The problem's code was stopped before it finished.";

/** @type {Interpreter | null} */
let python = null;
/** What that interpreter holds. */
let held = {
  source: "",
  problem: "",
  facts: /** @type {import("./types.js").Facts | null} */ (null),
  input: /** @type {unknown} */ (null),
};
/** Counts changes, so that work can tell when it has gone stale. */
let version = 0;
let working = false;
let failed = false;
/** Whether the user stopped the problem's code, and has not asked for anything since. */
let stopped = false;
/** Questions that Python has not answered yet, apart from the engine's own. */
let unanswered = 0;
let crashes = 0;
let impatience = 0;
/** @type {Promise<void>} */
let settling = Promise.resolve();
/** What the player did since Python last heard. @type {(string | number)[][]} */
const playActions = [];

export function startEngine() {
  state.watch(["problem", "input"], () => refresh(true));
  state.watch(["case", "view"], () => playActions.splice(0));
  state.watch(["case", "sheet", "query", "layers", "concealed"], () => refresh());
  state.watch(["view"], (before) => [before.view, state.now.view].includes("play") && refresh());
  state.watch(["trusted"], (before) => !before.trusted !== !state.now.trusted && refresh());
  state.watch(["game"], () => state.now.game.moves !== results.now.match?.moves && refresh());
  results.watch(["editing"], () => {
    if (results.now.picture?.layers.some(({ kind }) => kind === "frames")) refresh();
  });
  results.watch(["approved", "guessed", "gate"], () => refresh(true));
  byId("stop-problem").onclick = stopProblem;
  interpreterFor(""); // Python loads while the link or the draft is being opened
}

/**
 * Ask Python about the current input, once it is solved.
 * @template {keyof Calls} Method
 * @param {Method} method
 * @param {Calls[Method]["arguments"]} named
 */
export async function ask(method, named) {
  return stoppably((await settledPython()).ask(method, named));
}

/**
 * Ask Python what needs only the problem, without waiting for a solve that it may replace.
 * @template {keyof Calls} Method
 * @param {Method} method
 * @param {Calls[Method]["arguments"]} named
 */
export async function askAtOnce(method, named) {
  // A new input must not have to wait for the one that was stopped.
  if (stopped) await stoppably(openProblem());
  const isOpen = python && !python.ended && held.problem === state.now.problem;
  return isOpen && python ? stoppably(python.ask(method, named)) : ask(method, named);
}

/**
 * Ask what any interpreter can answer, even while a problem file waits for its click.
 * @template {keyof Calls} Method
 * @param {Method} method
 * @param {Calls[Method]["arguments"]} named
 */
export async function askWithoutProblem(method, named) {
  while (working) await settling;
  if (!python) throw new UserError("Python is not running.");
  return python.ask(method, named);
}

/**
 * A file's text. It can be had while a problem file is broken, or has not been run.
 * @param {Uint8Array} data
 */
export function decoded(data) {
  const hasProblem = stopped || held.problem === state.now.problem;
  return hasProblem ? askAtOnce("decode", { data }) : askWithoutProblem("decode", { data });
}

/**
 * @template T
 * @param {Promise<T>} question Stop is offered if its answer takes long.
 */
async function stoppably(question) {
  unanswered += 1;
  showStatus();
  try {
    return await question;
  } finally {
    unanswered -= 1;
    showStatus();
  }
}

/** The interpreter that holds the current problem and input. */
export async function settledPython() {
  if (stopped || (python?.ended && !working)) refresh();
  while (working) await settling;
  if (stopped) throw new UserError(STOPPED);
  if (python && held.problem === state.now.problem) return python;
  throw new UserError(
    state.now.problem === CUSTOM ? "Run the problem file first." : "Python is not running.",
  );
}

/** @param {(string | number)[]} action As `Match.act` takes it. */
export function playAction(action) {
  playActions.push(action);
  refresh();
}

/** End the problem's code. It runs again only when the user asks, or changes something. */
function stopProblem() {
  python?.end(STOPPED);
  playActions.length = 0;
  showNothing();
  refresh();
  stopped = true;
}

/** End a problem file's code, if it is running. Only what it was last asked is given up. */
export function abandonQuestion() {
  if (!held.source || !python?.started) return;
  if (working) stopProblem();
  else if (python.isBusy) interrupt();
}

/** Run the problem again, if it was stopped. */
export function resumeProblem() {
  if (stopped) refresh();
}

/** End whatever the problem's own code is doing, and start it afresh. */
export function interrupt() {
  python?.end("stopped");
  crashes = 0;
  refresh();
}

/** @param {boolean} [replacesWork] Whether what Python is doing now is no longer wanted. */
function refresh(replacesWork = false) {
  version += 1;
  stopped = false;
  if (replacesWork) {
    playActions.length = 0;
    const { problem } = state.now;
    if (problem !== CUSTOM || held.source !== approvedSource()) {
      results.set({ facts: detailsOf(problem)?.facts ?? null });
    }
    // Not in `catchUp`, which may be waiting for Python to load. It reports a failure, though.
    if (lacksFacts())
      loadDetails(problem).then(
        () => lacksFacts() && refresh(true),
        () => {},
      );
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
  say("engine");
  say("picture");
  if (results.now.gate === "opening") return;
  if (problem === CUSTOM && !approvedSource()) return showNothing();
  if (lacksFacts()) return awaitFacts(isStale);
  if (stopped) return sayStopped();
  const python = await openProblem();
  if (isStale()) return;
  if (problem === CUSTOM) results.set({ facts: held.facts });
  if (results.now.gate === "broken") return showNothing();
  const input = currentInput();
  if (held.input !== input) {
    held.input = null;
    let reply = await python.ask("solve", { data: asBytes(input), case: state.now.case });
    while (!reply.done && !isStale()) {
      showProgress("Solving", reply.progress);
      reply = await python.ask("solve_more", {});
    }
    if (!reply.done || isStale()) return;
    held.input = input;
    results.set({ solved: reply });
  }
  await drawCase(python, isStale);
}

/** Whether the problem is a listed one, whose details have not come yet. */
function lacksFacts() {
  return state.now.problem !== CUSTOM && !results.now.facts;
}

/** @param {() => boolean} isStale */
async function awaitFacts(isStale) {
  const retry = () => refresh(true);
  showNothing();
  try {
    await loadDetails(state.now.problem);
    if (!isStale()) retry();
  } catch (error) {
    failed = true;
    const text = `${Object(error).message}. Your text is still here.`;
    say("engine", { kind: "error", text, actions: { Retry: retry } });
  }
}

/** The interpreter, once it holds the current problem. */
async function openProblem() {
  const [{ problem }, source] = [state.now, approvedSource()];
  const python = interpreterFor(source);
  await python.ready;
  showStatus();
  const shelf = loadedShelf();
  if (shelf && !source) await python.stock(shelf);
  if (held.problem !== problem) {
    const facts = await python.ask("open", { name: problem, source });
    held = { source, problem, facts, input: null };
  }
  return python;
}

/**
 * @param {Interpreter} python
 * @param {() => boolean} isStale
 */
async function drawCase(python, isStale) {
  const { solved } = results.now;
  if (!solved?.count) return results.set({ picture: null, frame: null, match: null });
  if (state.now.case >= solved.count) return state.set({ case: solved.count - 1 });
  if (isPlaying() && !solved.error) {
    try {
      return await playOn(python);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      sayError("engine", error);
    }
  }
  const picture = await python.ask("picture", { viewing: viewing() });
  if (isStale()) return;
  results.set({ picture, frame: null, match: null });
  failed = !!picture.mistake;
  if (picture.mistake) sayError("engine", picture.mistake);
  // Python brings a grid or a query that the case doesn't have into range.
  state.set({ sheet: Number(picture.sheet?.index) || 0, query: Number(picture.query?.index) || 0 });
}

/** @returns {import("./bridge.js").Viewing} */
function viewing() {
  const { case: index, sheet, query, layers: shown, concealed: bare, trusted, guess } = state.now;
  const { editing } = results.now;
  return { case: index, sheet, query, shown, bare, editing, trusted: !!(trusted || guess) };
}

/** @param {Interpreter} python */
async function playOn(python) {
  do {
    const { game, case: index, input } = state.now;
    const last = results.now.match;
    const memory = last?.moves === game.moves ? last.memory : {};
    const action = playActions.shift() ?? [];
    const { match, picture } = await python.ask("play", {
      viewing: viewing(),
      side: game.side,
      moves: game.moves,
      memory,
      action,
    });
    if (state.now.game !== game || state.now.case !== index || state.now.input !== input) return;
    results.set({ match, picture, frame: null });
    state.set({ game: { side: game.side, moves: match.moves } });
  } while (playActions.length);
}

/** The problem file to run, if the problem has one and it may be run. */
function approvedSource() {
  const { problem } = state.now;
  if (problem === CUSTOM) return results.now.approved;
  return cards[problem].isAdded ? fileOf(problem) : "";
}

/**
 * Each problem file gets a sandbox of its own. Only those that the guess wrote share one.
 * @param {string} source
 */
function interpreterFor(source) {
  const isGuessed = !!source && source === results.now.guessed;
  const fits = held.source === source && isGuessingPython(python) === isGuessed;
  if (python && !python.ended && fits) return python;
  if (!isGuessingPython(python)) python?.end("replaced");
  if (isGuessed) python = guessingPython();
  else if (source) python = Interpreter.sandboxed("problem", source);
  else python = Interpreter.trusted((share) => showProgress("Loading Python", share));
  held = { source, problem: "", facts: null, input: null };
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

function sayStopped() {
  failed = true;
  const text = `${STOPPED} It will run again when you change the input or run the file.`;
  say("engine", { kind: "warning", text, actions: { "Run it again": resumeProblem } });
}

function showNothing() {
  held.input = null;
  results.set({ solved: null, picture: null, frame: null, match: null });
}

function showStatus() {
  const started = !!python?.started;
  showPreview(working && !started);
  reportEngine({ working, started, failed });
  offerStop(!!held.source && started && !python?.ended && (working || unanswered > 0));
}
