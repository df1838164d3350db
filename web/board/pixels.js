// Drawing by setting pixels, for more things than canvas paths can draw in a frame.

// Writing to a canvas that this frame has already drawn from makes the browser copy all of it.
// So each drawing of a frame goes through a scratch canvas of its own.
const MOST_SCRATCHES = 12;
/** @type {HTMLCanvasElement[]} */
const scratches = [];
let drawings = 0;
let memory = new Uint32Array(0);

export function startFrame() {
  drawings = 0;
}

export class Pixels {
  /**
   * One at a time: they share their memory.
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = Math.max(1, Math.ceil(width));
    this.height = Math.max(1, Math.ceil(height));
    const size = this.width * this.height;
    if (memory.length < size) memory = new Uint32Array(size);
    this.data = memory.subarray(0, size).fill(0);
  }

  /**
   * Fill a box, at least a pixel each way.
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   * @param {number} value
   */
  fill(left, top, right, bottom, value) {
    const { data, width, height } = this;
    const x0 = Math.max(0, Math.floor(left));
    const y0 = Math.max(0, Math.floor(top));
    const x1 = Math.min(width, Math.max(Math.floor(left) + 1, Math.floor(right)));
    const y1 = Math.min(height, Math.max(Math.floor(top) + 1, Math.floor(bottom)));
    for (let y = y0; y < y1; y++) {
      for (let at = y * width + x0, end = y * width + x1; at < end; at++) data[at] = value;
    }
  }

  /**
   * A small square on each cell in view. It is one loop, since there may be a million of them.
   * @param {import("./viewport.js").Viewport} view
   * @param {import("../bridge.js").Numbers} cells Each one's row, then its column.
   * @param {number} end
   * @param {number} side
   * @param {number} value
   */
  scatter(view, cells, end, side, value) {
    const { data, width, height } = this;
    const [left, top] = [view.x(0) - (side - 1) / 2, view.y(0) - (side - 1) / 2];
    const { cell } = view;
    let last = -1;
    for (let at = 0; at < end; at += 2) {
      const x = left + cells[at + 1] * cell;
      const y = top + cells[at] * cell;
      if (x < 0 || y < 0 || x > width - side || y > height - side) continue;
      const corner = (y | 0) * width + (x | 0);
      if (corner === last) continue;
      last = corner;
      for (let down = 0; down < side; down++) {
        for (let right = 0; right < side; right++) data[corner + down * width + right] = value;
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {[number, number, number, number]} [box] Where to stretch it.
   */
  drawOn(context, box = [0, 0, this.width, this.height]) {
    const { width, height } = this;
    const turn = drawings++ % MOST_SCRATCHES;
    scratches[turn] ??= document.createElement("canvas");
    const scratch = scratches[turn];
    if (scratch.width < width) scratch.width = width;
    if (scratch.height < height) scratch.height = height;
    const bytes = new Uint8ClampedArray(memory.buffer, 0, 4 * width * height);
    scratch.getContext("2d")?.putImageData(new ImageData(bytes, width, height), 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(scratch, 0, 0, width, height, ...box);
  }
}
