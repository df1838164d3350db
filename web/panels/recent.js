// The list of recent work, and the warning that work can't be saved.

import { cards } from "../catalogue/cards.js";
import { button, byId, counted, element, megabytes, number } from "../dom.js";
import { say } from "../messages.js";
import { openEntry } from "../navigation.js";
import { deleteEntries } from "../saving/entries.js";
import { playedGames } from "../saving/rule.js";
import { recentWork, target } from "../saving/saver.js";
import { results } from "../state.js";
import { saveAsFile } from "./share.js";

/** @typedef {import("../types.js").Entry} Entry */

const ROWS_AT_FIRST = 40;
const LONGEST_PREVIEW = 120;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("recent-work"));

export function startRecent() {
  byId("recent").onclick = showRecent;
  byId("recent-close").onclick = () => dialog.close();
  byId("recent-more").onclick = () => showList(Infinity);
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  results.watch(["unsaved"], warnIfUnsaved);
}

function showRecent() {
  showList();
  dialog.showModal();
}

function showList(most = ROWS_AT_FIRST) {
  const groups = recentWork();
  const closed = groups.filter((group) => !isOpen(group));
  byId("recent-list").replaceChildren(...groups.slice(0, most).map((group) => row(group, most)));
  byId("recent-none").hidden = groups.length > 0;
  byId("recent-more").hidden = groups.length <= most;
  byId("recent-more").textContent = `Show all ${number(groups.length)}`;
  byId("recent-clear").replaceChildren(
    closed.length > 1 ? deleteButton("Delete all but the open one", closed.flat(), most) : "",
  );
}

/** @param {Entry[]} group */
function isOpen(group) {
  return group.some(({ id }) => id === target.now.id);
}

/**
 * @param {Entry[]} group
 * @param {number} most The number of rows on show.
 */
function row(group, most) {
  const [entry] = group;
  const opener = button("", () => {
    dialog.close();
    if (!isOpen(group)) openEntry(entry.id);
  });
  opener.className = "entry";
  opener.append(
    element("strong", {}, titleOf(entry)),
    element("time", { className: "small" }, WHEN.format(entry.time)),
    ...contents(entry).flatMap(([name, text]) => [
      element("span", { className: "small" }, name),
      element("code", {}, preview(text)),
    ]),
  );
  const beside = isOpen(group)
    ? element("span", { className: "small" }, "Open now")
    : deleteButton("Delete", group, most);
  return element("li", {}, opener, beside);
}

/**
 * A button that asks once more, since this is the one thing that can't be undone.
 * @param {string} label
 * @param {Entry[]} entries
 * @param {number} most
 */
function deleteButton(label, entries, most) {
  const made = button(label, (event) => {
    if (!made.classList.contains("danger")) {
      made.classList.add("danger");
      made.textContent = "Delete for good";
    } else if (event.detail < 2) {
      // The second half of a double click is no answer.
      deleteEntries(entries);
      showList(most);
      byId("recent-close").focus();
    }
  });
  made.onblur = () => {
    made.classList.remove("danger");
    made.textContent = label;
  };
  return made;
}

/** @param {Entry} entry A problem file's title is read from its text, since it may not be run. */
function titleOf({ problem, definition }) {
  const written = /\btitle\s*=\s*(["'])(.{1,80}?)\1/.exec(definition)?.[2];
  return cards[problem]?.title ?? (written ? `Your file: ${written}` : "Your file");
}

/** @param {Entry} entry */
function contents(entry) {
  const { input, large, code, definition, trusted, headers, guess } = entry;
  const described = large?.size ? `${megabytes(large.size)}: ${large.start}` : "a large input";
  const games = [...playedGames(entry)].map(
    ([index, { moves }]) => `${counted(moves.length, "move")} in case ${Number(index) + 1}`,
  );
  const lines = (/** @type {string} */ text) =>
    text && `${counted(text.trimEnd().split("\n").length, "line")}: ${text}`;
  return [
    ["File", lines(definition)],
    ["Input", large ? described : String(input ?? "the sample")],
    ["Code", lines(code)],
    ["Trusted", lines(trusted)],
    ["Headers", headers.map(({ name }) => name).join(", ")],
    ["Pasted", guess?.samples[0]?.input || guess?.statement || ""],
    ["Played", games.join(", ")],
  ].filter(([, text]) => text);
}

/** @param {string} text */
function preview(text) {
  return text
    .slice(0, LONGEST_PREVIEW)
    .trim()
    .replace(/\s*\n\s*/g, " ↵ ");
}

function warnIfUnsaved() {
  const { unsaved } = results.now;
  window.onbeforeunload = unsaved ? (event) => event.preventDefault() : null;
  if (!unsaved) return say("storage");
  const text =
    "Your latest work is not saved, because this browser's storage is full or blocked. " +
    "It will be gone when you reload or close this page.";
  const actions = { "Save it as a file": saveAsFile, "Delete older work": showRecent };
  say("storage", { kind: "warning", text, actions });
}
