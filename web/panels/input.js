// The textarea, and every other way that an input arrives.

import { cards } from "../catalogue/cards.js";
import {
  asInput,
  changeInput,
  fitsTextarea,
  redo,
  undo,
  undoReplacement,
  watchHistory,
} from "../changes.js";
import { byId, download, fillMenu, megabytes, number, randomSeed } from "../dom.js";
import { askAtOnce, decoded } from "../engine.js";
import { FILE_MARK } from "../link.js";
import { say } from "../messages.js";
import { openLinkFile, openProblem } from "../navigation.js";
import { replacesMuch } from "../saving/rule.js";
import { currentInput, results, state } from "../state.js";
import { whileBusy } from "../status.js";
import { goTo } from "./places.js";

const MOST_FILE_BYTES = 256 * 2 ** 20;
// A larger file can't fit the textarea, even as UTF-16, so it goes to the solver as it is.
const LARGEST_DECODED = 400_000;
const TYPING_PAUSE_MS = 1000;
const textarea = byId("input");
let [typingGroup, lastTyped, latestRequest] = [0, 0, 0];

export function startInput() {
  textarea.addEventListener("input", onTyped);
  textarea.addEventListener("paste", (event) =>
    catchLarge(event, event.clipboardData?.getData("text")),
  );
  textarea.addEventListener("beforeinput", (event) => catchLarge(event, event.data));
  byId("file").onchange = () => {
    openFile(byId("file").files?.[0]);
    byId("file").value = "";
  };
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    // The code editors take their own drops.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    openFile(file);
  });

  byId("sample").onclick = () => {
    const samples = results.now.facts?.samples ?? [];
    const input = currentInput();
    const shown = typeof input === "string" ? samples.indexOf(input) : -1;
    const next = samples[(shown + 1) % samples.length];
    if (next !== undefined) changeInput(asInput(next), { own: false });
  };
  byId("random").onclick = () => generate("random");
  byId("save-input").onclick = () => download(`${state.now.problem}.in`, currentInput());
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  addEventListener("keydown", onUndoKey);
  watchHistory((canUndo, canRedo) => {
    byId("undo").disabled = !canUndo;
    byId("redo").disabled = !canRedo;
  });

  state.watch(["input", "problem"], showInput);
  results.watch(["facts"], showInput);
  results.watch(["facts"], () => {
    const kinds = results.now.facts?.kinds.slice(1) ?? [];
    fillMenu(byId("kinds"), "Full size", kinds, (index) => generate(kinds[index]));
  });
  results.watch(["solved"], showRemarks);
  if (textarea.value) onTyped(); // it was typed or pasted before this script had loaded
}

function onTyped() {
  const before = currentInput();
  const replaces = typeof before !== "string" || replacesMuch(before, textarea.value);
  if (replaces || performance.now() - lastTyped > TYPING_PAUSE_MS) typingGroup += 1;
  lastTyped = performance.now();
  const group = `typing ${typingGroup}`;
  changeInput(asInput(textarea.value), { group, replaces, case: state.now.case, anyCase: true });
}

/**
 * @param {Event} event
 * @param {string | null | undefined} text About to be put in the textarea.
 */
function catchLarge(event, text) {
  if (!text || fitsTextarea(text)) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = textarea;
  changeInput(asInput(value.slice(0, selectionStart ?? 0) + text + value.slice(selectionEnd ?? 0)));
}

/** @param {KeyboardEvent} event */
function onUndoKey(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  const target = /** @type {HTMLElement} */ (event.target);
  if (target !== textarea && target.closest("textarea, input, .editor, dialog")) return;
  event.preventDefault();
  const inGame = results.now.match && target !== textarea;
  byId(`${inGame ? "game-" : ""}${key === "y" || event.shiftKey ? "redo" : "undo"}`).click();
}

/** For an input that takes a while to come: tells whether the user has moved on since. */
function whileStillWanted() {
  const [request, { input, opening }] = [++latestRequest, state.now];
  return () =>
    request === latestRequest && state.now.input === input && state.now.opening === opening;
}

/** @param {string} kind */
function generate(kind) {
  const wanted = whileStillWanted();
  whileBusy("new input", async () => {
    const text = await askAtOnce("generate", { kind, seed: randomSeed() });
    if (wanted()) changeInput(asInput(String(text)), { own: false });
  });
}

/** @param {File} [file] */
function openFile(file) {
  if (!file) return;
  whileBusy("file", async () => {
    if (file.size > MOST_FILE_BYTES) throw new Error(`${file.name} is over our limit of 256 MB.`);
    const wanted = whileStillWanted();
    const bytes = new Uint8Array(await file.arrayBuffer());
    const asText = (/** @type {Uint8Array} */ part) => new TextDecoder().decode(part);
    if (asText(bytes.subarray(0, 32)).startsWith(FILE_MARK)) {
      if (wanted()) await openLinkFile(asText(bytes).slice(FILE_MARK.length).trim());
      return;
    }
    const input = bytes.length > LARGEST_DECODED ? bytes : asInput(await decoded(bytes));
    if (wanted()) changeInput(input);
  });
}

function showInput() {
  const input = currentInput();
  const large = typeof input !== "string";
  const text = large ? "" : input;
  if (textarea.value !== text) textarea.value = text;
  textarea.placeholder = large
    ? `${new TextDecoder().decode(input.subarray(0, 400)).replaceAll("\0", "")}…`
    : "Type, paste or drop a judge's input";
  byId("held").hidden = !large;
  byId("held-size").textContent = megabytes(input.length);
}

function showRemarks() {
  const { solved } = results.now;
  const input = currentInput();
  if (!solved) return say("input");
  /** @type {import("../messages.js").Message[]} */
  const messages = solved.warnings.map(({ line, text }) => ({
    kind: "warning",
    text: `line ${number(line)}: ${text}.`,
  }));
  if (solved.error) {
    const { line, column, text, excerpt } = solved.error;
    /** @type {Record<string, () => unknown>} */
    const actions = { [`Go to line ${line}`]: () => goTo(line, column) };
    for (const name of solved.fits.filter((known) => Object.hasOwn(cards, known))) {
      const action = `Switch to ${cards[name].title}, which it fits`;
      if (!cards[name].isAdded) actions[action] ??= () => moveInput(input, name);
    }
    const place = `line ${line}, column ${column}`;
    messages.unshift({ kind: "error", text: `${place}: ${text}`, excerpt, actions });
  }
  say("input", ...messages);
}

/**
 * @param {import("../types.js").Input} input
 * @param {string} problem
 */
async function moveInput(input, problem) {
  undoReplacement(); // the paste was not meant for the open problem
  if (await openProblem(problem)) changeInput(input);
}
