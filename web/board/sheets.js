// The switch between a case's grids, or between the layers of one.

import { byId, element } from "../dom.js";
import { results, state } from "../state.js";

export function startSheets() {
  const select = byId("sheet");
  const choose = (/** @type {number} */ index) =>
    state.set({ sheet: Math.max(0, Math.min(select.length - 1, index)) });
  select.onchange = () => choose(select.selectedIndex);
  byId("previous-sheet").onclick = () => choose(state.now.sheet - 1);
  byId("next-sheet").onclick = () => choose(state.now.sheet + 1);
  results.watch(["picture"], (before) => {
    const { labels = [], index = 0 } = results.now.picture?.sheet ?? {};
    if (String(labels) !== String(before.picture?.sheet?.labels)) {
      select.replaceChildren(...labels.map((label) => element("option", {}, String(label))));
    }
    select.selectedIndex = index;
    byId("sheets").hidden = labels.length < 2;
    byId("previous-sheet").disabled = index <= 0;
    byId("next-sheet").disabled = index >= labels.length - 1;
  });
}
