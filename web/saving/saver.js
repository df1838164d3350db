// The one module that saves. It writes every change to the open entry, and keeps to the rule:
//
// 1. Before a change that drops something, the version before it becomes an entry of its own.
// 2. A tab never writes over another tab's change. It goes on in a new entry instead.
// 3. An entry with anything of the user's is deleted only by them, in the list of recent work.

import { asInput } from "../changes.js";
import { toast } from "../dom.js";
import { SETUP_KEYS } from "../setup.js";
import { blankState, Store, state } from "../state.js";
import {
  allEntries,
  asEntry,
  deleteEntries,
  isTaken,
  readEntry,
  startEntries,
  writeEntry,
} from "./entries.js";
import { randomName } from "./keys.js";
import { loadLarge } from "./large-inputs.js";
import { contains, drops, hasOwnParts, sameContent } from "./rule.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").Entry} Entry */

const DAY_MS = 24 * 3600 * 1000;

/**
 * The entry that this tab saves to, and its revision when the tab last read or wrote it. A link
 * has no entry until it is changed, so its id is empty.
 */
export const target = new Store({ id: "", revision: "" });
/** The state that was last saved or opened. @type {State | null} */
let last = null;
let changedInThisTab = false;

export function startSaving() {
  startEntries();
  forgetLeftovers();
  const content = /** @type {const} */ (["definition", "code", "input", "game", "otherGames"]);
  const shown = /** @type {const} */ (["case", "sheet", "query", "layers", "view", "concealed"]);
  state.watch([...content, ...SETUP_KEYS, ...shown], saveChange);
  addEventListener("storage", () => {
    // What was made in this tab stays this tab's, so that a reload here brings it back.
    if (last && changedInThisTab && anotherTabWrote()) write(last, true, lastUsed() - 1);
  });
}

/**
 * Show other work, and save to its entry from now on.
 * @param {State} next
 * @param {{id: string, revision: string}} entry
 */
export function switchTo(next, { id, revision }) {
  last = { ...next, opening: state.now.opening + 1 };
  changedInThisTab = false;
  target.set({ id, revision });
  state.set(last);
}

/** Save the open work as it is, which makes it the last used. */
export function saveNow() {
  if (last && !last.embedded && !anotherTabWrote()) write(last, false);
}

/**
 * An entry as the page's state. `lost` says that its large input is not the one last seen.
 * @param {Entry} entry
 * @returns {Promise<{work: State, lost: boolean}>}
 */
export async function load({ version, id, revision, time, large, ...fields }) {
  const work = { ...blankState(fields.problem), ...fields };
  if (!large) return { work, lost: false };
  const newest = await loadLarge(large.key);
  const bytes = newest ?? (await loadLarge(large.fallback));
  // A short input is among the large ones if localStorage was once full.
  const text = bytes && bytes.length < 1e6 ? asInput(new TextDecoder().decode(bytes)) : null;
  const input = typeof text === "string" && !/[\0\uFFFD]/.test(text) ? text : (bytes ?? null);
  return { work: { ...work, input }, lost: !newest };
}

/** The list that the user sees. An entry that a newer one contains is folded into that one. */
export function recentWork() {
  /** @type {Entry[][]} */
  const groups = [];
  for (const entry of allEntries().filter(hasOwnParts)) {
    const group = groups.find(([newer]) => contains(newer, entry));
    if (group) group.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

/** Entries that hold only what we made are not listed, so the user could never delete them. */
function forgetLeftovers() {
  const entries = allEntries();
  const leftovers = entries.filter(
    (entry) =>
      entry.time < Date.now() - DAY_MS &&
      entry !== entries.find(({ problem }) => problem === entry.problem) &&
      !hasOwnParts(entry),
  );
  if (leftovers.length) deleteEntries(leftovers);
}

function saveChange() {
  const [before, now] = [last, state.now];
  if (!before || now.embedded) return;
  last = now;
  if (sameContent(before, now)) {
    if (target.now.id) saveNow();
    return;
  }
  // An untouched link has no entry, and the browser's Back button returns to it.
  if (target.now.id && drops(before, now)) keep(before);
  changedInThisTab = true;
  write(now, true);
}

/** @param {State} version */
function keep(version) {
  const entry = asEntry(version, { id: randomName(), revision: "", time: Date.now() - 1 });
  const isKept = allEntries().some((other) => other.id !== target.now.id && contains(other, entry));
  // If there is no room for the copy, the open entry stays as it is, and the work moves on.
  if (!isKept && !writeEntry(entry, version.input)) target.set({ id: randomName(), revision: "" });
  toast("The earlier version is kept under Recent.");
}

/**
 * @param {State} work
 * @param {boolean} changed Whether its content is new.
 */
function write(work, changed, time = Date.now()) {
  const id = target.now.id && !anotherTabWrote() ? target.now.id : randomName();
  const revision = (!changed && target.now.revision) || randomName();
  writeEntry(asEntry(work, { id, revision, time }), work.input);
  target.set({ id, revision });
}

function anotherTabWrote() {
  const { id, revision } = target.now;
  const stored = readEntry(id);
  return stored ? stored.revision !== revision : isTaken(id);
}

function lastUsed() {
  return readEntry(target.now.id)?.time ?? Date.now();
}
