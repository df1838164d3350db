// A layer of groups: a colour for each, and a line between them.

import { eachInView, sample } from "./grids.js";
import { color, GROUP_COLORS, tint } from "./palette.js";

/** @typedef {import("../types.js").Layer} Layer */

export const GROUP_STRENGTH = 0.5;
const BORDERS_FROM = 10;
const BLANK = 255;
const ALL_COLORS = 2 ** GROUP_COLORS.length - 1;
/** Each cell's place in the list of colours. @type {WeakMap<object, Uint8Array>} */
const knownColors = new WeakMap();

/**
 * The colours in the order in which groups get them, which starts with the layer's own.
 * @param {Layer} layer
 */
export function groupColors(layer) {
  const first = Math.max(0, GROUP_COLORS.indexOf(layer.color));
  return [...GROUP_COLORS.slice(first), ...GROUP_COLORS.slice(0, first)];
}

/** @type {import("./render.js").Draw} */
export function drawGroups(context, view, layer) {
  const { data, step } = layer;
  const cells = knownColors.get(data) ?? colorCells(data, view.columns);
  knownColors.set(data, cells);
  // Small cells carry no text, and need more colour to be told apart.
  const strength = view.cell < BORDERS_FROM ? 0.8 : GROUP_STRENGTH;
  const colors = Uint32Array.from(groupColors(layer), (name) => tint(name, strength));
  const ramp = { colors, low: 0, scale: 1, high: colors.length - 1, order: data, step };
  sample(context, view, cells, ramp, devicePixelRatio);
}

/**
 * So that colour never carries the meaning alone.
 * @type {import("./render.js").Draw}
 */
export function drawGroupBorders(context, view, { data, step = Infinity }) {
  if (view.cell < BORDERS_FROM) return;
  const { cell, columns } = view;
  const width = Math.min(2.5, cell / 10);
  const groupAt = (/** @type {number} */ at) => (data[at] >= 0 && data[at] <= step ? data[at] : -1);
  context.fillStyle = color("muted");
  eachInView(view, (at, x, y) => {
    const [left, top] = [x - cell / 2 - width / 2, y - cell / 2 - width / 2];
    if (at % columns && groupAt(at - 1) !== groupAt(at)) {
      context.fillRect(left, top, width, cell + width);
    }
    if (at >= columns && groupAt(at - columns) !== groupAt(at)) {
      context.fillRect(left, top, cell + width, width);
    }
  });
}

/**
 * Groups take the colours in turn. One passes over a colour that a group beside it has, and if
 * possible also one that lies across a corner or a thin wall.
 * @param {import("../bridge.js").Numbers} data
 * @param {number} columns
 */
function colorCells(data, columns) {
  const cells = new Uint8Array(data.length).fill(BLANK);
  const { firsts, next } = cellsByGroup(data);
  // A few small numbers keep their colours from one frame to the next.
  const areSmall = [...firsts.keys()].every((group) => group < GROUP_COLORS.length);
  const bit = (/** @type {number} */ at) => (cells[at] < BLANK ? 1 << cells[at] : 0);
  let turn = 0;
  for (const [group, first] of firsts) {
    let [beside, near] = [0, 0];
    for (let at = first; at >= 0; at = next[at]) {
      const [column, up, down] = [at % columns, at - columns, at + columns];
      if (up >= 0) beside |= bit(up);
      if (down < cells.length) beside |= bit(down);
      if (column > 0) beside |= bit(at - 1);
      if (column < columns - 1) beside |= bit(at + 1);
      if (up > columns) near |= bit(up - 1) | bit(up + 1) | bit(up - columns);
      if (down + columns < cells.length)
        near |= bit(down - 1) | bit(down + 1) | bit(down + columns);
      if (at > 1 && at + 2 < cells.length) near |= bit(at - 2) | bit(at + 2);
    }
    const taken = [beside | near, beside].find((mask) => mask !== ALL_COLORS) ?? 0;
    let chosen = (areSmall ? Math.floor(group) : turn++) % GROUP_COLORS.length;
    while (taken & (1 << chosen)) chosen = (chosen + 1) % GROUP_COLORS.length;
    for (let at = first; at >= 0; at = next[at]) cells[at] = chosen;
  }
  return cells;
}

/**
 * Each group's cells as a chain: `firsts` has where it starts, and `next` leads on until -1.
 * @param {import("../bridge.js").Numbers} data
 */
function cellsByGroup(data) {
  /** @type {Map<number, number>} */
  const firsts = new Map();
  const next = new Int32Array(data.length);
  for (let at = 0; at < data.length; at++) {
    const group = data[at];
    if (!(group >= 0)) continue;
    // The rest of a run of equal cells needs no look-up.
    next[at] = firsts.get(group) ?? -1;
    for (; data[at + 1] === group; at++) next[at + 1] = at;
    firsts.set(group, at);
  }
  return { firsts, next };
}
