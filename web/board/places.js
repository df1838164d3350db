// Going to a cell: one that is typed, or one that a sentence names.

import { button, byId, number } from "../dom.js";
import { say } from "../messages.js";
import { results } from "../state.js";

/** @typedef {import("../types.js").Cell} Cell */

// As Python writes a `Cell`.
const NAMED_CELL = /(\(\d+, \d+\))/;

/** @param {(cell: Cell) => void} goTo */
export function startGoTo(goTo) {
  const field = byId("go-to");
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const cell = cellIn(field.value);
    if (cell && isOnBoard(cell)) {
      say("go to");
      return goTo(cell);
    }
    const { rows = 0, columns = 0 } = results.now.picture ?? {};
    const text = cell
      ? `The cell (${cell.join(", ")}) is not on this board of ${number(rows)} × ${number(columns)}.`
      : "To go to a cell, type its row and then its column, such as 3 4.";
    say("go to", { kind: "error", text });
  };
  field.oninput = () => say("go to");
  results.render(["picture"], () => {
    field.disabled = !results.now.picture;
    say("go to");
  });
}

/**
 * A sentence, with a button for each cell of the board that it names.
 * @param {string} sentence
 * @param {(cell: Cell) => void} goTo
 */
export function withCellButtons(sentence, goTo) {
  return sentence.split(NAMED_CELL).map((part, at) => {
    const cell = at % 2 ? cellIn(part) : null;
    if (!cell || !isOnBoard(cell)) return part;
    const made = button(part, () => goTo(cell));
    return Object.assign(made, { className: "cell", title: "Show this cell on the board" });
  });
}

/**
 * Reads `3 4`, `(3,4)`, and the page's own `Row 1,200, column 4`.
 * @param {string} text
 * @returns {Cell | null}
 */
function cellIn(text) {
  for (const pattern of [/-?\d+/g, /-?\d+(?:,\d{3})*/g]) {
    const numbers = text.match(pattern)?.map((digits) => Number(digits.replaceAll(",", "")));
    if (numbers?.length === 2) return [numbers[0], numbers[1]];
  }
  return null;
}

/** @param {Cell} cell */
function isOnBoard([row, column]) {
  const { rows = 0, columns = 0 } = results.now.picture ?? {};
  return row >= 1 && row <= rows && column >= 1 && column <= columns;
}
