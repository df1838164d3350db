// The board and all around it: the case, the reason, the legend, and what is under the pointer.

import { byId, element, number } from "../dom.js";
import { ask } from "../engine.js";
import { chooseCase } from "../panels/output.js";
import { playGestures } from "../panels/play.js";
import { isPlaying, results, shownPicture, state } from "../state.js";
import { editingTool, startEditing } from "./editing.js";
import { exportPicture } from "./export.js";
import { listenForGestures } from "./gestures.js";
import { drawSwatch, legendEntries, SWATCH } from "./legend.js";
import { darkMode } from "./palette.js";
import { cellName, startGoTo, withCellButtons } from "./places.js";
import { startPlayback } from "./playback.js";
import { startQueries } from "./queries.js";
import { fetchLabels, oneAtATime } from "./questions.js";
import { startSheets } from "./sheets.js";
import { keepBoardStill } from "./stillness.js";
import { Surface } from "./surface.js";

const ROOM_FOR_DESCRIPTION = 60;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
const surface = new Surface(canvas);
/** Which board is framed. While it stays the same, so do the pan and the zoom. */
let framed = "";
/** What the legend was last made from. */
let listed = "";

export function startBoardPanel() {
  const tool = () => (isPlaying() ? results.now.match && playGestures : editingTool());
  listenForGestures(canvas, surface, tool, describeCursor);
  surface.onMoved = showLabels;
  results.watch(["picture", "frame"], showPicture);
  state.watch(["case"], showCase);
  results.render(["solved"], showCase);
  darkMode.addEventListener("change", () => showLegend(true));
  startSheets();
  startQueries(surface);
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
    const [picture, { problem, case: index }] = [shownPicture(), state.now];
    const { sheet, query } = picture ?? {};
    const title = [
      results.now.facts?.title,
      `case ${index + 1}`,
      sheet && sheet.labels.length > 1 && sheet.labels[sheet.index],
      query?.count && `${query.noun} ${number(query.index + 1)} (${query.text})`,
      byId("caption").textContent?.replace(/\.$/, ""),
    ]
      .filter(Boolean)
      .join(", ");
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

/** @param {typeof results.now} before */
function showPicture(before) {
  const [picture, isNew] = [shownPicture(), before.picture !== results.now.picture];
  const size = picture ? `${number(picture.rows)} × ${number(picture.columns)}` : "";
  const board = `${state.now.problem} ${state.now.case} ${size} ${picture?.axes.zero}`;
  const reason = picture?.reason ?? "There is no board to draw yet.";
  byId("size").textContent = size;
  if (isNew) byId("reason").replaceChildren(...withCellButtons(String(reason), goTo));
  byId("export").disabled = !picture;
  canvas.ariaLabel = picture ? `Board of ${size} cells. ${reason}` : reason;
  showLegend(isNew);
  surface.show(picture, board !== framed);
  framed = board;
  describeCursor();
  if (!results.now.frame) showLabels(); // a frame comes with its labels
}

/** @param {boolean} always Otherwise it stays if it can, so that it takes clicks during playback. */
function showLegend(always) {
  const entries = legendEntries(shownPicture()?.layers ?? []).slice(0, 120);
  const names = String(entries.map(({ name, layer }) => [name, layer.color, layer.shown]));
  if (!always && names === listed) return;
  listed = names;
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

const describeCursor = oneAtATime(async () => {
  const { cursor, picture } = surface;
  const place = cursor ? cellName(cursor) : "";
  byId("hover").textContent = place;
  const view = surface.viewport();
  const isLow = !!cursor && view.y(cursor[0] + 0.5) > view.height - ROOM_FOR_DESCRIPTION;
  byId("stage").classList.toggle("cursor-low", isLow);
  if (!cursor || !picture || results.now.match) return;
  const [row, column] = cursor;
  const text = await ask("describe", { picture: picture.id, row, column });
  if (surface.cursor === cursor && text) byId("hover").textContent = `${place}: ${text}`;
});

const showLabels = oneAtATime(async () => {
  if (await fetchLabels(surface.picture, surface.viewport())) surface.redraw();
});
