// Sharing: the link, its variants for teaching, and a file for what is too big.

import { byId, copy, download, number, toast } from "../dom.js";
import { decoded } from "../engine.js";
import { encodeLink, FILE_MARK } from "../link.js";
import { say, sayError } from "../messages.js";
import { pageAddress, showLink } from "../navigation.js";
import { sameContent } from "../saving/rule.js";
import { BLANK_SETUP } from "../setup.js";
import { currentInput, results, state } from "../state.js";

/** @typedef {import("../types.js").State} State */

const LONG_LINK = 2000; // chat services cut messages about here
const LONGEST_LINK = 1_000_000;
/** @type {Partial<State>} */
const NO_PROGRAMS = { code: "", ...BLANK_SETUP };
/**
 * The moves, the side taken, the layers and the programs could each give the answer away.
 * @type {Partial<State>}
 */
const HIDDEN = {
  concealed: true,
  view: "solve",
  ...NO_PROGRAMS,
  layers: {},
  game: { side: 0, moves: [] },
};

export function startShare() {
  byId("share").onclick = () => {
    const shared = state.now;
    share({}, (fragment) => {
      if (sameContent(shared, state.now)) showLink(fragment);
      return pageAddress() + fragment;
    });
  };
  byId("share-puzzle").onclick = () => share(HIDDEN, (fragment) => pageAddress() + fragment);
  byId("share-embed").onclick = () =>
    share(
      { embedded: true, ...NO_PROGRAMS, view: state.now.view === "play" ? "play" : "solve" },
      snippet,
    );
  byId("share-hidden-embed").onclick = () => share({ ...HIDDEN, embedded: true }, snippet);
  byId("share-file").onclick = saveAsFile;
  byId("share-menu").addEventListener("click", () => byId("share-menu").hidePopover());
  byId("open-full").onclick = async () =>
    open(
      pageAddress() + (await fragmentOf({ ...leftOut(), embedded: false })),
      "_blank",
      "noopener",
    );
  state.watch(["input", "problem"], () => say("share"));
}

/** @param {Partial<State>} changes */
async function fragmentOf(changes) {
  const now = state.now;
  // The sample goes in too, so that the link keeps its meaning if the sample ever changes.
  const input = now.input === null && !results.now.facts ? null : currentInput();
  const text = input instanceof Uint8Array ? await decoded(input) : input;
  return encodeLink({ ...now, input: text, ...changes });
}

/**
 * A link with code opens on Check, so the other views leave the programs out. They keep a trusted
 * program only if the answers come from it.
 * @returns {Partial<State>}
 */
function leftOut() {
  const { view, trusted, guess, ownDefinition } = state.now;
  if (view === "check") return {};
  const givesAnswers = trusted && !results.now.facts?.hasSolver;
  return givesAnswers ? { code: "", language: "" } : { ...NO_PROGRAMS, guess, ownDefinition };
}

/** A file may be the only copy of the work, so it holds the programs whatever the view. */
export async function saveAsFile() {
  try {
    download(`${state.now.problem}.gridproof`, `${FILE_MARK}\n${await fragmentOf({})}\n`);
  } catch (error) {
    sayError("share", error);
  }
}

/** @param {string} fragment */
function snippet(fragment) {
  const quoted = (/** @type {string} */ text) =>
    `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;
  const title = quoted(`${results.now.facts?.title ?? "A board"} in Gridproof`);
  const size = 'width="100%" height="560" style="max-width: 720px; box-sizing: border-box"';
  return `<iframe src=${quoted(pageAddress() + fragment)} title=${title} ${size}></iframe>`;
}

/**
 * @param {Partial<State>} changes
 * @param {(fragment: string) => string} present Gives the text to copy.
 */
async function share(changes, present) {
  const actions = { "Save it as a file": saveAsFile };
  let length = 0;
  const coming = fragmentOf({ ...leftOut(), ...changes }).then((fragment) => {
    length = pageAddress().length + fragment.length;
    if (length > LONGEST_LINK) throw new Error("too long");
    return present(fragment);
  });
  const copied = copy(coming);
  try {
    const text = await coming;
    /** @type {import("../messages.js").Message[]} */
    const messages = [];
    if (length > LONG_LINK) {
      const size = `This link has ${number(length)} characters`;
      messages.push({
        kind: "warning",
        text: `${size}, and chats may cut one over 2,000.`,
        actions,
      });
    }
    if (Object.keys(changes).length) {
      messages.push({ kind: "note", text: "Copy this:", excerpt: text });
    }
    say("share", ...messages);
    toast((await copied) ? "Copied to the clipboard" : "Ready to copy by hand");
  } catch (error) {
    if (length <= LONGEST_LINK) return sayError("share", error);
    const text = "This is too big for a link. Send it as a file, which this page opens again.";
    say("share", { kind: "warning", text, actions });
  }
}
