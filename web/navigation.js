// Where the state comes from and goes: the address bar, the drafts and the browser's history.

import { asInput, change, changeInput } from "./changes.js";
import { lastProblem, loadDraft, saveDraft } from "./drafts.js";
import { startLargeDrafts } from "./large-drafts.js";
import { decodeLink, LinkError } from "./link.js";
import { say } from "./messages.js";
import { blankState, results, state } from "./state.js";

/** @typedef {import("./types.js").State} State */

// The address of a link's contents once they are edited. They then live in the history entry.
const EDITED = "#edited";
let latestOpening = 0;
/** The state as a link or draft gave it, until the user changes it. @type {State | null} */
let opened = null;
let shownFragment = location.hash;

export function startNavigation() {
  startLargeDrafts();
  const onTravel = () => location.hash !== shownFragment && openAddress();
  addEventListener("popstate", onTravel);
  addEventListener("hashchange", onTravel);
  state.watch(
    ["problem", "input", "code", "definition", "case", "layers", "game", "view"],
    remember,
  );
  state.watch(["visiting", "embedded"], offerDraft);
  results.watch(["gate"], () => results.now.gate !== "broken" && say("link"));
  openAddress(true);
}

/**
 * Open a link's fragment, from the address bar or a file. The draft stays as it is.
 * @param {string | Promise<string>} fragment
 * @param {boolean} [first] Whether the page has shown nothing yet.
 */
export function openLink(fragment, first = false) {
  const decoding = async () => {
    const link = await decodeLink(await fragment);
    const input = typeof link.input === "string" ? asInput(link.input) : link.input;
    const draft = await loadDraft(link.problem);
    const hasWork = !!draft && (draft.input !== null || !!draft.code || !!draft.definition);
    const same = draft?.input === input && (!link.code || draft.code === link.code);
    if (same && draft.definition === link.definition) return { ...link, input, code: draft.code };
    return { ...link, input, visiting: hasWork };
  };
  return open(decoding(), first);
}

/**
 * Go to a problem's draft, or to its sample.
 * @param {string} problem
 * @param {import("./types.js").Input} [input] To take along.
 */
export async function openProblem(problem, input) {
  const { view } = state.now;
  const here = (/** @type {State} */ draft) => ({
    ...draft,
    view,
    concealed: false,
    embedded: false,
  });
  const draft = loadDraft(problem) ?? blankState(problem);
  showFragment("");
  await open(draft instanceof Promise ? draft.then(here) : here(draft));
  saveDraft(state.now);
  if (input !== undefined) changeInput(input);
}

/**
 * Put a fragment in the address bar, as a new history entry, without opening it.
 * @param {string} fragment
 */
export function showFragment(fragment) {
  if (fragment !== location.hash) history.pushState(null, "", pageAddress() + fragment);
  shownFragment = fragment;
}

export function pageAddress() {
  return location.href.split("#")[0];
}

/** @param {boolean} [first] */
function openAddress(first = false) {
  shownFragment = location.hash;
  if (location.hash.includes("=")) return openLink(location.hash, first);
  const edited = location.hash === EDITED ? history.state : null;
  return open(edited ?? draftOrSample(), first);
}

function draftOrSample() {
  return loadDraft(lastProblem()) ?? blankState(lastProblem());
}

/**
 * @param {State | Promise<State>} coming
 * @param {boolean} [first]
 */
async function open(coming, first = false) {
  const opening = ++latestOpening;
  const { input } = state.now;
  /** @type {LinkError | null} */
  let failure = null;
  let next;
  results.set({ gate: "opening" });
  try {
    next = coming instanceof Promise ? await coming : coming;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    failure = error;
    next = first ? await draftOrSample() : state.now;
  }
  if (opening !== latestOpening || state.now.input !== input) return;
  opened = next;
  if (first || failure) state.set(next);
  else change(next);
  results.set({ gate: failure ? "broken" : "open" });
  if (!failure) return;
  const goOn = () => {
    showFragment("");
    results.set({ gate: "open" });
  };
  const text = `This link can't be opened: ${failure.message}.`;
  say("link", { kind: "error", text, actions: { "Go on without it": goOn } });
}

/** @param {State} before */
function remember(before) {
  const now = state.now;
  const keys = /** @type {const} */ (["problem", "input", "code", "definition"]);
  const differs = (/** @type {State} */ other) => keys.some((key) => other[key] !== now[key]);
  const untouched = opened !== null && !differs(opened);
  if (now.embedded || (untouched && location.hash.includes("="))) return;
  if (differs(before) && !untouched) {
    opened = null;
    showFragment(now.visiting ? EDITED : "");
  }
  if (!now.visiting) saveDraft(now);
  else if (location.hash === EDITED && !(now.input instanceof Uint8Array)) keepInHistory(now);
}

/** @param {State} now */
function keepInHistory(now) {
  try {
    history.replaceState(now, "");
  } catch {
    // Safari limits how often this may be done. The next change tries again.
  }
}

function offerDraft() {
  if (!state.now.visiting || state.now.embedded) return say("draft");
  const keep = () => {
    change({ visiting: false });
    showFragment("");
    saveDraft(state.now);
  };
  say("draft", {
    kind: "note",
    text: "You are looking at a link. Your own draft for this problem is kept as it was.",
    actions: {
      "Back to my draft": () => openProblem(state.now.problem),
      "Make this my draft": keep,
    },
  });
}
