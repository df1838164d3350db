// Choosing one of a case's queries. Python marks it on the board, and finds its line of output.

import { byId, number } from "../dom.js";
import { results, state } from "../state.js";

/** @param {import("./surface.js").Surface} surface */
export function startQueries(surface) {
  byId("previous-query").onclick = () => chooseQuery(state.now.query - 1);
  byId("next-query").onclick = () => chooseQuery(state.now.query + 1);
  byId("query").onchange = () => {
    chooseQuery(Number(byId("query").value) - 1);
    byId("query").value = String(state.now.query + 1);
  };
  results.watch(["picture"], (before) => {
    const query = results.now.picture?.query;
    byId("queries").hidden = !query?.count;
    if (!query?.count) return;
    const { noun, count, index, text, answer, cell } = query;
    byId("query-noun").textContent = String(noun).replace(/^./, (first) => first.toUpperCase());
    byId("query").value = String(index + 1);
    byId("query").max = String(count);
    byId("query-count").textContent = `of ${number(count)}`;
    byId("query-text").textContent = byId("query-text").title = text;
    byId("query-answer").textContent = answer && `Answer: ${answer}`;
    byId("previous-query").disabled = index <= 0;
    byId("next-query").disabled = index >= count - 1;
    if (cell && index !== before.picture?.query?.index) surface.reveal(cell);
  });
}

/** @param {number} index Brought into range. */
export function chooseQuery(index) {
  const last = (results.now.picture?.query?.count || 1) - 1;
  state.set({ query: Math.max(0, Math.min(last, Math.floor(index) || 0)) });
}
