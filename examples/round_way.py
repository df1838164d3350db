"""Fewest trailing zeros on a route, after Codeforces 2B: an answer of two lines, and a checker."""

from gridproof import DOWN, RIGHT, Board, Cell, IntGrid, Problem


def power(value: int, prime: int) -> int:
    """How often the prime divides the value. Zero counts once: a product of 0 ends in one zero."""
    return 1 if value == 0 else next(k for k in range(32) if value % prime ** (k + 1))


def cheapest(board: Board, prime: int) -> tuple[int, str]:
    """The route with the fewest factors of the prime, and their number."""
    costs = [[power(value, prime) for value in row] for row in board.grid.tolist()]
    best = [(0, "")] + [(10**9, "")] * board.columns  # the last is also the left border
    for r, row in enumerate(costs):
        for c, cost in enumerate(row):
            above, left = best[c], best[c - 1]
            (total, route), move = (above, "D") if above[0] <= left[0] else (left, "R")
            best[c] = (total + cost, route + move if r or c else "")
    return best[-2]


def zeros(board: Board, route: str) -> int:
    """The trailing zeros of the product along a route."""
    cells = [Cell(1, 1)]
    for move in route:
        cells.append(cells[-1].step(DOWN if move == "D" else RIGHT))
    values = [int(board[cell]) for cell in cells]
    return 1 if 0 in values else min(sum(power(v, prime) for v in values) for prime in (2, 5))


def solve(board: Board) -> list[int | str]:
    routes = [cheapest(board, prime)[1] for prime in (2, 5)]
    n = board.rows - 1
    for r in [r for r, row in enumerate(board.grid.tolist()) if 0 in row][:1]:
        routes.append("D" * r + "R" * n + "D" * (n - r))  # any route through a 0 gives one zero
    route = min(routes, key=lambda route: zeros(board, route))
    return [zeros(board, route), route]


def accept(board: Board, expected: str, got: str) -> bool:
    count, route = got.split()
    arrives = sorted(route) == sorted("DR" * (board.rows - 1))
    return arrives and count == expected.split()[0] == str(zeros(board, route))


problem = Problem(
    title="The least round way",
    summary="Walk right and down from the top left to the bottom right, and multiply the numbers "
    "met. Print the fewest zeros that the product can end in, then any such route as D and R.",
    url="https://codeforces.com/problemset/problem/2/B",
    input=IntGrid((0, 10**9), rows=(2, 1000), columns=(2, 1000), header="size"),
    solve=solve,
    accept=accept,
    samples=["3\n4 10 5\n3 25 2\n7 6 9\n", "2\n10 0\n10 10\n"],
    time_limit=2,
    memory_limit=64,
)
