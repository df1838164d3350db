/**
 * A piece of work. A link and an undo step are each a part of one.
 * @typedef {object} Work
 * @property {string} problem A name in the catalog, or "custom".
 * @property {string} definition The problem file, for "custom".
 * @property {Input | null} input Null stands for the problem's sample.
 * @property {LargeInput} [large] In a stored entry, this stands for a large input.
 * @property {boolean} ownInput False if we made the input, and nobody has edited it.
 * @property {number} case Counted from 0.
 * @property {Record<string, boolean>} layers Those that the user switched.
 * @property {string} code The solution to check.
 * @property {Game} game The shown case's.
 * @property {Record<number, Game>} otherGames By case.
 * @property {View} view
 * @property {boolean} concealed Whether the answer waits for a click.
 *
 * @typedef {object} Showing What the page knows of the open work, and doesn't save.
 * @property {boolean} embedded
 * @property {number} opening Goes up each time that other work is opened.
 * @property {number} inputId Stays while the input is edited, and changes when it is replaced.
 *
 * @typedef {Work & Showing} State
 *
 * @typedef {object} Label What storage holds beside a piece of work.
 * @property {number} version
 * @property {string} id
 * @property {string} revision Changes with the content, so that a tab notices another's change.
 * @property {number} time When it was last used.
 *
 * @typedef {Work & Label} Entry
 * @typedef {{key: string, fallback?: string, size?: number, start?: string}} LargeInput
 *
 * @typedef {string | Uint8Array<ArrayBuffer>} Input Bytes when it is too large for the textarea.
 * @typedef {"solve" | "play" | "check" | "define"} View
 * @typedef {{side: number, moves: number[][]}} Game
 * @typedef {[row: number, column: number]} Cell Counted from 1.
 */

/**
 * @typedef {object} Facts
 * @property {string} title
 * @property {string} summary
 * @property {string} url
 * @property {string[]} samples
 * @property {string[]} kinds
 * @property {{action: string, value: string, label: string}[]} tools
 * @property {string[]} players Empty unless it is a game.
 * @property {{title: string, program: string}[]} wrongIdeas
 * @property {boolean} canVerify
 * @property {string} [page] Its own page in the site.
 * @property {string} [source] The file of a problem that the site's owner added.
 */

/**
 * @typedef {{line: number, column: number, text: string, excerpt: string}} Remark
 *
 * @typedef {object} Solved
 * @property {string} output
 * @property {number} count
 * @property {Remark[]} warnings
 * @property {Remark | null} error
 * @property {string[]} fits Other problems that read this input.
 * @property {number[]} [linesPerCase]
 */

/**
 * @typedef {Uint8Array | Int32Array | Float64Array} Numbers
 * @typedef {{code: number, name: string, color: string, pins: Numbers}} Tile
 *
 * @typedef {object} Layer
 * @property {"tiles" | "heat" | "groups" | "frames" | "marks" | "route" | "arrows" | "areas" | "labels"} kind
 * @property {string} name
 * @property {string} color
 * @property {boolean} shown
 * @property {boolean} [fixed] It can't be switched off.
 * @property {boolean} [playable]
 * @property {Numbers} data A value for each cell, or coordinates. Absent while hidden.
 * @property {Numbers} [order]
 * @property {number} [steps]
 * @property {Tile[]} [tiles]
 * @property {number} [low] Values under this are blank.
 * @property {number} [high]
 * @property {string} [symbol]
 * @property {string} [per]
 * @property {[number, number, string][]} [texts] The labels in view.
 * @property {number} [step] How far playback has come.
 *
 * @typedef {{rows: number, columns: number, reason: string, layers: Layer[]}} Picture
 */

/**
 * @typedef {object} MatchView
 * @property {number[][]} moves
 * @property {number[]} picked
 * @property {{player: string, name: string, blunder: boolean}[]} history
 * @property {string[]} choices
 * @property {string} status
 * @property {string} message
 * @property {boolean} over
 */

/**
 * @typedef {{input: string, seconds: number, output_bytes: number, fresh: boolean}} Run
 * @typedef {{status: string, stdout: string, stderr: string, seconds: number}} Outcome
 *
 * @typedef {object} Report
 * @property {string} verdict
 * @property {string} headline
 * @property {string[]} notes
 * @property {string} [tried]
 * @property {string} [input]
 * @property {string} [expected]
 * @property {string} [got]
 * @property {string} [stderr]
 * @property {number} [case] Counted from 1.
 * @property {number} [claimedSide]
 */

export {};
