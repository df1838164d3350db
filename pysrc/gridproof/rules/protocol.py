"""What every kind of rules provides. No code outside a kind asks which kind it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gridproof.model.board import Board
from gridproof.rules.games.commentator import Commentator
from gridproof.rules.games.referee import Referee
from gridproof.scene import Cells, Scene
from gridproof.support.errors import GridproofError


class Rules(ABC):
    """Running rules on a case gives a result, and the result an answer, a witness and a scene.

    Of these methods, only `run` is public.
    """

    can_show = True  # whether there is a witness or a scene, for which it is worth running them

    @abstractmethod
    def run(self, board: Board) -> Any:
        """The result for one case."""

    @abstractmethod
    def answer_of(self, result: Any) -> object:
        """What to print."""

    @property
    @abstractmethod
    def author(self) -> object:
        """The user's function that gives the answer, to blame for a bad one. It may be None."""

    def witness_of(self, result: Any) -> Cells | None:
        """The cells that prove the answer, if any do."""
        return None

    def scene_of(self, board: Board, result: Any) -> Scene:
        """The reason and the picture."""
        return Scene()

    @property
    def opponents(self) -> tuple[str, ...]:
        """The names of the two players, if these are the rules of a game."""
        return ()

    @property
    def draws_own_points(self) -> bool:
        """Whether play shows a position in place of the board's points."""
        return False

    def referee_for(self, board: Board) -> Referee:
        """What play needs."""
        raise GridproofError("This problem is not a game, so there is no opponent.")

    def commentator_for(self, referee: Referee) -> Commentator:
        """What play says about the game that this referee runs."""
        return Commentator(referee)


@dataclass(frozen=True, eq=False)
class FunctionRules(Rules):
    """Rules that are a plain function from a board to its answer."""

    function: Callable[[Board], object]
    can_show = False

    def run(self, board: Board) -> object:
        return self.function(board)

    def answer_of(self, result: Any) -> object:
        return result

    @property
    def author(self) -> object:
        return self.function


def as_rules(declared: Rules | Callable[[Board], object]) -> Rules:
    """A problem's `rules`, whichever way they are written."""
    return declared if isinstance(declared, Rules) else FunctionRules(declared)
