// Recursion of millions of calls, where a browser's own stack ends after some thousands.
//
// With JavaScript Promise Integration, each call from JavaScript into a program may have a stack of
// its own, and a program may wait for JavaScript. So a chain of such stacks serves as one.

import { rewritten } from "./deep-rewrite.js";

// TypeScript does not know these two yet.
const { Suspending, promising } = /** @type {any} */ (WebAssembly);

// Each takes up to 1 MB, and holds one or two thousand calls of a usual function.
const MOST_STACKS = 4000;
// A frame of a stack trace, which has the function's number and a place in the module.
const FRAME = /^.*wasm-function\[\d+\]:0x([\da-f]+).*\n?/gm;

export const canGoDeep = Boolean(Suspending && promising);

/** Thrown through a program whose recursion has filled even the chain of stacks. */
export class TooDeep extends RangeError {
  constructor() {
    super("The recursion filled every stack.");
  }
}

/**
 * The same program, but slower by a few instructions for each call.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function deepProgram(bytes) {
  const imported = WebAssembly.Module.imports(await WebAssembly.compile(bytes)).length;
  const { program, relay, types, firstBody, shift } = rewritten(bytes, imported);
  const modules = await Promise.all([WebAssembly.compile(program), WebAssembly.compile(relay)]);

  /**
   * A stack trace as the program would give it if it had not been rewritten.
   * @param {string} trace
   */
  const originalTrace = (trace) =>
    trace.replace(FRAME, (frame, place) => {
      const at = Number.parseInt(place, 16);
      return at < firstBody ? "" : frame.replace(`:0x${place}`, `:0x${(at - shift).toString(16)}`);
    });

  return async (/** @type {WebAssembly.Imports} */ imports, mostStacks = MOST_STACKS) => {
    const instance = await WebAssembly.instantiate(modules[0], imports);
    const hop = new Suspending(hopperFor(instance, mostStacks));
    const hops = await WebAssembly.instantiate(modules[1], {
      hop: Object.fromEntries(Array(types).fill(hop).entries()),
    });
    const table = /** @type {WebAssembly.Table} */ (instance.exports.hops);
    for (let type = 0; type < types; type++) table.set(type, hops.exports[type]);
    /** @type {() => Promise<void>} */
    const start = promising(instance.exports._start);
    return { instance, start, originalTrace };
  };
}

/**
 * The function that makes a guard's call on a new stack.
 * @param {WebAssembly.Instance} instance
 * @param {number} mostStacks
 */
function hopperFor({ exports }, mostStacks) {
  const callee = /** @type {WebAssembly.Global} */ (exports.callee);
  /** @type {Record<number, (...args: unknown[]) => Promise<unknown>>} */
  const bodies = {};
  let stacks = 0;
  return async (/** @type {unknown[]} */ ...args) => {
    if (++stacks > mostStacks) throw new TooDeep();
    bodies[callee.value] ??= promising(exports[`body ${callee.value}`]);
    // The caller must be put aside first. If not, JavaScript's own stack would grow with the chain.
    await null;
    const result = await bodies[callee.value](...args);
    stacks--;
    return result;
  };
}
