// Going to a place in the input. Of an input too large for the box, the lines around it open.

import { changeInput } from "../changes.js";
import { joined } from "../differences.js";
import { byId, number } from "../dom.js";
import { decoded } from "../engine.js";
import { asBytes, currentInput, state } from "../state.js";
import { whileBusy } from "../status.js";

const LINES_AROUND = 5;
// Lines can be megabytes long, so the part on show may start or end inside one.
const CHARACTERS_AROUND = 30_000;
const lines = byId("lines");
/** The input that the lines on show belong to. @type {import("../types.js").Input | null} */
let shownFor = null;
let openings = 0;

export function startPlaces() {
  byId("lines-done").onclick = () => {
    showLines(false);
    byId("input").focus();
  };
  state.watch(["input"], () => state.now.input !== shownFor && showLines(false));
}

/**
 * @param {number} line
 * @param {number} column In code points, as Python counts.
 */
export function goTo(line, column) {
  const input = currentInput();
  if (typeof input === "string") return select(byId("input"), offsetOf(input, line, column));
  whileBusy("lines", async () => {
    const text = await decoded(input);
    if (currentInput() === input) openLines(text, line, column);
  });
}

/**
 * @param {string} text
 * @param {number} line
 * @param {number} column
 */
function openLines(text, line, column) {
  const at = offsetOf(text, line, column);
  const from = Math.max(offsetOf(text, line - LINES_AROUND, 1), at - CHARACTERS_AROUND);
  const to = Math.min(offsetOf(text, line + LINES_AROUND, Infinity), at + CHARACTERS_AROUND);
  const [start, end] = [from, to].map((cut) => cut + Number(isSecondHalf(text, cut)));
  const [head, tail] = [asBytes(text.slice(0, start)), asBytes(text.slice(end))];
  const group = `lines ${++openings}`;
  const breaks = (/** @type {string} */ part) => part.split("\n").length - 1;
  const range = [line - breaks(text.slice(start, at)), line + breaks(text.slice(at, end))];
  byId("lines-range").textContent = range.map(number).join(" to ");
  lines.value = text.slice(start, end);
  lines.oninput = () => {
    shownFor = joined([head, asBytes(lines.value), tail]);
    changeInput(shownFor, { group, case: state.now.case, anyCase: true });
  };
  shownFor = state.now.input;
  showLines(true);
  select(lines, at - start);
}

/** @param {boolean} shown */
function showLines(shown) {
  if (!shown) [shownFor, lines.oninput] = [null, null];
  lines.hidden = byId("lines-note").hidden = !shown;
  byId("input-panel").classList.toggle("in-part", shown);
}

/**
 * A place past the end of its line, or of the text, is at that end.
 * @param {string} text
 * @param {number} line
 * @param {number} column
 */
function offsetOf(text, line, column) {
  let at = 0;
  for (let passed = 1; passed < line; passed++) {
    at = text.indexOf("\n", at) + 1;
    if (at === 0) return text.length;
  }
  for (let passed = 1; passed < column && at < text.length && text[at] !== "\n"; passed++) {
    at += isSecondHalf(text, at + 1) ? 2 : 1;
  }
  return at;
}

/**
 * Whether a place is inside a character that takes two UTF-16 units.
 * @param {string} text
 * @param {number} at
 */
function isSecondHalf(text, at) {
  return (text.charCodeAt(at) & 0xfc00) === 0xdc00;
}

/**
 * Select the character at a place. A line break is never selected, or typing would join two lines.
 * @param {HTMLInputElement} box
 * @param {number} at
 */
function select(box, at) {
  const text = box.value;
  const length = (text[at] ?? "\n") === "\n" ? 0 : isSecondHalf(text, at + 1) ? 2 : 1;
  box.focus();
  box.setSelectionRange(at, at + length);
  const before = text.slice(0, at).split("\n");
  const style = getComputedStyle(box);
  box.scrollTop = (before.length - 3) * Number.parseFloat(style.lineHeight);
  box.scrollLeft = ((before.at(-1) ?? "").length - 20) * Number.parseFloat(style.fontSize) * 0.6;
}
