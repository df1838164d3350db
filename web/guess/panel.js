// The Guess view: it asks for a new guess after each change, and says how that went.

import { button, byId, counted, element } from "../dom.js";
import { results, state } from "../state.js";
import { whileBusy } from "../status.js";
import { showAssumptions, showQuestions } from "./assumptions.js";
import { showColoured } from "./coloured.js";
import { showExamples, startExamples } from "./examples.js";
import { currentGuess, explanation, guessOf, isEmpty, openFile } from "./guessing.js";
import { change, moveToStatement, showLine, startPasted } from "./pasted.js";
import { isGuessed } from "./start.js";

/** @typedef {import("../bridge.js").Guessed} Guessed */

const TYPING_PAUSE_MS = 250;

/** @type {Guessed | null} */
let shown = null;

export function startPanel() {
  startPasted();
  startExamples();
  byId("guess-next").onclick = () => leaveFor("check");
  byId("guess-file").onclick = () => leaveFor("define");
  byId("guess-forget").onclick = forgetChoices;
  byId("guess-replace").onclick = () => {
    if (shown) openFile(shown.source);
    byId("guess-file").focus();
  };
  state.watch(["guess", "opening"], (before) => {
    const isOpened = before.opening !== state.now.opening;
    if (isOpened) showGuess(null);
    update(isOpened);
  });
  state.render(["ownDefinition", "guess"], showEdited);
  update(true);
}

/** @param {boolean} isOpened Whether the work was opened, as opposed to changed by the user. */
function update(isOpened) {
  const pasted = state.now.guess;
  if (!pasted) return;
  byId("guess-forget").hidden = !Object.keys(pasted.choices).length;
  if (isEmpty(pasted)) {
    // Python starts and imports while the user is still pasting. A failure shows when they have.
    guessOf(pasted).catch(() => {});
    showGuess(null);
    return showStatus("");
  }
  const isStale = () => state.now.guess !== pasted;
  byId("guess-result").ariaBusy = "true";
  if (!shown) showStatus("Working out the format…");
  whileBusy("guess", async () => {
    await new Promise((resume) => setTimeout(resume, isOpened ? 0 : TYPING_PAUSE_MS));
    if (isStale()) return;
    try {
      const reply = await guessOf(pasted);
      if (isStale()) return;
      if ("cause" in reply) return showFailure(reply);
      // What a link brings is shown, and waits for a click.
      const isFromLink = location.hash.includes("=") || results.now.gate !== "open";
      if (!isOpened || !isFromLink) await currentGuess();
      showGuess(reply);
      await showExamples();
    } catch (error) {
      const cause = `the guess could not be made (${Object(error).message})`;
      if (!isStale()) showFailure({ cause, box: null, line: null, isStatement: false });
    }
  });
}

/** @param {Guessed | null} guess */
function showGuess(guess) {
  shown = guess;
  byId("guess-result").ariaBusy = "false";
  byId("guess-found").hidden = !guess;
  byId("guess-none").hidden = !!guess;
  if (!guess) return;
  const open = guess.questions.filter((question) => !question.isSettled).length;
  const asking = open ? ` There ${open > 1 ? "are" : "is"} ${counted(open, "question")}.` : "";
  showStatus(`The format reads ${counted(guess.samples.length, "sample")}.${asking}`, "found");
  showColoured(guess);
  showQuestions(guess.questions);
  const promises = guess.assumptions.filter((assumption) => assumption.canSwitch);
  showAssumptions([...guess.assumptions.filter((one) => !one.canSwitch), ...promises]);
  const notes = [...guess.notes, guess.stated.join(" ")].filter(Boolean);
  byId("guess-notes").replaceChildren(...notes.map((note) => element("p", {}, String(note))));
}

/** @param {import("../bridge.js").NotGuessed} failure */
function showFailure(failure) {
  const { box, line, isStatement } = failure;
  showGuess(null);
  showStatus(explanation(failure), "error");
  const actions = [
    box !== null && line && button("Show the line", () => showLine(box, line)),
    box !== null && isStatement && button("Use it as the statement", () => moveToStatement(box)),
  ];
  byId("guess-status").append(...actions.filter((action) => action instanceof HTMLElement));
}

/**
 * @param {string} text
 * @param {"found" | "error" | ""} [tone]
 */
function showStatus(text, tone = "") {
  const status = byId("guess-status");
  status.className = text && `message ${tone}`;
  // A screen reader would say the same sentence again after each change.
  if (status.textContent !== text) status.replaceChildren(text && element("p", {}, text));
}

function showEdited() {
  byId("guess-edited").hidden = isGuessed();
}

function forgetChoices() {
  change({ choices: {} });
  byId("guess-next").focus();
}

/** @param {"check" | "define"} view */
function leaveFor(view) {
  const { guess } = state.now;
  if (guess && isEmpty(guess)) showStatus("Paste a sample, or a statement that has one.", "error");
  if (isGuessed() && byId("guess-status").matches(".error")) {
    return byId("guess-pasted").querySelector("textarea")?.focus();
  }
  state.set({ view });
  /** @type {HTMLElement} */ (document.querySelector(`#views [data-view=${view}]`)).focus();
  whileBusy("guess", currentGuess);
}
