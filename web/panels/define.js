// Writing a problem file in the page. It runs only after a click, and only in a sandbox.

import { examples, fileOf, loadDetails } from "../catalogue/shelf.js";
import { byId, download, fillMenu, textOf, toast } from "../dom.js";
import { BoundEditor } from "../editor/editors.js";
import { resumeProblem } from "../engine.js";
import { isGuessed } from "../guess/start.js";
import { MOST_CODE_BYTES } from "../link.js";
import { say } from "../messages.js";
import { onArrival, openNew, openProblem } from "../navigation.js";
import { allEntries } from "../saving/entries.js";
import { PROGRAM_KEYS } from "../setup.js";
import { blankState, CUSTOM, results, state } from "../state.js";
import { whileBusy } from "../status.js";

export function startDefine() {
  const names = Object.keys(examples);
  startEditor();
  fillMenu(byId("examples"), "Examples", names, (at) => useFile(examples[names[at]], programs()));
  byId("new-problem").onclick = newProblem;
  byId("open-model").onclick = openModel;
  onArrival("file", openModel);
  byId("run-problem").onclick = runDefinition;
  byId("save-problem").onclick = () => download("problem.py", state.now.definition);
  byId("problem-file").onchange = () => {
    const file = byId("problem-file").files?.[0];
    if (file) whileBusy("problem file", () => openFile(file));
    byId("problem-file").value = "";
  };
  state.watch(["problem", "definition"], askFirst);
  results.watch(["approved"], askFirst);
  results.watch(["gate"], () => {
    // What a link or saved work brings has not been approved, whatever ran before it.
    const { gate, approved } = results.now;
    if (gate === "open" && state.now.problem === CUSTOM && approved !== state.now.definition) {
      results.set({ approved: "" });
    }
  });
}

function startEditor() {
  const binding = { label: "Problem file", hint: "", onRun: runDefinition };
  const editor = new BoundEditor("definition", { ...binding, key: "definition" });
  state.watch(["view"], () => state.now.view === "define" && editor.load());
  results.watch(["faultyLine", "approved"], () => {
    const { faultyLine: line, approved } = results.now;
    editor.mark(line ? [{ severity: "error", text: "", line, column: 0 }] : [], approved);
  });
}

/** The click that lets the current problem file run. */
export function runDefinition() {
  // A guessed file is written anew, because the one in a link may be anything.
  if (isGuessed()) whileBusy("guess", async () => (await guessing()).currentGuess());
  else if (state.now.problem === CUSTOM) results.set({ approved: state.now.definition });
  resumeProblem();
}

function guessing() {
  return import("../guess/guessing.js");
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MOST_CODE_BYTES) throw new Error(`${file.name} is over our limit of 1 MB.`);
  await useFile(await textOf(file), programs());
}

/** Open a copy of the listed problem's file, as a model for the user's own. */
function openModel() {
  const { problem, opening } = state.now;
  if (problem === CUSTOM) return;
  whileBusy("problem file", async () => {
    await loadDetails(problem);
    if (state.now.opening === opening) await useFile(fileOf(problem), programs());
  });
}

/** From another problem, this first leads to the file that the user was writing. */
async function newProblem() {
  const last = allEntries().find((entry) => entry.problem === CUSTOM);
  if (state.now.problem === CUSTOM || !last?.definition) {
    return useFile(Object.values(examples)[0], {});
  }
  if (!(await openProblem(CUSTOM))) return;
  state.set({ view: "define" });
  toast("This is your last problem file. Press New again to start another.");
}

/** What goes along when another problem file is opened. */
function programs() {
  return Object.fromEntries(PROGRAM_KEYS.map((key) => [key, state.now[key]]));
}

/**
 * Each file is a piece of work of its own, so the one before it stays in the list.
 * @param {string} definition
 * @param {Partial<import("../types.js").State>} kept
 */
async function useFile(definition, kept) {
  await openNew({ ...blankState(CUSTOM), definition, ...kept, view: "define" });
  if (state.now.definition === definition) runDefinition();
}

function askFirst() {
  const { problem, definition } = state.now;
  const { approved } = results.now;
  if (problem !== CUSTOM || definition === approved) return say("definition");
  const origin = isGuessed() ? "was worked out from samples" : "comes as a Python file";
  const text = approved
    ? "The problem file has changed since it last ran."
    : `This problem ${origin}. It runs only when you say so, in a sandbox.`;
  say("definition", { kind: "note", text, actions: { "Run the problem file": runDefinition } });
}
