"""Learning from the program itself: the lines that it reaches, its time and its memory."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

from gridproof.checking.pool import Pool, offspring
from gridproof.checking.recipes import MEDIUM_BULK, Candidate, Workshop
from gridproof.checking.runs import FINISHED, Outcome
from gridproof.checking.trials import Trial
from gridproof.support.words import joined

_MOST_CHARACTERS_TRACED = 100_000
_MOST_RANGES_NAMED = 12
_WORTH_OF_A_BRANCH = 20  # beside a new count of one, of which there are many
_MARGINS = {"seconds": 0.015, "megabytes": 2}


class Steering:
    """Keeps the inputs that made the program do something rare, and makes more like them."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._pool: Pool[list[Candidate]] = Pool()
        self._lines: set[int] = set()
        self._ran: set[int] = set()
        self._least = dict.fromkeys(_MARGINS, float("inf"))
        self._longest_traced = _MOST_CHARACTERS_TRACED

    @property
    def has_leads(self) -> bool:
        """Whether any run has stood out."""
        return bool(self._pool)

    def wants_traced(self, trial: Trial) -> bool:
        """Whether its lines are worth what tracing costs."""
        return len(trial.text) <= self._longest_traced

    def blame_tracing(self, trial: Trial) -> None:
        """Hear that the program failed on it only when it was traced."""
        self._longest_traced = min(self._longest_traced, len(trial.text) // 2)

    def hear(self, trial: Trial, outcome: Outcome) -> float:
        """Learn from a run that did not fail. Returns by how many seconds it stood out, if any."""
        if reached := outcome.reached:
            self._lines |= reached.lines
            self._ran |= reached.ran
        bulk = sum(map(self._workshop.bulk_of, trial.boards[:100]))
        if outcome.status != FINISHED or bulk > MEDIUM_BULK or len(trial.boards) > 100:
            return 0
        cases = [Candidate(board, trial.recipes.get(board)) for board in trial.boards]
        if reached:
            self._pool.add(cases, bulk, sorted(reached.features))
            self._pool.add(cases, bulk, zip(sorted(reached.branches)), _WORTH_OF_A_BRANCH)
        if outcome.megabytes and self._excess("megabytes", outcome.megabytes):
            self._pool.compete(cases, "megabytes", outcome.megabytes)
        if excess := self._excess("seconds", outcome.seconds):
            self._pool.compete(cases, (bulk.bit_length() // 2, bool(reached)), outcome.seconds)
        return excess

    def _excess(self, what: str, used: float) -> float:
        """How much more than the least, if that is too much to be chance."""
        self._least[what] = least = min(self._least[what], used)
        return max(0, used - 2 * least - _MARGINS[what])

    def mutants(self, rng: Random) -> Iterator[Candidate | None]:
        """Changed cases of the inputs that stood out. Ask only once it has leads."""
        while True:
            parent = rng.choice(self._pool.pick(rng))
            yield offspring(self._workshop, rng, parent, MEDIUM_BULK)

    @property
    def unreached_lines(self) -> list[int]:
        """The lines that could run, and that no traced run has reached."""
        return sorted(self._lines - self._ran)

    def unreached_note(self) -> str:
        """The same as a sentence, or "" if there are none."""
        stretches = groupby(sorted(self._lines), self._ran.__contains__)
        missed = [list(lines) for ran, lines in stretches if not ran]
        if not missed:
            return ""
        names = [f"{one[0]}–{one[-1]}" if len(one) > 1 else str(one[0]) for one in missed]
        if len(names) > _MOST_RANGES_NAMED:
            names[_MOST_RANGES_NAMED:] = ["others"]
        lines, them = ("Lines", "them") if len(self.unreached_lines) > 1 else ("Line", "it")
        return (
            f"{lines} {joined(names)} never ran, so a fault in {them} could not show. "
            "Runs on large inputs may not have been watched for this."
        )
