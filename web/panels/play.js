// Playing against the engine. Python referees; this shows the game and passes on what is picked.

import { button, byId, element } from "../dom.js";
import { playAction } from "../engine.js";
import { results, state } from "../state.js";

export function startPlay() {
  byId("side").onchange = () => newGame(Number(byId("side").value));
  // Moves that Python refused leave no game for it to restart.
  byId("restart").onclick = () =>
    results.now.match ? playAction(["restart"]) : newGame(state.now.game.side);
  byId("hint").onclick = () => playAction(["hint"]);
  byId("finish").onclick = () => playAction(["finish"]);
  byId("game-undo").onclick = () => playAction(["undo"]);
  byId("game-redo").onclick = () => playAction(["redo"]);
  results.render(["match", "facts"], render);
}

/**
 * Start the current case afresh.
 * @param {number} side
 */
export function newGame(side) {
  state.set({ view: "play", game: { side, moves: [] } });
}

/** @type {import("../board/gestures.js").Tool} */
export const playGestures = {
  grabs: (cell) => !!results.now.match?.handles.some((handle) => String(handle) === String(cell)),
  extend(cells) {
    if (cells.length === 2) playAction(["grab", ...cells[0]]);
    if (cells.length >= 2) playAction(["drag", ...cells[cells.length - 1]]);
  },
  finish(cells) {
    if (cells.length === 1) playAction(["pick", ...cells[0]]);
  },
};

function render() {
  const { match } = results.now;
  const players = results.now.facts?.players ?? [];
  const { side } = state.now.game;
  const sides = players.map((name, at) =>
    element("option", { value: String(at) }, `${name}, moving ${at ? "second" : "first"}`),
  );
  byId("side").replaceChildren(...sides);
  byId("side").value = String(side);
  byId("play-controls").hidden = !players.length;
  byId("not-a-game").hidden = players.length > 0;

  byId("game-undo").disabled = !match?.canUndo;
  byId("game-redo").disabled = !match?.canRedo;
  byId("hint").disabled = !match || match.over;
  byId("finish").hidden = !match?.canFinish;
  byId("game-status").textContent = match?.status ?? "";
  byId("game-message").textContent = match?.message ?? "";
  byId("game-warning").textContent = match?.warning ?? "";
  byId("choices").replaceChildren(
    ...(match?.choices ?? []).map((label, at) => button(label, () => playAction(["choose", at]))),
  );
  byId("moves").replaceChildren(
    ...(match?.history ?? []).map(({ player, name, blunder, fault }) =>
      element(
        "li",
        { className: blunder ? "blunder" : "" },
        `${player}: ${name}`,
        blunder ? element("strong", {}, ` ?? ${fault}`) : "",
      ),
    ),
  );
  byId("moves").scrollTop = 1e9;
}
