// A sandbox for built programs, as the page sees it. Only closing it stops a run.

import { wrap } from "comlink";
import { assetUrl, download } from "../assets.js";
import { openSandbox } from "../python/sandbox.js";

/** @typedef {import("../bridge.js").RawOutcome} RawOutcome */

// For passing the input and the output.
const GRACE_MS = 500;
const LOADING_MS = 120_000;

export class ProgramSandbox {
  /** @type {{remote: any, close: () => void} | null} */
  #open = null;
  /** @type {Set<string>} */
  #loaded = new Set();
  /**
   * They are sent one by one, so that they outlive a run that hangs.
   * @type {string[][]}
   */
  #reports = [];
  #closed = false;
  /** @type {(error: Error) => void} */
  #interrupt = () => {};

  /**
   * Rejects if the sandbox fails or is closed.
   * @param {string} name Stands for these bytes.
   * @param {Uint8Array} bytes
   * @param {import("../bridge.js").Run} run
   * @param {import("./execute.js").Setting} setting
   * @returns {Promise<Partial<RawOutcome>>}
   */
  async run(name, bytes, run, setting) {
    try {
      const deep = setting.stacks > 0;
      const program = deep ? `deep ${name}` : name;
      const { remote } = await this.#holding(program, bytes, deep);
      this.#reports = [];
      const running = remote.run(program, run, setting);
      const outcome = await this.#within(run.seconds * 1000 + GRACE_MS, running);
      if (!outcome) this.#end();
      const isLate = !outcome || outcome.seconds > run.seconds;
      const late = isLate && { ending: "time", seconds: run.seconds };
      return { ...outcome, ...late, reports: this.#reports };
    } catch (error) {
      this.#end();
      throw error;
    }
  }

  close() {
    this.#closed = true;
    this.#interrupt(new Error("stopped"));
    this.#end();
  }

  /**
   * The open sandbox, once it holds this program.
   * @param {string} program
   * @param {Uint8Array} bytes
   * @param {boolean} deep
   */
  async #holding(program, bytes, deep) {
    this.#open ??= await this.#start();
    const { remote } = this.#open;
    if (!this.#loaded.has(program)) {
      const loaded = await this.#within(LOADING_MS, remote.load(program, bytes, deep));
      if (!loaded) throw new Error("the sandbox did not start");
      this.#loaded.add(program);
    }
    return this.#open;
  }

  async #start() {
    const script = new TextDecoder().decode(await download("program.js"));
    if (this.#closed) throw new Error("stopped");
    const { port, close } = openSandbox(assetUrl("sandbox.html"), script);
    port.addEventListener("message", ({ data }) => data.report && this.#reports.push(data.report));
    return { remote: wrap(port), close };
  }

  /**
   * The call's result, or null if it takes too long.
   * @param {number} milliseconds
   * @param {Promise<any>} call
   */
  #within(milliseconds, call) {
    let timer = 0;
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      timer = setTimeout(resolve, milliseconds, null);
      call.then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }

  #end() {
    this.#open?.close();
    this.#open = null;
    this.#loaded.clear();
  }
}
