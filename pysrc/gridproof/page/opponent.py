"""The call of the Play panel."""

from typing import TYPE_CHECKING, Any, cast

from gridproof.page.calls import page_call
from gridproof.page.opened import OpenProblem
from gridproof.page.replies import Match, Played, Viewing
from gridproof.page.viewer import Viewer

if TYPE_CHECKING:
    from gridproof.page.shown_case import ShownCase
    from gridproof.rules.referee import Referee


class Opponent:
    """It keeps the shown case's referee, which may have been slow to make."""

    _referee: "Referee"

    def __init__(self, opened: OpenProblem, viewer: Viewer) -> None:
        self._opened = opened
        self._viewer = viewer
        self._case: ShownCase | None = None

    @page_call
    def play(
        self,
        viewing: Viewing,
        side: int,
        moves: list[list[int]],
        memory: object,
        action: list[str | int],
    ) -> Played:
        """A game after an action, as `Match.act` in page/match.py takes it."""
        from gridproof.page import match

        case, rules = self._viewer.select(viewing["case"]), self._opened.problem.declared_rules
        assert rules
        if case is not self._case:
            self._referee, self._case = match.referee_for(rules, case.board), case
        game = match.Match(rules, self._referee, side, moves, cast(Any, memory))
        game.act(action)
        state, layers = game.view()
        reason = f"{state['status']} {state['message'] or state['warning']}".strip()
        picture = case.position(viewing, reason, layers, with_lists=not rules.draws_own_points)
        return {"match": cast(Match, state), "picture": self._viewer.keep(picture)}
