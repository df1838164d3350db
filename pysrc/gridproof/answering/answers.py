"""A problem's answer, witness and scene for a board, whichever way the problem is written."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from gridproof.answering.decimals import with_decimals_rounded
from gridproof.formats.point_cases import PointCases
from gridproof.model.board import Board, as_pairs, forget
from gridproof.model.problem import Batched, Problem
from gridproof.rules.protocol import Rules
from gridproof.scene import Cells, Scene
from gridproof.support.errors import GridproofError, TooLargeError
from gridproof.support.mistakes import made_by, require_several
from gridproof.support.words import counted

# Beside a fast function the rules only illustrate, so they aren't worth a long wait.
_MOST_CELLS_ILLUSTRATED = 2_500
_NO_ANSWER = "has no answer, because it has neither `rules` nor a `solve` function"


def require_solver(problem: Problem) -> None:
    """Refuse a problem that only declares its input."""
    if not problem.has_solver:
        raise GridproofError(f"this problem {_NO_ANSWER}")


def batched_answers(problem: Problem, boards: Iterable[Board]) -> list[str] | None:
    """Every answer at once, if the problem and the input allow it."""
    solve = None if problem.checker else problem.solve  # a checker needs each answer's board
    if not (isinstance(solve, Batched) and isinstance(boards, PointCases) and len(boards) > 1):
        return None
    given = require_several("many", solve.many(boards), solve.many)
    answers = [
        answer if isinstance(answer, str) else _text_of(problem, answer, solve.many)
        for answer in given
    ]
    if len(answers) != len(boards):
        cause = f"`many` gave {counted(len(answers), 'answer')} for {len(boards):,} cases"
        raise made_by(solve.many, ValueError(cause))
    return answers


def answer_texts(problem: Problem, boards: Iterable[Board]) -> Iterator[str]:
    """Each board's answer. Nothing worked out for a board is kept."""
    if answers := batched_answers(problem, boards):
        yield from answers
        return
    for board in boards:
        answer = answer_text(problem, board)
        forget(board)
        yield answer


def answer_text(problem: Problem, board: Board) -> str:
    """The answer alone, without the output template."""
    solve, rules = problem.solve, problem.declared_rules
    author: object
    if solve:
        answer, author = solve(board), solve.one if isinstance(solve, Batched) else solve
        if problem.checker:
            answer = problem.checker.answer_of_function(board, answer)
    else:
        require_solver(problem)
        assert rules
        result, author, checker = _result(rules, board), rules.author, problem.checker
        answer = checker.answer_of_rules(board, result) if checker else rules.answer_of(result)
    return _text_of(problem, answer, author)


def _text_of(problem: Problem, answer: object, author: object) -> str:
    """An answer as the judge prints it. `author` is what gave it."""
    if problem.tolerance:
        in_plain_lines = problem.format.answer_text(0) is None
        try:
            answer = with_decimals_rounded(answer, problem.tolerance, as_text=in_plain_lines)
        except ArithmeticError as error:
            raise made_by(author, ValueError(str(error))) from None
    if answer is not None and (spelled := problem.format.answer_text(answer)) is not None:
        return spelled
    return answer if isinstance(answer, str) else _printed(answer, author)


def output_line(problem: Problem, number: int, answer: str) -> str:
    """What the judge expects for case `number`."""
    return problem.output.format(number=number, answer=answer)


def output_text(problem: Problem, answers: Iterable[str]) -> str:
    """What the judge expects for a whole input."""
    if problem.output == "{answer}":
        return "\n".join([*answers, ""])
    return "".join(output_line(problem, *case) + "\n" for case in enumerate(answers, 1))


def witness_of(problem: Problem, board: Board) -> list[list[int]] | None:
    """The cells of a best route or a winning move, if there is one."""
    cells: Cells | None = None
    if problem.witness:
        cells = problem.witness(board)
    elif (rules := problem.declared_rules) and rules.can_show:
        cells = rules.witness_of(_result(rules, board))
    try:
        return None if cells is None else list(as_pairs(cells).tolist())
    except (TypeError, ValueError):
        cause = f"`witness` gave {cells!r:.40}: it must give a list of cells, or None"
        raise made_by(problem.witness, TypeError(cause)) from None


def scene_of(problem: Problem, board: Board) -> Scene:
    """The problem's own explanation, or the one that its rules give."""
    if problem.explain:
        scene = problem.explain(board)
        if not isinstance(scene, Scene):
            cause = f"explain must return a Scene, not {type(scene).__name__}"
            raise made_by(problem.explain, TypeError(cause))
        return scene
    if not problem.has_solver:
        return Scene(f"This problem {_NO_ANSWER}.")
    rules = problem.declared_rules
    too_big = problem.solve and board.rows * board.columns > _MOST_CELLS_ILLUSTRATED
    try:
        if rules and rules.can_show and not too_big:
            return rules.scene_of(board, _result(rules, board))
    except TooLargeError:
        pass
    answer = answer_text(problem, board)
    if len(answer) > 200:
        answer = f"{answer[:200].rsplit(None, 1)[0]}… The output has the rest"
    return Scene(f"The problem's own function answers {answer}.")


def _result(rules: Rules, board: Board) -> Any:
    if rules not in board._memo:
        board._memo[rules] = rules.run(board)
    return board._memo[rules]


def _printed(answer: object, author: object) -> str:
    """A tuple is one line, and a list is a line for each item. `author` is what gave it."""
    if answer is None:
        raise made_by(author, TypeError("the answer is None: is a `return` missing?"))
    if isinstance(answer, np.ndarray):
        answer = tuple(answer.tolist()) if answer.ndim == 1 else answer.tolist()
    if isinstance(answer, tuple):
        return " ".join(_printed(item, author) for item in answer)
    if isinstance(answer, list):
        rows = (tuple(row) if isinstance(row, list) else row for row in answer)
        return "\n".join(_printed(row, author) for row in rows)
    return str(answer)
