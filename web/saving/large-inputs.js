// Inputs that are too large for localStorage. IndexedDB holds each under a key made from its bytes,
// so an input is never overwritten, and several entries can share it.

import { createStore, get, promisifyRequest } from "idb-keyval";
import { fingerprint, SITE_KEY } from "./keys.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const START_BYTES = 80;
/** @type {WeakMap<Bytes, import("../types.js").LargeInput>} */
const descriptions = new WeakMap();
/** The inputs that are not stored yet, by key. @type {Map<string, Bytes>} */
const waiting = new Map();
/** @type {ReturnType<typeof createStore> | undefined} */
let database;

function inputs() {
  database ??= createStore("gridproof", "inputs");
  return database;
}

/**
 * What an entry holds in place of a large input.
 * @param {Bytes} bytes
 */
export function describeLarge(bytes) {
  const description = descriptions.get(bytes) ?? {
    key: `${SITE_KEY}input ${fingerprint(bytes)}`,
    size: bytes.length,
    start: new TextDecoder().decode(bytes.subarray(0, START_BYTES)).replaceAll("\0", ""),
  };
  descriptions.set(bytes, description);
  return description;
}

/** @param {Bytes} bytes Stored by the next `storeWaiting`. */
export async function queueLarge(bytes) {
  waiting.set(describeLarge(bytes).key, bytes);
  try {
    await inputs()("readonly", () => {}); // opened now, since a page that is closing can't wait
  } catch {
    // `storeWaiting` will meet the same failure, and report it.
  }
}

/** @param {(key: string) => boolean} isUsed The other waiting inputs are forgotten. */
export async function storeWaiting(isUsed) {
  for (const key of waiting.keys()) if (!isUsed(key)) waiting.delete(key);
  const batch = [...waiting];
  if (!batch.length) return [];
  await inputs()("readwrite", (store) => {
    for (const [key, bytes] of batch) store.put(bytes, key);
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
  for (const [key] of batch) waiting.delete(key);
  return batch.map(([key]) => key);
}

/**
 * @param {string} [key]
 * @returns {Promise<Bytes | undefined>}
 */
export async function loadLarge(key) {
  try {
    return key ? (waiting.get(key) ?? (await get(key, inputs()))) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => (key: string) => boolean} usage Asked at the last moment. If it throws, all stay. */
export async function deleteUnused(usage) {
  try {
    await inputs()("readwrite", async (store) => {
      const keys = (await promisifyRequest(store.getAllKeys())).map(String);
      const isUsed = usage();
      for (const key of keys) if (key.startsWith(SITE_KEY) && !isUsed(key)) store.delete(key);
    });
  } catch {
    // They only take room, and the next attempt finds them again.
  }
}
