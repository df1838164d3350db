"""Which tile plays the wall and which the floor. Names and promises are hints, and no more."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from gridproof.formats.chance import coins, random_indices, share
from gridproof.formats.families.figures import Figure
from gridproof.model.board import Array

# A tile with no name of its own is called by its character in quotes.
_WALL = re.compile(r"\b(wall|obstacle|block|rock|trap|pillar|impassable)|“#”", re.I)
_PERHAPS_WALL = re.compile(r"\b(water|lava|tree|stone|hole|mountain|building)|“[*xX1]”", re.I)
_FLOOR = re.compile(r"\b(floor|empty|free|open|road|path|passable|passage)|“\.”", re.I)
_START = re.compile(r"\b(start|source|entr|you|player|robot|probe)|“[SsA@]”", re.I)
_GOAL = re.compile(r"\b(goal|target|end\b|exit|finish|destination|home)|“[GgTtEBF]”", re.I)
_MANY_TILES = 8
ROUND_TRIP_GAP = 9  # the steps from the start to the goal


class Roles(NamedTuple):
    """Tiles, as a grid stores them. Those of which a case has an exact number are left out."""

    floor: int
    wall: int
    others: list[int]
    is_wall_known: bool


def cast(
    rng: Random,
    names: Mapping[int, str],
    scarce: Sequence[int],
    on_border: Sequence[int],
    in_corner: Sequence[int],
) -> Roles:
    """Roles for the named tiles, of which the first is plain. `scarce` ones are capped."""
    chances = [rng.random() for _ in range(4)]

    def called(pattern: re.Pattern[str]) -> list[int]:
        return [code for code, name in names.items() if pattern.search(name)]

    if len(names) >= _MANY_TILES and not (on_border or called(_WALL)) and chances[0] < 0.6:
        # Many tiles are often a scale, such as digits, whose ends stand for walls and steps.
        lowest, second, *_, highest = sorted(names)
        pairs = [(second, lowest)] * 2 + [(lowest, second), (second, highest), (lowest, highest)]
        return Roles(*pairs[share(chances[1], len(pairs))], list(scarce), is_wall_known=False)
    known = [code for code in on_border if code in list(names)[1:]] or called(_WALL)
    free = [code for code in names if code not in known] or list(names)
    hinted = [code for code in (*called(_FLOOR), *in_corner) if code in free]
    floor = (hinted or free)[0] if chances[0] < 0.8 else free[share(chances[1], len(free))]
    if known and hinted and chances[0] < 0.95:
        floor = hinted[0]
    rest = [code for code in names if code != floor] or [floor]
    likely = [code for code in known or called(_PERHAPS_WALL) if code in rest]
    likely = likely or rest[: 1 if chances[2] < 0.6 else None]
    wall = likely[share(chances[1], len(likely))]
    if chances[3] < (0.08 if known else 0.3 if hinted else 0.45):
        floor, wall = wall, floor
    if floor == wall and scarce:  # mending then leaves as many walls as there may be
        wall = scarce[share(chances[2], len(scarce))]
    others = [code for code in (*names, *scarce) if code not in (floor, wall)]
    return Roles(floor, wall, others, bool(known))


def by_distance(codes: Sequence[int], names: Mapping[int, str]) -> list[int]:
    """Special tiles in the order in which they get the route's ends: a start, a goal, the rest."""
    rest, ends = list(codes), []
    for pattern in (_START, _GOAL):
        if found := [code for code in rest if pattern.search(names.get(code, ""))]:
            rest.remove(found[0])
            ends.append(found[0])
    return ends + rest


def painted(
    rng: Random, figure: Figure, roles: Roles, kind: type[np.integer], is_round_trip: bool
) -> Array:
    """The flattened grid. Other tiles are left out, or are few, or are strewn about.

    For a round trip, each is just before the goal, or at the other end of the route.
    """
    manner, density = rng.random(), rng.choice((0.02, 0.1, 0.3, 1))
    used = [code for code in roles.others if rng.random() < 0.7]
    spots = [rng.choice((0, 1, rng.random(), rng.random())) for _ in used]
    walls = figure.walls.ravel()
    cells: Array = np.array([roles.floor, roles.wall], kind)[walls.view(np.uint8)]
    if is_round_trip:
        for code in roles.others:
            step = rng.randrange(1, ROUND_TRIP_GAP) * rng.choice((1, -1))
            cells[figure.route[(step - 1) % len(figure.route)]] = code
        return cells
    if manner < 0.35 or not used:
        return cells
    if manner < 0.75:
        cells[figure.route[[share(spot, len(figure.route)) for spot in spots]]] = used
        return cells
    strewn = np.flatnonzero(coins(rng, density, len(cells)) & (walls if manner < 0.85 else ~walls))
    cells[strewn] = np.array(used, kind)[random_indices(rng, len(used), len(strewn))]
    return cells
