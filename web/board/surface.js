// The canvas: its size, its pan and zoom, and when it is drawn.

import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { darkMode } from "./palette.js";
import { RULER_HEIGHT, render, rulerWidth } from "./render.js";
import { Viewport } from "./viewport.js";

const LARGEST_FITTED_CELL = 96;
const LARGEST_CELL = 200;
const READABLE_CELL = 32;
const TOO_SMALL_TO_READ = 14;
const MARGIN = 14;
const ROOM_FOR_LABELS = 34;

export class Surface {
  /** @type {import("../types.js").Picture | null} */
  picture = null;
  /** @type {import("../types.js").Cell | null} */
  cursor = null;
  /** Whether a press belongs to a tool, and must not pan. @type {(event: any) => boolean} */
  isGrabbed = () => false;
  onMoved = () => {};
  /** While someone works on the board, a change in the canvas's size does not refit it. */
  held = false;
  #canvas;
  #zoom = zoom();
  #transform = zoomIdentity;
  #fitted = true;
  #frame = 0;
  #size = [0, 0];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#zoom
      .clickDistance(4)
      .filter((event) => event.type === "wheel" || (event.button !== 2 && !this.isGrabbed(event)))
      .on("zoom", ({ transform }) => {
        this.#transform = transform;
        this.#fitted = false;
        this.redraw();
        this.onMoved();
      });
    // A double click would zoom with an animation, in the middle of picking two cells.
    this.#selection().call(this.#zoom).on("dblclick.zoom", null);
    new ResizeObserver(() => this.#resize()).observe(canvas);
    darkMode.addEventListener("change", () => this.redraw());
  }

  /**
   * @param {import("../types.js").Picture | null} picture
   * @param {boolean} refit
   */
  show(picture, refit) {
    this.picture = picture;
    if (refit) {
      this.cursor = null;
      this.held = false;
      this.fit();
    }
    this.#draw();
  }

  viewport() {
    const [width, height] = this.#size;
    return new Viewport(this.picture ?? { rows: 0, columns: 0 }, this.#transform, width, height);
  }

  fit() {
    const [width, height] = this.#size;
    if (!this.picture || !width) return;
    const { rows, columns, layers, axes } = this.picture;
    const [left, top] = [rulerWidth(rows, axes.zero[0]) + 4, RULER_HEIGHT + 4];
    const below = MARGIN + (layers.some((layer) => layer.per === "column") ? ROOM_FOR_LABELS : 0);
    const room = [Math.max(20, width - left - 2 * MARGIN), Math.max(20, height - top - below)];
    const cell = Math.min(LARGEST_FITTED_CELL, room[0] / columns, room[1] / rows);
    const [x, y] = [left + (room[0] - cell * columns) / 2, top + (room[1] - cell * rows) / 2];
    this.#zoom.scaleExtent([cell / 2, LARGEST_CELL]);
    this.#selection().call(this.#zoom.transform, zoomIdentity.translate(x, y).scale(cell));
    this.#fitted = true;
  }

  /** @param {number} factor Around the cursor, if it is in view. */
  zoomBy(factor) {
    const [view, at] = [this.viewport(), this.cursor];
    const point = at && view.shows(...at) ? [view.x(at[1]), view.y(at[0])] : undefined;
    this.#zoom.scaleBy(this.#selection(), factor, /** @type {[number, number]} */ (point));
  }

  /**
   * @param {number} right In pixels.
   * @param {number} down
   */
  panBy(right, down) {
    this.#zoom.translateBy(
      this.#selection(),
      -right / this.#transform.k,
      -down / this.#transform.k,
    );
  }

  /** @param {import("../types.js").Cell} cell Panned into view, if it is not there. */
  reveal([row, column]) {
    const view = this.viewport();
    const past = (/** @type {number} */ at, /** @type {number} */ side) =>
      at < RULER_HEIGHT || at > side - 4 ? at - side / 2 : 0;
    const [right, down] = [past(view.x(column), view.width), past(view.y(row), view.height)];
    if (right || down) this.panBy(right, down);
  }

  /** @param {import("../types.js").Cell} cell Gets the cursor, and is made large enough to read. */
  goTo(cell) {
    this.cursor = cell;
    if (this.#transform.k < TOO_SMALL_TO_READ) {
      this.#zoom.scaleTo(this.#selection(), READABLE_CELL);
      this.#zoom.translateTo(this.#selection(), cell[1] - 0.5, cell[0] - 0.5);
    }
    this.reveal(cell);
    this.redraw();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** @param {CanvasRenderingContext2D} context Scaled to CSS pixels. */
  paint(context) {
    context.save();
    render(context, this.viewport(), this.picture?.layers ?? [], this.cursor);
    context.restore();
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const canvas = this.#canvas;
    const [width, height] = this.#size.map((side) => Math.round(side * devicePixelRatio));
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.setTransform(width / this.#size[0], 0, 0, height / this.#size[1], 0, 0);
    this.paint(context);
  }

  #resize() {
    this.#size = [this.#canvas.clientWidth, this.#canvas.clientHeight];
    if (this.#fitted && !this.held) this.fit();
    this.#draw();
  }

  #selection() {
    return select(/** @type {Element} */ (this.#canvas));
  }
}
