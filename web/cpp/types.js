// What passes between the parts that build and run C++. languages/cpp/messages.py explains
// the fields that Python sees.

/**
 * @typedef {object} Recipe
 * @property {string} title
 * @property {Record<string, string>} files
 * @property {string[][]} plain
 * @property {string[][]} checked
 * @property {string} program
 * @property {number} build_seconds
 * @property {number} stack_bytes
 * @property {{small_input: number, stacks: number, short_stacks: number, deep_seconds: number}} depth
 * @property {string} input_file
 * @property {string} output_file
 */

/**
 * @typedef {object} RawBuild
 * @property {"built" | "failed" | "flood" | "crashed" | "time"} ending
 * @property {string} log
 * @property {string} binary
 */

/** @typedef {Omit<RawBuild, "binary"> & {bytes?: Uint8Array<ArrayBuffer>}} Compiled */

/**
 * @typedef {object} RawOutcome
 * @property {"exit" | "trap" | "calls" | "chain" | "stack" | "memory" | "flood" | "time" | "browser"} ending
 * @property {number} number
 * @property {string} detail
 * @property {string} trace
 * @property {string[][]} reports
 * @property {string} stdout
 * @property {string} stderr
 * @property {number} seconds
 * @property {boolean} checked
 * @property {boolean} deep
 * @property {string} recursion
 * @property {number} input_length
 * @property {number} [waited]
 */

/**
 * @typedef {object} Run
 * @property {string} input
 * @property {number} seconds
 * @property {number} output_bytes
 * @property {boolean} [checked]
 * @property {boolean} [fresh]
 */

export {};
