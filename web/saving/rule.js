// The rule: nothing that a person typed, drew or played is overwritten or dropped, unless they saw
// it happen and can get it back. This file decides what is theirs, and which changes would drop it.

/** @typedef {import("../types.js").Work} Work */

// Removing more than this at once is replacing a text, not editing it.
const LONGEST_EDIT = 200;

/**
 * Whether anything in a piece of work was made by a person. A sample, a random input, a
 * counterexample, a wrong idea and an example file all come from us, and can be had again.
 * @param {Work} work
 */
export function hasOwnParts(work) {
  return hasOwnInput(work) || hasOwnCode(work) || hasOwnDefinition(work) || hasMoves(work);
}

/**
 * Whether a change would drop something, so that the version before it must be kept.
 * @param {import("../types.js").State} before
 * @param {import("../types.js").State} after
 */
export function drops(before, after) {
  const cut = (before.input?.length ?? 0) - (after.input?.length ?? 0);
  const inputGoes = before.inputId !== after.inputId || isMuch(cut, before.input?.length ?? 0);
  const codeGoes = !hasOwnCode(after) || replacesMuch(before.code, after.code);
  return (
    (hasOwnInput(before) && before.input !== after.input && inputGoes) ||
    (hasOwnCode(before) && codeGoes) ||
    (hasOwnDefinition(before) && replacesMuch(before.definition, after.definition)) ||
    !hasGamesOf(after, before)
  );
}

/**
 * Whether one piece of work has all that a person made in another.
 * @param {Work} work
 * @param {Work} other
 */
export function contains(work, other) {
  return (
    work.problem === other.problem &&
    work.definition === other.definition &&
    (work.code === other.code || !hasOwnCode(other)) &&
    (sameInput(work, other) || !(hasOwnInput(other) || hasMoves(other))) &&
    hasGamesOf(work, other)
  );
}

/**
 * Whether two states differ at most in how they are looked at: the view, the case, the layers.
 * @param {Work} one
 * @param {Work} other
 */
export function sameContent(one, other) {
  const texts = /** @type {const} */ (["problem", "definition", "code", "input"]);
  const sameGames = hasGamesOf(one, other) && hasGamesOf(other, one);
  return sameGames && texts.every((key) => one[key] === other[key]);
}

/**
 * Whether a change to a text takes much of it away in one step.
 * @param {string} before
 * @param {string} after
 */
export function replacesMuch(before, after) {
  if (before === after) return false;
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start += 1;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return isMuch(before.length - start - end, before.length);
}

/**
 * The moves of each case in which the player has moved. The engine's opening move doesn't count.
 * @param {Work} work
 */
export function playedGames(work) {
  const games = Object.entries({ ...work.otherGames, [work.case]: work.game });
  return new Map(games.filter(([, { side, moves }]) => moves.length > side));
}

/**
 * @param {number} removed
 * @param {number} length
 */
function isMuch(removed, length) {
  return removed > 1 && removed > Math.min(length / 2, LONGEST_EDIT);
}

/** @param {Work} work */
function hasOwnInput({ problem, input, large, ownInput }) {
  const isSample = CATALOG[problem]?.samples.some((sample) => sample === input);
  return ownInput && !!(input || large) && !isSample;
}

/** @param {Work} work */
function hasOwnCode({ problem, code }) {
  return !!code && !CATALOG[problem]?.wrongIdeas.some((idea) => idea.program === code);
}

/** @param {Work} work */
function hasOwnDefinition({ definition }) {
  return !!definition && !Object.values(EXAMPLES).includes(definition);
}

/** @param {Work} work */
function hasMoves(work) {
  return playedGames(work).size > 0;
}

/**
 * @param {Work} one
 * @param {Work} other
 */
function sameInput(one, other) {
  return one.input === other.input && one.large?.key === other.large?.key;
}

/**
 * Whether each game of the other work is here too, as far or further.
 * @param {Work} work
 * @param {Work} other
 */
function hasGamesOf(work, other) {
  const games = playedGames(work);
  return [...playedGames(other)].every(([index, { moves }]) => {
    const start = games.get(index)?.moves.slice(0, moves.length);
    return JSON.stringify(start) === JSON.stringify(moves);
  });
}
