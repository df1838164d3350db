"""The result of a hunt, in words that the page and the command share."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridproof.checking import runs
from gridproof.checking.bounds import has_stated_sides
from gridproof.checking.runs import Outcome
from gridproof.checking.shrink import Failure
from gridproof.checking.trials import Trial
from gridproof.support.words import clipped, counted

_HEADLINES = {
    runs.WRONG_ANSWER: "Wrong answer",
    runs.RUNTIME_ERROR: "Runtime error",
    runs.TIME_LIMIT: "Time limit exceeded",
    runs.MEMORY_LIMIT: "Memory limit exceeded",
    runs.OUTPUT_LIMIT: "Too much output",
    runs.INCONSISTENT: "Two different outputs",
    runs.PLATFORM_LIMIT: "A limit of the browser, not a verdict on your code,",
}
_NEVER_STARTED = {
    runs.COMPILE_ERROR: "The program does not compile.",
    runs.INCONCLUSIVE: "The program could not start, because a file that it needs is missing.",
}
_PRINTED_NOTHING = (
    "The program printed nothing. Make sure that its main function is called, "
    "and that it writes its answers to standard output."
)


class Measure(NamedTuple):
    """What a full-size run cost."""

    kind: str
    seconds: float
    megabytes: float | None


@dataclass
class Report:
    """Fills in as the hunt goes."""

    seed: int
    kinds: Counter[str] = field(default_factory=Counter)
    measures: list[Measure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failure: Failure | None = None
    seconds_to_failure: float | None = None
    # The verdict of a hunt without a counterexample, and the run of a program that never started.
    ending: str = runs.PASSED
    false_start: Outcome | None = None

    @property
    def verdict(self) -> str:
        """As the public contract names it."""
        return self.failure.verdict if self.failure else self.ending

    @property
    def headline(self) -> str:
        """The result in a line."""
        if self.failure:
            silent = ": the output is empty" if is_silent(*self.failure[1:]) else ""
            return f"{_HEADLINES[self.verdict]} on {describe_size(self.failure.trial)}{silent}."
        if self.false_start:
            return _NEVER_STARTED[self.ending]
        if self.ending == runs.INCONCLUSIVE:
            return "Inconclusive: the check tried too little to mean anything."
        return f"No failure in {counted(self.kinds.total(), 'case')}. That is not a proof."

    def never_started(self, verdict: str, outcome: Outcome) -> None:
        """End with a program that did not get as far as any board."""
        self.ending, self.false_start = verdict, outcome
        self.notes += remarks(outcome, verdict)

    @property
    def tried(self) -> str:
        """How many cases of which kinds."""
        kinds = ", ".join(f"{kind} ({count:,})" for kind, count in self.kinds.items())
        return f"Cases tried: {kinds or 'none'}. Seed: {self.seed}."

    def as_json(self) -> dict[str, Any]:
        """The object that `check --json` prints."""
        result: dict[str, Any] = {
            "verdict": self.verdict,
            "headline": self.headline,
            "cases": self.kinds.total(),
            "kinds": dict(self.kinds),
            "seed": self.seed,
            "full_size_runs": [measure._asdict() for measure in self.measures],
            "notes": self.notes,
        }
        if self.false_start:
            result["stderr"] = clipped(self.false_start.stderr)
        if self.failure:
            trial, outcome, _ = self.failure
            result |= {
                "input": trial.text,
                "expected": trial.expected,
                "got": clipped(outcome.stdout, 4000 + 2 * len(trial.expected)),
                "stderr": clipped(outcome.stderr),
                "case": (trial.wrong_case(outcome) or 0) + 1,
            }
        return result


def is_silent(outcome: Outcome, verdict: str) -> bool:
    """Whether the run is wrong because it printed nothing."""
    return verdict == runs.WRONG_ANSWER and not outcome.stdout.strip()


def remarks(outcome: Outcome, verdict: str) -> list[str]:
    """What there is to say of a run, besides its verdict."""
    notes = [outcome.note] if outcome.note else []
    return [*notes, _PRINTED_NOTHING] if is_silent(outcome, verdict) else notes


def describe_size(trial: Trial) -> str:
    """`a board of 2×3`, `an input of 2 cases`, or its length if the input states no sides."""
    if len(trial.boards) > 1:
        return f"an input of {len(trial.boards):,} cases"
    if has_stated_sides(trial.problem.format):
        return f"a board of {trial.boards[0].rows:,}×{trial.boards[0].columns:,}"
    lines = trial.text.count("\n")
    size = counted(lines, "line") if lines > 1 else counted(len(trial.text) - 1, "character")
    return f"an input of {size}"
