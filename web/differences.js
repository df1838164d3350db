// The difference between two large inputs, so that undo need not hold a copy for each step.
// An edit changes a few places and moves the rest a little, so one pass in blocks finds it. A
// general diff can take minutes over two unrelated inputs of this size.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {(Bytes | [start: number, end: number])[]} Difference New bytes, and spans to copy. */

const BLOCK = 512;
const FURTHEST_SLIP = 64;
const MOST_NEW_BLOCKS = 512;

/**
 * How to make `wanted` from `base`.
 * @param {Bytes} base
 * @param {Bytes} wanted
 * @returns {Difference}
 */
export function difference(base, wanted) {
  /** @type {Difference} */
  const pieces = [];
  let [shift, newBlocks] = [0, 0];
  for (let at = 0; at < wanted.length; at += BLOCK) {
    const block = wanted.subarray(at, at + BLOCK);
    const fromEnd = at + base.length - wanted.length;
    const found = findNear(base, block, at + shift) ?? findNear(base, block, fromEnd);
    if (found === undefined) {
      if (++newBlocks > MOST_NEW_BLOCKS) return [wanted];
      pieces.push(block.slice());
      continue;
    }
    shift = found - at;
    const last = pieces.at(-1);
    if (Array.isArray(last) && last[1] === found) last[1] += block.length;
    else pieces.push([found, found + block.length]);
  }
  return pieces;
}

/**
 * @param {Bytes} base
 * @param {Difference} pieces
 */
export function patched(base, pieces) {
  return joined(pieces.map((piece) => (Array.isArray(piece) ? base.subarray(...piece) : piece)));
}

/** @param {Difference} pieces */
export function bytesHeld(pieces) {
  return pieces.reduce((sum, piece) => sum + (Array.isArray(piece) ? 32 : piece.length), 0);
}

/** @param {ArrayLike<number>[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/**
 * @param {Bytes} base
 * @param {Bytes} block
 * @param {number} expected
 */
function findNear(base, block, expected) {
  for (let slip = 0; slip <= FURTHEST_SLIP; slip++) {
    if (standsAt(base, block, expected + slip)) return expected + slip;
    if (slip && standsAt(base, block, expected - slip)) return expected - slip;
  }
  return undefined;
}

/**
 * @param {Bytes} base
 * @param {Bytes} block
 * @param {number} start
 */
function standsAt(base, block, start) {
  if (start < 0 || start + block.length > base.length) return false;
  for (let at = 0; at < block.length; at++) if (base[start + at] !== block[at]) return false;
  return true;
}
