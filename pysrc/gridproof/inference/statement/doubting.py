"""The questions that one reading raises, and the answers that it was given."""

from collections.abc import Mapping, Sequence

from .facts import Doubt


class Doubts:
    """Reading goes on with the given answer, or else with the first option."""

    def __init__(self, answers: Mapping[str, object]) -> None:
        self._answers = answers
        self.asked: dict[str, Doubt] = {}

    def ask(self, id: str, question: str, options: Sequence[tuple[str, str]]) -> str:
        """The value to go on with. Each option is a label and a value."""
        values = [value for _, value in options]
        chosen = next((value for value in values if value == self._answers.get(id)), values[0])
        self.asked.setdefault(id, Doubt(id, question, tuple(options), chosen))
        return chosen
