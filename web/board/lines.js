// Layers that join cells: routes and arrows.

import { drawSymbols, MOST_SHAPES } from "./marks.js";
import { color, pixel } from "./palette.js";
import { Pixels } from "./pixels.js";

/** @typedef {import("./render.js").Draw} Draw */
/** @typedef {import("./viewport.js").Viewport} Viewport */

/**
 * Each route's straight stretches, which a pan leaves as they are.
 * @type {WeakMap<object, {stride: number, end: number, runs: number[]}>}
 */
const knownRuns = new WeakMap();

/** @type {Draw} */
export function drawRoute(context, view, { data, color: name, step }) {
  const end = step === undefined ? data.length : Math.min(data.length, 2 * step + 2);
  if (!end) return;
  const width = Math.max(2, Math.min(6, view.cell * 0.09));
  const runs = runsInView(view, data, end);
  // A whole route ends in an arrowhead, short of the last cell's own letter or mark.
  const shortBy = step === undefined && end > 2 && view.cell >= 14 ? view.cell * 0.18 : 0;
  const angle = Math.atan2(data[end - 2] - data[end - 4], data[end - 1] - data[end - 3]);
  const back = (/** @type {number} */ by) =>
    by ? [by * Math.cos(angle), by * Math.sin(angle)] : [0, 0];
  context.strokeStyle = color(name, 0.85);
  context.lineWidth = width;
  if (runs.length <= 2 * MOST_SHAPES && view.cell >= 3) {
    context.beginPath();
    for (let at = 0; at < runs.length; at += 2) {
      const trim = runs[at + 1] === end - 2 && shortBy ? shortBy + 2 * width : 0;
      traceLine(context, view, data, runs[at], runs[at + 1], back(trim));
    }
    context.stroke();
  } else {
    const pixels = new Pixels(view.width, view.height);
    // A route that winds over much of the board would blot it out at full width.
    const winding = end / 2 > 10 * (view.rows + view.columns);
    const half = winding && view.cell < 5 ? 0 : 1;
    const value = pixel(name, half ? 1 : 0.6);
    for (let at = 0; at < runs.length; at += 2) {
      const [x0, y0] = [view.x(data[runs[at] + 1]), view.y(data[runs[at]])];
      const [x1, y1] = [view.x(data[runs[at + 1] + 1]), view.y(data[runs[at + 1]])];
      const [left, top] = [Math.min(x0, x1) - half, Math.min(y0, y1) - half];
      pixels.fill(left, top, Math.max(x0, x1) + half, Math.max(y0, y1) + half, value);
    }
    pixels.drawOn(context);
  }
  const [x, y] = [view.x(data[end - 1]), view.y(data[end - 2])];
  if (step !== undefined || end === 2) {
    drawSymbols(context, "ring", name, Math.max(7, Math.min(32, view.cell * 0.33)), [[x, y]]);
  } else if (shortBy) {
    drawHead(context, name, x - back(shortBy)[0], y - back(shortBy)[1], angle, width * 3.5);
  }
}

/**
 * The route's straight stretches that reach into view, as pairs of places in the data.
 * @param {Viewport} view
 * @param {import("../bridge.js").Numbers} data
 * @param {number} end
 */
function runsInView(view, data, end) {
  // Detail finer than a pixel can't be seen.
  const stride = 2 * Math.max(1, Math.floor(Math.min(0.5 / view.cell, end / 2000)));
  let known = knownRuns.get(data);
  if (known?.stride !== stride || known.end !== end) {
    known = { stride, end, runs: straightRuns(data, end, stride) };
    knownRuns.set(data, known);
  }
  const [{ runs }, inView] = [known, /** @type {number[]} */ ([])];
  for (let at = 0; at < runs.length; at += 2) {
    if (view.touches(data, runs[at], runs[at + 1])) inView.push(runs[at], runs[at + 1]);
  }
  return inView;
}

/**
 * @param {import("../bridge.js").Numbers} data
 * @param {number} end
 * @param {number} stride
 */
function straightRuns(data, end, stride) {
  const runs = [];
  for (let start = 0, at = stride; start < end - 2; at += stride) {
    at = Math.min(at, end - 2);
    const next = at + stride;
    const inRow = data[start] === data[at] && data[at] === data[next];
    const inColumn = data[start + 1] === data[at + 1] && data[at + 1] === data[next + 1];
    const axis = inRow ? 1 : 0;
    const onward =
      (data[at + axis] - data[start + axis]) * (data[next + axis] - data[at + axis]) > 0;
    if (next < end && (inRow || inColumn) && onward) continue;
    runs.push(start, at);
    start = at;
  }
  return runs;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} view
 * @param {import("../bridge.js").Numbers} data
 * @param {number} a
 * @param {number} b
 * @param {number[]} trim Taken off the end's x and y.
 */
function traceLine(context, view, data, a, b, trim) {
  // A canvas drops lines that are millions of pixels long, so straight ones are cut to the view.
  const straight = data[a] === data[b] || data[a + 1] === data[b + 1];
  const near = (/** @type {number} */ value) =>
    straight ? Math.max(-50, Math.min(1e4, value)) : value;
  context.moveTo(near(view.x(data[a + 1])), near(view.y(data[a])));
  context.lineTo(near(view.x(data[b + 1]) - trim[0]), near(view.y(data[b]) - trim[1]));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} view
 * @param {import("../types.js").Layer} layer
 * @param {number} lane Layers of short arrows run side by side, each in its own lane; -1 is the middle.
 */
export function drawArrows(context, view, { data, color: name }, lane) {
  const visible = [];
  for (let at = 0; at < data.length && visible.length <= MOST_SHAPES; at += 4) {
    if (view.touches(data, at, at + 2)) visible.push(at);
  }
  if (visible.length > MOST_SHAPES) {
    const pixels = new Pixels(view.width, view.height);
    const [value, half] = [pixel(name), Math.min(3, view.cell * 0.15)];
    // Where each is a speck, a sample of the arrows looks the same as all of them.
    const stride = view.cell < 2 ? 4 * Math.ceil((data.length * view.share) / 160_000) : 4;
    for (let at = 0; at < data.length; at += stride) {
      if (!view.shows(data[at + 2], data[at + 3])) continue;
      const x = view.x(data[at + 3]) - Math.sign(data[at + 3] - data[at + 1]) * view.cell * 0.3;
      const y = view.y(data[at + 2]) - Math.sign(data[at + 2] - data[at]) * view.cell * 0.3;
      pixels.fill(x - half, y - half, x + half, y + half, value);
    }
    return pixels.drawOn(context);
  }
  const head = Math.max(visible.length < 20 ? 8 : 4, Math.min(13, view.cell * 0.2));
  context.strokeStyle = color(name);
  context.lineWidth = head / 4;
  for (const at of visible) {
    const [down, right] = [data[at + 2] - data[at], data[at + 3] - data[at + 1]];
    const angle = Math.atan2(down, right);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const short = Math.abs(down) + Math.abs(right) === 1;
    const aside = short && lane >= 0 ? [0.2, -0.2, 0.36, -0.36][lane % 4] * view.cell : 0;
    const inset = 0.3 * view.cell;
    const x = view.x(data[at + 3]) - inset * cos - aside * sin;
    const y = view.y(data[at + 2]) - inset * sin + aside * cos;
    const length = Math.hypot(down, right) * view.cell - 2 * inset;
    const ends = [-length, -head / 2].map((along) => [x + along * cos, y + along * sin]);
    context.beginPath();
    for (const end of ends) {
      const [endX, endY] = down && right ? end : end.map((v) => Math.max(-50, Math.min(1e4, v)));
      context.lineTo(endX, endY);
    }
    context.stroke();
    drawHead(context, name, x, y, angle, head);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} name The colour's.
 * @param {number} x Of the tip.
 * @param {number} y
 * @param {number} angle
 * @param {number} size
 */
export function drawHead(context, name, x, y, angle, size) {
  context.fillStyle = color(name);
  context.beginPath();
  context.moveTo(x, y);
  for (const turn of [-0.5, 0.5]) {
    context.lineTo(x - size * Math.cos(angle + turn), y - size * Math.sin(angle + turn));
  }
  context.fill();
}
