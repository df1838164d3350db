"""Every family, by the name that `generate` takes."""

from functools import partial
from typing import NamedTuple

from gridproof.formats.families import figures, layouts, mazes
from gridproof.formats.families.figures import Draw
from gridproof.formats.families.layouts import Lay
from gridproof.formats.families.material import Material
from gridproof.formats.families.sequences import IN_ORDER, LIMITS, REPEATS, Manner, of_small_primes


class Turn(NamedTuple):
    """How a figure is flipped after it is drawn."""

    down: bool = False
    across: bool = False


# Most problems run from the top left to the bottom right, or back.
UNTURNED = (Turn(),)
FROM_A_MAIN_CORNER = (*[Turn(), Turn(True, True)] * 4, Turn(True, False), Turn(False, True))
ANY_TURN = (*UNTURNED * 4, *[Turn(True, True)] * 2, Turn(True, False), Turn(False, True))


class Family(NamedTuple):
    """A format has it if it offers any material that it `suits`."""

    suits: Material
    draw: Draw = figures.clearing
    lay: Lay | None = None
    manners: tuple[Manner, ...] = IN_ORDER  # for the numbers of lists
    is_figure: bool = True  # if not, a grid is filled as a list is
    follows_route: bool = True  # whether a word does
    walks: float = 0.6  # how often a rook's walk among the points takes the place of the route
    is_as_written: bool = False  # whether its points are the numbers as the input writes them
    turns: tuple[Turn, ...] = ANY_TURN

    @property
    def layout(self) -> Lay:
        """How it lays out points."""
        return self.lay or partial(layouts.patch, self.draw)


_GRID, _POINTS = Material.GRID, Material.POINTS
FAMILIES = {
    "snake": Family(_GRID | _POINTS | Material.MOVES, figures.snake),
    "spiral": Family(_GRID | Material.MOVES, figures.spiral),
    "diagonal": Family(_GRID | _POINTS, figures.diagonal, layouts.diagonal),
    "maze": Family(_GRID, mazes.maze),
    "comb": Family(_GRID, figures.comb),
    "tree": Family(_GRID, mazes.tree),
    "stripes": Family(_GRID, figures.stripes),
    "checkerboard": Family(_GRID | _POINTS, figures.checkerboard),
    "rings": Family(_GRID, figures.rings),
    "rooms": Family(_GRID, figures.rooms),
    "blocks": Family(_GRID, figures.blocks),
    "slopes": Family(_GRID, figures.slopes),
    "clearing": Family(_GRID),
    "chain": Family(_POINTS, lay=layouts.chain, walks=0),
    "zigzag": Family(_POINTS, lay=layouts.zigzag, walks=0),
    "full-lines": Family(_POINTS, lay=layouts.full_rows),
    "steps": Family(_POINTS, lay=layouts.steps, turns=FROM_A_MAIN_CORNER),
    "cluster": Family(_POINTS, lay=layouts.cluster),
    "lookalikes": Family(_POINTS, lay=layouts.lookalikes, is_as_written=True, turns=UNTURNED),
    "limits": Family(
        Material.NUMBERS | _POINTS,
        lay=layouts.at_the_limits,
        manners=LIMITS,
        is_figure=False,
        turns=UNTURNED,
    ),
    "factors": Family(Material.NUMBERS, manners=(of_small_primes,), is_figure=False),
    "repeats": Family(
        Material.SEQUENCE, lay=layouts.at_the_limits, manners=REPEATS, follows_route=False
    ),
}
