// Mouse, touch and keyboard on the board, turned into cells.

/** @typedef {import("../types.js").Cell} Cell */

/**
 * What presses mean in the current view. A tap, or Enter, is a stroke of one cell.
 * @typedef {object} Tool
 * @property {(cell: Cell) => boolean} grabs Whether a drag from here is a stroke, and not a pan.
 * @property {(cells: Cell[]) => void} extend
 * @property {(cells: Cell[]) => void} finish
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const PAN_PIXELS = 80;
const LONGEST_FILLED_GAP = 300;
// The two fingers of a pinch never land together, so a finger's stroke waits for a second one.
const SECOND_FINGER_MS = 300;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./surface.js").Surface} surface
 * @param {() => Tool | null} currentTool
 * @param {(cell: Cell | null) => void} onPoint
 */
export function listenForGestures(canvas, surface, currentTool, onPoint) {
  /** @type {Cell[] | null} */
  let stroke = null;
  let stroked = false;
  /** How many of the stroke's cells the tool has been given, and when it may have the first. */
  let [given, notBefore] = [0, 0];
  const cellOf = (/** @type {{clientX: number, clientY: number}} */ { clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return surface.viewport().cellAt(clientX - left, clientY - top);
  };
  const point = (/** @type {Cell | null} */ cell) => {
    if (String(cell) === String(surface.cursor)) return;
    surface.cursor = cell;
    surface.redraw();
    onPoint(cell);
  };
  const tap = (/** @type {Cell} */ cell) => {
    currentTool()?.extend([cell]);
    currentTool()?.finish([cell]);
  };

  const giveToTool = (/** @type {Cell[]} */ cells) => {
    while (given < cells.length) currentTool()?.extend(cells.slice(0, ++given));
  };

  surface.isGrabbed = () => stroke !== null;
  canvas.onpointerdown = (event) => {
    const cell = cellOf(event);
    const grabbed = event.isPrimary && !event.button && !event.shiftKey;
    stroke = cell && grabbed && currentTool()?.grabs(cell) ? [cell] : null;
    stroked = stroke !== null || !event.isPrimary;
    if (!stroke) return;
    canvas.setPointerCapture(event.pointerId);
    const isFinger = event.pointerType === "touch";
    [given, notBefore] = [0, event.timeStamp + (isFinger ? SECOND_FINGER_MS : 0)];
    if (!isFinger) giveToTool(stroke);
  };
  canvas.onpointermove = (event) => {
    const cell = cellOf(event);
    if (stroke || !event.buttons) point(cell);
    if (!stroke || !cell) return;
    stroke.push(...cellsOnTheWay(stroke[stroke.length - 1], cell));
    if (stroke.length > 1 && event.timeStamp >= notBefore) giveToTool(stroke);
  };
  canvas.onpointerup = () => {
    if (!stroke) return;
    giveToTool(stroke);
    currentTool()?.finish(stroke);
    stroke = null;
  };
  canvas.onpointercancel = () => {
    stroke = null;
  };
  canvas.onpointerleave = (event) => event.pointerType === "mouse" && point(null);
  canvas.onclick = (event) => {
    const cell = cellOf(event);
    point(cell);
    if (cell && !stroked) tap(cell);
  };

  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [view, arrow, { cursor }] = [surface.viewport(), ARROWS[event.key], surface];
    if (arrow && (event.shiftKey || (view.cell < 8 && !currentTool()))) {
      surface.panBy(arrow[1] * PAN_PIXELS, arrow[0] * PAN_PIXELS);
    } else if (arrow) {
      const [row, column] = cursor
        ? [cursor[0] + arrow[0], cursor[1] + arrow[1]]
        : [view.top, view.left];
      /** @type {Cell} */
      const next = [
        Math.max(1, Math.min(view.rows, row)),
        Math.max(1, Math.min(view.columns, column)),
      ];
      surface.reveal(next);
      point(next);
    } else if (event.key === "Enter" || event.key === " ") {
      if (cursor) tap(cursor);
    } else if (["+", "=", "-"].includes(event.key)) {
      surface.zoomBy(event.key === "-" ? 1 / 1.5 : 1.5);
    } else if (event.key === "0" || event.key === "f") {
      surface.fit();
    } else {
      return;
    }
    event.preventDefault();
  };
}

/**
 * Side steps from one cell to another, since a quick pointer skips some.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Generator<Cell>}
 */
function* cellsOnTheWay([row, column], to) {
  const [rows, columns] = [Math.abs(to[0] - row), Math.abs(to[1] - column)];
  if (rows + columns > LONGEST_FILLED_GAP) return yield to;
  while (row !== to[0] || column !== to[1]) {
    const behind = Math.abs(to[0] - row) * columns > Math.abs(to[1] - column) * rows;
    if (behind || column === to[1]) row += Math.sign(to[0] - row);
    else column += Math.sign(to[1] - column);
    yield [row, column];
  }
}
