// The choice of problem and view, and the problem's summary.

import { byId, element } from "../dom.js";
import { openProblem } from "../navigation.js";
import { allEntries } from "../saving/entries.js";
import { CUSTOM, results, state } from "../state.js";

export function startHeader() {
  byId("problem").onchange = () => openProblem(byId("problem").value);
  for (const tab of tabs()) {
    tab.onclick = () => state.set({ view: /** @type {any} */ (tab.dataset.view) });
  }
  state.render(["problem", "view", "embedded", "concealed", "guess"], render);
  results.watch(["facts"], render);
}

function tabs() {
  return [...byId("views").querySelectorAll("button")];
}

function render() {
  const { problem, view, embedded, concealed, guess } = state.now;
  const { facts } = results.now;
  const titles = Object.entries(CATALOG).map(([name, { title }]) => [name, title]);
  if (problem === CUSTOM || allEntries().some((entry) => entry.problem === CUSTOM)) {
    titles.push([CUSTOM, problem === CUSTOM && facts ? `Your file: ${facts.title}` : "Your file"]);
  }
  byId("problem").replaceChildren(
    ...titles.map(([value, text]) => element("option", { value }, text)),
  );
  byId("problem").value = problem;

  const lacking = [problem !== CUSTOM && "define", !guess && "guess"];
  const shownView = lacking.includes(view) ? "solve" : view;
  for (const tab of tabs()) {
    tab.ariaPressed = String(tab.dataset.view === shownView);
    tab.hidden = lacking.includes(String(tab.dataset.view));
  }
  document.body.dataset.view = shownView;
  document.body.classList.toggle("embedded", embedded);
  document.body.classList.toggle("concealed", concealed);

  document.title = facts ? `${facts.title} · Gridproof` : "Gridproof";
  byId("title").textContent = facts?.title ?? "Your own problem";
  byId("embed-title").textContent = byId("title").textContent;
  byId("summary").textContent = facts?.summary ?? "";
  showLink("method", CATALOG[problem]?.page);
  showLink("judge", /^https?:\/\//.test(facts?.url ?? "") ? facts?.url : "");
}

/**
 * @param {string} id
 * @param {string} [address]
 */
function showLink(id, address) {
  byId(id).hidden = !address;
  byId(id).setAttribute("href", address || "./");
}
