"""The ready checker for routes, in a problem without rules: they are guessed from right answers.

A guess is used only while it gives every one of those answers, both the route's length and
whether there is one.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import permutations, product, takewhile

import numpy as np

from gridproof.answering.answers import answer_text
from gridproof.answering.output_shapes import ROUTE_LETTERS, is_cells, lines_of, route_in
from gridproof.answering.routes import any_shortest_route
from gridproof.model.board import Board, Cell, forget, per_board
from gridproof.model.problem import Problem
from gridproof.rules.searches.search import Search

Example = tuple[Board, str]
Finder = Callable[[Board], Cell]
_MOST_EXAMPLES = 40
_MOST_CELLS_SEARCHED = 2_500
_MOST_KINDS_OF_CELL = 8


class GuessedRoutes:
    """Steps to a side, from one cell to another, that avoid one kind of cell."""

    def __init__(self, problem: Problem) -> None:
        self._problem = replace(problem, solve=None, samples=())
        self._examples: list[Example] = []
        self._guess: Problem | None = None
        self._has_given_up = False

    def learn(self, board: Board, answer: str) -> None:
        """Hear of a right answer."""
        if _can_search(board) and len(self._examples) < _MOST_EXAMPLES:
            self._examples.append((board, answer))
            if self._guess and not _fits(self._guess, board, answer):
                self._guess = None

    def objection(self, board: Board, expected: str, got: str) -> str | None:
        """Why `got` is wrong, "" if it is right too, or None if no rules fit the right answers."""
        is_new = _can_search(board) and not (self._guess and _fits(self._guess, board, expected))
        if (is_new or not self._guess) and not self._has_given_up:
            self._examples[:0] = [(board, expected)] * is_new
            fitting = (g for g in self._guesses() if all(_fits(g, *e) for e in self._examples))
            self._guess = next(fitting, None)
            self._has_given_up = not self._guess and len(self._examples) > _MOST_EXAMPLES
        checker = self._guess and self._guess.checker
        try:
            return checker.objection(board, expected, got) if checker else None
        except ValueError:  # this board lacks the start or the goal
            return None
        finally:
            forget(board)

    def _guesses(self) -> Iterator[Problem]:
        boards, answers = [board for board, _ in self._examples], [a for _, a in self._examples]
        kinds = sorted({chr(code) for board in boards for code in np.unique(board.grid)})
        longest = max(answers, key=len, default="")
        if not (form := _form_of(longest)) or len(kinds) > _MOST_KINDS_OF_CELL:
            return
        no_route = next((answer for answer in answers if _says_no(answer, form)), "-1")
        route = set(route_in(lines_of(longest)[-1]))
        letters = next(letters for letters in ROUTE_LETTERS if route <= set(letters))
        walls = sorted([*kinds, ""], key=lambda kind: kind != "#")
        for wall, (start, goal) in product(walls, permutations(_ends(boards, kinds), 2)):
            yield replace(
                self._problem,
                rules=_search(start, goal, wall, no_route),
                accept=any_shortest_route(form, letters=letters),
            )


def _can_search(board: Board) -> bool:
    grid = board.grid
    return grid.dtype == np.uint8 and grid.ndim == 2 and 0 < grid.size <= _MOST_CELLS_SEARCHED


def _fits(guess: Problem, board: Board, answer: str) -> bool:
    assert guess.checker
    try:
        return not guess.checker.objection(board, answer_text(guess, board), answer)
    except ValueError:  # this board lacks the start or the goal
        return False
    finally:
        forget(board)


def _says_no(answer: str, form: str) -> bool:
    return len(answer.split()) == 1 and not (route_in(answer) or form.startswith(answer))


def _form_of(answer: str) -> str:
    """Such as "YES {steps} {letters}", or "" if the answer does not end in a route."""
    lines = lines_of(answer)
    if cells := len([*takewhile(is_cells, reversed(lines))]):
        steps, before, route = cells - 1, " ".join(lines[:-cells]).split(), "{cells}"
    elif lines and (letters := route_in(lines[-1])):
        steps, before, route = len(letters), answer.split()[:-1], "{letters}"
    else:
        return ""
    numbers = {str(steps): "{steps}", str(steps + 1): "{cell_count}"}
    words = [numbers.pop(word, word.replace("{", "{{").replace("}", "}}")) for word in before]
    return " ".join([*words, route])


def _ends(boards: list[Board], kinds: list[str]) -> list[Finder]:
    """Where a route may start or end: a cell that is one of a kind, a named place, or a corner."""

    def finder(kind: str) -> Finder:
        return lambda board: board.find(kind)

    def named(name: str) -> Finder:
        return lambda board: Cell(*board[name])

    single = [kind for kind in kinds if all(board.mask(kind).sum() == 1 for board in boards)]
    places = [name for name, value in boards[0].extras.items() if isinstance(value, Cell)]
    corners: list[Finder] = [lambda _: Cell(1, 1), lambda board: Cell(board.rows, board.columns)]
    return [*map(finder, single), *map(named, places), *corners]


def _search(start: Finder, goal: Finder, wall: str, no_route: str) -> Search:
    goal = per_board(goal)
    return Search(
        start=start,
        steps=lambda board, cell: board.neighbours(cell, avoid=wall),
        goal=lambda board, cell: cell == goal(board),
        unreachable=no_route,
    )
