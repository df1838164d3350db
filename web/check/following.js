// Once a trusted program has been run by a click, both programs answer each new input by themselves.

import { button, byId, element } from "../dom.js";
import { settledPython } from "../engine.js";
import { isSame, PROGRAM_KEYS } from "../setup.js";
import { results, state } from "../state.js";
import { showProgress, whileBusy } from "../status.js";
import { closeRunners, Job, sourceOf } from "./runners.js";

/** @typedef {import("./runners.js").Role} Role */
/** @typedef {import("../bridge.js").Source} Source */

/** The programs as they were at the click. No other text is run. @type {Map<Role, Source>} */
const allowed = new Map();
/** @type {Job | null} */
let job = null;
let isPaused = false;
/** Whether something has changed since the last runs began. */
let isBehind = false;
/** The programs that the outputs are kept up to date for. @type {Role[]} */
let followed = [];
let runPrograms = () => {};

/** @param {() => void} onClick Runs the programs for the first time. */
export function startFollowing(onClick) {
  runPrograms = onClick;
  results.watch(["solved"], follow);
  state.watch(["comparing"], follow);
  state.watch([...PROGRAM_KEYS], () => isSame(followed, allowedRoles()) || follow());
  state.watch(["trusted", "code", "case", "view", "concealed"], render);
  results.watch(["both", "solved"], render);
}

/**
 * @param {Role} role
 * @param {Source} source It has been built, after a click.
 */
export function allow(role, source) {
  allowed.set(role, source);
}

/** Nothing runs until the next click. */
export function forbid() {
  job?.stop();
  allowed.clear();
  closeRunners();
  follow();
}

/** What the user's own code prints would be misread beside another program's report. */
export function forbidOwnCode() {
  if (allowed.delete("code")) follow();
}

/** @param {boolean} paused While a check has the programs. */
export function pauseFollowing(paused) {
  isPaused = paused;
  follow();
}

/** Whether the programs are kept open. */
export function isFollowing() {
  return allowedRoles().length > 0;
}

/** @returns {Role[]} */
function allowedRoles() {
  const isAllowed = (/** @type {Role} */ role) => isSame(allowed.get(role), sourceOf(role));
  if (!isAllowed("trusted")) return [];
  return isAllowed("code") ? ["trusted", "code"] : ["trusted"];
}

function follow() {
  isBehind = true;
  followed = allowedRoles();
  if (!canRun()) results.set({ both: null });
  else if (!job) whileBusy("following", catchUp);
  render();
}

function canRun() {
  const { solved } = results.now;
  return !isPaused && followed.length > 0 && !!solved?.count && !solved.error;
}

/** A run is never cut short for a newer input, since that would cost its sandbox. */
async function catchUp() {
  while (isBehind && canRun()) {
    isBehind = false;
    const mine = new Job(showProgress);
    job = mine;
    try {
      const { both, verdict } = await runBoth(mine, followed);
      if (!isBehind) results.set({ both: both ? { ...both, verdict } : null });
    } catch (error) {
      if (mine.stopped || isBehind) continue;
      results.set({ both: null });
      throw error;
    } finally {
      job = null;
    }
  }
}

/**
 * @param {Job} job
 * @param {Role[]} roles
 */
async function runBoth(job, roles) {
  const python = await job.after(settledPython());
  for (const role of roles) {
    const refusal = await job.open(python, role, allowed.get(role) ?? sourceOf(role));
    if (refusal) throw new Error(refusal.headline);
  }
  await job.after(python.ask("run_once", { roles, comparing: state.now.comparing }));
  return job.report(python);
}

function render() {
  const { trusted, view, concealed } = state.now;
  const isWaiting = !!trusted.trim() && !followed.length && !isPaused && view === "solve";
  const parts = isWaiting ? [offer()] : concealed ? [] : outputs();
  // It is a live region, so the same words must not be set again at each key.
  const fresh = element("div", {}, ...parts);
  if (fresh.innerHTML !== byId("both").innerHTML) byId("both").replaceChildren(...fresh.childNodes);
}

function offer() {
  const text = "The trusted program can answer this input. It runs only when you say so. ";
  return element("p", {}, text, button("Run it", runPrograms));
}

function outputs() {
  const { both } = results.now;
  if (!both) return [];
  const isWhole = both.trusted.length < (results.now.solved?.count ?? 0);
  const [index, extent] = isWhole ? [0, ", all cases"] : [state.now.case, ""];
  const verdict = element("p", { id: "both-verdict" }, String(both.sentence));
  verdict.dataset.verdict = both.verdict;
  const isLeftOut = !followed.includes("code") && !!state.now.code.trim();
  return [
    output(`Trusted program${extent}`, "trusted-output", both.trusted[index]),
    output(`Your program${extent}`, "your-output", both.yours[index]),
    both.sentence ? verdict : "",
    isLeftOut ? element("p", {}, button("Run my code too", runPrograms)) : "",
  ];
}

/**
 * @param {string} title
 * @param {string} id
 * @param {string | undefined} text
 */
function output(title, id, text) {
  if (text === undefined) return "";
  const pre = element("pre", { id, tabIndex: 0 }, String(text));
  return element("div", {}, element("span", { className: "small" }, title), pre);
}
