// As much of WebAssembly's binary format as deep-rewrite.js needs. No instruction is ever decoded.

import { joined } from "../differences.js";

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  code: 10,
};
// The ids, in the order in which a module must have its sections.
const ORDER = [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 12, 10, 11];
const PREAMBLE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** @typedef {number[] | Uint8Array} Bytes */
/** @typedef {{bytes: Uint8Array, at: number}} Section Its contents, and where they begin. */

export class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * weight;
      if (!(byte & 128)) return value;
    }
  }

  /** Bytes that come after their count: a name, a list of value types, or a body. */
  counted() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /**
   * @template T
   * @param {() => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }
}

/**
 * The sections by id. Names and debugging information are left out.
 * @param {Uint8Array} module
 */
export function sectionsOf(module) {
  /** @type {Map<number, Section>} */
  const sections = new Map();
  const reader = new Reader(module);
  for (reader.at = PREAMBLE.length; reader.at < module.length; ) {
    const [id, bytes] = [reader.number(), reader.counted()];
    if (id) sections.set(id, { bytes, at: reader.at - bytes.length });
  }
  return sections;
}

/** @param {Map<number, Bytes>} contents */
export function moduleOf(contents) {
  const parts = ORDER.flatMap((id) => {
    const bytes = contents.get(id);
    return bytes ? [[id, ...unsigned(bytes.length)], bytes] : [];
  });
  return joined([PREAMBLE, ...parts]);
}

/**
 * @param {number} value
 * @returns {number[]}
 */
export function unsigned(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

/**
 * A number that is not negative, where the format has room for a sign.
 * @param {number} value
 * @returns {number[]}
 */
export function signed(value) {
  return value < 64 ? [value] : [(value & 127) | 128, ...signed(value >>> 7)];
}

/** @param {Bytes} bytes */
export const counted = (bytes) => [...unsigned(bytes.length), ...bytes];

/** @param {string} text */
export const name = (text) => counted(new TextEncoder().encode(text));

/** @param {Bytes[]} items */
export const list = (items) => joined([unsigned(items.length), ...items]);
