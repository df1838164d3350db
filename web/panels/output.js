// The judge's output. It is plain text, so that 10,000 lines stay quick; a click finds its case,
// and its query.

import { chooseQuery } from "../board/queries.js";
import { byId, copy, element, toast } from "../dom.js";
import { ask } from "../engine.js";
import { results, state } from "../state.js";
import { whileBusy } from "../status.js";

const LINES_PER_BLOCK = 500;
// Text in blocks that are out of view is missing from `innerText`, so a judge's sizes stay whole.
const MOST_LINES_AT_ONCE = 20_000;
const FAR = 1e8;
const output = byId("output");
/** Whether the picture is still that of the case before. */
let caseChanged = false;

export function startOutput() {
  results.watch(["solved", "both"], showOutput);
  state.watch(["concealed"], showOutput);
  state.watch(["case"], () => {
    caseChanged = true;
    markLines(true);
  });
  results.watch(["picture"], (before) => {
    const [now, earlier] = [results.now.picture?.query, before.picture?.query];
    const moved = caseChanged || now?.index !== earlier?.index;
    caseChanged = false;
    if (now || earlier) markLines(moved);
  });
  results.watch(["facts", "both"], explainNoAnswer);
  state.watch(["trusted"], explainNoAnswer);
  byId("reveal").onclick = () => state.set({ concealed: false });
  byId("copy").onclick = async () => {
    const copied = await copy(output.textContent ?? "");
    if (!copied) getSelection()?.selectAllChildren(output);
    toast(copied ? "Output copied" : "Press Ctrl+C to copy the output");
  };
  output.onclick = (event) => {
    if (!isSplitByCase()) return;
    const line = Math.floor((event.clientY - output.getBoundingClientRect().top) / lineHeight());
    const last = (results.now.solved?.count ?? 0) - 1;
    let [index, first] = [0, 0];
    while (index < last && first + linesOf(index) <= line) first += linesOf(index++);
    if (results.now.picture?.query) chooseLine(index, line - first);
    else chooseCase(index);
  };
  byId("output-box").onkeydown = (event) => {
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -FAR, End: FAR };
    const step = Object(steps)[event.key];
    if (!step) return;
    event.preventDefault();
    stepBy(step);
  };
}

/**
 * @param {number} index
 * @param {number} line In that case's output, counted from 0.
 */
function chooseLine(index, line) {
  const { input } = state.now;
  whileBusy("output", async () => {
    const query = await ask("query_at", { case: index, line });
    if (state.now.input !== input) return;
    state.set(query === null ? { case: index } : { case: index, query: Number(query) });
  });
}

/** @param {number} step Through the case's queries if it has any, and then on to other cases. */
function stepBy(step) {
  const [{ case: before, query }, count] = [state.now, results.now.picture?.query?.count];
  if (count === undefined) return chooseCase(before + step);
  const isFar = Math.abs(step) === FAR;
  if (!isFar && (step < 0 ? query > 0 : query < count - 1)) return chooseQuery(query + step);
  chooseCase(before + (isFar ? step : Math.sign(step)));
  // Python brings a query past the last one into range.
  if (isFar || state.now.case !== before) state.set({ query: step > 0 === isFar ? FAR : 0 });
}

/** @param {number} index Brought into range. */
export function chooseCase(index) {
  const last = (results.now.solved?.count || 1) - 1;
  const chosen = Math.max(0, Math.min(last, Math.floor(index) || 0));
  state.set({ case: chosen });
}

/** The problem's own answers, or else the trusted program's. */
function answers() {
  const { facts, solved, both } = results.now;
  return facts?.hasSolver === false ? both : solved;
}

function isSplitByCase() {
  return answers()?.linesPerCase?.length !== 0;
}

function explainNoAnswer() {
  const text = state.now.trusted
    ? "The trusted program has not answered this input."
    : "This problem has no solver, so there is no answer. You can still draw and edit its inputs.";
  const isUnanswered = results.now.facts?.hasSolver === false && !answers()?.output;
  byId("no-answer").textContent = isUnanswered ? text : "";
}

function lineHeight() {
  return Number.parseFloat(getComputedStyle(output).lineHeight);
}

/** @param {number} index */
function linesOf(index) {
  return answers()?.linesPerCase?.[index] ?? 1;
}

function showOutput() {
  const text = state.now.concealed ? "" : String(answers()?.output ?? "");
  const lines = text.split("\n");
  if (lines.length <= MOST_LINES_AT_ONCE) output.textContent = text;
  else output.replaceChildren(...blocks(lines));
  byId("copy").disabled = !text;
  requestAnimationFrame(() => markLines(true));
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

/** @param {boolean} scroll Whether to bring the chosen query's line, or else the case, into view. */
function markLines(scroll) {
  const [{ solved, picture }, index, box] = [results.now, state.now.case, byId("output-box")];
  const first =
    answers()
      ?.linesPerCase?.slice(0, index)
      .reduce((a, b) => a + b, 0) ?? index;
  const line = caseChanged ? null : (picture?.query?.line ?? null);
  const ofCase = mark(
    "output-marker",
    (solved?.count ?? 0) > 1 && isSplitByCase(),
    first,
    linesOf(index),
  );
  const ofQuery = mark("query-marker", line !== null, first + Number(line), 1);
  const { top, height } = ofQuery ?? ofCase ?? { top: 0, height: 0 };
  // A case that is already in view stays put, since one of its lines may just have been clicked.
  const inView = top + height > box.scrollTop && top < box.scrollTop + box.clientHeight - 16;
  if (!scroll || !height || (inView && !ofQuery && picture?.query)) return;
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + height + 16 - box.clientHeight));
}

/**
 * @param {string} id
 * @param {boolean} wanted
 * @param {number} first
 * @param {number} count Of lines.
 */
function mark(id, wanted, first, count) {
  const marker = byId(id);
  marker.hidden = !wanted || !output.firstChild;
  if (marker.hidden) return null;
  const [top, height] = [first * lineHeight(), count * lineHeight()];
  marker.style.translate = `0 ${top}px`;
  marker.style.height = `${height}px`;
  return { top, height };
}
