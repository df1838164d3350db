"""Square maps that are hard for a search in different ways. True is floor, and (1, 1) is floor."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from gridproof import Array, Size, random_array
from gridproof.problems.mvp.generators import maze


def scattered(side: int, walls: int) -> Array:
    """An open map with this percentage of walls."""
    floor = random_array(Random(1), 0, 99, side * side).reshape(side, side) >= walls
    floor[:3, :3] = True
    return floor


def snake(side: int, width: int = 1) -> Array:
    """One corridor that goes from side to side."""
    floor = np.ones((side, side), np.bool_)
    floor[width :: 2 * width + 2, :-width] = False
    floor[2 * width + 1 :: 2 * width + 2, width:] = False
    return floor


def spiral(side: int) -> Array:
    """One corridor that winds to the middle."""
    inward = np.minimum(np.arange(side), np.arange(side)[::-1])
    floor: Array = np.minimum.outer(inward, inward) % 2 == 0
    rings = np.arange((side - 1) // 2)
    floor[rings + 1, rings] ^= True
    return floor


def deep_maze(side: int) -> Array:
    """A depth-first maze, which has long corridors."""
    return ~maze(Random(1), Size(side, side)).mask("W")


def bushy_maze(side: int) -> Array:
    """A maze with many forks, in which each room opens either up or to the left."""
    floor = np.zeros((side, side), np.bool_)
    floor[::2, ::2] = floor[0] = floor[:, 0] = True
    goes_up = scattered(side, 50)[2::2, 2::2]
    floor[1:-1:2, 2::2], floor[2::2, 1:-1:2] = goes_up, ~goes_up
    return floor


MAPS: dict[str, Callable[[int], Array]] = {
    "empty": partial(scattered, walls=0),
    "open": partial(scattered, walls=20),
    "snake across": snake,
    "snake down": lambda side: snake(side).T.copy(),
    "snake, 2 wide": partial(snake, width=2),
    "snake, 10 wide": partial(snake, width=10),
    "snake, 30 wide": partial(snake, width=30),
    "spiral": spiral,
    "deep maze": deep_maze,
    "bushy maze": bushy_maze,
}
