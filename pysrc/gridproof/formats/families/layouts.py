"""Points in a pattern, on a board of any size. Rows and columns are counted from 0."""

from collections.abc import Callable
from math import isqrt
from random import Random
from typing import NamedTuple

import numpy as np

from gridproof.formats.chance import random_array, random_indices, share, shuffled
from gridproof.formats.families.figures import Draw
from gridproof.formats.families.sequences import at_limits, near_a_limit, notable
from gridproof.model.board import Array, as_pairs

_LONGEST_WALK = 12  # each move looks at every point


class Layout(NamedTuple):
    """`points` may be too few, and may repeat. `route` goes from a start to a goal, beside them."""

    points: Array
    route: Array


# From the rows, the columns, and the number of points, which is at least 1.
Lay = Callable[[Random, int, int, int], Layout]


def _pairs(rows: Array, columns: Array) -> Array:
    return np.stack((rows, columns), axis=1).astype(np.int64, copy=False)


def _corners(rows: int, columns: int) -> Array:
    return as_pairs([(0, 0), (rows - 1, columns - 1)])


def _evenly(count: int, side: int) -> Array:
    """So many lines from the first to the last."""
    steps, gaps = np.arange(count, dtype=np.int64), max(1, count - 1)
    whole, rest = divmod(side - 1, gaps)
    return steps * whole + steps * rest // gaps


def patch(draw: Draw, rng: Random, rows: int, columns: int, count: int) -> Layout:
    """A figure's walls, in a corner or stretched over the board."""
    is_stretched, seed = rng.random() < 0.2, rng.getrandbits(32)
    height = min(rows, max(isqrt(2 * count) + 1, -(-2 * count // columns)))
    width = min(columns, max(2, -(-2 * count // height)))
    figure = draw(Random(seed), height, width)
    down, across = (
        _evenly(own, side if is_stretched else own)
        for own, side in ((height, rows), (width, columns))
    )
    walls = np.flatnonzero(figure.walls)[:count]
    points, route = (_pairs(down[at // width], across[at % width]) for at in (walls, figure.route))
    return Layout(points if len(points) else route[len(route) // 2 :][:1], route)


def diagonal(rng: Random, rows: int, columns: int, count: int) -> Layout:
    """A line between opposite corners, or at 45 degrees from one. It may be thick or rough."""
    reaches, roughness, offset = rng.random(), rng.choice((0, 0, 1, 2)), rng.choice((0, 0, 1))
    longest = max(rows, columns)
    if reaches < 0.6:
        line = _pairs(_evenly(count, rows), _evenly(count, columns))
    elif reaches < 0.8:  # a wall with no gap, which cuts off a corner
        steps = np.arange(min(count, longest), dtype=np.int64)
        line = _pairs(steps, steps[::-1])
    else:
        steps = _evenly(count, min(count, longest))
        line = _pairs(steps + offset, steps + offset)
    line += random_array(rng, -roughness, roughness, line.size).reshape(line.shape)
    return Layout(line.clip(0, (rows - 1, columns - 1)), _corners(rows, columns))


def chain(rng: Random, rows: int, columns: int, count: int) -> Layout:
    """A rook's walk, as stairs, a spiral or at random. A point ends each move, or stops it."""
    shape, stops_short, spacing = rng.random(), rng.random() < 0.75, rng.choice((1, 2, 3, 0, 0))
    is_rough = rng.random() < 0.5
    lines = []
    for side, wanted in ((rows, count // 2 + 1), (columns, (count + 1) // 2 + 1)):
        margin = int(stops_short and side > 3)  # the point that stops a move is on the board too
        room, gap = side - 2 * margin, max(spacing, 1 if shape < 0.5 else 3)
        fitting = min(wanted, (room + gap - 1) // gap)
        used = _evenly(fitting, (fitting - 1) * gap + 1 if spacing else room)
        if is_rough and not spacing and room // fitting > 4:
            used[:-1] += random_array(rng, 0, room // fitting - 4, fitting - 1)
        if shape > 0.75:
            used = shuffled(rng, used)
        elif shape >= 0.5:
            used = _pairs(used, used[::-1]).ravel()[:fitting]
        lines.append(used + margin)
    return _walk(lines[0], lines[1], count, stops_short, (rows - 1, columns - 1))


def zigzag(rng: Random, rows: int, columns: int, count: int) -> Layout:
    """A rook's walk that keeps to two rows, so it comes back to a crowded line again and again."""
    stops_short, is_narrow, gap = rng.random() < 0.75, rng.random() < 0.5, rng.choice((2, 2, 3))
    margin = int(stops_short and rows > 3)
    across = np.arange(0, min(max(1, columns - 1), gap * (count // 2 + 2)), gap, dtype=np.int64)
    two_rows = np.array([margin, min(margin + 1, rows - 1) if is_narrow else rows - 1 - margin])
    down = np.resize(two_rows.astype(np.int64), len(across))
    return _walk(down, across, count, stops_short, (rows - 1, columns - 1))


def _walk(
    down: Array, across: Array, count: int, stops_short: bool, last: tuple[int, int]
) -> Layout:
    """To the next of these columns, and then to the next of these rows, in turn."""
    steps = np.arange(min(count + 1, 2 * len(down), 2 * len(across) - 1))
    route = _pairs(down[steps // 2], across[(steps + 1) // 2])
    points = route[1:] + stops_short * np.sign(np.diff(route, axis=0))
    return Layout(points.clip(0, last) if len(points) else route, route)


def rook_walk(rng: Random, points: Array, rows: int, columns: int) -> Array:
    """Cells at which a rook stops short of the points, so that a goal among them is in reach.

    Rows and columns are counted from 1 here. It begins in line with a point.
    """
    axis, here = rng.randint(0, 1), points[rng.randrange(len(points))].tolist()
    here[axis] = notable(rng, 1, (rows, columns)[axis])
    walk = [tuple(here)]
    for _ in range(rng.choice((2, 4, _LONGEST_WALK))):
        gaps = points[points[:, 1 - axis] == here[1 - axis], axis] - here[axis]
        sides = ((sign, gaps[gaps * sign > 0] * sign) for sign in (1, -1))
        moves = [sign * (int(ahead.min()) - 1) for sign, ahead in sides if len(ahead)]
        if moves := [move for move in moves if move]:
            here[axis] += rng.choice(moves)
            walk.append(tuple(here))
        axis = 1 - axis
    return as_pairs(dict.fromkeys(walk))


def full_rows(rng: Random, rows: int, columns: int, count: int) -> Layout:
    """One row or a few that are as full as can be, at the border or beside it or anywhere."""
    lines = [notable(rng, 0, rows - 1) for _ in range(rng.choice((1, 1, 1, 2, 3)))]
    spread, skipped = rng.random(), rng.choice((0, 1, 1, 2)) * (columns > 2)
    room = columns - skipped
    length = min(room, -(-count // len(lines)))
    if spread < 0.75:
        along = np.arange(length, dtype=np.int64) + (0 if spread < 0.35 else room - length)
    else:
        along = _evenly(length, room)
    points = _pairs(np.array(lines, np.int64).repeat(length), np.tile(along, len(lines)))
    return Layout(points, as_pairs([(lines[0], columns - 1), (rows - 1 - lines[0], 0)]))


def steps(rng: Random, rows: int, columns: int, count: int) -> Layout:
    """Neighbouring rows that each hold a piece of one long line, beginning in the first row."""
    pieces, first = min(rows, rng.choice((2, 2, 2, 2, 3, 8))), rng.choice((0, 0, 0, 0, 1))
    along = np.arange(length := min(count, columns), dtype=np.int64)
    down = np.minimum(along * pieces // length + first, rows - 1)
    return Layout(_pairs(down, along), _corners(rows, columns))


def cluster(rng: Random, rows: int, columns: int, count: int) -> Layout:
    """A corner that is partly or wholly full, however vast the board is."""
    room = count * rng.choice((1, 2, 2, 4))
    height = min(rows, max(isqrt(room - 1) + 1, -(-room // columns)))
    width = min(columns, -(-room // height))
    cells = shuffled(rng, np.arange(height * width, dtype=np.int64))
    pairs = _pairs(cells // width, cells % width)
    return Layout(
        pairs[:count], pairs[count:] if len(pairs) > count + 1 else _corners(rows, columns)
    )


def at_the_limits(rng: Random, rows: int, columns: int, count: int) -> Layout:
    """Rows and columns at the border, and round the powers of two and ten."""
    manners = [rng.choice((at_limits, at_limits, near_a_limit)) for _ in range(2)]
    sides = zip(manners, (rows, columns), strict=True)
    cells = _pairs(*(manner(rng, 1, side, count + 2) - 1 for manner, side in sides))
    return Layout(cells[2:], cells[:2])


def lookalikes(rng: Random, rows: int, columns: int, count: int) -> Layout:
    """Pairs of cells that a careless key confuses. They are often few, so that each matters."""
    most, kinds = rng.choice((1, 1, 2, 4, 200)), [_swapped, _same_low_bits, _same_sum]
    kinds += [_same_digits] * 5 * (min(rows, columns) > 10)
    twins = rng.choices(kinds, k=min(most, (count + 1) // 2) + 1)
    pairs = [cell for twin in twins for cell in twin(rng, rows, columns)]
    cells = (as_pairs(pairs) - 1).clip(0, (rows - 1, columns - 1))
    ends = cells[[-1, int(random_indices(rng, len(cells) - 1, 1)[0])]]
    return Layout(cells[:-2][:count], ends)


_Twins = tuple[tuple[int, int], tuple[int, int]]  # counted from 1, as they are written


def _up_to(rng: Random, most: int) -> int:
    """A number from 1, often the first or the last."""
    return share(rng.uniform(-0.3, 1.3), max(1, most)) + 1


def _same_digits(rng: Random, rows: int, columns: int) -> _Twins:
    """Such as (1, 12) and (11, 2)."""
    scale = 10 ** _up_to(rng, len(str(columns)) - 1)
    digit = _up_to(rng, min(9, rows - 10, (columns - scale // 10) // scale))
    row = _up_to(rng, (rows - digit) // 10)
    column = (
        scale // 10 - 1 + _up_to(rng, min(scale - 1, columns - digit * scale) - scale // 10 + 1)
    )
    return (10 * row + digit, column), (row, digit * scale + column)


def _swapped(rng: Random, rows: int, columns: int) -> _Twins:
    one, other = _up_to(rng, min(rows, columns)), _up_to(rng, min(rows, columns))
    return (one, other), (other, one)


def _same_low_bits(rng: Random, rows: int, columns: int) -> _Twins:
    """They differ by a power of two in one coordinate."""
    gap = 2 ** (_up_to(rng, (columns - 1).bit_length()) - 1)
    row, column = _up_to(rng, rows), _up_to(rng, columns - gap)
    return (row, column), (row, column + gap)


def _same_sum(rng: Random, rows: int, columns: int) -> _Twins:
    """`row * factor + column` is the same for both, if the factor is too small."""
    factors = [rows, columns - 1, *(b**e for b in (2, 10) for e in range(1, columns.bit_length()))]
    factor = rng.choice([factor for factor in factors if factor < columns])
    row, column = _up_to(rng, rows - 1), _up_to(rng, columns - factor)
    return (row + 1, column), (row, column + factor)
