// Checking a solution: Python's hunt asks for runs, and the sandbox makes them.

import { asInput, changeInput } from "../changes.js";
import { byId, download, fillMenu, randomSeed } from "../dom.js";
import { abandonQuestion, ask, settledPython } from "../engine.js";
import { say, sayError } from "../messages.js";
import { SolutionRunner } from "../python/solution-runner.js";
import { results, state } from "../state.js";
import { whileBusy } from "../status.js";
import { runDefinition } from "./define.js";
import { editorInView } from "./editors.js";
import { chooseCase } from "./output.js";
import { showReport } from "./report.js";

/** @typedef {import("../bridge.js").Report} Report */
/** @typedef {{stopped: boolean, runner?: SolutionRunner}} Job */

/** @type {Job | null} */
let running = null;

export function startCheck() {
  const check = () => start((job) => hunt(job, state.now.code));
  const hint = "Paste a Python solution that reads standard input and prints its answers.";
  editorInView("code", "check", { label: "Your solution", hint, onRun: check });
  byId("check").onclick = check;
  byId("verify").onclick = byId("verify-file").onclick = () => start((job) => hunt(job, null));
  byId("run").onclick = () => start(runOnInput);
  byId("compare").onclick = () => start(comparePasted);
  byId("stop").onclick = () => {
    stop("Stopped.");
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
      state.set({ code: String(wrongIdeas[at].program) });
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

/** @param {(job: Job) => Promise<Report | null>} work */
async function start(work) {
  if (running) return;
  runDefinition();
  const job = { stopped: false };
  running = job;
  say("check");
  showReport(null);
  showProgress("Starting…", 0);
  try {
    const report = await work(job);
    if (job.stopped || !report) return;
    if (report.input !== undefined && report.verdict !== "platform_limit") {
      changeInput(asInput(String(report.input)), {
        case: Number(report.case) - 1 || 0,
        own: false,
      });
    } else if (report.case && report.input === undefined) {
      chooseCase(report.case - 1);
    }
    showReport(report);
  } catch (error) {
    if (!job.stopped) sayError("check", error);
  } finally {
    if (running === job) stop("");
  }
}

/** @param {string} text */
function stop(text) {
  if (running) {
    running.stopped = true;
    running.runner?.close();
  }
  running = null;
  showProgress(text, 0);
}

/**
 * @param {string} text
 * @param {number} share
 */
function showProgress(text, share) {
  for (const id of ["check", "run", "verify", "verify-file", "compare"])
    byId(id).disabled = running !== null;
  byId("stop").disabled = running === null;
  byId("check-text").textContent = text;
  byId("check-progress").hidden = running === null;
  byId("check-progress").setAttribute("value", String(Number(share) || 0));
}

/**
 * @param {Job} job
 * @param {string} code
 */
async function runnerFor(job, code) {
  await ask("require_python", { code });
  if (job.stopped) throw new Error("stopped");
  job.runner = new SolutionRunner(code);
  await job.runner.ready;
  return job.runner;
}

/**
 * @param {Job} job
 * @param {string | null} code Null checks the problem's own function against its rules.
 */
async function hunt(job, code) {
  const runner = code === null ? null : await runnerFor(job, code);
  const python = await settledPython();
  const seed = /^\d{1,15}$/.test(byId("seed").value) ? Number(byId("seed").value) : randomSeed();
  if (!job.stopped) await python.ask("hunt", { code, seed });
  /** @type {import("../bridge.js").Outcome[]} */
  let outcomes = [];
  while (!job.stopped) {
    const reply = await python.ask("hunt_more", { outcomes });
    if ("report" in reply) return reply.report;
    if (job.stopped) break;
    showProgress(reply.progress, reply.share);
    outcomes = [];
    for (const run of reply.runs) if (runner) outcomes.push(await runner.run(run));
  }
  return null;
}

/** @param {Job} job */
async function runOnInput(job) {
  const { code } = state.now;
  const runner = await runnerFor(job, code);
  const [run, { input }] = [await ask("tidy_run", {}), state.now];
  const outcome = await runner.run(run);
  if (state.now.input !== input) throw new Error("The input changed during the run. Run it again.");
  return ask("judge", { outcome, code });
}

function comparePasted() {
  const outcome = { status: "finished", stdout: byId("their-output").value };
  return ask("judge", { outcome, code: "" });
}

/** @param {string} kind */
function downloadInput(kind) {
  return whileBusy("check", async () => {
    const text = String(await ask("generate", { kind, seed: randomSeed() }));
    changeInput(asInput(text), { own: false });
    download(`${state.now.problem}-${String(kind).replace(/\W+/g, "-")}.in`, text);
  });
}
