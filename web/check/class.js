// Checking several files at once. Python says whose turn it is, and the page keeps every result.

import { byId, download, textOf } from "../dom.js";
import { askWithoutProblem, settledPython } from "../engine.js";
import { MOST_CODE_BYTES } from "../link.js";
import { say } from "../messages.js";
import { UserError } from "../python/interpreter.js";
import { state } from "../state.js";
import { whileBusy } from "../status.js";
import { markOpenRow, showTable } from "./class-table.js";
import { forbidOwnCode } from "./following.js";
import { presentReport } from "./report.js";
import { sourceOf } from "./runners.js";
import { chosenSeed, readyToHunt } from "./tasks.js";

/** @typedef {import("../bridge.js").NamedText} NamedText */
/** @typedef {import("../bridge.js").Report} Report */
/** @typedef {import("../bridge.js").Source} Source */
/** @typedef {import("./runners.js").Job} Job */
/** @typedef {(task: import("./tasks.js").Task) => Promise<void>} Start */

const SOURCE = /\.(py|cpp|cc|cxx|c|java|kt|go|rs)$/i;
const HEADER = /\.(h|hh|hpp|hxx|inc|tpp)$|(^|\/)[^./]+$/i;
const MOST_FILES = 2000;

/** What the last check of several files has found. */
let found = blankResults();
/** The job that is checking them, if one is. @type {Job | null} */
let checking = null;
let checkAgain = () => {};

/**
 * @param {Start} start
 * @param {() => boolean} isBusy Whether another task is running.
 */
export function startClass(start, isBusy) {
  const check = (/** @type {File[]} */ files) => {
    if (isBusy()) {
      say("check", { kind: "warning", text: "A check is running. Stop it, or wait for it." });
    } else if (files.length) {
      checkAgain = () => check(files);
      start((job, work) => checkFiles(job, work, files)).then(showEnd);
    }
  };
  for (const picker of [byId("class-files"), byId("class-folder")]) {
    picker.onchange = () => {
      check([...(picker.files ?? [])]);
      picker.value = "";
    };
  }
  // It comes before the editors and the input, which take all other drops.
  const onDrop = (/** @type {DragEvent} */ event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const isForHeaders = /** @type {HTMLElement} */ (event.target).closest?.("#cpp-options");
    const sources = files.filter(({ name }) => SOURCE.test(name));
    if (sources.length < 2 || isForHeaders || state.now.embedded) return;
    event.preventDefault();
    event.stopPropagation();
    state.set({ view: "check" });
    check(files);
  };
  addEventListener("drop", onDrop, { capture: true });
  byId("class-csv").onclick = () => download(`${state.now.problem}-class.csv`, found.csv);
  byId("class-tests").onclick = () => whileBusy("check", downloadTests);
}

export function clearClass() {
  found = blankResults();
  showTable(null);
}

function blankResults() {
  return {
    /** @type {Map<string, {report: Report, source: Source}>} */
    reports: new Map(),
    /** @type {NamedText[]} */
    tests: [],
    csv: "",
    isComplete: false,
  };
}

/**
 * @param {Job} job
 * @param {import("../types.js").State} work
 * @param {File[]} chosen
 */
async function checkFiles(job, work, chosen) {
  const files = await job.after(textsOf(chosen));
  /** @type {import("./runners.js").Role[]} */
  const others = work.trusted.trim() ? ["trusted"] : [];
  const { python, refusal } = await readyToHunt(job, work, others);
  if (refusal) return refusal;
  const opening = { files, seed: chosenSeed(), own: { ...sourceOf("code", work), text: "" } };
  let table = await job.after(python.ask("open_class", opening));
  clearClass();
  checking = job;
  for (keep(table); table.turn; keep(table)) {
    const { name, source } = table.turn;
    let report = await job.open(python, "code", source).catch(asRefusal);
    if (report) {
      await job.after(
        python.ask("skip_turn", { verdict: report.verdict, headline: report.headline }),
      );
    } else {
      const roles = [/** @type {const} */ ("code"), ...others];
      await job.after(python.ask("take_turn", { roles, comparing: work.comparing }));
      report = await job.report(python);
    }
    table = await job.after(python.ask("class_table", {}));
    found.reports.set(name, { report, source });
  }
  found.isComplete = true;
  await job.giveWay();
  return null;
}

/**
 * What is wrong with one program must not end the check.
 * @param {unknown} error
 * @returns {Report}
 */
function asRefusal(error) {
  if (!(error instanceof UserError)) throw error;
  return { verdict: "inconclusive", headline: error.message, notes: [], marks: [], warnings: [] };
}

/** @param {import("../bridge.js").ClassTable} table */
function keep(table) {
  found.tests.push(...table.newTests);
  found.csv = String(table.csv);
  byId("class-tests").disabled = !found.tests.length;
  showTable(table, (name) => found.reports.has(name), openRow);
}

function showEnd() {
  if (checking?.stopped) byId("class-stopped").hidden = found.isComplete;
}

/** @param {string} name */
function openRow(name) {
  markOpenRow(name);
  const show = () => {
    const known = found.reports.get(name);
    if (!known) return;
    forbidOwnCode();
    presentReport(known.report, null, checkAgain, { name, source: known.source });
  };
  // A new board makes the page replace a Python that seems stuck, as one does that is hunting.
  if (!checking || checking.stopped) return show();
  checking.interpose(() => {
    show();
    return settledPython();
  });
}

/**
 * Of a file that can't be code, only the name is needed.
 * @param {File[]} files
 * @returns {Promise<NamedText[]>}
 */
async function textsOf(files) {
  if (files.length > MOST_FILES) {
    throw new Error(`That is over ${MOST_FILES} files. Choose only the programs.`);
  }
  const names = new Set();
  const reading = files.map(async (file) => {
    const given = file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
    let name = given;
    for (let count = 2; names.has(name); count++)
      name = given.replace(/(\.\w+)?$/, ` (${count})$1`);
    names.add(name);
    const isSmall = file.size <= MOST_CODE_BYTES;
    if (!isSmall && SOURCE.test(name)) throw new Error(`${name} is too large to be a program.`);
    const isCode = isSmall && (SOURCE.test(name) || HEADER.test(name));
    return { name, text: isCode ? await textOf(file).catch(() => "") : "" };
  });
  return Promise.all(reading);
}

async function downloadTests() {
  const zip = await askWithoutProblem("zipped", { files: found.tests });
  download(`${state.now.problem}-tests.zip`, /** @type {Uint8Array<ArrayBuffer>} */ (zip));
}
