// Which part of the board is on the canvas, and where. All lengths are in CSS pixels.

export class Viewport {
  /**
   * @param {{rows: number, columns: number, axes?: import("../bridge.js").Axes}} board
   * @param {{x: number, y: number, k: number}} transform `k` is a cell's side.
   * @param {number} width
   * @param {number} height
   */
  constructor({ rows, columns, axes }, { x, y, k }, width, height) {
    this.rows = rows;
    this.columns = columns;
    /** The cell that the rulers call row 0 and column 0. */
    this.zero = axes?.zero ?? [0, 0];
    this.originX = x;
    this.originY = y;
    this.cell = k;
    this.width = width;
    this.height = height;
    this.top = Math.max(1, Math.floor(-y / k) + 1);
    this.left = Math.max(1, Math.floor(-x / k) + 1);
    // The last term keeps loops finite where the numbers are too large to count by one.
    this.bottom = Math.min(rows, Math.ceil((height - y) / k), 2 ** 52);
    this.right = Math.min(columns, Math.ceil((width - x) / k), 2 ** 52);
  }

  /** How much of the board is in view, from 0 to 1. */
  get share() {
    return (
      ((this.bottom - this.top + 1) / this.rows) * ((this.right - this.left + 1) / this.columns)
    );
  }

  /** @param {number} column Gives the middle of that column. */
  x(column) {
    return this.originX + (column - 0.5) * this.cell;
  }

  /** @param {number} row */
  y(row) {
    return this.originY + (row - 0.5) * this.cell;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  shows(row, column) {
    return row >= this.top && row <= this.bottom && column >= this.left && column <= this.right;
  }

  /**
   * Whether the box between the cells at two places of an array reaches into view.
   * @param {import("../bridge.js").Numbers} data
   * @param {number} a
   * @param {number} b
   */
  touches(data, a, b) {
    return !(
      (data[a] < this.top && data[b] < this.top) ||
      (data[a] > this.bottom && data[b] > this.bottom) ||
      (data[a + 1] < this.left && data[b + 1] < this.left) ||
      (data[a + 1] > this.right && data[b + 1] > this.right)
    );
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {import("../types.js").Cell | null}
   */
  cellAt(x, y) {
    const row = Math.floor((y - this.originY) / this.cell) + 1;
    const column = Math.floor((x - this.originX) / this.cell) + 1;
    return this.shows(row, column) ? [row, column] : null;
  }

  /**
   * The box of a range of cells, cut to the canvas, and never too thin to see.
   * @returns {[x: number, y: number, width: number, height: number]}
   */
  box(top = this.top, left = this.left, bottom = this.bottom, right = this.right) {
    const [x, y] = [this.x(Math.max(left, this.left) - 0.5), this.y(Math.max(top, this.top) - 0.5)];
    const width = this.x(Math.min(right, this.right) + 0.5) - x;
    const height = this.y(Math.min(bottom, this.bottom) + 0.5) - y;
    return [x, y, Math.max(1, width), Math.max(1, height)];
  }
}
