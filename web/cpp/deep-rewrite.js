// Rewrites a linked program so that it moves to a new stack before the one that it is on is full.
//
// Each function's body moves, unchanged, to a new function. A guard takes its old number, so every
// call reaches the guard. The guard counts the room left on this stack. If there is enough, it calls
// the body. If not, it calls a "hop" in a new table, which deep.js fills.

import { joined } from "../differences.js";
import {
  counted,
  list,
  moduleOf,
  name,
  Reader,
  SECTION,
  sectionsOf,
  signed,
  unsigned,
} from "./deep-binary.js";

// A browser's stack has about 1 MB. The size of a frame is only a guess, so we plan to use less.
const STACK_BYTES = 400_000;
const FRAME_BYTES = 128;
const LOCAL_BYTES = 12;

const KIND = { function: 0, table: 1, global: 3 };
const [I32, FUNCTION_REFERENCE, NO_RESULT, MUTABLE, BOUNDED] = [0x7f, 0x70, 0x40, 1, 1];
const [IF, END, RETURN, CALL, CALL_INDIRECT] = [0x04, 0x0b, 0x0f, 0x10, 0x11];
const [LOCAL_GET, LOCAL_TEE, GLOBAL_GET, GLOBAL_SET] = [0x20, 0x22, 0x23, 0x24];
const [CONSTANT, AT_LEAST, SUBTRACT] = [0x41, 0x4f, 0x6b];

/**
 * @typedef {object} Rewritten
 * @property {Uint8Array<ArrayBuffer>} program It also exports `hops`, `callee` and each `body N`.
 * @property {Uint8Array<ArrayBuffer>} relay Exports each import `hop.N` again, as a function of
 *   type N, since a table can hold only WebAssembly's own functions.
 * @property {number} types
 * @property {number} firstBody Where the bodies begin in `program`.
 * @property {number} shift How far they have moved.
 */

/**
 * @param {Uint8Array<ArrayBuffer>} module
 * @param {number} importedFunctions The program must import nothing else.
 * @returns {Rewritten}
 */
export function rewritten(module, importedFunctions) {
  const sections = sectionsOf(module);
  const read = (/** @type {number} */ id) =>
    new Reader(sections.get(id)?.bytes ?? Uint8Array.of(0));
  const [typeList, functions, code] = [SECTION.type, SECTION.function, SECTION.code].map(read);
  const parameterCounts = typeList.list(() => {
    const [, parameters] = [typeList.number(), typeList.counted(), typeList.counted()];
    return parameters.length;
  });
  const types = functions.list(() => functions.number());
  const bodies = code.list(() => code.counted());
  const [room, table] = [read(SECTION.global).number(), read(SECTION.table).number()];
  const callee = room + 1;
  const bodyNumber = (/** @type {number} */ at) => importedFunctions + bodies.length + at;

  const guards = types.map((type, at) => {
    const parameters = parameterCounts[type];
    const frame = FRAME_BYTES + LOCAL_BYTES * (parameters + localsOf(bodies[at]));
    const numbers = { room, callee, table, type, body: bodyNumber(at) };
    return counted(guard(parameters, Math.min(frame, STACK_BYTES), numbers));
  });

  /** @type {Map<number, import("./deep-binary.js").Bytes>} */
  const contents = new Map([...sections].map(([id, section]) => [id, section.bytes]));
  /**
   * @param {number} id
   * @param {number[][]} before
   * @param {number[][]} after
   */
  function extend(id, before, after) {
    const old = read(id);
    const count = old.number() + before.length + after.length;
    contents.set(id, joined([unsigned(count), ...before, old.bytes.subarray(old.at), ...after]));
    return old.bytes.length - old.at;
  }
  const size = unsigned(parameterCounts.length);
  const variable = [I32, MUTABLE, CONSTANT, ...signed(STACK_BYTES), END];
  const exports = [
    [...name("hops"), KIND.table, ...unsigned(table)],
    [...name("callee"), KIND.global, ...unsigned(callee)],
    ...types.map((_, at) => exportedFunction(`body ${bodyNumber(at)}`, bodyNumber(at))),
  ];
  extend(SECTION.function, [], types.map(unsigned));
  extend(SECTION.table, [], [[FUNCTION_REFERENCE, BOUNDED, ...size, ...size]]);
  extend(SECTION.global, [], [variable, variable]);
  extend(SECTION.export, [], exports);
  const bodyBytes = extend(SECTION.code, guards, []);

  const program = moduleOf(contents);
  const end = endOfCode(sectionsOf(program));
  return {
    program,
    relay: relay(typeList.bytes, parameterCounts.length),
    types: parameterCounts.length,
    firstBody: end - bodyBytes,
    shift: end - endOfCode(sections),
  };
}

/**
 * @param {number} parameters
 * @param {number} frame
 * @param {Record<"room" | "callee" | "table" | "type" | "body", number>} numbers
 */
function guard(parameters, frame, numbers) {
  const [room, saved] = [unsigned(numbers.room), unsigned(parameters)];
  const args = Array.from({ length: parameters }, (_, at) => [LOCAL_GET, ...unsigned(at)]).flat();
  const restoreRoom = [LOCAL_GET, saved, GLOBAL_SET, room];
  const lines = [
    [1, 1, I32], // one local, `saved`
    [GLOBAL_GET, room, LOCAL_TEE, saved, CONSTANT, signed(frame), AT_LEAST, IF, NO_RESULT],
    [LOCAL_GET, saved, CONSTANT, signed(frame), SUBTRACT, GLOBAL_SET, room],
    [args, CALL, unsigned(numbers.body)],
    [...restoreRoom, RETURN, END],
    [CONSTANT, signed(STACK_BYTES - frame), GLOBAL_SET, room],
    [CONSTANT, signed(numbers.body), GLOBAL_SET, unsigned(numbers.callee)],
    [args, CONSTANT, signed(numbers.type)],
    [CALL_INDIRECT, unsigned(numbers.type), unsigned(numbers.table)],
    [...restoreRoom, END],
  ];
  return lines.flat(2);
}

/**
 * @param {Uint8Array} typeSection
 * @param {number} count
 */
function relay(typeSection, count) {
  const types = Array.from({ length: count }, (_, type) => type);
  const imports = types.map((type) => [
    ...name("hop"),
    ...name(String(type)),
    KIND.function,
    ...unsigned(type),
  ]);
  return moduleOf(
    new Map([
      [SECTION.type, typeSection],
      [SECTION.import, list(imports)],
      [SECTION.export, list(types.map((type) => exportedFunction(String(type), type)))],
    ]),
  );
}

/**
 * @param {string} text
 * @param {number} number
 */
function exportedFunction(text, number) {
  return [...name(text), KIND.function, ...unsigned(number)];
}

/** @param {Uint8Array} body */
function localsOf(body) {
  const reader = new Reader(body);
  const groups = reader.list(() => [reader.number(), reader.number()]);
  return groups.reduce((sum, [count]) => sum + count, 0);
}

/** @param {Map<number, import("./deep-binary.js").Section>} sections */
function endOfCode(sections) {
  const { at = 0, bytes = [] } = sections.get(SECTION.code) ?? {};
  return at + bytes.length;
}
