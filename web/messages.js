// Errors, warnings and offers. Each part of the page owns the messages under its own name.

import { button, byId, element } from "./dom.js";
import { results } from "./state.js";

/**
 * @typedef {object} Message
 * @property {"error" | "warning" | "note"} kind
 * @property {string} text
 * @property {string} [excerpt]
 * @property {number} [line] Of the problem file.
 * @property {Record<string, () => unknown>} [actions] By label.
 */

const PREFIXES = { error: "Error: ", warning: "Warning: ", note: "" };
/** @type {Map<string, HTMLElement[]>} */
const shown = new Map();
/** @type {Map<string, number>} */
const faultyLines = new Map();

/**
 * Replace an owner's messages.
 * @param {string} owner
 * @param {Message[]} messages
 */
export function say(owner, ...messages) {
  const before = shown.get(owner) ?? [];
  for (const old of before) old.remove();
  const boxes = messages.map(({ kind, text, excerpt, actions = {} }) =>
    element(
      "div",
      { className: `message ${kind}` },
      element("p", {}, element("strong", {}, PREFIXES[kind]), text),
      excerpt ? element("code", {}, excerpt) : "",
      ...Object.entries(actions).map(([label, action]) => button(label, action)),
      kind === "note" ? "" : putAwayButton(),
    ),
  );
  for (const box of boxes) box.dataset.owner = owner;
  shown.set(owner, boxes);
  faultyLines.set(owner, Number(messages[0]?.line) || 0);
  results.set({ faultyLine: [...faultyLines.values()].find(Boolean) ?? 0 });
  const isNews = (/** @type {HTMLElement} */ box) =>
    !box.matches(".note") && !before.some((old) => old.textContent === box.textContent);
  if (boxes.some(isNews)) byId("messages").classList.remove("put-away");
  for (const [at, { kind }] of messages.entries())
    byId(kind === "note" ? "notes" : "messages").append(boxes[at]);
}

/** On a phone, messages float over the page until this sends them back to their place. */
function putAwayButton() {
  const made = button("", () => byId("messages").classList.add("put-away"));
  return Object.assign(made, { className: "close", ariaLabel: "Put the messages away" });
}

/**
 * @param {string} owner
 * @param {unknown} error
 */
export function sayError(owner, error) {
  const { message, line } = Object(error);
  say(owner, { kind: "error", text: (line ? `problem file, line ${line}: ` : "") + message, line });
}
