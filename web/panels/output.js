// The judge's output. It is plain text, so that 10,000 lines stay quick; a click finds its case.

import { byId, copy, element, toast } from "../dom.js";
import { results, state } from "../state.js";

const LINES_PER_BLOCK = 500;
// Text in blocks that are out of view is missing from `innerText`, so a judge's sizes stay whole.
const MOST_LINES_AT_ONCE = 20_000;
const output = byId("output");

export function startOutput() {
  results.watch(["solved"], showOutput);
  state.watch(["concealed"], showOutput);
  state.watch(["case"], markCase);
  byId("reveal").onclick = () => state.set({ concealed: false });
  byId("copy").onclick = async () => {
    const copied = await copy(output.textContent ?? "");
    if (!copied) getSelection()?.selectAllChildren(output);
    toast(copied ? "Output copied" : "Press Ctrl+C to copy the output");
  };
  output.onclick = (event) => {
    const line = (event.clientY - output.getBoundingClientRect().top) / lineHeight();
    let [index, lines] = [0, linesOf(0)];
    while (lines <= line && index < 1e6) lines += linesOf(++index);
    chooseCase(index);
  };
  byId("output-box").onkeydown = (event) => {
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -1e9, End: 1e9 };
    const step = Object(steps)[event.key];
    if (!step) return;
    event.preventDefault();
    chooseCase(state.now.case + step);
  };
}

/** @param {number} index Brought into range. */
export function chooseCase(index) {
  const last = (results.now.solved?.count || 1) - 1;
  const chosen = Math.max(0, Math.min(last, Math.floor(index) || 0));
  state.set({ case: chosen });
}

function lineHeight() {
  return Number.parseFloat(getComputedStyle(output).lineHeight);
}

/** @param {number} index */
function linesOf(index) {
  return results.now.solved?.linesPerCase?.[index] ?? 1;
}

function showOutput() {
  const text = state.now.concealed ? "" : String(results.now.solved?.output ?? "");
  const lines = text.split("\n");
  if (lines.length <= MOST_LINES_AT_ONCE) output.textContent = text;
  else output.replaceChildren(...blocks(lines));
  byId("copy").disabled = !text;
  requestAnimationFrame(markCase);
}

/**
 * Pieces that the browser lays out only when they scroll into view.
 * @param {string[]} lines The last is empty.
 */
function* blocks(lines) {
  for (let at = 0; at < lines.length - 1; at += LINES_PER_BLOCK) {
    const own = lines.slice(at, Math.min(at + LINES_PER_BLOCK, lines.length - 1));
    const block = element("span", {}, `${own.join("\n")}\n`);
    block.style.height = `${own.length}lh`;
    yield block;
  }
}

function markCase() {
  const [marker, box, index] = [byId("output-marker"), byId("output-box"), state.now.case];
  marker.hidden = !output.firstChild || (results.now.solved?.count ?? 0) < 2;
  if (marker.hidden) return;
  const before = results.now.solved?.linesPerCase?.slice(0, index).reduce((a, b) => a + b, 0);
  const [top, height] = [(before ?? index) * lineHeight(), linesOf(index) * lineHeight()];
  marker.style.translate = `0 ${top}px`;
  marker.style.height = `${height}px`;
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + height + 16 - box.clientHeight));
}
