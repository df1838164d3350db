"""One grid of a draft, as the samples have it."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from gridproof.inference.draft import Draft, Part
from gridproof.inference.layout import Case

Rows = Sequence[Sequence[Any]]


class Grid:
    """`cases` are those in which it has any rows, and `totals` counts its cells over them all."""

    def __init__(self, draft: Draft, part: Part) -> None:
        self.draft = draft
        self.part = part
        self.is_chars = part.shape == "chars"
        self.cases = [case for case in draft.cases if part.rows(case)]
        self.totals: Counter[Any] = Counter()
        for case in self.cases:
            self.totals.update(self.counts(case))

    def counts(self, case: Case) -> Counter[Any]:
        """How often each cell occurs in one case."""
        rows = self.part.rows(case)
        counts: Counter[Any] = case.remembered(
            f"counts of {self.part.id}", lambda: Counter(chain.from_iterable(rows))
        )
        return counts

    def promise(
        self, id: str, sentence: str, test: Callable[[Rows], bool], likely: bool, quote: str = ""
    ) -> bool:
        """As `Ledger.promise`, for a test of the rows."""
        part = self.part

        def holds(case: Case) -> bool:
            return not part.rows(case) or test(part.rows(case))

        return self.draft.ledger.promise(f"{id}:{part.id}", sentence, holds, likely, quote)
