"""From samples to a problem file, step by step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gridproof.files.loading import load_problem
from gridproof.inference import describing, leetcode, naming, outputs, rivals
from gridproof.inference.conditions import learn_conditions
from gridproof.inference.costs import Advice
from gridproof.inference.draft import Draft
from gridproof.inference.findings import (
    Assumption,
    Choices,
    Doubt,
    InferenceError,
    Option,
    Sample,
    Span,
)
from gridproof.inference.format_block import Block, read_block
from gridproof.inference.layout import Case, Layout, Misfit, cases_of
from gridproof.inference.ledger import Ledger
from gridproof.inference.places import Places
from gridproof.inference.promises import learn_grid, learn_list
from gridproof.inference.samples import (
    MOST_CASES,
    Text,
    cleaned,
    require_even_records,
    require_plain_text,
)
from gridproof.inference.search import Evidence, Found, Search
from gridproof.inference.statement import Statement, read_statement
from gridproof.inference.statement.claims import speaks_of_promises
from gridproof.inference.values import declare_limits
from gridproof.inference.words import link_words
from gridproof.inference.writing import problem_file
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.errors import ProblemFileError

FILE = "problem.py"
_LAYOUTS_TRIED = 3
_NEAR_THE_SAMPLES = (
    "Where no limit was stated, sizes and values stay near those of the samples. "
    "Paste the statement's limits, or edit them, to test larger inputs."
)


@dataclass(frozen=True)
class _Study:
    """All that the user's choices don't change."""

    samples: list[Sample]
    notes: list[str]
    statement_text: str
    block: Block
    texts: list[Text]  # none for LeetCode's arguments
    found: list[Found]
    argument_names: list[str | None]


def infer(
    samples: Sequence[tuple[str, str | None]], statement: str = "", choices: Choices | None = None
) -> "Guess":
    """The simplest format that reads every sample, with the promises that they all keep."""
    choices = dict(choices or {})
    said = read_statement(statement, choices)
    given = [*samples, *said.samples]
    kept, origins, notes = cleaned(given)
    try:
        study = _studied(kept, notes, statement, said)
    except InferenceError as error:
        error.given = None if error.sample is None else origins[error.sample - 1]
        raise
    return _first_that_loads(study, said, choices)


def _studied(
    samples: list[Sample], notes: list[str], statement_text: str, said: Statement
) -> _Study:
    block = read_block(said.format_block, said.further_blocks)
    if leetcode.are_arguments(samples):
        samples = [*map(leetcode.without_labels, samples)]
        layout, names = leetcode.signature_of(samples)
        return _Study(samples, notes, statement_text, block, [], [Found(0, layout)], names)
    for number, (text, _) in enumerate(samples, 1):
        require_plain_text(number, text)
    texts = [Text(text) for text, _ in samples]
    require_even_records(texts)
    has_cases = bool(said.case_count or block.case_count) or outputs.has_labels(samples)
    printed = [output.count("\n") if output else None for _, output in samples]
    search = Search(texts, Evidence(Advice(block.hints), has_cases, printed))
    if not (found := search.run()):
        raise describing.misfit(search.furthest, texts)
    return _Study(samples, notes, statement_text, block, texts, found, [])


def _first_that_loads(study: _Study, said: Statement, choices: Choices) -> "Guess":
    causes = []
    for found in study.found[:_LAYOUTS_TRIED]:
        try:
            return Guess(study, found, said, choices)
        except ProblemFileError as error:
            causes.append(error.cause)
            if any(id != "layout" for id in choices):
                break  # another layout would hide the user's mistake
    raise InferenceError(f"the format that was worked out can't be declared: {causes[0]}")


class Guess:
    """A problem file, and all that was assumed in it. docs/infer.md describes the assumptions."""

    def __init__(self, study: _Study, found: Found, statement: Statement, choices: Choices) -> None:
        self._study = study
        self.samples = study.samples
        self.statement = statement
        self.choices = dict(choices)
        layout, equal, doubts = rivals.settled(self._rivals(found), choices)
        self._cases = self._cases_of_samples(layout)
        self._draft = draft = self._matched_draft(layout, self._cases)
        self._ledger = draft.ledger
        self._ledger.doubts += doubts
        self._learn(equal)
        self._ledger.notes += describing.thin_evidence(draft)
        options = outputs.problem_options(draft, self.samples, [*map(len, self._cases)])
        self.source: str = problem_file(draft, options, self.samples)
        self.problem: Problem = load_problem(self.source, FILE)
        self.assumptions: list[Assumption] = list(self._ledger.assumptions.values())
        self.doubts: list[Doubt] = [*self._ledger.doubts, *self._statements_doubts()]
        is_near = any(
            each.origin == "samples" and " to " in (each.value or "") for each in self.assumptions
        )
        self.notes: list[str] = [*study.notes, *self._ledger.notes, *[_NEAR_THE_SAMPLES] * is_near]

    def _rivals(self, found: Found) -> list[Layout]:
        layouts = rivals.rivals_of(found, self._study.found)
        if len(layouts) == 1 or not self._study.statement_text:
            return layouts
        draft = self._matched_draft(found.layout, self._cases_of_samples(found.layout))
        names = {name: slot.given for name, slot in draft.singles.items() if slot.given}
        return rivals.by_statement(layouts, names, self._study.statement_text)

    def _cases_of_samples(self, layout: Layout) -> list[list[Case]]:
        if self._study.texts:
            cases = [cases_of(layout, text) for text in self._study.texts]
        else:
            cases = [leetcode.cases_of_arguments(layout, text) for text, _ in self.samples]
        if sum(map(len, cases)) > MOST_CASES:
            cause = f"a format is worked out from at most {MOST_CASES:,} cases"
            raise InferenceError(f"the samples are too large: {cause}")
        return cases

    def _matched_draft(self, layout: Layout, cases: list[list[Case]]) -> Draft:
        """A draft whose values know what the statement calls them."""
        study = self._study
        ledger = Ledger([case for own in cases for case in own], self.choices)
        draft = Draft(layout, ledger, self.statement, is_json=not study.texts)
        if draft.is_json:
            naming.match_arguments(draft, study.argument_names)
        elif study.block.hints:
            naming.match_block(draft, study.block.hints)
        else:
            naming.match_prose(draft)
        return draft

    def _learn(self, equal: dict[str, str]) -> None:
        draft, study = self._draft, self._study
        draft.may_promise = not self.statement.limits or speaks_of_promises(study.statement_text)
        if draft.layout.cases == "until":
            draft.options["until"] = " ".join(study.texts[0].lines[-1].tokens)
        later = [own[at].sections[0][:1] for own in self._cases for at in range(1, len(own))]
        is_spaced = bool(later) and all(lines and lines[0].after_blank for lines in later)
        opens_with_blank = all(
            own[0].sections[0][0].after_blank for own in self._cases if own[0].sections[0]
        )
        is_told = draft.layout.sections[-1].height is None  # such a part is followed by one anyway
        draft.ends_with_blank = is_spaced and not (opens_with_blank or is_told or draft.is_json)
        for name in (*equal, *equal.values()):
            draft.singles[name].is_size = True
        word_sizes = link_words(draft)
        outputs.mark_queries(draft, self.samples, self._cases)
        places = Places(draft)
        places.find()
        naming.name_everything(draft)
        for part in draft.parts:
            if part.is_grid:
                learn_grid(draft, part)
        places.declare()
        for part in draft.parts:
            if part.shape in ("list", "row"):
                learn_list(draft, part)
        declare_limits(draft, word_sizes, equal, [*map(len, self._cases)], study.block.case_count)
        learn_conditions(draft)

    def _statements_doubts(self) -> list[Doubt]:
        ledger = Ledger((), self.choices)
        for id, question, options, chosen in self.statement.doubts:
            ledger.ask(id, question, options, [value for _, value in options].index(chosen))
        return ledger.doubts

    @cached_property
    def spans(self) -> list[list[Span]]:
        """The parts of each of `samples`."""
        pairs = zip(self._cases, self.samples, strict=True)
        return [describing.spans_of(self._draft, cases, text) for cases, (text, _) in pairs]

    @cached_property
    def legend(self) -> dict[str, str]:
        """What each name of a span stands for."""
        return describing.legend_of(self._draft)

    def with_choices(self, more: Choices) -> "Guess":
        """The guess after some further choices. It doesn't search again."""
        choices = self.choices | dict(more)
        said = self.statement
        if any(doubt.id in more for doubt in said.doubts):
            said = read_statement(self._study.statement_text, choices)
        return _first_that_loads(self._study, said, choices)

    def relied_on(self, boards: Sequence[Board]) -> list[Assumption]:
        """The guesses that allow this input, although no sample is like it."""
        return list(self._ledger.relied_on(self._cases_of_boards(boards)))

    def ruling_out(self, boards: Sequence[Board]) -> list[Option]:
        """The promises and the tighter limits that every sample keeps, and this input breaks."""
        return list(self._ledger.ruling_out(self._cases_of_boards(boards)))

    def _cases_of_boards(self, boards: Sequence[Board]) -> list[Case]:
        layout, text = self._draft.layout, self.problem.format.write(boards)
        if self._draft.is_json:
            return leetcode.cases_of_arguments(layout, text)
        try:
            signs = {line.separator for own in self._study.texts for line in own.lines} - {" "}
            return cases_of(layout, Text(text, "".join(sorted(signs))))
        except Misfit:  # the user has let a fixed length vary
            return []
