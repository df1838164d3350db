// One way to run a program, whatever its language. Python decides what is built and what is run.

import { SolutionRunner } from "../python/solution-runner.js";
import { results, state } from "../state.js";

/** @typedef {import("../bridge.js").Report} Report */
/** @typedef {import("../bridge.js").Launching["launch"]} Launch */
/** @typedef {"code" | "trusted"} Role Also the part of the state that holds the program. */

/**
 * What runs one program in a sandbox of its own. Its results go to Python untouched.
 * @typedef {object} Runner
 * @property {Promise<any>} ready The result of the build.
 * @property {(run: import("../bridge.js").Run) => Promise<any>} run
 * @property {() => void} close Stops it at any stage.
 */

/**
 * The last runner of each program. It is used again if the same thing is to be built.
 * @type {Map<Role, {key: string, runner: Runner}>}
 */
const runners = new Map();
/**
 * The programs that are ready to run, and the interpreter that knows them.
 * @type {Map<Role, {python: unknown, key: string}>}
 */
const opened = new Map();
/** @type {Job | null} */
let latest = null;

/**
 * A program as Python is told of it.
 * @param {Role} role
 * @returns {import("../bridge.js").Source}
 */
export function sourceOf(role, work = state.now) {
  const { language, trustedLanguage, headers, checks } = work;
  const chosen = role === "code" ? language : trustedLanguage;
  return { text: work[role], language: chosen, headers, checks };
}

/** @param {Role[]} roles */
export function closeRunners(roles = ["code", "trusted"]) {
  for (const role of roles) {
    runners.get(role)?.runner.close();
    runners.delete(role);
  }
}

/** Close what costs little to start again. A build is worth keeping. */
export function closeInterpreters() {
  const isPython = (/** @type {Role} */ role) =>
    runners.get(role)?.runner instanceof SolutionRunner;
  closeRunners([...runners.keys()].filter(isPython));
}

/** Work with the programs. Python holds one job at a time, so a new job stops the one before. */
export class Job {
  stopped = false;
  /** The runners that are building or running for it. @type {Set<Role>} */
  #busy = new Set();
  #onProgress;
  /** @type {(() => unknown) | null} */
  #interposed = null;

  /** @param {(text: string, share: number) => void} onProgress */
  constructor(onProgress) {
    latest?.stop();
    latest = this;
    this.#onProgress = onProgress;
  }

  stop() {
    this.stopped = true;
    closeRunners([...this.#busy]);
    this.#busy.clear();
  }

  /** @param {() => unknown} action Done, and awaited, when Python next waits for the job. */
  interpose(action) {
    this.#interposed = action;
  }

  /** Do what was interposed. */
  async giveWay() {
    const action = this.#interposed;
    this.#interposed = null;
    if (action) await this.after(Promise.resolve(action()));
  }

  /**
   * Wait for something, and go no further if the job was stopped meanwhile.
   * @template T
   * @param {Promise<T>} coming
   */
  async after(coming) {
    const result = await coming;
    if (this.stopped) throw new Error("stopped");
    return result;
  }

  /**
   * Get a program ready to run.
   * @param {import("../python/interpreter.js").Interpreter} python
   * @param {Role} role
   * @param {import("../bridge.js").Source} source
   * @returns {Promise<Report | null>} Why it can't be run, if it can't.
   */
  async open(python, role, source) {
    const key = JSON.stringify([state.now.problem, results.now.approved, source]);
    const known = opened.get(role);
    if (runners.has(role) && known?.python === python && known.key === key) return null;
    opened.delete(role);
    let reply = /** @type {import("../bridge.js").Calls["built"]["reply"]} */ (
      await this.after(python.ask("open_program", { role, source }))
    );
    while (reply && "launch" in reply) {
      const runner = await this.#runnerFor(role, reply.launch);
      const build = await this.#using(role, runner.ready);
      reply = await this.after(python.ask("built", { role, build: build ?? null }));
    }
    if (reply) closeRunners([role]);
    else opened.set(role, { python, key });
    return reply?.report ?? null;
  }

  /**
   * Make the runs that Python asks for, until it has a result.
   * @param {import("../python/interpreter.js").Interpreter} python
   */
  async drive(python) {
    /** @type {import("../bridge.js").Calls["hunt_more"]["arguments"]["outcomes"]} */
    let outcomes = [];
    for (;;) {
      await this.giveWay();
      /** @type {import("../bridge.js").Calls["hunt_more"]["reply"]} */
      const reply = await this.after(python.ask("hunt_more", { outcomes }));
      if (!("runs" in reply)) return reply;
      this.#onProgress(reply.progress, reply.share);
      const ahead = reply.runs.length > 1 && python.ask("hunt_ahead", {});
      [outcomes] = await Promise.all([this.#runAll(reply.runs), ahead]);
    }
  }

  /** @param {import("../bridge.js").Run[]} runs */
  async #runAll(runs) {
    const outcomes = [];
    for (const run of runs) {
      const outcome = await this.#run(run);
      outcomes.push(outcome);
      // Python knows what to do with a part of a batch, and the rest might hang as well.
      if (outcome.status === "time_limit" || outcome.ending === "time") break;
    }
    return outcomes;
  }

  /**
   * As `drive`, for work that ends in a report.
   * @param {import("../python/interpreter.js").Interpreter} python
   */
  async report(python) {
    return /** @type {import("../bridge.js").Reported} */ (await this.drive(python)).report;
  }

  /** @param {import("../bridge.js").Run} run */
  #run(run) {
    const role = run.trusted ? "trusted" : "code";
    const runner = runners.get(role)?.runner;
    if (!runner) throw new Error("The program was closed. Run it again.");
    return this.#using(role, runner.run(run));
  }

  /**
   * @param {Role} role
   * @param {Launch} launch
   */
  async #runnerFor(role, launch) {
    const [key, kept] = [JSON.stringify(launch), runners.get(role)];
    if (kept?.key === key) return kept.runner;
    closeRunners([role]);
    const owner = role === "trusted" ? "The trusted program: " : "";
    /** @type {Runner} */
    let runner;
    if ("python" in launch) {
      this.#onProgress(`${owner}Starting Python…`, 0);
      runner = new SolutionRunner(launch.python);
    } else {
      const { CppRunner } = await this.after(import("../cpp/runner.js"));
      const recipe = /** @type {import("../bridge.js").Recipe} */ (launch.recipe);
      runner = new CppRunner(recipe, (text, share) => {
        if (latest && !latest.stopped) latest.#onProgress(owner + text, share);
      });
    }
    runners.set(role, { key, runner });
    return runner;
  }

  /**
   * A runner that fails, or is stopped in the middle of its work, is not used again.
   * @template T
   * @param {Role} role
   * @param {Promise<T>} work
   */
  async #using(role, work) {
    this.#busy.add(role);
    try {
      return await this.after(work);
    } catch (error) {
      if (!this.stopped) closeRunners([role]);
      throw error;
    } finally {
      this.#busy.delete(role);
    }
  }
}
