"""What a `Search` finds."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Self

from gridproof.model.board import Board


class _Found(NamedTuple):
    cost: Any
    route: list[Any] | None
    costs: dict[Any, Any]


class SearchResult(_Found):
    """The least cost and its states, or None for both; and the cost of each state settled.

    It unpacks as those three. `board` is the case that was searched. Few answers need `costs`,
    which would be a third of a search's memory, so that dict is filled when it is first read.
    """

    board: Board
    _unread: Iterable[tuple[Any, Any]]

    def __new__(
        cls,
        cost: Any,
        route: list[Any] | None,
        costs: dict[Any, Any] | Iterator[tuple[Any, Any]],
        board: Board | None = None,
    ) -> Self:
        result = super().__new__(cls, cost, route, {} if isinstance(costs, Iterator) else costs)
        if isinstance(costs, Iterator):
            result._unread = costs
        if board is not None:
            result.board = board
        return result

    def _filled(self) -> _Found:
        found = _Found(*super().__iter__())  # type: ignore[arg-type]
        found.costs.update(vars(self).pop("_unread", ()))
        return found

    @property
    def costs(self) -> dict[Any, Any]:
        """The least cost of each state that was settled, cheapest first."""
        return self._filled().costs if "_unread" in vars(self) else super().costs

    def __iter__(self) -> Iterator[Any]:
        return iter(self._filled())

    def __getitem__(self, index: Any) -> Any:
        return self._filled()[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple) and self._filled() == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        self._filled()
        return super().__repr__()

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**(self._asdict() | vars(self) | changes))
