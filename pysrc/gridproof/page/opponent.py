"""The call of the Play panel."""

from typing import TypedDict

from gridproof.page.calls import page_call
from gridproof.page.match import Match, MatchView, Memory, referee_for
from gridproof.page.opened import OpenProblem
from gridproof.page.replies import Picture, Viewing
from gridproof.page.shown_case import ShownCase
from gridproof.page.viewer import Viewer
from gridproof.rules.games.referee import Referee


class Played(TypedDict):
    """A game after an action."""

    match: MatchView
    picture: Picture


class Opponent:
    """It keeps the shown case's referee, which may have been slow to make."""

    _referee: Referee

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
        memory: Memory,
        action: list[str | int],
    ) -> Played:
        """A game after an action, as `Match.act` takes it."""
        case, rules = self._viewer.select(viewing["case"]), self._opened.problem.declared_rules
        assert rules
        if case is not self._case:
            self._referee, self._case = referee_for(rules, case.board), case
        game = Match(rules, self._referee, side, moves, memory)
        game.act(action)
        state, layers = game.view()
        reason = f"{state['status']} {state['message'] or state['warning']}".strip()
        picture = case.position(viewing, reason, layers, with_lists=not rules.draws_own_points)
        return {"match": state, "picture": self._viewer.keep(picture)}
