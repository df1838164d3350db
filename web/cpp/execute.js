// One run of a built program, in a new instance with a new folder.

import { Directory, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { Printed } from "../workers/printed.js";
import { TooDeep } from "./deep.js";
import { contentsOf, Flood, fileOf, systemFor } from "./system.js";

/** @typedef {import("../bridge.js").RawOutcome} RawOutcome */
/** @typedef {Pick<RawOutcome, "ending" | "number" | "detail" | "trace">} Ending */
/**
 * @typedef {object} Instantiated
 * @property {WebAssembly.Instance} instance
 * @property {() => unknown} start
 * @property {(trace: string) => string} originalTrace Gives places in the program as it was built.
 */
/** @typedef {(imports: WebAssembly.Imports, stacks: number) => Promise<Instantiated>} Program */
/**
 * @typedef {object} Setting
 * @property {number} stack_bytes
 * @property {string} input_file
 * @property {string} output_file
 * @property {number} stacks How long a chain of stacks it may use. 0 means the browser's own stack.
 */

const STDERR_END_BYTES = 2 ** 13;
const OTHER_FILES_BYTES = 2 ** 26;
const MOST_DEBUGGING_BYTES = 2 ** 28;
// A function that calls no other may use memory below the stack's pointer, without moving it.
const RED_ZONE_BYTES = 256;

// A check may fail deep inside the library, and the user's own line is further down the stack.
Object.assign(Error, { stackTraceLimit: 48 });

/** Thrown through a program whose heap can't grow. runtime/wasi_heap.c asks for it. */
class HeapFull extends Error {
  /** @param {number} bytes */
  constructor(bytes) {
    super();
    this.bytes = bytes;
  }
}

/**
 * A program that runs on the browser's own stack.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<Program>}
 */
export async function shallowProgram(bytes) {
  const module = await WebAssembly.compile(bytes);
  return async (imports) => {
    const instance = new WebAssembly.Instance(module, imports);
    const start = /** @type {() => void} */ (instance.exports._start);
    return { instance, start, originalTrace: (trace) => trace };
  };
}

/**
 * @param {Program} program
 * @param {import("../bridge.js").Run} run
 * @param {Setting} setting
 * @param {(report: string[]) => void} onReport For each failed check: its text and its stack.
 * @returns {Promise<Ending & Pick<RawOutcome, "stdout" | "stderr" | "seconds">>}
 */
export async function execute(program, run, setting, onReport) {
  const stdin = new TextEncoder().encode(run.input);
  const folder = new Directory([]);
  if (setting.input_file) folder.contents.set(setting.input_file, fileOf(stdin.slice()));
  const stdout = new Printed(run.output_bytes);
  const stderr = new Printed(STDERR_END_BYTES, STDERR_END_BYTES);
  // Beside an output file, standard output may hold only debugging prints.
  const mostPrinted = setting.output_file ? MOST_DEBUGGING_BYTES : run.output_bytes;
  const system = systemFor({
    args: ["solution"],
    folder,
    fileBytes: run.output_bytes + OTHER_FILES_BYTES,
    stdin,
    stdout(chunk) {
      stdout.write(chunk);
      if (stdout.bytes > mostPrinted) throw new Flood();
    },
    stderr: (chunk) => stderr.write(chunk),
  });
  const gridproof = {
    heap_full(/** @type {number} */ bytes) {
      throw new HeapFull(bytes);
    },
    report(/** @type {number} */ address, /** @type {number} */ length) {
      const text = new Uint8Array(system.inst.exports.memory.buffer, address, length);
      onReport([new TextDecoder().decode(text), originalTrace(new Error().stack ?? "")]);
    },
  };
  const imports = { wasi_snapshot_preview1: system.wasiImport, gridproof };
  const { instance, start, originalTrace } = await program(imports, setting.stacks);
  system.inst = /** @type {any} */ (instance);

  /** @type {Ending} */
  let ending = { ending: "exit", number: 0, detail: "", trace: "" };
  const started = performance.now();
  try {
    await start();
  } catch (error) {
    const trace = originalTrace(String(Object(error).stack ?? ""));
    ending = { ...ending, trace, ...endingOf(error, instance, setting.stack_bytes) };
  }
  const seconds = (performance.now() - started) / 1000;

  const written = contentsOf(folder, setting.output_file);
  if ((written?.length || stdout.bytes) > run.output_bytes) ending.ending = "flood";
  if (!written?.length) return { ...ending, seconds, stdout: stdout.text, stderr: stderr.text };
  return {
    ...ending,
    seconds,
    stdout: new TextDecoder().decode(written.subarray(0, run.output_bytes)),
    stderr: stdout.text.slice(0, STDERR_END_BYTES) + stderr.text,
  };
}

/**
 * @param {unknown} error
 * @param {WebAssembly.Instance} instance
 * @param {number} stackBytes
 * @returns {Partial<Ending>}
 */
function endingOf(error, instance, stackBytes) {
  if (error instanceof WASIProcExit) return { ending: "exit", number: error.code };
  if (error instanceof Flood) return { ending: "flood" };
  if (error instanceof TooDeep) return { ending: "chain" };
  if (error instanceof HeapFull) return { ending: "memory", number: error.bytes };
  const detail = String(Object(error).message ?? error);
  if (/call stack|recursion/i.test(detail)) return { ending: "calls", detail };
  // The stack in memory comes first and grows down. So a full one wraps round, and traps.
  const pointer = /** @type {WebAssembly.Global} */ (instance.exports.__stack_pointer).value >>> 0;
  const isFull = pointer > stackBytes || pointer < RED_ZONE_BYTES;
  return { ending: isFull ? "stack" : "trap", detail };
}
