// Builds one C or C++ program from Python's recipe, and runs it many times in a sandbox.

import { compile } from "./compiler.js";
import { canGoDeep } from "./deep.js";
import { ProgramSandbox } from "./sandbox.js";

/** @typedef {import("../bridge.js").RawOutcome} RawOutcome */
/** @typedef {import("../bridge.js").Run} Run */
/** @typedef {"plain" | "checked"} Kind */

// The checks themselves cost time and memory, so after these the plain build has its turn.
const LIMITS = ["time", "memory", "stack", "calls", "chain"];
// Python and the sandbox each keep a core busy.
const HAS_SPARE_CORE = navigator.hardwareConcurrency > 2;
const NOTHING = { number: 0, detail: "", trace: "", stdout: "", stderr: "", seconds: 0 };

export class CppRunner {
  /**
   * Settles when the first build has ended. It rejects if the compiler can't be loaded.
   * @type {Promise<import("../bridge.js").RawBuild>}
   */
  ready;
  #recipe;
  #closing = new AbortController();
  /** @type {Partial<Record<Kind, Promise<import("./llvm.js").Compiled>>>} */
  #builds = {};
  #sandbox = new ProgramSandbox();
  #wasEndless = false;
  #waited = 0;

  /**
   * @param {import("../bridge.js").Recipe} recipe
   * @param {import("./compiler.js").OnProgress} onProgress
   */
  constructor(recipe, onProgress) {
    this.#recipe = recipe;
    const first = recipe.checked.length ? "checked" : "plain";
    this.ready = this.#build(first, onProgress).then(({ ending, log, bytes }) => {
      // Small runs need only the checked build. The plain one is made meanwhile, or when it's needed.
      if (ending === "built" && HAS_SPARE_CORE) this.#build("plain").catch(() => {});
      return { ending, log, binary: bytes && first === "checked" ? base64(bytes) : "" };
    });
    this.ready.catch(() => {}); // whoever awaits `ready` reports it
  }

  /**
   * @param {Run} run
   * @returns {Promise<RawOutcome>}
   */
  async run(run) {
    this.#waited = 0;
    return { ...(await this.#runInEitherBuild(run)), waited: this.#waited };
  }

  close() {
    this.#closing.abort(new Error("stopped"));
    this.#sandbox.close();
  }

  /** @param {Run} run */
  async #runInEitherBuild(run) {
    if (!run.checked || !this.#recipe.checked.length) return this.#runDeepEnough("plain", run);
    const checked = await this.#runDeepEnough("checked", run);
    if (!LIMITS.includes(checked.ending)) return checked;
    const plain = await this.#runDeepEnough("plain", run);
    // What the checks had found until then still holds.
    return { ...plain, reports: checked.reports, recursion: checked.recursion };
  }

  /**
   * @param {Kind} kind
   * @param {import("./compiler.js").OnProgress} onProgress
   */
  #build(kind, onProgress = () => {}) {
    this.#builds[kind] ??= compile(this.#recipe, kind, this.#closing.signal, onProgress);
    return this.#builds[kind];
  }

  /**
   * A run that fills the browser's stack is repeated on a chain of stacks.
   * @param {Kind} kind
   * @param {Run} run
   */
  async #runDeepEnough(kind, run) {
    const shallow = await this.#runOnce(kind, run, 0);
    if (shallow.ending !== "calls" || !canGoDeep) return shallow;
    const { small_input, stacks, short_stacks, deep_seconds } = this.#recipe.depth;
    const isSmall = run.input.length <= small_input;
    const chain = isSmall && this.#wasEndless && !run.fresh ? short_stacks : stacks;
    const deep = await this.#runOnce(kind, { ...run, seconds: run.seconds + deep_seconds }, chain);
    this.#wasEndless ||= isSmall && (deep.ending === "chain" || deep.ending === "stack");
    return { ...deep, recursion: kind === "checked" ? shallow.trace : "" };
  }

  /**
   * @param {Kind} kind
   * @param {Run} run
   * @param {number} stacks
   * @returns {Promise<RawOutcome>}
   */
  async #runOnce(kind, run, stacks) {
    const { stack_bytes, input_file, output_file } = this.#recipe;
    const facts = { checked: kind === "checked", deep: stacks > 0, input_length: run.input.length };
    /** @type {RawOutcome} */
    const failed = { ...NOTHING, ...facts, ending: "browser", reports: [], recursion: "" };
    try {
      const asked = performance.now();
      const { bytes } = await this.#build(kind);
      this.#waited += (performance.now() - asked) / 1000;
      if (!bytes) throw new Error(`the compiler did not finish the ${kind} build`);
      const setting = { stack_bytes, input_file, output_file, stacks };
      return { ...failed, ...(await this.#sandbox.run(kind, bytes, run, setting)) };
    } catch (error) {
      this.#closing.signal.throwIfAborted();
      return { ...failed, detail: String(Object(error).message) };
    }
  }
}

/** @param {Uint8Array} bytes */
function base64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(text);
}
