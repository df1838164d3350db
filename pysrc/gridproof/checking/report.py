"""The result of a hunt, in words that the page and the command share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridproof.answering.comparing import Offer
from gridproof.checking import runs
from gridproof.checking.diagnosing import survived, warning_notes
from gridproof.checking.growth import Growth
from gridproof.checking.runs import Diagnostic, Outcome
from gridproof.checking.trials import Failure, describe_size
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
    runs.COMPILE_ERROR: "does not compile.",
    runs.INCONCLUSIVE: "could not start, because a file that it needs is missing.",
}
_UNLIKE_A_JUDGE = {
    runs.TIME_LIMIT: "A large run went over the time limit here. A judge may well be faster.",
    runs.MEMORY_LIMIT: "A large run ran out of memory here. It may need less on a judge.",
}
_PRINTED_NOTHING = (
    "The program printed nothing. Make sure that its main function is called, "
    "and that it writes its answers to standard output."
)


class Measure(NamedTuple):
    """What a full-size run cost, and whether there was a right answer to judge its output by."""

    kind: str
    seconds: float
    megabytes: float | None
    answered: bool = True


@dataclass
class Comparison:
    """What a report adds when the expected outputs came from a trusted program."""

    # Whether the report's run, its diagnostics and its standard error are the trusted program's.
    trusted_is_at_fault: bool = False
    trusted_did: str = ""  # such as "is wrong on sample 1"
    may_both_be_right: bool = False
    may_be_invalid: bool = False  # so many inputs were dropped that some promise must be missing
    dropped: dict[str, int] = field(default_factory=dict)  # by what the trusted program did
    offers: list[Offer] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)  # that the counterexample relies on

    def as_json(self) -> dict[str, Any]:
        """The report's `trusted` object."""
        return {
            "at_fault": self.trusted_is_at_fault,
            "may_both_be_right": self.may_both_be_right,
            "may_be_invalid": self.may_be_invalid,
            "dropped": self.dropped,
            "guesses": self.guesses,
            "offers": [offer._asdict() for offer in self.offers],
        }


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
    # The cases that passed, if they are enough to mean something beside a platform limit.
    cases_passed: int = 0
    # What runs with the right output survived, and what one of them wrote to standard error.
    survived: list[Diagnostic] = field(default_factory=list)
    passing_stderr: str = ""
    compiler_warnings: list[Diagnostic] = field(default_factory=list)
    comparison: Comparison | None = None
    unreached_lines: list[int] = field(default_factory=list)  # of a program that passed
    growth: Growth | None = None  # of a program that was too slow on a large input

    @property
    def verdict(self) -> str:
        """As the public contract names it."""
        return self.failure.verdict if self.failure else self.ending

    @property
    def headline(self) -> str:
        """The result in a line."""
        if self.verdict == runs.PLATFORM_LIMIT and self.cases_passed:
            return (
                f"No failure in {counted(self.cases_passed, 'case')}. "
                "Some others met a limit of the browser, which is not a verdict on your code."
            )
        compared = self.comparison
        if compared and compared.trusted_did:
            return f"The trusted program {compared.trusted_did}."
        if self.failure:
            size, outcome = describe_size(self.failure.trial), self.failure.outcome
            cause = "the output is empty" if is_silent(outcome, self.verdict) else outcome.fault
            ending = f": {cause}." if cause else "."
            if compared and compared.may_be_invalid:
                size += ", which the judge may not allow"
            if compared and self.verdict in (runs.WRONG_ANSWER, runs.INCONCLUSIVE):
                ending = (
                    ", but both outputs may be right." if compared.may_both_be_right else ending
                )
                return f"Your program differs from the trusted program on {size}{ending}"
            return f"{_HEADLINES[self.verdict]} on {size}{ending}"
        if self.false_start:
            who = "trusted program" if self.blames_trusted else "program"
            return f"The {who} {_NEVER_STARTED[self.ending]}"
        if self.ending == runs.INCONCLUSIVE:
            return "Inconclusive: the check tried too little to mean anything."
        what = "difference from the trusted program" if compared else "failure"
        return f"No {what} in {counted(self.kinds.total(), 'case')}. That is not a proof."

    @property
    def blames_trusted(self) -> bool:
        """Whether the hunt ended on a fault of the trusted program."""
        return bool(self.comparison and self.comparison.trusted_is_at_fault)

    def never_started(self, verdict: str, outcome: Outcome, trusted: bool = False) -> None:
        """End with a program that did not get as far as any board."""
        if trusted:
            self.comparison = Comparison(trusted_is_at_fault=True)
        self.ending, self.false_start = verdict, outcome
        self.notes += remarks(outcome, verdict)

    def add_build(self, warnings: Iterable[Diagnostic], notes: Iterable[str]) -> None:
        """Hear what building the program brought up. Call this once the hunt has ended."""
        self.compiler_warnings += warnings
        self.notes += notes

    def add_pass(self, outcome: Outcome) -> None:
        """Hear of a run whose output was right."""
        if outcome.diagnostics:
            self.survived = survived([*self.survived, *outcome.diagnostics])

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The lines that the verdict points at."""
        outcome = self.failure.outcome if self.failure else self.false_start
        found = list(outcome.diagnostics) if outcome else []
        return found + self.survived * (self.verdict in (runs.PASSED, runs.PLATFORM_LIMIT))

    @property
    def shown_warnings(self) -> list[Diagnostic]:
        """The compiler's warnings, which are of interest only beside a failure."""
        is_failure = self.failure and self.verdict not in (runs.PLATFORM_LIMIT, runs.INCONCLUSIVE)
        return self.compiler_warnings if is_failure else []

    @property
    def tried(self) -> str:
        """How many cases of which kinds. The full-size kinds are too many to name."""
        counts: Counter[str] = Counter()
        for kind, count in self.kinds.items():
            counts[kind.partition(":")[0]] += count
        kinds = ", ".join(f"{kind} ({count:,})" for kind, count in counts.items())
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
        for key, found in (("diagnostics", self.diagnostics), ("warnings", self.shown_warnings)):
            if found:
                result[key] = [one._asdict() for one in found]
        if self.unreached_lines:
            result["unreached_lines"] = self.unreached_lines
        if self.growth:
            result["growth"] = self.growth.as_json()
        if self.comparison:
            result["trusted"] = self.comparison.as_json()
        if self.passing_stderr:
            result["stderr"] = clipped(self.passing_stderr)
        if self.false_start:
            result["stderr"] = clipped(self.false_start.stderr)
        if self.failure:
            trial, outcome = self.failure.trial, self.failure.outcome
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
    # The headline names a fault, so the runner's first sentence would say the same again.
    is_named = outcome.fault and verdict == runs.RUNTIME_ERROR
    note = outcome.note.partition(". ")[2] if is_named else outcome.note
    notes = [note] if note else []
    if verdict == runs.PLATFORM_LIMIT and outcome.doubt:
        return [outcome.doubt]
    if verdict == runs.PLATFORM_LIMIT and not notes and outcome.status in _UNLIKE_A_JUDGE:
        notes.append(_UNLIKE_A_JUDGE[outcome.status])
    if verdict != runs.COMPILE_ERROR:
        notes[:0] = warning_notes(outcome.diagnostics, verdict)
    return [*notes, _PRINTED_NOTHING] if is_silent(outcome, verdict) else notes
