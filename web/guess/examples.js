// A few generated boards, so that a wrong guess can be seen at a glance.

import { darkMode } from "../board/palette.js";
import { RULER_HEIGHT, render, rulerWidth } from "../board/render.js";
import { Viewport } from "../board/viewport.js";
import { byId, element } from "../dom.js";
import { whileBusy } from "../status.js";
import { askGuess } from "./guessing.js";

const SIDE = 170;
const MARGIN = 6;
const LARGEST_CELL = 36;

let seed = 0;
/** @type {import("../bridge.js").Example[]} */
let examples = [];

export function startExamples() {
  byId("guess-more").onclick = () => {
    seed += 1;
    whileBusy("guess", showExamples);
  };
  darkMode.addEventListener("change", draw);
}

export async function showExamples() {
  examples = await askGuess("examples", { seed });
  draw();
}

function draw() {
  const figures = examples.map(({ input, picture }, at) => {
    const text = element("pre", { tabIndex: 0 }, String(input));
    const details = element("details", {}, element("summary", {}, `Input ${at + 1}`), text);
    return element("figure", {}, drawn(picture), details);
  });
  const none = "No board was found that keeps all of these. Try switching a promise off.";
  byId("guess-examples").replaceChildren(...(figures.length ? figures : [element("p", {}, none)]));
}

/** @param {import("../bridge.js").Picture} picture */
function drawn(picture) {
  const { rows, columns, axes, layers } = picture;
  const side = Math.round(SIDE * devicePixelRatio);
  const canvas = element("canvas", { width: side, height: side, role: "img" });
  canvas.ariaLabel = `A board of ${rows} × ${columns} cells`;
  const [left, top] = [rulerWidth(rows, axes.zero[0]) + 2, RULER_HEIGHT + 2];
  const [width, height] = [SIDE - left - MARGIN, SIDE - top - MARGIN];
  const k = Math.min(LARGEST_CELL, width / columns, height / rows);
  const place = { x: left + (width - k * columns) / 2, y: top + (height - k * rows) / 2, k };
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  render(context, new Viewport(picture, place, SIDE, SIDE), layers, null);
  return canvas;
}
