// biome-ignore-all format: the generator lays this file out
// Made by `python build.py types` from the annotations in pysrc/gridproof. Do not edit it.

export type Numbers = Uint8Array | Int32Array | Float64Array;

/** Something that the user can mend. `line` is in the problem file. */
export interface Mistake {
  message: string;
  line: number | null;
}

/** A call's reply, or the mistake that stopped it, and what the problem file printed. */
export interface Envelope {
  value: unknown;
  mistake: Mistake | null;
  printed: string;
}

/**
 * For repeating a run that has filled the browser's stack, on a chain of `stacks` stacks. Once
 * an input of up to `small_input` characters has filled that too, such inputs get only
 * `short_stacks`, unless the run is `fresh`. Each repeat gets `deep_seconds` more time.
 */
export interface Depth {
  small_input: number;
  stacks: number;
  short_stacks: number;
  deep_seconds: number;
}

/**
 * One try at a build. `plain` and `checked` are commands that make `program` from `files`.
 * `checked` is empty when there are no checks. `title` is shown while the first build is made.
 */
export interface Recipe {
  title: string;
  files: Record<string, string>;
  plain: string[][];
  checked: string[][];
  program: string;
  build_seconds: number;
  stack_bytes: number;
  depth: Depth;
  input_file: string;
  output_file: string;
}

/** How the first build ended. `binary` is a checked program in Base64, for its line table. */
export interface RawBuild {
  ending: "built" | "failed" | "flood" | "crashed" | "time";
  log: string;
  binary: string;
}

/**
 * How a run ended. It may fill the browser's stack (`calls`), a `chain` of such stacks in a
 * `deep` run, or the `stack` in its own memory. `number` is the exit status, or the size of a
 * heap that could not grow. `detail` and `trace` are the message and the stack of the
 * browser's error. Each report is a text and such a stack. `recursion` is the stack of a
 * checked run at the moment when the browser's was full. `waited` is how many seconds the run
 * had to wait for its build.
 */
export interface RawOutcome {
  ending: "exit" | "trap" | "calls" | "chain" | "stack" | "memory" | "flood" | "time" | "browser";
  number: number;
  detail: string;
  trace: string;
  reports: string[][];
  stdout: string;
  stderr: string;
  seconds: number;
  checked: boolean;
  deep: boolean;
  recursion: string;
  input_length: number;
  waited?: number;
}

/** A button of the editor. One with a `part` is offered only while that grid is shown. */
export interface Tool {
  action: string;
  value: string;
  label: string;
  part: string | null;
}

/** A plausible program that fails. */
export interface WrongIdea {
  title: string;
  program: string;
}

/** What the page shows of a problem before it has solved anything. */
export interface Facts {
  title: string;
  summary: string;
  url: string;
  samples: string[];
  kinds: string[];
  tools: Tool[];
  players: string[];
  wrongIdeas: WrongIdea[];
  canVerify: boolean;
  hasSolver: boolean;
}

/** The two boxes of one sample. Either may be empty. */
export interface PastedSample {
  input: string;
  output: string | null;
}

/** An entry of the legend. */
export interface SamplePart {
  name: string;
  meaning: string;
}

/** Pieces of text, each with its index in the legend or -1, and the parts that start here. */
export interface SampleLine {
  pieces: [string, number][];
  starts: string[];
}

/** The start of a sample, or all of it. */
export interface ColouredSample {
  lines: SampleLine[];
  isCut: boolean;
  hasOutput: boolean;
}

/** A limit or a promise. `value` is the text to edit, and `quote` is the statement's words. */
export interface ShownAssumption {
  id: string;
  sentence: string;
  origin: "samples" | "statement" | "you";
  isOn: boolean;
  canSwitch: boolean;
  value: string | null;
  quote: string;
}

/** A change to the guess, made by adding its choices to the earlier ones. */
export interface Offer {
  sentence: string;
  choices: Record<string, boolean | string>;
}

/** A doubt. The file follows the `chosen` option, whether or not the doubt is settled. */
export interface Question {
  id: string;
  question: string;
  options: Offer[];
  chosen: number;
  isSettled: boolean;
}

/** A problem file, and how it was arrived at. `stated` is what else the statement told. */
export interface Guessed {
  source: string;
  parts: SamplePart[];
  samples: ColouredSample[];
  assumptions: ShownAssumption[];
  questions: Question[];
  notes: string[];
  stated: string[];
}

/** Why there is no file. `box` is the index of the pasted sample to blame, if there is one. */
export interface NotGuessed {
  cause: string;
  box: number | null;
  line: number | null;
  isStatement: boolean;
}

/** How cells are named to people: from the cell `zero`, and with the row or the column first. */
export interface Axes {
  zero: [number, number];
  columnFirst: boolean;
}

/** One character of a grid. `pins` are cells to point out when they are too small to see. */
export interface DrawnTile {
  code: number;
  name: string;
  color: string;
  pins: Numbers;
}

/** A layer for the canvas. One that is not `shown` has no data, and a `fixed` one no switch. */
export interface Drawn {
  symbol?: "dot" | "ring" | "square" | "diamond" | "star" | "cross";
  per?: "cell" | "column";
  tiles?: DrawnTile[];
  data: Numbers;
  steps?: number;
  order?: Numbers;
  low?: number;
  high?: number;
  kind: "tiles" | "heat" | "groups" | "marks" | "route" | "arrows" | "areas" | "labels" | "frames";
  name: string;
  color: "ink" | "grey" | "blue" | "teal" | "green" | "yellow" | "orange" | "red" | "purple";
  shown: boolean;
  fixed: boolean;
  playable: boolean;
}

/** The grid on show, which is at `index` among the case's `labels`, and `number` in its part. */
export interface ShownSheet {
  labels: string[];
  index: number;
  part: string;
  number: number;
  fitsBoard: boolean;
}

/** The chosen query. `line` counts from 0 in the case's output, if the query has one there. */
export interface ShownQuery {
  noun: string;
  count: number;
  index: number;
  text: string;
  answer: string;
  line: number | null;
  cell: [number, number] | null;
}

/**
 * One case, drawn. Later questions name it by its `id`. `rows` and `columns` are those on
 * show. `sides` are the board's, if they can be changed. With a `mistake`, the scene could not
 * be made, and the board is bare.
 */
export interface Picture {
  id: number;
  rows: number;
  columns: number;
  sides: [number, number] | null;
  axes: Axes;
  reason: string;
  layers: Drawn[];
  sheet: ShownSheet | null;
  query: ShownQuery | null;
  mistake: Mistake | null;
}

/** A generated input, and its first case. */
export interface Example {
  input: string;
  picture: Picture;
}

/** `progress` goes from 0 to 1. */
export interface StillSolving {
  done: false;
  progress: number;
}

/** A warning or an error about a place in the input. */
export interface Remark {
  line: number;
  column: number;
  text: string;
  excerpt: string;
}

/** `fits` names other problems that read the input. `linesPerCase` is absent if each has one. */
export interface Solved {
  done: true;
  output: string;
  count: number;
  warnings: Remark[];
  error: Remark | null;
  fits: string[];
  linesPerCase?: number[];
}

/**
 * What to draw. `shown` overrides which layers are on, and `bare` gives no answer away.
 * `trusted` says that a trusted program is to answer where the problem can't.
 */
export interface Viewing {
  case: number;
  sheet: number;
  query: number;
  shown: Record<string, boolean>;
  bare: boolean;
  editing: boolean;
  trusted?: boolean;
}

/** What a game holds besides its moves. The page hands it back unread with the next action. */
export interface Memory {
  picked?: number[];
  hint?: number[];
  undone?: number[][];
}

/** A line of the list of moves. `fault` says what the move threw away, if anything. */
export interface PlayedMove {
  player: string;
  name: string;
  blunder: boolean;
  fault: string;
}

/** A game in progress, as the page shows it. */
export interface MatchView {
  moves: number[][];
  memory: Memory;
  handles: [number, number][];
  history: PlayedMove[];
  choices: string[];
  status: string;
  message: string;
  warning: string;
  over: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
}

/** A game after an action. */
export interface Played {
  match: MatchView;
  picture: Picture;
}

/** A language. `name` is as in links, and `title` is for people. */
export interface Likeness {
  name: string;
  title: string;
}

/** One of the user's own. */
export interface HeaderFile {
  name: string;
  text: string;
}

/** A program as the user gave it. An empty `language` is told from the text. */
export interface Source {
  text: string;
  language: string;
  headers: HeaderFile[];
  checks: boolean;
}

/** The text to give a Python sandbox. */
export interface PythonLaunch {
  python: string;
}

/** What to give the compiler. languages/cpp/messages.py describes it, and its raw results. */
export interface CompiledLaunch {
  recipe: unknown;
}

/** The page is to start this, and say how that ended. */
export interface Launching {
  launch: PythonLaunch | CompiledLaunch;
}

/** An error or a warning about a program, or about the header `file`. Line 0 is not known. */
export interface Mark {
  role: "code" | "trusted";
  severity: "error" | "warning";
  text: string;
  line: number;
  column: number;
  file: string;
}

/** Another way to compare. Its `options` are added to the earlier ones. */
export interface WayToCompare {
  sentence: string;
  options: Record<string, boolean | number | string>;
}

/**
 * What a report adds when there is a trusted program. If that `isAtFault`, the report's run is
 * its own. An input that `isMadeUp` is not a sample, so the judge may not allow it, and it
 * relies on the `guesses`.
 */
export interface Comparison {
  isAtFault: boolean;
  isMadeUp: boolean;
  guesses: string[];
  offers: WayToCompare[];
}

/**
 * `output` is the trusted program's whole output, and `sentence` says how the two compare.
 * `trusted` and `yours` have an item for each case, or one for the whole input. `yours` is
 * empty if only the trusted program ran, and `linesPerCase` is empty if it is not known.
 */
export interface BothOutputs {
  output: string;
  linesPerCase: number[];
  trusted: string[];
  yours: string[];
  sentence: string;
}

/** The right route or grid, and the program's own. `focus` is the cell to keep in view. */
export interface ShownContrast {
  right: Picture;
  rightCaption: string;
  own: Picture;
  ownCaption: string;
  focus: [number, number];
}

/**
 * A check's result. `case` counts from 1. `marks` are the lines that the verdict points at,
 * and `warnings` are the compiler's. `unreached` are the lines that never ran. `example` is a
 * small input like one that is too slow.
 */
export interface Report {
  verdict: string;
  headline: string;
  notes: string[];
  marks: Mark[];
  warnings: Mark[];
  comparison?: Comparison;
  both?: BothOutputs;
  isNearlyPassed?: boolean;
  tried?: string;
  unreached?: number[];
  example?: string;
  input?: string;
  expected?: string;
  got?: string;
  stderr?: string;
  case?: number;
  claimedSide?: number;
  contrast?: ShownContrast;
}

/** The end of a check. */
export interface Reported {
  report: Report;
}

/** How a run of a Python program ended. `reached` has the parts of `checking.runs.Reached`. */
export interface Outcome {
  status: string;
  stdout: string;
  stderr?: string;
  seconds?: number;
  note?: string;
  reached?: number[][];
}

/** A run for a sandbox to make, as `checking.runs.Run` describes it. */
export interface Run {
  input: string;
  seconds: number;
  output_bytes: number;
  fresh: boolean;
  checked: boolean;
  trusted: boolean;
  traced: boolean;
}

/** The runs that a check wants next, and how far it has come. */
export interface Hunting {
  runs: Run[];
  progress: string;
  share: number;
}

/** The choices that answer those of a guess's doubts that the trusted program could settle. */
export interface Settled {
  choices: Record<string, boolean | string>;
  notes: string[];
}

/** A file. Its name may hold folders. */
export interface NamedText {
  name: string;
  text: string;
}

/** One program. */
export interface ClassRow {
  name: string;
  summary: string;
}

/** Programs with the same smallest board, or with none. */
export interface ClassBoard {
  picture: Picture | null;
  rows: ClassRow[];
}

/** Programs that fail alike, or that have another verdict in common. */
export interface ClassGroup {
  title: string;
  verdict: string;
  boards: ClassBoard[];
}

/** The program that the page is to open next. */
export interface ClassTurn {
  name: string;
  source: Source;
}

/** The results so far. `newTests` are the files for a judge that no earlier reply had. */
export interface ClassTable {
  headline: string;
  groups: ClassGroup[];
  notes: string[];
  csv: string;
  newTests: NamedText[];
  turn: ClassTurn | null;
}

export interface Calls {
  /** Forget the problem and the input. */
  reset: {
    arguments: Record<string, never>;
    reply: null;
  };
  /** Choose a built-in problem, or run a problem file and describe it. */
  open: {
    arguments: { name: string; source?: string };
    reply: Facts | null;
  };
  /** A file's text. */
  decode: {
    arguments: { data: Uint8Array };
    reply: string;
  };
  /** A new input. */
  generate: {
    arguments: { kind: string; seed: number };
    reply: string;
  };
  /** The input after one of the editor's actions, made while that sheet of a grid is shown. */
  edit: {
    arguments: { data: Uint8Array; case: number; action: string; value: string; cells: [number, number][]; part: string; sheet: number };
    reply: string;
  };
  /** Work out a problem file. If only the choices have changed, the search is not repeated. */
  infer: {
    arguments: { samples: PastedSample[]; statement: string; choices: Record<string, boolean | string> };
    reply: Guessed | NotGuessed;
  };
  /** A few small inputs that the guess allows. */
  examples: {
    arguments: { seed: number };
    reply: Example[];
  };
  /** Promises and limits that every sample keeps, and that this input breaks. */
  ruling_out: {
    arguments: { input: string };
    reply: Offer[];
  };
  /** Learn what each problem's inputs look like, to offer the one that an input fits. */
  know_samples: {
    arguments: { samples: Record<string, string[]> };
    reply: null;
  };
  /** Start on a new input. `case` is the one that will be drawn. */
  solve: {
    arguments: { data: Uint8Array; case: number };
    reply: StillSolving | Solved;
  };
  /** Go on with the input. */
  solve_more: {
    arguments: Record<string, never>;
    reply: StillSolving | Solved;
  };
  /** A case's layers and reason. */
  picture: {
    arguments: { viewing: Viewing };
    reply: Picture;
  };
  /** A picture again, with one of its layers of frames at a step. */
  frame: {
    arguments: { picture: number; layer: number; step: number };
    reply: Picture | null;
  };
  /** What is on a cell, and what the scene says of it. */
  describe: {
    arguments: { picture: number; row: number; column: number };
    reply: string;
  };
  /** What a layer writes on the cells within (top, left, bottom, right). */
  labels: {
    arguments: { picture: number; layer: number; box: [number, number, number, number] };
    reply: [number, number, string][];
  };
  /** What happens at a step of a layer's playback. */
  caption: {
    arguments: { picture: number; layer: number; step: number };
    reply: string;
  };
  /** The query that a line of a case's output answers, if it answers one. */
  query_at: {
    arguments: { case: number; line: number };
    reply: number | null;
  };
  /** A game after an action, as `Match.act` takes it. */
  play: {
    arguments: { viewing: Viewing; side: number; moves: number[][]; memory: Memory; action: (string | number)[] };
    reply: Played;
  };
  /** The language that a text looks like. */
  likeness: {
    arguments: { text: string };
    reply: Likeness;
  };
  /** What the page must start for this program, or the report of why it can't be run. */
  open_program: {
    arguments: { role: "code" | "trusted"; source: Source };
    reply: Launching | Reported;
  };
  /** Hear how starting a program ended. With no reply, it is ready to run. */
  built: {
    arguments: { role: "code" | "trusted"; build: unknown };
    reply: Launching | Reported | null;
  };
  /** Start to look for an input on which the program fails. */
  hunt: {
    arguments: { seed: number; roles: ("code" | "trusted")[]; comparing: Record<string, unknown> };
    reply: null;
  };
  /** Start to check the problem's function against its rules. */
  verify: {
    arguments: { seed: number };
    reply: null;
  };
  /**
   * Start a run of each program on the current input, written as the judge would write it. A
   * `pasted` output stands in for the run of the user's program.
   */
  run_once: {
    arguments: { roles: ("code" | "trusted")[]; comparing: Record<string, unknown>; pasted?: string | null };
    reply: null;
  };
  /** Start to try the trusted program on each reading of the samples. */
  settle_doubts: {
    arguments: Record<string, never>;
    reply: null;
  };
  /** Go on with the check, given the outcomes of the runs that it last asked for. */
  hunt_more: {
    arguments: { outcomes: (Outcome | Record<string, unknown>)[] };
    reply: Hunting | Reported | Settled;
  };
  /** Make the next inputs, while the sandbox is busy with the last ones. */
  hunt_ahead: {
    arguments: Record<string, never>;
    reply: null;
  };
  /** Start a table. Of the visitor's `own` program, its headers and its switch are used. */
  open_class: {
    arguments: { files: NamedText[]; seed: number; own: Source };
    reply: ClassTable;
  };
  /** Start the turn of the program that is open. It ends in that program's report. */
  take_turn: {
    arguments: { roles: ("code" | "trusted")[]; comparing: Record<string, unknown> };
    reply: null;
  };
  /** Hear that the program can't be run. */
  skip_turn: {
    arguments: { verdict: string; headline: string };
    reply: null;
  };
  /** The table as it is now. */
  class_table: {
    arguments: Record<string, never>;
    reply: ClassTable;
  };
  /** The bytes of a zip file. */
  zipped: {
    arguments: { files: NamedText[] };
    reply: Numbers;
  };
}
