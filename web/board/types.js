/**
 * A game in progress, as Python's `Match.view` describes it.
 * @typedef {object} Match
 * @property {number[][]} moves
 * @property {object} memory Goes back to Python, unread, with the next action.
 * @property {import("../types.js").Cell[]} handles The cells from which a drag draws a move.
 * @property {{player: string, name: string, blunder: boolean}[]} history
 * @property {string[]} choices
 * @property {string} status
 * @property {string} message
 * @property {string} warning
 * @property {boolean} over
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canFinish
 */

export {};
