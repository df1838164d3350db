// The board and all around it: the case, the reason, the legend, and what is under the pointer.

import { byId, element, number } from "../dom.js";
import { ask, isPlaying } from "../engine.js";
import { chooseCase } from "../panels/output.js";
import { playGestures } from "../panels/play.js";
import { results, state } from "../state.js";
import { editingTool, startEditing } from "./editing.js";
import { exportPicture } from "./export.js";
import { listenForGestures } from "./gestures.js";
import { LABELS_FROM } from "./grids.js";
import { drawSwatch, legendEntries, SWATCH } from "./legend.js";
import { darkMode } from "./palette.js";
import { startGoTo, withCellButtons } from "./places.js";
import { startPlayback } from "./playback.js";
import { keepBoardStill } from "./stillness.js";
import { Surface } from "./surface.js";

const ROOM_FOR_DESCRIPTION = 60;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
const surface = new Surface(canvas);
/** Which board is framed. While it stays the same, so do the pan and the zoom. */
let framed = "";

export function startBoardPanel() {
  const tool = () => (isPlaying() ? results.now.match && playGestures : editingTool());
  listenForGestures(canvas, surface, tool, describeCursor);
  surface.onMoved = fetchLabels;
  results.watch(["picture"], showPicture);
  state.watch(["case"], showCase);
  results.render(["solved"], showCase);
  darkMode.addEventListener("change", showLegend);
  startEditing();
  startPlayback(surface);
  keepBoardStill(surface);
  startGoTo(goTo);

  byId("previous-case").onclick = () => chooseCase(state.now.case - 1);
  byId("next-case").onclick = () => chooseCase(state.now.case + 1);
  byId("case").onchange = () => {
    chooseCase(Number(byId("case").value) - 1);
    showCase();
  };
  byId("zoom-in").onclick = () => surface.zoomBy(2);
  byId("zoom-out").onclick = () => surface.zoomBy(0.5);
  byId("fit").onclick = () => surface.fit();
  byId("export").onclick = () => {
    const [{ picture, facts }, { problem, case: index }] = [results.now, state.now];
    const title = `${facts?.title}, case ${index + 1}`;
    if (picture) exportPicture(surface, picture, title, `${problem}-case-${index + 1}.png`);
  };
}

/** @param {import("../types.js").Cell} cell */
function goTo(cell) {
  surface.goTo(cell);
  describeCursor();
  canvas.focus({ preventScroll: true });
  canvas.scrollIntoView({ block: "nearest" });
}

function showCase() {
  const [count, index] = [results.now.solved?.count ?? 0, state.now.case];
  byId("cases").hidden = count < 2;
  byId("case").value = String(index + 1);
  byId("case").max = String(count);
  byId("case-count").textContent = `of ${number(count)}`;
  byId("previous-case").disabled = index <= 0;
  byId("next-case").disabled = index >= count - 1;
}

function showPicture() {
  const { picture } = results.now;
  const size = picture ? `${number(picture.rows)} × ${number(picture.columns)}` : "";
  const board = `${state.now.problem} ${state.now.case} ${size}`;
  const reason = picture?.reason ?? "There is no board to draw yet.";
  byId("size").textContent = size;
  byId("reason").replaceChildren(...withCellButtons(String(reason), goTo));
  byId("export").disabled = !picture;
  canvas.ariaLabel = picture ? `Board of ${size} cells. ${reason}` : reason;
  showLegend();
  surface.show(picture, board !== framed);
  framed = board;
  describeCursor();
  fetchLabels();
}

function showLegend() {
  const entries = legendEntries(results.now.picture?.layers ?? []).slice(0, 120);
  const focused = [...byId("legend").querySelectorAll("input")].findIndex((box) =>
    box.matches(":focus"),
  );
  byId("legend").replaceChildren(...entries.map(legendItem));
  byId("legend").querySelectorAll("input")[focused]?.focus();
}

/** @param {import("./legend.js").Entry} entry */
function legendItem(entry) {
  const { name, layer } = entry;
  const swatch = element("canvas", { width: 3 * SWATCH, height: 3 * SWATCH, ariaHidden: "true" });
  const context = /** @type {CanvasRenderingContext2D} */ (swatch.getContext("2d"));
  context.scale(3, 3);
  drawSwatch(context, entry);
  if (layer.fixed) return element("span", {}, swatch, String(name));
  const box = element("input", { type: "checkbox", checked: layer.shown });
  box.onchange = () => state.set({ layers: { ...state.now.layers, [name]: box.checked } });
  return element("label", {}, box, swatch, String(name));
}

/**
 * Make a job run one at a time, and once more if it was called meanwhile.
 * @param {() => Promise<void>} job
 */
function oneAtATime(job) {
  let [running, again] = [false, false];
  return async () => {
    again = true;
    if (running) return;
    running = true;
    while (again) {
      again = false;
      await job().catch(() => {}); // the engine reports a Python that has failed
    }
    running = false;
  };
}

const describeCursor = oneAtATime(async () => {
  const { cursor } = surface;
  const place = cursor ? `Row ${number(cursor[0])}, column ${number(cursor[1])}` : "";
  byId("hover").textContent = place;
  const view = surface.viewport();
  const isLow = !!cursor && view.y(cursor[0] + 0.5) > view.height - ROOM_FOR_DESCRIPTION;
  byId("stage").classList.toggle("cursor-low", isLow);
  if (!cursor || results.now.match) return;
  const [row, column] = cursor;
  const text = await ask("describe", { row, column, bare: state.now.concealed });
  if (surface.cursor === cursor && text) byId("hover").textContent = `${place}: ${text}`;
});

const fetchLabels = oneAtATime(async () => {
  const { cell, top, left, bottom, right } = surface.viewport();
  if (cell < LABELS_FROM) return;
  for (const layer of surface.picture?.layers ?? []) {
    if (layer.kind !== "labels" || !layer.shown) continue;
    layer.texts = await ask("labels", {
      name: layer.name,
      box: [top - 2, left - 2, bottom + 2, right + 2],
    });
    surface.redraw();
  }
});
