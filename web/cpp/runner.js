// Builds one C or C++ program from Python's recipe, and runs it many times in a sandbox.

import { wrap } from "comlink";
import { assetUrl, download } from "../assets.js";
import { openSandbox } from "../python/sandbox.js";
import { compile } from "./compiler.js";

/** @typedef {import("./types.js").RawOutcome} RawOutcome */
/** @typedef {import("./types.js").Run} Run */
/** @typedef {"plain" | "checked"} Kind */

// Only ending its sandbox stops a program. The grace is for passing the input and the output.
const GRACE_MS = 500;
const LOADING_MS = 45_000;
const NOTHING = {
  number: 0,
  detail: "",
  trace: "",
  reports: [],
  stdout: "",
  stderr: "",
  seconds: 0,
};

export class CppRunner {
  /**
   * Settles when the first build has ended. It rejects if the compiler can't be loaded.
   * @type {Promise<import("./types.js").RawBuild>}
   */
  ready;
  #recipe;
  #closing = new AbortController();
  /** @type {Partial<Record<Kind, Promise<import("./types.js").Compiled>>>} */
  #builds = {};
  /** @type {{remote: any, close: () => void, programs: Set<string>} | null} */
  #sandbox = null;

  /**
   * @param {import("./types.js").Recipe} recipe
   * @param {import("./compiler.js").OnProgress} onProgress
   */
  constructor(recipe, onProgress) {
    this.#recipe = recipe;
    const first = recipe.checked.length ? "checked" : "plain";
    this.ready = this.#wait(this.#build(first, onProgress)).then(({ ending, log, bytes }) => {
      // Small runs need only the checked build, so the plain one is made while they go on.
      if (ending === "built") this.#build("plain").catch(() => {});
      return { ending, log, binary: bytes && first === "checked" ? base64(bytes) : "" };
    });
    this.ready.catch(() => {}); // whoever awaits `ready` reports it
  }

  /**
   * @param {Run} run
   * @returns {Promise<RawOutcome>}
   */
  async run(run) {
    if (!run.checked || !this.#recipe.checked.length) return this.#runBuild("plain", run);
    const outcome = await this.#runBuild("checked", run);
    if (!["time", "memory", "stack", "calls"].includes(outcome.ending)) return outcome;
    // The checks themselves cost time and memory. What they found until then still holds.
    return { ...(await this.#runBuild("plain", run)), reports: outcome.reports };
  }

  close() {
    this.#closing.abort(new Error("stopped"));
    this.#endSandbox();
  }

  /**
   * @param {Kind} kind
   * @param {import("./compiler.js").OnProgress} onProgress
   */
  #build(kind, onProgress = () => {}) {
    const { signal } = this.#closing;
    this.#builds[kind] ??= compile(this.#recipe, kind, signal, (text, share) => {
      if (!signal.aborted) onProgress(text, share);
    });
    return this.#builds[kind];
  }

  /**
   * @param {Kind} kind
   * @param {Run} run
   * @returns {Promise<RawOutcome>}
   */
  async #runBuild(kind, run) {
    const { stack_bytes, input_file, output_file } = this.#recipe;
    const checked = kind === "checked";
    const unfinished = { ...NOTHING, checked };
    try {
      const remote = await this.#loaded(kind);
      const running = remote.run(kind, run, { stack_bytes, input_file, output_file });
      const outcome = await this.#wait(running, run.seconds * 1000 + GRACE_MS);
      return { ...outcome, checked, ...(outcome.seconds > run.seconds && { ending: "time" }) };
    } catch (error) {
      this.#endSandbox();
      this.#closing.signal.throwIfAborted();
      if (error instanceof Late) return { ...unfinished, ending: "time", seconds: run.seconds };
      return { ...unfinished, ending: "browser", detail: String(Object(error).message) };
    }
  }

  /**
   * The sandbox's worker, once it holds this build.
   * @param {Kind} kind
   */
  async #loaded(kind) {
    if (this.#sandbox?.programs.has(kind)) return this.#sandbox.remote;
    const { bytes } = await this.#wait(this.#build(kind));
    if (!bytes) throw new Error(`the compiler did not finish the ${kind} build`);
    if (!this.#sandbox) {
      const script = new TextDecoder().decode(await this.#wait(download("program.js")));
      const { port, close } = openSandbox(assetUrl("sandbox.html"), script);
      this.#sandbox = { remote: wrap(port), close, programs: new Set() };
    }
    const { remote, programs } = this.#sandbox;
    await this.#wait(remote.load(kind, bytes), LOADING_MS).catch((error) => {
      throw error instanceof Late ? new Error("the sandbox did not start") : error;
    });
    programs.add(kind);
    return remote;
  }

  /**
   * Wait for some work, unless the runner is closed or the time passes.
   * @template T
   * @param {Promise<T>} work
   * @param {number} [milliseconds]
   * @returns {Promise<T>}
   */
  #wait(work, milliseconds) {
    const { signal } = this.#closing;
    return new Promise((resolve, reject) => {
      const stop = () => reject(signal.reason);
      const timer = milliseconds && setTimeout(() => reject(new Late()), milliseconds);
      if (signal.aborted) stop();
      signal.addEventListener("abort", stop);
      work.then(resolve, reject).finally(() => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
      });
    });
  }

  #endSandbox() {
    this.#sandbox?.close();
    this.#sandbox = null;
  }
}

class Late extends Error {}

/** @param {Uint8Array} bytes */
function base64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(text);
}
