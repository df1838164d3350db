// Checking a solution: Python's hunt asks for runs, and the sandboxes make them.

import { asInput, changeInput } from "../changes.js";
import { byId, download, fillMenu, randomSeed } from "../dom.js";
import { abandonQuestion, ask, settledPython } from "../engine.js";
import { say, sayError } from "../messages.js";
import { runDefinition } from "../panels/define.js";
import { chooseCase } from "../panels/output.js";
import { results, state } from "../state.js";
import { whileBusy } from "../status.js";
import { startPrograms } from "./programs.js";
import { showReport } from "./report.js";
import { closeInterpreters, closeRunners, Job, sourceOf } from "./runners.js";

/** @typedef {import("../bridge.js").Report} Report */
/** @typedef {import("../python/interpreter.js").Interpreter} Interpreter */

const REPAINT_MS = 100;
const RESTARTED = "Python was restarted while the program was being built. Try again.";

/** @type {Job | null} */
let running = null;
let progress = { text: "", share: 0 };
let repaint = 0;

export function startCheck() {
  const check = () => start(hunt, true);
  startPrograms(check);
  byId("check").onclick = check;
  byId("verify").onclick = byId("verify-file").onclick = () => start(verify, false);
  byId("run").onclick = () => start(runOnInput, true);
  byId("compare").onclick = () => start(comparePasted, false);
  byId("stop").onclick = () => {
    stop("Stopped.");
    closeRunners();
    abandonQuestion();
  };
  state.watch(["problem"], reset);
  results.watch(["gate"], () => results.now.gate === "opening" && reset());
  results.watch(["approved"], (before) => before.approved && reset());
  results.watch(["facts"], () => {
    const { wrongIdeas = [], kinds = [], canVerify = false } = results.now.facts ?? {};
    const titles = wrongIdeas.map((idea) => idea.title);
    fillMenu(byId("ideas"), "Load a wrong idea", titles, (at) => {
      reset();
      state.set({ code: String(wrongIdeas[at].program), language: "" });
    });
    fillMenu(byId("test-kinds"), "Download an input", kinds, (at) => downloadInput(kinds[at]));
    byId("verify").hidden = byId("verify-file").hidden = !canVerify;
  });
}

function reset() {
  stop("");
  say("check");
  showReport(null);
}

/**
 * @param {(job: Job) => Promise<Report>} work
 * @param {boolean} runsPrograms
 */
async function start(work, runsPrograms) {
  if (running) return;
  runDefinition();
  const [job, programs] = [new Job(noteProgress), runsPrograms ? state.now : null];
  running = job;
  say("check");
  showReport(null);
  showProgress("Starting…", 0);
  try {
    const report = await work(job);
    if (job.stopped) return;
    if (report.input !== undefined && report.verdict !== "platform_limit") {
      changeInput(asInput(String(report.input)), {
        case: Number(report.case) - 1 || 0,
        own: false,
      });
    } else if (report.case && report.input === undefined) {
      chooseCase(report.case - 1);
    }
    showReport(report, programs);
  } catch (error) {
    if (!job.stopped) sayError("check", error);
  } finally {
    if (running === job) stop("");
  }
}

/** @param {string} text */
function stop(text) {
  running?.stop();
  running = null;
  closeInterpreters();
  showProgress(text, 0);
}

/**
 * Runs come far faster than anyone can read, and each repaint takes time from them.
 * @param {string} text
 * @param {number} share
 */
function noteProgress(text, share) {
  progress = { text, share };
  repaint ||= setTimeout(() => showProgress(progress.text, progress.share), REPAINT_MS);
}

/**
 * @param {string} text
 * @param {number} share
 */
function showProgress(text, share) {
  clearTimeout(repaint);
  repaint = 0;
  for (const id of ["check", "run", "verify", "verify-file", "compare"])
    byId(id).disabled = running !== null;
  byId("stop").disabled = running === null;
  byId("check-text").textContent = text;
  byId("check-progress").hidden = running === null;
  byId("check-progress").setAttribute("value", String(Number(share) || 0));
}

/**
 * Get the programs ready, and do something with them.
 * @param {Job} job
 * @param {(python: Interpreter) => Promise<unknown>} begin Starts the check in Python.
 */
async function withPrograms(job, begin) {
  const source = sourceOf("code");
  const python = await job.after(settledPython());
  const refusal = await job.open(python, "code", source);
  if (refusal) return refusal;
  // A build takes long enough for the input to change.
  if ((await job.after(settledPython())) !== python) throw new Error(RESTARTED);
  await job.after(begin(python));
  return job.drive(python);
}

/** @param {Job} job */
function hunt(job) {
  return withPrograms(job, (python) => python.ask("hunt", { seed: chosenSeed() }));
}

/** @param {Job} job */
async function runOnInput(job) {
  let { input } = state.now;
  const report = await withPrograms(job, (python) => {
    input = state.now.input;
    return python.ask("run_once", {});
  });
  if (report.got !== undefined && state.now.input !== input) {
    throw new Error("The input changed during the run. Run it again.");
  }
  return report;
}

/** @param {Job} job Checks the problem's own function against its rules. */
async function verify(job) {
  const python = await job.after(settledPython());
  await job.after(python.ask("verify", { seed: chosenSeed() }));
  return job.drive(python);
}

function comparePasted() {
  return ask("judge", { output: byId("their-output").value });
}

function chosenSeed() {
  return /^\d{1,15}$/.test(byId("seed").value) ? Number(byId("seed").value) : randomSeed();
}

/** @param {string} kind */
function downloadInput(kind) {
  return whileBusy("check", async () => {
    const text = String(await ask("generate", { kind, seed: randomSeed() }));
    changeInput(asInput(text), { own: false });
    download(`${state.now.problem}-${String(kind).replace(/\W+/g, "-")}.in`, text);
  });
}
