// The compiler as the page sees it. It makes one build at a time, and stays loaded between them.

import { proxy, wrap } from "comlink";
import { assetUrl } from "../assets.js";

/** @typedef {import("./llvm.js").Compiled} Compiled */
/** @typedef {(text: string, share: number) => void} OnProgress */

const STALLED_AFTER_MS = 45_000;
// Firefox compiles all of the compiler before it starts, and tells of no progress.
const STARTING_MS = 600_000;
// Only ending the worker stops a build, and loading it again is slower than most builds.
const ABANDONED_BUILD_MS = 4000;
const REMEMBERED_BUILDS = 6;
const MEGABYTES = Object.values(TOOLCHAIN).reduce((sum, part) => sum + part.bytes, 0) / 1e6;

/** @type {{worker: Worker, remote: any} | null} */
let loaded = null;
/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();
/** @type {Map<string, Compiled>} */
const remembered = new Map();

/**
 * Rejects, with a sentence for the user, if the compiler can't be loaded.
 * @param {import("../bridge.js").Recipe} recipe
 * @param {"plain" | "checked"} kind
 * @param {AbortSignal} signal
 * @param {OnProgress} onProgress
 * @returns {Promise<Compiled>}
 */
export function compile(recipe, kind, signal, onProgress) {
  const job = [recipe.files, recipe[kind], recipe.program];
  const key = JSON.stringify(job);
  const turn = lastInLine.then(async () => {
    signal.throwIfAborted();
    const known = remembered.get(key);
    if (known) return known;
    loaded ??= await load(signal, onProgress);
    signal.throwIfAborted();
    onProgress(recipe.title, 0);
    const compiled = await build(loaded, job, recipe.build_seconds, signal);
    if (compiled.ending === "built" || compiled.ending === "failed") remembered.set(key, compiled);
    for (const old of [...remembered.keys()].slice(0, -REMEMBERED_BUILDS)) remembered.delete(old);
    return compiled;
  });
  lastInLine = turn.catch(() => {});
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    turn.then(resolve, reject);
  });
}

/**
 * @param {AbortSignal} signal
 * @param {OnProgress} onProgress
 */
async function load(signal, onProgress) {
  const worker = new Worker(assetUrl("compiler.js"));
  /** @type {any} */
  const remote = wrap(worker);
  let [watchdog, hasSettled] = [0, false];
  try {
    await new Promise((resolve, reject) => {
      const progress = (/** @type {number} */ share, /** @type {boolean} */ downloading) => {
        if (hasSettled) return;
        const patience = downloading ? STALLED_AFTER_MS : STARTING_MS;
        clearTimeout(watchdog);
        watchdog = setTimeout(() => reject(new Error("it stalled")), patience);
        const amount = `${Math.round(share * MEGABYTES)} of ${Math.round(MEGABYTES)} MB`;
        const download = `Downloading the compiler, for this first use: ${amount}`;
        onProgress(downloading ? download : "Starting the compiler…", share);
      };
      progress(0, false);
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => reject(new Error(event.message || "its script did not load"));
      remote.load(proxy(progress)).then(resolve, reject);
    });
    return { worker, remote };
  } catch (error) {
    worker.terminate();
    const cause = String(Object(error).message).replace(/\.$/, "");
    const advice = cause.includes("404")
      ? "The site may have a new version, so reload the page."
      : "Check your connection, and try again.";
    throw new Error(`The C++ compiler did not load (${cause}). ${advice}`);
  } finally {
    hasSettled = true;
    clearTimeout(watchdog);
  }
}

/**
 * @param {{worker: Worker, remote: any}} compiler
 * @param {unknown[]} job
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @returns {Promise<Compiled>}
 */
async function build({ worker, remote }, job, seconds, signal) {
  const tooLong = new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    signal.addEventListener("abort", () => setTimeout(resolve, ABANDONED_BUILD_MS));
  });
  const compiled = await Promise.race([remote.make(...job), tooLong]);
  if (compiled) return compiled;
  worker.terminate();
  loaded = null;
  return { ending: "time", log: "" };
}
