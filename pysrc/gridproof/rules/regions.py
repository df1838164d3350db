"""Rules for a flood fill: the board's connected regions, and an answer that is made from them."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass

import numpy as np

from gridproof.arrays.choosing import Chosen, chosen_cells, listed_directions, with_grid
from gridproof.arrays.regions import NO_CELLS_CHOSEN, Region, RegionMap, label_regions
from gridproof.model.board import DIAGONALS, SIDES, Board, Cell, Direction
from gridproof.rules.protocol import Rules
from gridproof.scene import Groups, Labels, Scene
from gridproof.support.mistakes import made_by, require_function, require_result
from gridproof.support.words import counted, joined

_Cells = Chosen | Callable[[Board], Chosen] | None
_MOST_SIZES_LISTED = 6


@dataclass(frozen=True, eq=False)
class Regions(Rules):
    """Rules for connected regions. Without `answer`, the answer is how many there are."""

    of: _Cells = None
    _: KW_ONLY
    avoid: _Cells = None
    same_value: bool = False
    directions: Iterable[Direction] = SIDES
    answer: Callable[[RegionMap], object] | None = None

    def __post_init__(self) -> None:
        if self.of is None and self.avoid is None and not self.same_value:
            raise TypeError(NO_CELLS_CHOSEN)
        for name in ("of", "avoid"):
            if callable(cells := getattr(self, name)):
                require_function(name, cells, "board")
            elif hasattr(cells, "__next__"):  # it would be used up by the first board
                object.__setattr__(self, name, list(cells))
        object.__setattr__(self, "directions", listed_directions(self.directions))
        require_function("answer", self.answer, "regions", optional=True)

    def run(self, board: Board) -> RegionMap:
        """The regions, as `label_regions` gives them."""
        return label_regions(
            board,
            self._cells("of", board),
            avoid=self._cells("avoid", board),
            same_value=self.same_value,
            directions=self.directions,
        )

    def _cells(self, name: str, board: Board) -> Chosen | None:
        given = getattr(self, name)
        if not callable(given):
            return given  # type: ignore[no-any-return]
        cells = require_result(name, given(board), given)
        if isinstance(cells, bool):
            cause = (
                f"`{name}` gave {cells}. It gets the board, and must answer for all cells at once, "
                "as `board.grid > 0` does"
            )
            raise made_by(given, TypeError(cause))
        try:
            return chosen_cells(with_grid(board), name, cells)
        except (TypeError, ValueError, IndexError) as error:
            raise made_by(given, error) from None

    def answer_of(self, result: RegionMap) -> object:
        return len(result) if self.answer is None else self.answer(result)

    @property
    def author(self) -> object:
        return self.answer

    def scene_of(self, board: Board, result: RegionMap) -> Scene:
        def caption(step: int) -> str:
            region = result[step]
            start = f"Region {step + 1:,} of {len(result):,} starts at {region.first}"
            return f"{start}. It has {_measures(region)}."

        def size_label(cell: Cell) -> str:
            region = result.at(cell)
            return str(region.size) if region and region.first == cell else ""

        def describe(cell: Cell) -> str:
            if not (region := result.at(cell)):
                return "in no region"
            border = "touches" if region.touches_border else "does not touch"
            facts = f"with {_measures(region)}; it {border} the border"
            return f"in region {region.index + 1:,}, {facts}"

        if not result:
            return Scene("There are no regions: the board has no cell that belongs in one.")
        layers = [
            Groups("Regions", result.grid, caption=caption),
            Labels("Sizes", size_label, color="ink"),
        ]
        return Scene(f"{_summary(result)} {self._how_cells_join()}", layers, describe)

    def _how_cells_join(self) -> str:
        ways = {way for down, right in self.directions for way in ((down, right), (-down, -right))}
        if ways == {*SIDES}:
            link = "share a side"
        elif ways == {*SIDES, *DIAGONALS}:
            link = "share a side or a corner"
        else:
            link = "are one allowed step apart"
        return f"Cells join if they {'are equal and ' * self.same_value}{link}."


def _measures(region: Region) -> str:
    return f"{counted(region.size, 'cell')} and a perimeter of {region.perimeter:,}"


def _summary(regions: RegionMap) -> str:
    largest = regions[int(regions.sizes.argmax())]
    if len(regions) == 1:
        return f"There is 1 region. It starts at {largest.first}, and has {_measures(largest)}."
    count = f"There are {len(regions):,} regions."
    if len(regions) <= _MOST_SIZES_LISTED:
        count += f" Their sizes are {joined(f'{size:,}' for size in regions.sizes.tolist())}."
    is_tied = np.count_nonzero(regions.sizes == largest.size) > 1
    which = "One of the largest" if is_tied else "The largest"
    return f"{count} {which} starts at {largest.first}, and has {_measures(largest)}."
