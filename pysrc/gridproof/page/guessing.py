"""The calls of the Guess view: working out a problem file from samples, and showing the guess."""

from typing import TYPE_CHECKING

from gridproof.formats.reader import read_boards
from gridproof.page.calls import page_call
from gridproof.page.guess_replies import (
    Choices,
    Example,
    Guessed,
    NotGuessed,
    Offer,
    PastedSample,
)
from gridproof.support.errors import GridproofError

if TYPE_CHECKING:
    from gridproof.inference import Guess


class Guesser:
    """`guess` is the last one that succeeded."""

    def __init__(self) -> None:
        self.guess: Guess | None = None
        self._pasted: object = None

    @page_call
    def infer(
        self, samples: list[PastedSample], statement: str, choices: Choices
    ) -> Guessed | NotGuessed:
        """Work out a problem file. If only the choices have changed, the search is not repeated."""
        from gridproof.inference import infer
        from gridproof.page import shown_guess

        if misplaced := shown_guess.misplaced_statement(samples):
            return misplaced
        pairs = [(sample["input"], sample["output"] or None) for sample in samples]
        try:
            if self.guess and self._adds_to(self.guess.choices, choices, (pairs, statement)):
                self.guess = self.guess.with_choices(choices)
            else:
                self.guess, self._pasted = infer(pairs, statement, choices), (pairs, statement)
        except GridproofError as error:
            return shown_guess.failure(error, len(samples))
        return shown_guess.shown(self.guess)

    @page_call
    def examples(self, seed: int) -> list[Example]:
        """A few small inputs that the guess allows."""
        from gridproof.page import shown_guess

        return shown_guess.examples(self._current.problem, seed)

    @page_call
    def ruling_out(self, input: str) -> list[Offer]:
        """Promises and limits that every sample keeps, and that this input breaks."""
        from gridproof.page.shown_guess import offer

        boards = read_boards(self._current.problem.format, input)
        return [offer(each) for each in self._current.ruling_out(boards)]

    @property
    def _current(self) -> "Guess":
        if self.guess is None:
            raise GridproofError("Paste a sample first.")
        return self.guess

    def _adds_to(self, earlier: Choices, choices: Choices, pasted: object) -> bool:
        return pasted == self._pasted and earlier.keys() <= choices.keys()
