"""The default reason and playback of a `Simulation`."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from itertools import cycle
from numbers import Real
from typing import Any

import numpy as np

from gridproof.model.board import Board, Cell
from gridproof.rules.costs import amount
from gridproof.rules.simulations.snapshots import named_parts, snapshot
from gridproof.rules.simulations.timeline import SimulationResult
from gridproof.rules.states import can_shade, is_plain_pair
from gridproof.rules.wording import in_words
from gridproof.scene import Color, Frames, Heat, Layer, Marks, Scene
from gridproof.support.mistakes import require_several
from gridproof.support.words import counted

_COLORS: tuple[Color, ...] = ("orange", "purple", "green", "red")
_MOST_PARTS = 8


def simulation_scene(
    result: SimulationResult, draw: Callable[[Board, Any], Sequence[Board | Layer]] | None
) -> Scene:
    """A frame for the start, and one for each step."""
    board, timeline = result.board, result._timeline

    def frame(time: int) -> Sequence[Board | Layer]:
        state = timeline.state_at(time)
        if draw is None:
            return _picture(board, state)
        return list(require_several("draw", draw(board, snapshot(state)), draw))

    def caption(time: int) -> str:
        if time == 0:
            return f"This is the start. {_summary(board, timeline.state_at(0))}".strip()
        before, state = timeline.state_at(time - 1), timeline.state_at(time)
        move = (
            "" if timeline.moves is None else f" The move is {in_words(timeline.moves[time - 1])}."
        )
        said = f"Step {time:,}.{move} {_summary(board, state, before)}".strip()
        if time == result._played and result.steps != time:
            same = result._loop.first if result._loop and result.steps is None else result.steps
            said += f" It is the same as {_moment(same or 0)}."
        return said

    frames = Frames("Simulation", result._played + 1, frame, caption=caption)
    return Scene(_reason(result), [frames])


def repetition(result: SimulationResult) -> str:
    """A sentence about the loop that the simulation ran into."""
    assert result._loop
    first, period = result._loop
    if period == 1:
        return f"Nothing changes after {f'step {first:,}' if first else 'the start'}."
    return (
        f"After step {first + period:,} everything is as it was {_moment(first)}, "
        f"so the same {period:,} steps repeat for ever."
    )


def _moment(time: int) -> str:
    return f"after step {time:,}" if time else "at the start"


def _reason(result: SimulationResult) -> str:
    if result.steps is None:
        return f"It never comes to an end. {repetition(result)}"
    steps = counted(result.steps, "step" if result._timeline.moves is None else "move")
    if result._ending == "length":
        said = f"The simulation runs for {steps}."
    elif result._ending == "still":
        said = f"Things change for {steps}, and then they stay as they are."
        said = said if result.steps else "Nothing changes, not even in the first step."
    else:
        said = f"It takes {steps} to finish."
        said = said if result.steps else "The start is already the end, so it takes no steps."
    loop = f" {repetition(result)}" if result._loop else ""
    first = result._timeline.state_at(0)
    last = _summary(result.board, result.state, first, " from the start")
    return f"{said}{loop}{last and f' At the end, {last[0].lower()}{last[1:]}'}"


def _parts(board: Board, state: Any) -> Iterator[tuple[str, Any]]:
    """The state's parts with their names, if they have any. A grid comes as a `Board`."""
    if grid := _as_grid(board, state):
        yield "", grid
    elif _is_cell(state):
        yield "", Cell(*state)
    elif _is_cells(state) and not _is_record(state):
        yield "", state
    else:
        is_short = isinstance(state, tuple | list | dict) and len(state) <= _MOST_PARTS
        parts = list(named_parts(state).items())[:_MOST_PARTS]
        if not parts and is_short and isinstance(state, dict):
            parts = [(in_words(name), part) for name, part in state.items()]
        elif not parts:
            parts = [("", part) for part in (state if is_short else [state])]
        # Beside a `Cell`, a plain pair is more likely a direction than another cell.
        has_cell = any(isinstance(part, Cell) for _, part in parts)
        for name, part in parts:
            shown = Cell(*part) if is_plain_pair(part) and not has_cell else part
            yield name.replace("_", " "), _as_grid(board, part) or shown


def _is_record(state: Any) -> bool:
    """Whether its parts have roles of their own, as in (cell, direction)."""
    return isinstance(state, tuple) and (
        hasattr(state, "_fields") or len(set(map(type, state))) > 1
    )


def _as_grid(board: Board, state: Any) -> Board | None:
    """The state as a board, if it has a character or a number for each cell of this one."""
    shape = (board.rows, board.columns)
    if isinstance(state, Board):
        return state if state.grid.shape == shape else None
    if isinstance(state, np.ndarray) and state.shape == shape and state.dtype.kind in "biuf":
        has_codes = state.dtype == board.grid.dtype == np.uint8
        return Board(*shape, grid=state if has_codes else state * np.int64(1))
    is_table = isinstance(state, list | tuple | np.ndarray) and np.iterable(state)
    if not (is_table and len(state) == board.rows > 0) or isinstance(state[0], Cell):
        return None
    with suppress(TypeError, ValueError, LookupError):  # the parts are not rows after all
        rows: list[Any] = ["".join(row) if isinstance(row[0], str) else row for row in state]
        if (found := Board.from_rows(rows)).grid.shape == shape and found.grid.dtype != object:
            return found
    return None


def _is_cell(part: Any) -> bool:
    return isinstance(part, Cell) or is_plain_pair(part)


def _is_cells(part: Any) -> bool:
    return isinstance(part, Set | Mapping | list | tuple) and all(map(_is_cell, part))


def _picture(board: Board, state: Any) -> list[Board | Layer]:
    """The first grid, then each group of cells, and each single cell on top."""
    grids: list[Board] = []
    groups: list[Layer] = []
    pieces: list[Layer] = []
    for (name, part), color in zip(_parts(board, state), cycle(_COLORS)):
        if isinstance(part, Board):
            grids.append(part)
        elif isinstance(part, Cell):
            pieces.append(Marks(name or "Position", [part] * (part in board), color=color))
        elif _is_cells(part):
            has_numbers = isinstance(part, Mapping) and all(
                isinstance(number, Real) and not number < 0 for number in part.values()
            )
            if has_numbers and can_shade(board):
                groups.append(Heat(name or "Numbers", part, color=color))
            else:
                cells = [cell for cell in part if cell in board]
                groups.append(Marks(name or "Marked", cells, color=color, symbol="square"))
    return [*grids[:1], *groups, *pieces]


def _summary(board: Board, state: Any, earlier: Any = None, since: str = " from before") -> str:
    """A sentence for each part of the state. A grid is compared with an earlier one."""
    before = [] if earlier is None else [part for _, part in _parts(board, earlier)]
    parts, sentences = list(_parts(board, state)), []
    for at, (name, part) in enumerate(parts):
        if isinstance(part, Board):
            if at < len(before) and isinstance(before[at], Board):
                changed = int((part.grid != before[at].grid).sum())
                sentences.append(f"The grid differs{since} in {counted(changed, 'cell')}.")
        elif isinstance(part, Cell):
            sentences.append(f"{f'“{name}”' if name else 'The position'} is {part}.")
        elif _is_cells(part):
            count = f"{counted(len(part), 'cell')} {'is' if len(part) == 1 else 'are'}"
            sentences.append(f"{count} marked{f' as “{name}”' if name else ''}.")
        else:
            unnamed = "The state" if len(parts) == 1 else f"Part {at + 1} of the state"
            plain = part.tolist() if isinstance(part, np.ndarray) else part
            told = amount(plain) if type(plain) in (int, float) else in_words(plain)
            sentences.append(f"{f'“{name}”' if name else unnamed} is {told}.")
    return " ".join(sentences)
