"""Which line of a case's output answers which of its queries."""

import re

import numpy as np

from gridproof.formats.views import Queries
from gridproof.page.replies import ShownQuery
from gridproof.scene import Layer
from gridproof.support.words import clipped

_LONGEST_TEXT = 200
_ITEM = re.compile(r"[^\s,\[\]]+")


class QueryLines:
    """The answer has a line for each query that prints, or one line with an item for each.

    Any other answer is left unlinked, since a guess could point at the wrong line.
    """

    def __init__(self, queries: Queries, answer: str | None, template: str) -> None:
        self._queries = queries
        self._printing = np.flatnonzero(queries.prints)
        first = template.partition("{answer}")[0].count("\n")
        lines = (answer or "").split("\n")
        self._lines = [at for at, line in enumerate(lines, first) if line.strip()]
        self._answers = [line for line in lines if line.strip()]
        if len(self._lines) == 1 != len(self._printing):
            self._answers = _ITEM.findall(self._answers[0])
        if len(self._answers) != len(self._printing):
            self._lines, self._answers = [], []

    def at_line(self, line: int) -> int | None:
        """The query that has this line to itself."""
        if len(self._lines) != len(self._printing) or line not in self._lines:
            return None
        return int(self._printing[self._lines.index(line)])

    def chosen(self, wanted: int, with_answer: bool) -> tuple[ShownQuery, list[Layer]]:
        """The query nearest to the wanted one, and its picture."""
        queries, count = self._queries, len(self._queries.prints)
        index = max(0, min(wanted, count - 1))
        answer, line = "", None
        if count and with_answer and self._answers and queries.prints[index]:
            turn = int(np.searchsorted(self._printing, index))
            answer, line = self._answers[turn], self._lines[min(turn, len(self._lines) - 1)]
        shown: ShownQuery = {
            "noun": queries.noun,
            "count": count,
            "index": index,
            "text": clipped(queries.text(index), _LONGEST_TEXT) if count else "",
            "answer": clipped(answer.strip(), _LONGEST_TEXT),
            "line": line,
            "cell": None,
        }
        return shown, queries.layers(index) if count else []
