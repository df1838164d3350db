"""A program's output against the right answers, as the judge compares them."""

import re
from collections.abc import Sequence

from gridproof.answering.answers import output_line
from gridproof.answering.checker import Objection
from gridproof.answering.decimals import is_close
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.mistakes import made_by, require_result

_NEARLY = 0.01


def tokens(problem: Problem, text: str) -> list[str]:
    """What the judge looks at."""
    return problem.format.output_tokens(text.lower() if problem.ignore_case else text)


def first_difference(problem: Problem, expected: list[str], got: list[str]) -> int | None:
    """The index of the first token that differs, or that only one of the lists has."""
    if expected == got:
        return None
    tolerance = problem.tolerance
    for at, (right, said) in enumerate(zip(expected, got, strict=False)):
        if right != said and not (tolerance and is_close(right, said, tolerance)):
            return at
    return None if len(expected) == len(got) else min(len(expected), len(got))


def same_output(problem: Problem, expected: str, got: str) -> bool:
    """Whether the judge would see no difference, before it asks `accept`."""
    return first_difference(problem, tokens(problem, expected), tokens(problem, got)) is None


def first_wrong(
    problem: Problem, boards: Sequence[Board], answers: Sequence[str], output: str
) -> int | None:
    """The index of the first case answered wrongly. Extra output counts against the last.

    With fewer answers than boards, the output for the other boards is not judged.
    """
    padded = [*answers, ""][: len(boards)]

    def first_in(parts: list[str]) -> int | None:
        for number, (board, answer, got) in enumerate(zip(boards, answers, parts, strict=False), 1):
            same = same_output(problem, output_line(problem, number, answer), got)
            if not same and not _accepted(problem, board, number, answer, got):
                return number - 1
        return None

    wrong = first_in(split_output(problem, padded, output))
    if wrong is None or problem.accept is None or len(padded) == 1:
        return wrong
    # A judge reads tokens, so the program may have broken its lines in other places.
    by_tokens = first_in(_split_by_tokens(problem, padded, output))
    return None if by_tokens is None else max(wrong, by_tokens)


def objection(problem: Problem, board: Board, number: int, answer: str, got: str) -> str:
    """What is wrong with a case's output, if the two outputs alone would not make it plain."""
    if problem.checker:
        said = bare_answer(problem, number, got)
        return problem.checker.objection(board, answer, said) if said else ""
    if problem.accept:
        said = bare_answer(problem, number, got)
        verdict = said and verdict_of_accept(problem, board, answer, said)
        return str(verdict.sentence) if isinstance(verdict, Objection) else ""
    ours, theirs = tokens(problem, output_line(problem, number, answer)), tokens(problem, got)
    at = first_difference(problem, ours, theirs)
    if at is None or at >= min(len(ours), len(theirs)):
        return ""
    right, said = ours[at], theirs[at]
    if not is_close(right, said, _NEARLY):
        return ""
    if problem.tolerance:
        allowed = f"the tolerance of {problem.tolerance:g}"
        return f"{said:.40} differs from {right:.40} by more than {allowed}."
    return (
        f"{said:.40} is close to {right:.40}, but this problem compares numbers as text. "
        "If its judge allows a small error, give the problem a `tolerance`."
    )


def split_output(problem: Problem, answers: Sequence[str], output: str) -> list[str]:
    """The part of the output that belongs to each case. The last gets all that is left."""
    if problem.accept is None:
        return _split_by_tokens(problem, answers, output)
    if is_numbered(problem):
        return _split_at_numbers(problem, len(answers), output)
    return (_split_by_tokens if problem.checker else _split_by_lines)(problem, answers, output)


def answers_in(problem: Problem, cases: int, output: str) -> list[str] | None:
    """Each case's answer in a right output, if the text alone shows where each one ends."""
    if is_numbered(problem) or cases == 1:
        parts = _split_at_numbers(problem, cases, output)
    else:
        parts = _filled_lines(output)
    answers = [bare_answer(problem, *case) for case in enumerate(parts, 1)]
    found = [answer for answer in answers if answer is not None]
    return found if len(found) == len(answers) == cases else None


def bare_answer(problem: Problem, number: int, printed: str) -> str | None:
    """A case's output without the words of the template, or None if it lacks them."""
    before, after = _template(problem, number)
    pattern = f"{before.pattern}(.*){after.pattern}"
    match = re.fullmatch(pattern, printed.strip(), before.flags | re.S)
    return match[1].strip() if match else None


def is_numbered(problem: Problem) -> bool:
    """Whether each case's output starts with its number."""
    return "{number}" in problem.output.partition("{answer}")[0]


def _split_at_numbers(problem: Problem, cases: int, output: str) -> list[str]:
    starts = [0]
    for number in range(2, cases + 1):
        found = _template(problem, number)[0].search(output, starts[-1])
        starts.append(found.start() if found else len(output))
    return [output[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]


def _split_by_tokens(problem: Problem, answers: Sequence[str], output: str) -> list[str]:
    # `accept` is promised the line breaks, so for it each token keeps the space that follows.
    split = str.split if problem.accept else problem.format.output_tokens
    pieces, glue = (re.findall(r"\S+\s*", output), "") if problem.accept else (split(output), " ")
    parts, at = [], 0
    for number, answer in enumerate(answers, 1):
        length = len(split(output_line(problem, number, answer)))
        if problem.checker and number < len(answers):
            start = at + len(problem.output.partition("{answer}")[0].split())
            length += problem.checker.extra_tokens(answer, glue.join(pieces[start : start + 50]))
        end = at + length if number < len(answers) else len(pieces)
        parts.append(glue.join(pieces[at:end]))
        at = end
    return parts


def _split_by_lines(problem: Problem, answers: Sequence[str], output: str) -> list[str]:
    """Where several answers are right their lengths may differ, so count lines, not tokens."""
    lines, parts, at = _filled_lines(output), [], 0
    for number, answer in enumerate(answers, 1):
        expected = output_line(problem, number, answer)
        wanted = tokens(problem, expected)
        said: list[str] = []
        end = at
        while len(said) < len(wanted) and end < len(lines):
            said += tokens(problem, lines[end])
            end += 1
        if first_difference(problem, wanted, said) is not None:
            end = at + len(_filled_lines(expected))
        parts.append("\n".join(lines[at : end if number < len(answers) else None]))
        at = end
    return parts


def _filled_lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def _template(problem: Problem, number: int) -> list[re.Pattern[str]]:
    """Patterns for what stands before and after the answer."""
    flags = re.IGNORECASE if problem.ignore_case else 0
    return [
        re.compile(r"\s+".join(map(re.escape, side.format(number=number).split())), flags)
        for side in problem.output.split("{answer}")
    ]


def _accepted(problem: Problem, board: Board, number: int, answer: str, got: str) -> bool:
    if problem.accept is None:
        return False
    said = bare_answer(problem, number, got)
    if said is not None and verdict_of_accept(problem, board, answer, said):
        return True
    # A checker that fails on the right answer is at fault, and the program must not be blamed.
    if not require_result("accept", problem.accept(board, answer, answer), problem.accept):
        cause = f"`accept` rejects the problem's own answer, {answer!r:.60}"
        raise made_by(problem.accept, ValueError(cause))
    return False


def verdict_of_accept(problem: Problem, board: Board, answer: str, said: str) -> bool | Objection:
    """What the problem's `accept` says of an answer that differs from its own."""
    try:
        return problem.accept is not None and problem.accept(board, answer, said)
    except (ValueError, LookupError):
        return False  # output too malformed for the checker to parse
