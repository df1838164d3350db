"""Why the answer is right: each column's parity and Grundy value, and a winning path."""

from collections import Counter
from functools import partial

import numpy as np

from gridproof import Areas, Array, Board, Cell, Labels, Layer, Marks, Route, Scene, per_board
from gridproof.problems.mimo.solver import odd_columns, winning_path
from gridproof.support.words import counted

_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def explain(board: Board) -> Scene:
    """The scene."""
    path, odd = winning_path(board), odd_columns(board)
    deciding = odd[odd == 2] if board.rows == 1 else odd
    corners = np.stack((np.ones_like(deciding), deciding) * 2, axis=1)
    corners[:, 2] = board.rows
    layers: list[Layer] = [
        Areas("Odd columns that count", corners, color="yellow"),
        Labels("Parity and Grundy value", partial(_label, board), per="column", color="ink"),
    ]
    if path is not None:
        left = partial(_tokens_left, board, path)
        layers += [
            Route("Winning path", path, color="green", caption=partial(_caption, board, path)),
            Marks("Tokens after that move", left, symbol="square", color="purple", shown=False),
        ]
    return Scene(_reason(board, path), layers, partial(_describe, board))


def grundy_text(board: Board, column: int) -> str:
    """The Grundy value of one token in this column."""
    if column == 1 or (board.rows == 1 and column > 2):
        return "0"
    return str(2 ** (column - 2)) if column < 12 else "2" + str(column - 2).translate(_SUPERSCRIPT)


@per_board
def _tokens_by_column(board: Board) -> Counter[int]:
    return Counter(board.points[:, 1].tolist())


def _parity(count: int) -> str:
    return "odd" if count % 2 else "even"


def _label(board: Board, cell: Cell) -> str:
    return f"{_parity(_tokens_by_column(board)[cell.column])}\n{grundy_text(board, cell.column)}"


def _describe(board: Board, cell: Cell) -> str:
    count = _tokens_by_column(board)[cell.column]
    return (
        f"its column has {counted(count, 'token')} ({_parity(count)}), "
        f"each of Grundy value {grundy_text(board, cell.column)}"
    )


def _tokens_left(board: Board, path: Array) -> Array:
    taken = np.argmax((board.points == path[0]).all(axis=1))
    return np.concatenate((np.delete(board.points, taken, axis=0), path[1:]))


def _caption(board: Board, path: Array, step: int) -> str:
    cell = Cell(*path[step].tolist())
    before = _tokens_by_column(board)[cell.column]
    if step == 0:
        return f"Take the token on {cell}: column {cell.column:,} goes down to {before - 1:,}."
    now = before + 1 + int(path[step - 1, 1] == cell.column)
    return f"{cell} gains a token: column {cell.column:,} now has {now:,} ({_parity(now)})."


def _reason(board: Board, path: Array | None) -> str:
    if board.rows == 1:
        count = int(np.count_nonzero(board.points[:, 1] == 2))
        reason = (
            "With one row, every move flips the parity of column 2, and the game ends with it "
            f"empty. It holds {counted(count, 'token')}, an {_parity(count)} number, so "
        )
        return reason + (
            "Mimo moves last." if count % 2 else "Mimo is the one left without a move."
        )
    if path is None:
        paired = int(np.count_nonzero(board.points[:, 1] > 1))
        if not paired:
            return "No token lies past column 1, so Mimo has no move and Yuyu wins."
        return (
            f"The {paired:,} tokens past column 1 pair off: every column is even. Any move makes "
            "its token's column odd, and Yuyu evens them all again, so Yuyu moves last."
        )
    odd, token = odd_columns(board), Cell(*path[0].tolist())
    listed = ", ".join(map(str, odd[-6:].tolist()))
    return (
        f"Past the first, {counted(len(odd), 'column')} {'is' if len(odd) == 1 else 'are'} odd: "
        f"{'…, ' if len(odd) > 6 else ''}{listed}. Mimo takes the token on {token} along a path "
        f"of {len(path):,} cells that leaves them all even, and can do so after every reply."
    )
