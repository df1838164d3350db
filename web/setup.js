// The parts of a piece of work that say how its code is checked, and how to read them back.

/** @typedef {import("./types.js").Setup} Setup */

const LANGUAGES = ["", "python", "cpp", "c"];

/** @type {Setup} */
export const BLANK_SETUP = {
  language: "",
  headers: [],
  checks: true,
  trusted: "",
  trustedLanguage: "",
  comparing: {},
  guess: null,
  ownDefinition: true,
};

export const SETUP_KEYS = /** @type {(keyof Setup)[]} */ (Object.keys(BLANK_SETUP));

/** The parts of a piece of work that say what is built and run. */
export const PROGRAM_KEYS = /** @type {const} */ ([
  "code",
  "language",
  "headers",
  "checks",
  "trusted",
  "trustedLanguage",
]);

/** @type {Record<keyof Setup, (value: any) => boolean>} */
const FITS = {
  language: (value) => LANGUAGES.includes(value),
  headers: (value) => isListOf(value, (file) => isText(file?.name) && isText(file.text)),
  checks: (value) => typeof value === "boolean",
  trusted: isText,
  trustedLanguage: (value) => LANGUAGES.includes(value),
  comparing: isRecord,
  guess: (value) =>
    value === null ||
    (isText(value.statement) && isRecord(value.choices) && isListOf(value.samples, isSample)),
  ownDefinition: (value) => typeof value === "boolean",
};

/**
 * The parts that are not blank.
 * @param {Setup} work
 * @returns {Partial<Setup>}
 */
export function usedSetup(work) {
  const used = SETUP_KEYS.filter((key) => !isSame(work[key], BLANK_SETUP[key]));
  return Object.fromEntries(used.map((key) => [key, work[key]]));
}

/**
 * @param {any} stored From a link or from storage, so it may be anything.
 * @returns {Setup | null} With blanks for what is missing. Null if a part is damaged.
 */
export function readSetup(stored) {
  if (!isRecord(stored)) return null;
  const given = SETUP_KEYS.filter((key) => stored[key] !== undefined);
  if (!given.every((key) => FITS[key](stored[key]))) return null;
  return { ...BLANK_SETUP, ...Object.fromEntries(given.map((key) => [key, stored[key]])) };
}

/**
 * Whether two values are the same when they are written as JSON.
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSame(one, other) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** @param {unknown} value */
function isText(value) {
  return typeof value === "string";
}

/** @param {unknown} value */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {any} value */
function isSample(value) {
  return isText(value?.input) && (value.output === null || isText(value.output));
}

/**
 * @param {unknown} value
 * @param {(item: any) => boolean} fits
 */
function isListOf(value, fits) {
  return Array.isArray(value) && value.every(fits);
}
