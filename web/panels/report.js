// A check's result.

import { changeInput } from "../changes.js";
import { button, byId, download, element } from "../dom.js";
import { CUSTOM, currentInput, results, state } from "../state.js";
import { newGame } from "./play.js";

const LONGEST_SHOWN = 4000;

/**
 * What the shown report is about. `code` is null if no code of the user's was run.
 * @typedef {object} Subject
 * @property {string | null} code
 * @property {string} definition
 * @property {import("../types.js").Input} input
 * @property {boolean} ownInput
 * @property {number} case
 */

/** @type {Subject | null} */
let subject = null;
const staleNote = element("p", { id: "stale", className: "message warning" });

state.watch(["code", "definition"], markStale);
state.watch(["input"], () => {
  if (!subject) return;
  // On a phone the report is above the board, which must not move while someone edits it.
  const top = () => byId("board").getBoundingClientRect().top;
  const before = top();
  markStale();
  scrollBy(0, top() - before);
});

/**
 * Call it when the report's board is the one on show.
 * @param {import("../bridge.js").Report | null} report Null clears it.
 */
export function showReport(report) {
  subject = report && {
    code: report.code ?? null,
    definition: results.now.approved,
    input: currentInput(),
    ownInput: state.now.ownInput,
    case: state.now.case,
  };
  byId("report").replaceChildren(...(report ? parts(report) : []));
  markStale();
  if (report) byId("verdict").scrollIntoView({ block: "nearest" });
}

/** Undoing the change makes the report good again. */
function markStale() {
  const { code, definition, problem } = state.now;
  const newRules = !!subject && problem === CUSTOM && definition !== subject.definition;
  const changed = [
    typeof subject?.code === "string" && code !== subject.code && "code",
    newRules && "problem file",
    subject && currentInput() !== subject.input && "input",
  ].filter(Boolean);
  const report = byId("report");
  report.toggleAttribute("data-stale", changed.length > 0);
  for (const play of report.querySelectorAll("#play-claim")) {
    play.toggleAttribute("disabled", newRules);
  }
  if (!changed.length) return staleNote.remove();
  const what = new Intl.ListFormat("en").format(changed.map((name) => `the ${name}`));
  const words = `This report is out of date: ${what} changed after it was made. Check again.`;
  // The report is a live region, so the same words must not be set again at each key.
  if (staleNote.textContent !== words) staleNote.textContent = words;
  if (!staleNote.isConnected) report.prepend(staleNote);
}

/**
 * Play on the report's own board, whatever has been on show since.
 * @param {number} side
 */
function playClaim(side) {
  if (!subject) return;
  if (currentInput() === subject.input) state.set({ case: subject.case });
  else changeInput(subject.input, { case: subject.case, own: subject.ownInput });
  newGame(side);
}

/** @param {import("../bridge.js").Report} report */
function parts(report) {
  const verdict = element("p", { id: "verdict" }, String(report.headline));
  verdict.dataset.verdict = report.verdict;
  const { input, claimedSide } = report;
  const actions = element("div", { className: "row" });
  if (claimedSide === 0 || claimedSide === 1) {
    const player = results.now.facts?.players[claimedSide];
    const play = button(`Your program says ${player} wins: play it`, () => playClaim(claimedSide));
    actions.append(Object.assign(play, { id: "play-claim" }));
  }
  if (input !== undefined) {
    actions.append(button("Download this input", () => download(`${state.now.problem}.in`, input)));
  }
  const errorTitle = report.verdict === "compile_error" ? "The error" : "Standard error";
  return [
    verdict,
    ...report.notes.map((note) => element("p", {}, String(note))),
    element(
      "div",
      { className: "texts" },
      text("Input", input, "counterexample"),
      text("Expected", report.expected, "expected"),
      text("Your output", report.got, "got"),
      report.stderr ? text(errorTitle, report.stderr, "stderr") : "",
    ),
    actions,
    element("p", { className: "small" }, String(report.tried ?? "")),
  ];
}

/**
 * A long text starts folded, since laying it out would freeze the page.
 * @param {string} title
 * @param {string | undefined} content
 * @param {string} id
 */
function text(title, content, id) {
  if (content === undefined) return "";
  const pre = element("pre", { id, tabIndex: 0 }, String(content));
  const open = content.length <= LONGEST_SHOWN;
  return element("details", { open }, element("summary", {}, title), pre);
}
