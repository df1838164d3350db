// What `body[data-state]` and the progress bar say, and when Stop is offered.

import { byId } from "./dom.js";
import { say, sayError } from "./messages.js";
import { results, state } from "./state.js";

const STOP_AFTER_MS = 1000;

/** What the engine last reported. */
let engine = { working: false, started: false, failed: false };
/** Jobs that will end in a new input. */
let pending = 0;
let stopTimer = 0;
/** The owners of jobs that failed. Their errors are about the case that was shown then. */
const refused = new Set();

state.watch(["problem", "input", "case"], () => {
  for (const owner of refused) say(owner);
  refused.clear();
});

let onSettled = () => {};
/** When the page first has an answer, an error or a question for the user. @type {Promise<void>} */
export const firstSettled = new Promise((resolve) => {
  onSettled = resolve;
});

/** @param {typeof engine} report */
export function reportEngine(report) {
  engine = report;
  showStatus();
}

/** @param {boolean} running Whether a problem file's code is running. Quick work shows no Stop. */
export function offerStop(running) {
  if (running) {
    stopTimer ||= setTimeout(() => byId("stop-problem").removeAttribute("hidden"), STOP_AFTER_MS);
  } else {
    clearTimeout(stopTimer);
    stopTimer = 0;
    byId("stop-problem").hidden = true;
  }
}

/**
 * Stay busy through work that will end in a new input.
 * @param {string} owner Of the message, if the work fails.
 * @param {() => Promise<unknown>} work
 */
export async function whileBusy(owner, work) {
  pending += 1;
  refused.delete(owner);
  say(owner);
  showStatus();
  try {
    await work();
  } catch (error) {
    sayError(owner, error);
    refused.add(owner);
  }
  pending -= 1;
  showStatus();
}

/**
 * @param {string} text
 * @param {number} [share]
 */
export function showProgress(text, share) {
  byId("progress-text").textContent = `${text}…`;
  // Never indeterminate: that animation takes processor time from Python on a small machine.
  byId("progress").setAttribute("value", String(Math.max(0.05, Number(share) || 0)));
}

function showStatus() {
  const { gate, solved } = results.now;
  const busy = engine.working || pending > 0 || gate === "opening";
  const wrong = engine.failed || gate === "broken" || solved?.error;
  const status = busy ? (engine.started ? "busy" : "loading") : wrong ? "error" : "ready";
  if (document.body.dataset.state === status) return;
  document.body.dataset.state = status;
  if (!busy) onSettled();
  showProgress(status === "loading" ? "Loading Python" : "Solving");
}
