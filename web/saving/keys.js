// The names under which things are stored.

// Sites on one host share its storage, so every key starts with this site's folder.
export const SITE_KEY = `gridproof ${location.pathname.replace(/[^/]*$/, "")} `;

export function randomName() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * A name that depends only on the bytes. `crypto.subtle` can't be used: it makes the caller wait,
 * and plain HTTP doesn't have it.
 * @param {Uint8Array} bytes
 */
export function fingerprint(bytes) {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [low, high] = [1, 2];
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const word = words.getInt32(at, true);
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ word, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [bytes.length, low >>> 0, high >>> 0, ...bytes.subarray(-3)].join("-");
}
