// Writing a problem file in the page. It runs only after a click, and only in a sandbox.

import { change } from "../changes.js";
import { byId, download, fillMenu } from "../dom.js";
import { MOST_CODE_BYTES } from "../link.js";
import { say } from "../messages.js";
import { openProblem } from "../navigation.js";
import { CUSTOM, results, state } from "../state.js";
import { whileBusy } from "../status.js";
import { editorInView } from "./editors.js";

export function startDefine() {
  const names = Object.keys(EXAMPLES);
  editorInView("definition", "define", { label: "Problem file", hint: "", onRun: runDefinition });
  fillMenu(byId("examples"), "Examples", names, (at) => useFile(EXAMPLES[names[at]]));
  byId("new-problem").onclick = async () => {
    await openProblem(CUSTOM);
    state.set({ view: "define" });
    if (!state.now.definition) useFile(EXAMPLES[names[0]]);
  };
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
    // What a link or a draft brings has not been approved, whatever ran before it.
    const { gate, approved } = results.now;
    if (gate === "open" && state.now.problem === CUSTOM && approved !== state.now.definition) {
      results.set({ approved: "" });
    }
  });
}

/** The click that lets the current problem file run. */
export function runDefinition() {
  if (state.now.problem === CUSTOM) results.set({ approved: state.now.definition });
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MOST_CODE_BYTES) throw new Error(`${file.name} is over our limit of 1 MB.`);
  useFile((await file.text()).replace(/\r\n?/g, "\n"));
}

/** @param {string} definition */
function useFile(definition) {
  change({ definition, input: null, case: 0, layers: {}, game: { side: 0, moves: [] } });
  runDefinition();
}

function askFirst() {
  const { problem, definition } = state.now;
  const { approved } = results.now;
  if (problem !== CUSTOM || definition === approved) return say("definition");
  const text = approved
    ? "The problem file has changed since it last ran."
    : "This problem comes as a Python file. It runs only when you say so, in a sandbox.";
  say("definition", { kind: "note", text, actions: { "Run the problem file": runDefinition } });
}
