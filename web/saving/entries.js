// The stored list of work: one JSON entry for each piece, in localStorage. That is written at once,
// so a reload right after a keystroke finds it. docs/formats.md describes the format.

import { BLANK_SETUP, readSetup, usedSetup } from "../setup.js";
import { isProblem, results } from "../state.js";
import { randomName, SITE_KEY } from "./keys.js";
import { deleteUnused, describeLarge, queueLarge, storeWaiting } from "./large-inputs.js";
import { hasOwnParts } from "./rule.js";
import { releasedDrafts } from "./version1.js";

/** @typedef {import("../types.js").Entry} Entry */

const VERSION = 3;
// Version 2 had no set-up. Its entries are read as they are, and rewritten when they are used.
const READABLE = [2, VERSION];
const ENTRY_KEY = `${SITE_KEY}work `;
// Storing megabytes takes the processor from Python, so it waits for the answer, up to this long.
const LONGEST_WAIT_MS = 500;
// When localStorage is full, inputs longer than this move to IndexedDB, which has far more room.
const LONG_INPUT = 4000;

/** Entries that storage refused, by id. They last until the page closes. @type {Map<string, Entry>} */
const refused = new Map();
let largeChanged = false;
let largeRefused = false;
let timer = 0;

export function startEntries() {
  results.watch(["solved"], () => storeLargeAfter(0));
  // The last event that a page can count on, whether it is closed, reloaded or put away.
  document.addEventListener("visibilitychange", storeLarge);
  addEventListener("storage", ({ key }) => {
    // A refused entry is tried again later, and must not land on what another tab has stored.
    const overtaken = [...refused.values()].find(({ id }) => ENTRY_KEY + id === key);
    if (!overtaken) return;
    refused.delete(overtaken.id);
    put({ ...overtaken, id: randomName() });
  });
}

/** Every entry that this version can open, the last used first. */
export function allEntries() {
  migrate();
  const stored = storedKeys().filter((key) => key.startsWith(ENTRY_KEY));
  const ids = new Set([...stored.map((key) => key.slice(ENTRY_KEY.length)), ...refused.keys()]);
  return [...ids].flatMap((id) => readEntry(id) ?? []).sort((a, b) => b.time - a.time);
}

/**
 * @param {string} id
 * @returns {Entry | null}
 */
export function readEntry(id) {
  try {
    const entry = refused.get(id) ?? JSON.parse(localStorage.getItem(ENTRY_KEY + id) ?? "");
    const hasTexts = typeof entry.code === "string" && typeof entry.definition === "string";
    const setup = readSetup(entry);
    const isWhole = hasTexts && setup && Array.isArray(entry.game.moves);
    const isKnown = READABLE.includes(entry.version) && isProblem(entry.problem);
    return isWhole && isKnown ? { ...entry, ...setup, version: VERSION } : null;
  } catch {
    return null;
  }
}

/**
 * Whether something is stored under an id, even if it is damaged or from a later version.
 * @param {string} id
 */
export function isTaken(id) {
  return refused.has(id) || storedKeys().includes(ENTRY_KEY + id);
}

/**
 * A piece of work in the form in which it is stored.
 * @param {import("../types.js").Work} work
 * @param {{id: string, revision: string, time: number}} label
 * @returns {Entry}
 */
export function asEntry(work, label) {
  const { problem, definition, code, ownInput, layers, game, otherGames, view, concealed } = work;
  const input =
    work.input instanceof Uint8Array
      ? { input: null, large: describeLarge(work.input) }
      : { input: work.input, large: work.large };
  const content = { problem, definition, code, ...input, ownInput, game, otherGames };
  const shown = { case: work.case, sheet: work.sheet, query: work.query, layers, view, concealed };
  return { version: VERSION, ...label, ...content, ...BLANK_SETUP, ...usedSetup(work), ...shown };
}

/**
 * @param {Entry} entry
 * @param {import("../types.js").Input | null} input What `entry.large` describes, if anything.
 * @returns {boolean} Whether storage took it.
 */
export function writeEntry(entry, input) {
  const before = readEntry(entry.id)?.large;
  let { large } = entry;
  if (large && input instanceof Uint8Array) {
    const isNew = large.key !== before?.key;
    if (isNew) queueLarge(input);
    // Until the new input is stored, the entry holds on to the last one that was.
    large = { ...large, fallback: before?.fallback ?? (isNew ? before?.key : undefined) };
  }
  put({ ...entry, large });
  largeChanged ||= large?.key !== before?.key;
  storeLargeAfter(LONGEST_WAIT_MS);
  return !refused.has(entry.id);
}

/** @param {Entry[]} entries */
export async function deleteEntries(entries) {
  for (const { id } of entries) {
    refused.delete(id);
    if (isTaken(id)) localStorage.removeItem(ENTRY_KEY + id);
  }
  await deleteUnused(usage);
  await storeLarge();
}

/** @param {Entry} entry */
function put(entry) {
  try {
    localStorage.setItem(ENTRY_KEY + entry.id, JSON.stringify(entry));
    refused.delete(entry.id);
  } catch {
    refused.set(entry.id, entry);
  }
  reportUnsaved();
}

function reportUnsaved() {
  // Someone who has only looked at the samples has nothing to lose.
  results.set({ unsaved: largeRefused || [...refused.values()].some(hasOwnParts) });
}

/** A draft of version 1 is removed only once its entry is stored. */
function migrate() {
  for (const { key, id, time, work } of releasedDrafts()) {
    if (!isTaken(id)) put(asEntry(work, { id, revision: id, time }));
    if (!refused.has(id)) localStorage.removeItem(key);
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @param {number} milliseconds */
function storeLargeAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(storeLarge, milliseconds);
}

/** The slow part of saving: IndexedDB, and another try at whatever was refused. */
async function storeLarge() {
  if (largeChanged || largeRefused) {
    largeChanged = false;
    largeRefused = await storeLargeInputs().then(
      () => false,
      () => true,
    );
  }
  if (refused.size && !largeRefused) await makeRoom().catch(() => {}); // they stay refused
  for (const entry of [...refused.values()]) put(entry);
  reportUnsaved();
}

async function storeLargeInputs() {
  const used = new Set(allEntries().map(({ large }) => large?.key));
  const stored = await storeWaiting((key) => used.has(key));
  for (const { large, ...entry } of allEntries()) {
    if (large?.fallback && stored.includes(large.key)) {
      put({ ...entry, large: { ...large, fallback: undefined } });
    }
  }
  await deleteUnused(usage);
}

/** Move long inputs to IndexedDB. Nothing is deleted to make room. */
async function makeRoom() {
  for (const { id, revision, input } of allEntries()) {
    if (typeof input !== "string" || input.length <= LONG_INPUT) continue;
    const bytes = new TextEncoder().encode(input);
    queueLarge(bytes);
    await storeWaiting(() => true);
    const entry = readEntry(id);
    if (entry?.revision === revision) put({ ...entry, input: null, large: describeLarge(bytes) });
  }
}

/** Tells which large inputs are in use. It searches the raw text, so unreadable entries count. */
function usage() {
  const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(SITE_KEY));
  const text = JSON.stringify([...refused.values()]) + stored.flat().join("\n");
  return (/** @type {string} */ key) => text.includes(key);
}
