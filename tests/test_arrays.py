"""The array methods against plain code that visits one cell at a time."""

from collections import deque
from itertools import product
from random import Random

import numpy as np
import pytest

from gridproof import (
    DIAGONALS,
    DOWN,
    RIGHT,
    SIDES,
    Board,
    Cell,
    Format,
    Int,
    Line,
    Lines,
    Numbers,
    Rectangle,
    RectangleSums,
    distances,
    label_regions,
)
from gridproof.arrays import chains, flood
from gridproof.formats.reader import read_boards
from gridproof.support.errors import TooLargeError
from tools.bench.maps import MAPS

KNIGHT = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
WARP = list(product(range(-2, 3), repeat=2))
STEPS = [SIDES, SIDES + DIAGONALS, DIAGONALS, KNIGHT, WARP, [DOWN, RIGHT], [(0, -3), (-1, 1)], []]
ROOMS = Board.from_rows(["..#.", "#.#.", "##.#"])


def plain_distances(board, sources, directions, can_step):
    found, queue = dict.fromkeys(sources, 0), deque(sources)
    while queue:
        here = queue.popleft()
        for there in board.neighbours(here, directions):
            if there not in found and can_step(here, there):
                found[there] = found[here] + 1
                queue.append(there)
    return found


def as_rows(board, found):
    columns = range(1, board.columns + 1)
    return [[found.get((r, c), -1) for c in columns] for r in range(1, board.rows + 1)]


def random_board(rng, most):
    rows, columns, walls = rng.randint(1, most), rng.randint(1, most), rng.choice((0, 1, 2, 5))
    values = [0] * walls + [1, 2, 3]
    return Board.from_rows([rng.choices(values, k=columns) for _ in range(rows)])


def check_distances(rng, board, sources, directions, climbs=False):
    def can_step(here, there):
        return board[there] != 0 and not (climbs and board[there] > board[here] + 1)

    options = {"avoid": 0, "directions": directions}
    if climbs:
        options["can_step"] = lambda here, there: board.grid[there] <= board.grid[here] + 1
    right = plain_distances(board, sources, directions, can_step)
    found = distances(board, sources, **options)
    assert found.grid.tolist() == as_rows(board, right)

    cell = Cell(rng.randint(1, board.rows), rng.randint(1, board.columns))
    assert found[cell] == right.get(cell, -1)
    near = {at: far for at, far in right.items() if far <= right.get(cell, far)}
    assert distances(board, sources, until=cell, **options).grid.tolist() == as_rows(board, near)
    route = found.route_to(cell)
    if cell not in right:
        assert route is None
        return
    assert (route[0] in sources, route[-1], len(route)) == (True, cell, right[cell] + 1)
    for here, there in zip(route, route[1:], strict=False):  # noqa: RUF007
        assert there in board.neighbours(here, directions) and can_step(here, there)


@pytest.mark.parametrize("wide", [1, 6, flood.WIDE])
def test_distances_on_random_boards(wide, monkeypatch):
    """Small limits make small boards switch between the Python loop and NumPy."""
    monkeypatch.setattr(flood, "WIDE", wide)
    monkeypatch.setattr(flood, "_CELLS_AT_ONCE", 5 * wide)
    rng = Random(wide)
    for _ in range(150):
        board = random_board(rng, 12)
        sources = list(set(rng.choices(list(board), k=rng.choice((0, 1, 1, 3, 60)))))
        check_distances(rng, board, sources, rng.choice(STEPS), rng.random() < 0.4)


@pytest.mark.parametrize("directions", [SIDES, SIDES + DIAGONALS, [DOWN, RIGHT, (0, -1)]])
def test_distances_through_halls_and_narrow_doors(directions, monkeypatch):
    """The search goes back and forth between its two ways of taking a level."""
    monkeypatch.setattr(flood, "WIDE", 6)
    monkeypatch.setattr(flood, "_CELLS_AT_ONCE", 8)
    grid = np.ones((12, 70), np.int64)
    for column in (0, 24, 48):
        grid[2:, column : column + 12] = 0
    check_distances(Random(1), Board(12, 70, grid=grid), [Cell(1, 1)], directions)


def test_distances_along_chains(monkeypatch):
    monkeypatch.setattr(flood, "_CELLS_AT_ONCE", 1)
    monkeypatch.setattr(chains.Corridors, "are_long", lambda _: uses.append(1) or True)
    rng, uses = Random(1), []
    for _ in range(120):
        side = rng.choice((5, 9, 21))
        grid = MAPS[rng.choice(list(MAPS))](side).astype(np.int64)
        for _ in range(rng.randint(0, side)):  # loops, and parts that are cut off
            grid[rng.randrange(side), rng.randrange(side)] ^= 1
        board = Board(side, side, grid=grid)
        sources = rng.sample(list(board), rng.randint(1, 3))
        check_distances(rng, board, sources, rng.choice(STEPS[:4]))
    assert len(uses) > 120


def test_every_way_to_choose_cells():
    rows = ROOMS.to_rows()
    right = [[0, 1, -1, -1], [-1, 2, -1, -1], [-1, -1, -1, -1]]
    corner = np.arange(12).reshape(3, 4) == 0
    for sources in (Cell(1, 1), (1, 1), [(1, 1)], {Cell(1, 1)}, np.array([[1, 1]]), corner):
        for avoid in ("#", ["#"], ROOMS.mask("#"), iter(ROOMS.find_all("#"))):
            assert distances(ROOMS, sources, avoid=avoid).grid.tolist() == right
    for board in (rows, ROOMS.grid):
        assert np.asarray(distances(board, (1, 1), avoid="#")).tolist() == right
    assert distances(ROOMS.mask("."), (1, 1)).grid.tolist() == right
    points = Board.from_points(3, 4, ROOMS.find_all("#"))
    assert distances(points, (1, 1), avoid=1).grid.tolist() == right
    for values in (7, [7], range(5, 50), np.array([7, 8])):
        assert distances([[7, 0, 1]], values).grid.tolist() == [[0, 1, 2]]
    assert len(label_regions(np.array([[1, 0, 1]], np.uint8), 1)) == 2


def plain_regions(board, inside, directions, joined):
    both_ways = [*directions, *((-down, -right) for down, right in directions)]

    def can_step(here, there):
        return inside(there) and any(
            b in board.neighbours(a, directions) and joined(a, b)
            for a, b in ((here, there), (there, here))
        )

    regions, seen = [], set()
    for cell in board:
        if inside(cell) and cell not in seen:
            regions.append(sorted(plain_distances(board, [cell], both_ways, can_step)))
            seen.update(regions[-1])
    return regions


def check_regions(board, directions, same_value=False, rises=False):
    def joined(here, there):
        is_equal = board[here] == board[there]
        return (is_equal or not same_value) and (board[there] == board[here] + 1 or not rises)

    right = plain_regions(board, lambda cell: board[cell] != 0, directions, joined)
    can_step = (lambda here, there: board.grid[there] == board.grid[here] + 1) if rises else None
    regions = label_regions(
        board, avoid=0, same_value=same_value, directions=directions, can_step=can_step
    )
    assert [region.cells for region in regions] == right
    labels = {cell: index for index, cells in enumerate(right) for cell in cells}
    assert regions.grid.tolist() == as_rows(board, labels)
    for index, (region, cells) in enumerate(zip(regions, right, strict=True)):
        beside = [cell.step(side) for cell in cells for side in SIDES]
        rows, columns = zip(*cells, strict=True)
        assert (region.size, region.first, region.value) == (len(cells), cells[0], board[cells[0]])
        assert region.perimeter == sum(labels.get(cell) != index for cell in beside)
        assert region.touches_border == any(cell not in board for cell in beside)
        assert region.total == sum(board[cell] for cell in cells)
        assert region.corners == ((min(rows), min(columns)), (max(rows), max(columns)))
        assert (len(region), list(region)) == (len(cells), cells)
        assert regions.at(cells[-1]) == region == regions[index]
        assert (beside[0] in region) == (beside[0] in cells)
    odd = [[label > 0 and label % 2 == 1 for label in row] for row in as_rows(board, labels)]
    assert regions.mask(regions[1::2]).tolist() == odd


def test_regions_on_random_boards():
    rng = Random(1)
    for _ in range(200):
        check_regions(
            random_board(rng, 9), rng.choice(STEPS), rng.random() < 0.4, rng.random() < 0.3
        )


@pytest.mark.parametrize("kind", MAPS)
def test_regions_that_wind(kind):
    grid = MAPS[kind](31).astype(np.int64)
    for turned in (grid, 1 - grid[::-1]):
        check_regions(Board(31, 31, grid=turned), SIDES)


@pytest.mark.parametrize("largest", [1, 10**9, 2**62])
def test_rectangle_sums(largest):
    rng = Random(largest)
    for rows, columns in ((1, 1), (1, 6), (6, 1), (5, 7), (3, 120)):
        grid = [[rng.randint(-largest // 2, largest) for _ in range(columns)] for _ in range(rows)]
        sums = RectangleSums(Board.from_rows(grid))

        def plain(top, left, bottom, right, grid=grid):
            return sum(sum(row[left - 1 : right]) for row in grid[top - 1 : bottom])

        queries = []
        for _ in range(30):
            top, left = rng.randint(1, rows), rng.randint(1, columns)
            queries.append((top, left, rng.randint(top, rows), rng.randint(left, columns)))
        right = [plain(*query) for query in queries]
        assert [sums.inside(query[:2], query[2:]) for query in queries] == right
        assert sums.each(queries) == sums.each((q[:2], q[2:]) for q in queries) == right
        assert sums.of_size(1, 2).tolist() == [
            [plain(r, c, r, c + 1) for c in range(1, columns)] for r in range(1, rows + 1)
        ]
        assert (sums.each([]), sums.of_size(rows + 1, 1).size) == ([], 0)


def test_sums_of_an_inputs_queries():
    format = Format(
        Line(n=Int(1, 9), q=Int(1, 9)),
        Numbers("grid", Int(0, 9), rows="n", columns="n"),
        Lines("queries", "q", Rectangle()),
    )
    [board] = read_boards(format, "2 2\n1 2\n3 2\n1 1 2 2\n1 2 2 2\n")
    assert RectangleSums(board).each(board["queries"]) == [8, 4]
    assert RectangleSums(board, of=2).each(board["queries"].array()) == [2, 2]
    assert RectangleSums(ROOMS, "#").inside((2, 1), (3, 3)) == 4
    assert RectangleSums([[0.5, 0.25]]).inside((1, 1), (1, 2)) == 0.75


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: distances(ROOMS, (0, 1)), r"\(0, 1\) is off the 3×4 board"),
        (lambda: distances(ROOMS, ".")[3, 5], r"\(3, 5\) is off the 3×4 board"),
        (lambda: distances(ROOMS, ".")[ROOMS.mask(".")], "is not a cell. For the whole array"),
        (lambda: distances(ROOMS, 1), "`sources` has 1, but this grid holds characters"),
        (lambda: distances([[1]], 1, avoid="0"), "`avoid` has '0', but this grid holds numbers"),
        (lambda: distances(ROOMS, None), "`sources` must be characters, numbers, cells or"),
        (lambda: distances(ROOMS, ROOMS.mask(".").T), "`sources` is 4×3, but the board is 3×4"),
        (lambda: distances(ROOMS, ".", directions=DOWN), "`directions` must be a list of"),
        (lambda: distances(ROOMS, ".", can_step=lambda a, b: ROOMS[a] < ROOMS[b]), "many steps"),
        (lambda: distances(ROOMS, ".", can_step=lambda a, b: True), "many steps"),
        (lambda: distances(ROOMS, ".", can_step=lambda a, b: not ROOMS.grid[a]), "many steps"),
        (lambda: distances(Board.from_points(10**6, 10**6, []), 1), "too large for an array"),
        (lambda: distances([1, 2], 1), "give a board, or an array with rows and columns"),
        (lambda: label_regions(ROOMS), "say which cells make regions"),
        (lambda: label_regions(ROOMS, ".")[1, 1], r"write regions.at\(cell\)"),
        (lambda: label_regions(ROOMS, ".")[3], "no region with index 3: the board has 3"),
        (lambda: label_regions(ROOMS, ".")[0].total, "characters has no `total`"),
        (lambda: RectangleSums(ROOMS), "say which characters to count"),
        (lambda: RectangleSums(ROOMS, "#").each([(1, 1, 1, 1), (1, 1, 4, 1)]), r"\(4, 1\) is off"),
        (lambda: RectangleSums(ROOMS, "#").each([(1, 2, 1, 1)]), "from top left to bottom right"),
        (lambda: RectangleSums(ROOMS, "#").each([(1, 1), (2, 2)]), "For one rectangle"),
        (lambda: RectangleSums(ROOMS, "#").of_size(0, 1), "can't be 0×1"),
    ],
)
def test_mistakes_are_named(mistake, words):
    with pytest.raises((TypeError, ValueError, IndexError, TooLargeError), match=words):
        mistake()
