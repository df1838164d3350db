// Layers that list cells or rectangles: marks and areas.

import { color, FONT, pixel } from "./palette.js";
import { Pixels } from "./pixels.js";

/** @typedef {import("./render.js").Draw} Draw */

// Past this many in view, things are drawn as pixels.
export const MOST_SHAPES = 1200;
export const AREA_OPACITY = 0.24;

/** @type {Draw} */
export function drawMarks(context, view, { data, color: name, symbol = "dot", step }) {
  const end = step === undefined ? data.length : Math.min(data.length, 2 * step + 2);
  const stacks = stacksInView(view, data, end);
  if (stacks) {
    const least = data.length <= 12 ? 6 : 2.5;
    const radius = Math.max(least, Math.min(96, view.cell) * (symbol === "ring" ? 0.4 : 0.28));
    const places = stacks.map(([row, column]) => [view.x(column), view.y(row)]);
    drawSymbols(context, symbol, name, radius, places);
    context.font = `700 ${radius * 1.1}px ${FONT}`;
    context.fillStyle = color(symbol === "ring" || symbol === "cross" ? "ink" : "paper");
    for (const [at, [, , count]] of stacks.entries()) {
      const [x, y] = places[at];
      if (count > 1 && radius >= 7) context.fillText(String(count), x, y + 1, radius * 1.7);
    }
  } else {
    const pixels = new Pixels(view.width, view.height);
    const value = pixel(name, symbol === "dot" ? 0.6 : 1);
    const side = Math.round(Math.min(8, Math.max(symbol === "dot" ? 1 : 2, view.cell * 0.6)));
    pixels.scatter(view, data, end, side, value);
    pixels.drawOn(context);
  }
  if (step !== undefined && end) {
    const newest = [view.x(data[end - 1]), view.y(data[end - 2])];
    drawSymbols(context, "ring", "ink", Math.max(8, Math.min(36, view.cell * 0.46)), [newest]);
  }
}

/**
 * The marked cells in view, each with how many marks it has, or null if there are too many.
 * @param {import("./viewport.js").Viewport} view
 * @param {import("../bridge.js").Numbers} data
 * @param {number} end
 */
function stacksInView(view, data, end) {
  /** @type {Map<number, number[]>} */
  const stacks = new Map();
  const width = view.right - view.left + 1;
  const most = view.cell >= 12 ? 4 * MOST_SHAPES : MOST_SHAPES;
  for (let at = 0; at < end; at += 2) {
    if (!view.shows(data[at], data[at + 1])) continue;
    const key = (data[at] - view.top) * width + data[at + 1] - view.left;
    const stack = stacks.get(key);
    if (stack) stack[2] += 1;
    else if (stacks.set(key, [data[at], data[at + 1], 1]).size > most) return null;
  }
  return [...stacks.values()];
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} symbol
 * @param {string} name The colour's.
 * @param {number} radius
 * @param {number[][]} places
 */
export function drawSymbols(context, symbol, name, radius, places) {
  const outlined = symbol === "ring" || symbol === "cross";
  context.fillStyle = context.strokeStyle = color(name);
  context.lineWidth = Math.max(1.5, radius / (symbol === "ring" ? 7 : 3.5));
  for (const [x, y] of places) {
    context.beginPath();
    trace(context, symbol, x, y, radius);
    if (outlined) context.stroke();
    else context.fill();
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} symbol
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function trace(context, symbol, x, y, radius) {
  const half = radius * 0.72;
  if (symbol === "square") {
    context.rect(x - half, y - half, 2 * half, 2 * half);
  } else if (symbol === "cross") {
    for (const side of [-half, half]) {
      context.moveTo(x - half, y - side);
      context.lineTo(x + half, y + side);
    }
  } else if (symbol === "diamond" || symbol === "star") {
    const corners = symbol === "star" ? 10 : 4;
    for (let at = 0; at < corners; at++) {
      const reach = radius * (symbol === "star" && at % 2 ? 0.55 : 1.2);
      const angle = (2 * Math.PI * at) / corners;
      context.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
    }
  } else {
    context.arc(x, y, radius, 0, 2 * Math.PI);
  }
}

/** @type {Draw} */
export function drawAreas(context, view, { data, color: name }) {
  context.fillStyle = color(name, AREA_OPACITY);
  context.strokeStyle = color(name);
  context.lineWidth = 1.5;
  const hairlines = view.cell < 1 && data.length > 4 * MOST_SHAPES;
  const pixels = hairlines ? new Pixels(view.width, view.height) : null;
  const value = pixel(name, AREA_OPACITY);
  let [lastX, lastY] = [Number.NaN, Number.NaN];
  for (let at = 0; at < data.length; at += 4) {
    if (!view.touches(data, at, at + 2)) continue;
    // Neighbours that start on one pixel would only paint it again.
    const x = Math.floor(view.x(data[at + 1]));
    const y = Math.floor(view.y(data[at]));
    if (x === lastX && y === lastY) continue;
    lastX = x;
    lastY = y;
    const [left, top, width, height] = view.box(data[at], data[at + 1], data[at + 2], data[at + 3]);
    if (pixels) pixels.fill(left, top, left + width, top + height, value);
    else context.fillRect(left, top, width, height);
    if (view.cell >= 8) context.strokeRect(left + 1.5, top + 1.5, width - 3, height - 3);
  }
  pixels?.drawOn(context);
}

/**
 * A bold frame round an input's only rectangle, such as a query. Shading is lost on a busy grid.
 * @type {Draw}
 */
export function drawLoneArea(context, view, { data, color: name, fixed }) {
  if (!fixed || data.length !== 4 || !view.touches(data, 0, 2)) return;
  const [x, y, width, height] = view.box(data[0], data[1], data[2], data[3]);
  const room = Math.min(width, height) < 8 ? 3 : 0;
  for (const [style, thickness] of /** @type {const} */ ([
    ["paper", 6],
    [name, 3],
  ])) {
    context.strokeStyle = color(style);
    context.lineWidth = thickness;
    context.strokeRect(x - room, y - room, width + 2 * room, height + 2 * room);
  }
}
