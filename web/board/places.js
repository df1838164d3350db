// Going to a cell: one that is typed, or one that a sentence names.

import { button, byId, number } from "../dom.js";
import { say } from "../messages.js";
import { results, shownPicture } from "../state.js";

/** @typedef {import("../types.js").Cell} Cell */

// As Python writes a `Cell`.
const NAMED_CELL = /(\(\d+, \d+\))/;

/** @param {(cell: Cell) => void} goTo */
export function startGoTo(goTo) {
  const field = byId("go-to");
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const typed = cellIn(field.value);
    const cell = typed && fromTyped(typed);
    if (cell && isOnBoard(cell)) {
      say("go to");
      return goTo(cell);
    }
    const order = axes().columnFirst ? "column and then its row" : "row and then its column";
    const text = typed
      ? `The cell (${typed.join(", ")}) is not on this board${extent()}.`
      : `To go to a cell, type its ${order}, such as 3 4.`;
    say("go to", { kind: "error", text });
  };
  field.oninput = () => say("go to");
  results.render(["picture"], () => {
    field.disabled = !results.now.picture;
    field.title = `Type a ${axes().columnFirst ? "column and a row" : "row and a column"}, and press Enter`;
    field.ariaLabel = `Go to a cell. ${field.title}`;
    say("go to");
  });
}

/**
 * On a board with no sides of its own, a cell has the input's numbers, in the input's order.
 * @param {Cell} cell
 */
export function cellName(cell) {
  const [row, column] = cell.map((at, axis) => number(at - axes().zero[axis]));
  return axes().columnFirst ? `Column ${column}, row ${row}` : `Row ${row}, column ${column}`;
}

/** @param {Cell} cell As it would be typed. */
export function asTyped(cell) {
  const own = cell.map((at, axis) => at - axes().zero[axis]);
  return `(${(axes().columnFirst ? own.reverse() : own).join(", ")})`;
}

/**
 * @param {Cell} typed
 * @returns {Cell}
 */
function fromTyped(typed) {
  const { zero, columnFirst } = axes();
  const [row, column] = columnFirst ? typed.toReversed() : typed;
  return [row + zero[0], column + zero[1]];
}

function axes() {
  return shownPicture()?.axes ?? { zero: [0, 0], columnFirst: false };
}

function extent() {
  const { rows = 0, columns = 0, sides } = shownPicture() ?? {};
  if (sides) return ` of ${number(rows)} × ${number(columns)}`;
  return `, which reaches from ${asTyped([1, 1])} to ${asTyped([rows, columns])}`;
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
    // Python counts cells from the board's corner, and the rulers may not.
    const title = `Show this cell on the board${asTyped(cell) === part ? "" : `, at ${asTyped(cell)}`}`;
    return Object.assign(
      button(part, () => goTo(cell)),
      { className: "cell", title },
    );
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
  const { rows = 0, columns = 0 } = shownPicture() ?? {};
  return row >= 1 && row <= rows && column >= 1 && column <= columns;
}
