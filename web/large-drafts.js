// The inputs of drafts that are too large for localStorage, in IndexedDB.

import { createStore, get } from "idb-keyval";
import { results } from "./state.js";

// Storing megabytes takes the processor from Python, so it waits for the answer, up to this long.
const LONGEST_WAIT_MS = 500;
/** Each key's latest input. @type {Map<string, Uint8Array | undefined>} */
const latest = new Map();
/** The keys whose latest input is not yet stored. @type {Set<string>} */
const unsaved = new Set();
/** @type {ReturnType<typeof createStore> | undefined} */
let database;
let timer = 0;

function inputs() {
  database ??= createStore("gridproof", "inputs");
  return database;
}

export function startLargeDrafts() {
  results.watch(["solved"], () => storeAfter(0));
  // The last event that a page can count on, whether it is closed, reloaded or put away.
  document.addEventListener("visibilitychange", storeUnsaved);
}

/**
 * @param {string} key
 * @param {Uint8Array} [input] Without one, what the key holds is dropped.
 */
export async function saveLargeInput(key, input) {
  if (latest.get(key) === input) return;
  latest.set(key, input);
  unsaved.add(key);
  storeAfter(LONGEST_WAIT_MS);
  await inputs()("readonly", () => {}); // opened now, since a page that is closing can't wait
}

/** @param {string} key */
export async function loadLargeInput(key) {
  if (!latest.has(key)) {
    const stored = await get(key, inputs());
    if (!latest.has(key)) latest.set(key, stored);
  }
  return latest.get(key) ?? null;
}

/** @param {number} milliseconds */
function storeAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(storeUnsaved, milliseconds);
}

async function storeUnsaved() {
  if (!unsaved.size) return;
  try {
    await inputs()("readwrite", (store) => {
      for (const key of unsaved) {
        unsaved.delete(key);
        if (latest.get(key)) store.put(latest.get(key), key);
        else store.delete(key);
      }
      store.transaction.commit();
    });
  } catch {
    // Storage that is full or blocked only means that no draft is kept.
  }
}
