// What only C and C++ need: the user's own header files, and the switch for the checks.

import { byId, element, textOf } from "../dom.js";
import { BoundEditor } from "../editor/editors.js";
import { MOST_CODE_BYTES } from "../link.js";
import { say, sayError } from "../messages.js";
import { state } from "../state.js";

/** @typedef {import("../types.js").HeaderFile} HeaderFile */
/** @typedef {import("../bridge.js").Mark} Mark */

// Half of what a link's set-up may hold, since JSON makes a text longer.
const MOST_BYTES = MOST_CODE_BYTES / 2;
const box = /** @type {HTMLDetailsElement} */ (document.getElementById("cpp-options"));

/** @type {BoundEditor} */
let editor;
/** Which header is in the editor. */
let shown = 0;
let isOffered = false;
let marked = { marks: /** @type {Mark[]} */ ([]), headers: /** @type {HeaderFile[]} */ ([]) };

/** @param {() => void} onRun */
export function startHeaders(onRun) {
  state.watch(["opening"], () => {
    shown = 0;
  });
  editor = new BoundEditor("header", {
    key: "headers",
    label: "The header file",
    hint: "Paste the header's text.",
    read: () => state.now.headers[shown]?.text ?? "",
    write: (text) => changeShown({ text }),
    onRun,
  });
  editor.highlight("cpp");
  box.ontoggle = render;
  byId("checks").onchange = () => state.set({ checks: byId("checks").checked });
  byId("header-list").onchange = () => show(byId("header-list").selectedIndex);
  byId("header-name").oninput = () => changeShown({ name: byId("header-name").value.trim() });
  byId("new-header").onclick = addEmpty;
  byId("remove-header").onclick = removeShown;
  for (const picker of [byId("header-files"), byId("header-folder")]) {
    picker.onchange = () => {
      say("headers");
      addFiles([...(picker.files ?? [])]).catch((error) => sayError("headers", error));
      picker.value = "";
    };
  }
  state.render(["headers", "checks", "opening"], render);
}

/** @param {boolean} wanted Whether a program is in C or C++. */
export function offerHeaders(wanted) {
  isOffered = wanted;
  render();
}

/**
 * @param {Mark[]} marks
 * @param {HeaderFile[]} headers What they are about.
 */
export function markHeaders(marks, headers) {
  marked = { marks, headers };
  markShown();
}

/** @param {Mark} mark */
export function goToHeader(mark) {
  const index = state.now.headers.findIndex(({ name }) => name === mark.file);
  if (index < 0) return;
  box.open = true;
  if (index !== shown) show(index);
  return editor.goTo(mark);
}

function markShown() {
  const name = state.now.headers[shown]?.name;
  const marks = marked.marks.filter(({ file }) => file && file === name);
  editor.mark(marks, marked.headers.find((header) => header.name === name)?.text ?? "");
}

/**
 * @param {number} index
 * @param {HeaderFile[]} headers
 */
function show(index, headers = state.now.headers) {
  shown = Math.max(0, Math.min(index, headers.length - 1));
  state.set({ headers });
  editor.startAfresh();
  markShown();
  render();
}

/** @param {Partial<HeaderFile>} changes */
function changeShown(changes) {
  const { headers } = state.now;
  state.set({
    headers: headers.map((file, at) => (at === shown ? { ...file, ...changes } : file)),
  });
}

function addEmpty() {
  const { headers } = state.now;
  let name = "header.h";
  for (let count = 2; headers.some((file) => file.name === name); count++)
    name = `header${count}.h`;
  show(headers.length, [...headers, { name, text: "" }]);
  byId("header-name").select();
}

function removeShown() {
  const others = state.now.headers.filter((_, at) => at !== shown);
  show(shown, others);
  byId(others.length ? "header-list" : "new-header").focus();
}

/** @param {File[]} files One from a folder is named by its path, as in `atcoder/dsu.hpp`. */
async function addFiles(files) {
  const nameOf = (/** @type {File} */ file) => file.webkitRelativePath || file.name;
  const wanted = files.filter((file) => !/(^|\/)\./.test(nameOf(file)));
  const isKept = (/** @type {HeaderFile} */ { name }) => wanted.every((f) => nameOf(f) !== name);
  const sizes = [
    ...wanted,
    ...state.now.headers.filter(isKept).map(({ text }) => new Blob([text])),
  ];
  if (sizes.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) {
    throw new Error("Header files may have 500 KB in all. Add only those that you include.");
  }
  const added = await Promise.all(
    wanted.map(async (file) => {
      const text = await textOf(file);
      if (text.includes("\0")) throw new Error(`${nameOf(file)} is not text in UTF-8.`);
      return { name: nameOf(file), text };
    }),
  );
  const kept = state.now.headers.filter(isKept);
  show(kept.length, [...kept, ...added]);
}

function render() {
  const { headers, checks } = state.now;
  box.hidden = !isOffered && !headers.length && checks;
  const inUse = [headers.length && `${headers.length} added`, !checks && "checks off"];
  const summary = inUse.filter(Boolean).join(", ");
  byId("cpp-summary").textContent = summary && `(${summary})`;
  byId("checks").checked = checks;
  byId("shown-header").hidden = !headers.length;
  const names = headers.map(({ name }) => element("option", {}, name || "(no name)"));
  byId("header-list").replaceChildren(...names);
  byId("header-list").selectedIndex = shown;
  const name = headers[shown]?.name ?? "";
  if (byId("header-name").value.trim() !== name) byId("header-name").value = name;
  if (box.open && headers.length) editor.load();
}
