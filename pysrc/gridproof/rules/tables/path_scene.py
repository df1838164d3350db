"""The default reason and picture of `Paths`: the table, filled in order, and a path through it."""

from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from gridproof.model.board import Cell
from gridproof.rules.costs import amount, main_part
from gridproof.rules.tables.path_table import PathsResult, Table
from gridproof.scene import Heat, Labels, Layer, Marks, Route, Scene
from gridproof.support.words import counted, joined

_MOST_NAMED = 4
_LONGEST_LABEL = 6
_LARGEST_SHADED = 1e300
_NO_PATH = "No path leads from the start to the goal."


def count_scene(result: PathsResult, modulus: int | None) -> Scene:
    """The number of paths to each cell, and one of the paths."""
    table = result._table

    def sum_at(place: int) -> int:
        return int(sum(table.entries[at] for at in table.sources(place))) + (place in table.starts)

    def caption(place: int) -> str:
        cell, entry = table.plan.cell(place), amount(table.entries[place])
        if not table.sources(place):
            return f"{cell} gets {entry}, because a path starts here."
        own = ", and 1 for the path that starts here" * (place in table.starts)
        wraps = sum_at(place) != table.entries[place]
        rest = f" That is the remainder after dividing by {modulus:,}." if wraps else ""
        return f"{cell} gets {entry}: {_terms(table, place)}{own}.{rest}"

    layers = _table_layers("Paths to here", result, caption)
    if not result._goals:
        return Scene(f"{_NO_PATH}{_why_not(table)}", layers, _describer(result, "paths to here"))
    route = [result._goals[0]]
    while sources := table.sources(route[-1]):
        route.append(sources[0])
    layers.append(Route("One of the paths", [table.plan.cell(at) for at in reversed(route)]))
    goal = table.plan.cell(route[0]) if len(result._goals) == 1 else "a goal"
    starts = table.starts
    ends = f"from {table.plan.cell(route[-1]) if len(starts) == 1 else 'a start'} to {goal}"
    at_goals = sum(table.entries[place] for place in result._goals)
    if modulus and (
        at_goals >= modulus or any(sum_at(place) >= modulus for place in reversed(table.filled))
    ):
        said = (
            f"The number of paths {ends} leaves {result.value:,} when it is divided by {modulus:,}."
        )
    else:
        said = f"The number of paths {ends} is {amount(result.value)}."
    how = "Each cell shows how many paths reach it, which is the sum of the cells that lead to it."
    return Scene(f"{said} {how}", layers, _describer(result, "paths to here"))


def best_scene(result: PathsResult, best: Callable[..., Any], worth: Callable[[int], Any]) -> Scene:
    """The best total up to each cell, and the best path."""
    table, route = result._table, result.route
    is_text = bool(table.filled) and isinstance(table.entries[table.filled[0]], str)
    most = "smallest" if best is min else "largest"
    noun = "text" if is_text else "total"

    def caption(place: int) -> str:
        gets = f"{table.plan.cell(place)} gets {amount(table.entries[place])}"
        sources = table.sources(place)
        if not sources or (place in table.starts and table.entries[place] == worth(place)):
            return f"{gets}, because its best path starts here."
        source = best(sources, key=table.entries.__getitem__)
        choice = f", the {most} of the cells before it," * (len(sources) > 1)
        return f"{gets}: {_term(table, source)}{choice} and its own {amount(worth(place))}."

    layers = _table_layers(f"Best {noun} to here", result, caption)
    describe = _describer(result, f"best {noun} to here")
    if route is None:
        return Scene(f"{_NO_PATH}{_why_not(table)}", layers, describe)

    def walked(step: int) -> str:
        total = amount(table.entries[table.plan.place(route[step])])
        verb = "go to" if step else "start at"
        return f"Step {step:,}: {verb} {route[step]}. The {noun} so far is {total}."

    layers.append(Route("Best path", route, caption=walked))
    if is_text:
        outcome = f"spells {amount(result.value)}, and no path's text comes "
        outcome += f"{'earlier' if best is min else 'later'} in a dictionary"
    else:
        outcome = f"has the {most} total, which is {amount(result.value)}"
    reason = (
        f"The best path goes from {route[0]} to {route[-1]} and has {counted(len(route), 'cell')}. "
        f"It {outcome}. Each cell shows the best {noun} of a path that ends there."
    )
    return Scene(reason, layers, describe)


def own_rule_scene(
    result: PathsResult, best: Callable[..., Any] | None, modulus: int | None
) -> Scene:
    """The table that the user's `fill` made, and the cells that give the answer."""
    table = result._table

    def caption(place: int) -> str:
        gets = f"{table.plan.cell(place)} gets {amount(table.entries[place])}"
        if not table.sources(place):
            return f"{gets}. No cell leads to it."
        return f"{gets}, worked out with {_terms(table, place)}."

    layers = _table_layers("Table", result, caption)
    goals = [table.plan.cell(place) for place in result._goals]
    said = "The table does not reach any goal."
    if goals:
        layers.append(Marks("Gives the answer", goals, symbol="ring"))
        value = amount(result.value)
        if best:
            said = f"The {'smallest' if best is min else 'largest'} entry on a goal is {value}, "
            said += f"at {goals[0]}."
        elif len(goals) == 1:
            said = f"The entry at {goals[0]} is {value}."
        else:
            said = f"The entries of the {len(goals):,} goals add up to {value}."
    how = "Each cell's entry is worked out from the cells that lead to it"
    how += f", and only its remainder after dividing by {modulus:,} is kept." if modulus else "."
    return Scene(f"{said} {how}", layers, _describer(result, "in the table"))


def _why_not(table: Table) -> str:
    if not table.filled:
        return " There is no free cell to start on."
    return f" Paths reach {counted(len(table.filled), 'cell')}, and none of those is a goal."


def _term(table: Table, place: int) -> str:
    return f"{amount(table.entries[place])} from {table.plan.cell(place)}"


def _terms(table: Table, place: int) -> str:
    sources = table.sources(place)
    more = [f"{len(sources) - _MOST_NAMED:,} more"] * (len(sources) > _MOST_NAMED)
    return joined([_term(table, source) for source in sources[:_MOST_NAMED]] + more)


def _entry_at(result: PathsResult, cell: Cell) -> Any:
    return result._table.entries[result._table.plan.place(cell)] if cell in result.board else None


def _describer(result: PathsResult, name: str) -> Callable[[Cell], str]:
    def describe(cell: Cell) -> str:
        entry = _entry_at(result, cell)
        return "no path reaches it" if entry is None else f"{name}: {amount(entry)}"

    return describe


def _table_layers(name: str, result: PathsResult, caption: Callable[[int], str]) -> list[Layer]:
    """Numbers are shaded. Texts, and numbers too large for that, are written in their cells."""
    table, board = result._table, result.board
    if not table.filled:
        return []

    def at_step(step: int) -> str:
        return caption(table.filled[step])

    rows, columns = np.divmod(np.array(table.filled), table.plan.width)
    numbers = [main_part(table.entries[place]) for place in table.filled]
    if all(issubclass(kind, Real) for kind in set(map(type, numbers))) and (
        max(map(abs, numbers)) < _LARGEST_SHADED
    ):
        shape = (board.rows, board.columns)
        values, order = np.zeros(shape), np.full(shape, -1, np.int32)
        values[rows, columns] = np.array(numbers, np.float64)
        order[rows, columns] = np.arange(len(numbers))
        return [Heat(name, values, color="teal", caption=at_step, order=order)]

    def label(cell: Cell) -> str:
        entry = _entry_at(result, cell)
        text = "" if entry is None else amount(entry)
        if len(text) <= _LONGEST_LABEL:
            return text
        return "…" + entry[1 - _LONGEST_LABEL :] if isinstance(entry, str) else "…"

    cells = np.column_stack((rows, columns)) + 1
    return [
        Marks("Filled in", cells, color="teal", symbol="square", caption=at_step, shown=False),
        Labels(name, label, color="teal"),
    ]
