// One sandbox works out each guess and runs the file that it wrote, so a new guess restarts nothing.
// No other problem file ever runs in it.

import { Interpreter } from "../python/interpreter.js";

/** @type {Interpreter | null} */
let python = null;

export function guessingPython() {
  if (!python || python.ended) python = Interpreter.sandboxed("problem", "");
  return python;
}

/** @param {Interpreter | null} other */
export function isGuessingPython(other) {
  return !!other && other === python;
}

export function endGuessingPython() {
  python?.end("replaced");
}
