"""Duels as they are declared, each beside a plain game that follows its statement literally."""

from functools import cache
from itertools import permutations

from gridproof import DOWN, RIGHT, SIDES, Cell, Move
from gridproof.rules.games.duel import Duel

LINES = [[(r, c) for c in (1, 2, 3)] for r in (1, 2, 3)]
LINES += [[(r, c) for r in (1, 2, 3)] for c in (1, 2, 3)]
LINES += [[(1, 1), (2, 2), (3, 3)], [(1, 3), (2, 2), (3, 1)]]


def free_cells(board):
    return frozenset(board.find_all("."))


def dominoes(board, free, player):
    pairs = ({cell, cell.step((DOWN, RIGHT)[player])} for cell in sorted(free))
    return [free - pair for pair in pairs if pair <= free]


def marks(board, taken, player):
    for cell in sorted(free_cells(board) - taken[0] - taken[1]):
        yield tuple(own | {cell} if who == player else own for who, own in enumerate(taken))


def steps(board, cell, player):
    for near in board.neighbours(cell, [RIGHT, DOWN]):
        yield Move(near, score=1 if board[near] == "+" else -1)


def walks(board, position, player):
    """Each player has a pawn, and takes the coins of a cell. A cell of 3 gives another move."""
    *pawns, left = position
    for near in board.neighbours(pawns[player], SIDES):
        if near in left:
            moved = [near if who == player else at for who, at in enumerate(pawns)]
            yield Move((*moved, left - {near}), score=board[near], again=board[near] == 3)


def two_corners(board):
    corners = Cell(1, 1), Cell(board.rows, board.columns)
    return (*corners, frozenset(board) - set(corners))


DOMINEERING = Duel(start=free_cells, moves=dominoes, if_stuck="lose", players=("Tall", "Wide"))
TIC_TAC_TOE = Duel(
    start=lambda board: (frozenset(board.find_all("X")), frozenset(board.find_all("O"))),
    moves=marks,
    has_won=lambda board, taken, player: any(taken[player].issuperset(line) for line in LINES),
    if_stuck="end",
    players=("X", "O"),
)
PLUS_MINUS = Duel(start=lambda _: (1, 1), moves=steps, if_stuck="end", players=("Ann", "Bob"))
PAWNS = Duel(start=two_corners, moves=walks, if_stuck="pass", players=("Ann", "Bob"))


def literal_domineering(rows, stuck_wins=False):
    """Whether the vertical player, who starts, wins."""
    grid = [[*row, "#"] for row in rows] + [["#"] * (len(rows[0]) + 1)]

    def wins(down, right):
        results = []
        for r, c in ((r, c) for r in range(len(rows)) for c in range(len(rows[0]))):
            if grid[r][c] == grid[r + down][c + right] == ".":
                grid[r][c] = grid[r + down][c + right] = "#"
                results.append(not wins(right, down))
                grid[r][c] = grid[r + down][c + right] = "."
        return any(results) if results else stuck_wins

    return wins(1, 0)


def lines_of(text):
    rows, columns = (text[0:3], text[3:6], text[6:9]), (text[0::3], text[1::3], text[2::3])
    return {*rows, *columns, text[0::4], text[2:7:2]}


@cache
def literal_tic_tac_toe(text, mark="X"):
    """1 if X wins, -1 if O wins, and 0 for a draw."""
    lines = lines_of(text)
    if "XXX" in lines or "OOO" in lines:
        return 1 if "XXX" in lines else -1
    after = [text[:at] + mark + text[at + 1 :] for at in range(9) if text[at] == "."]
    results = [literal_tic_tac_toe(one, "XO"[mark == "X"]) for one in after]
    return (max if mark == "X" else min)(results, default=0)


def literal_plus_minus(rows):
    """The first player's lead, by choosing backwards among all whole routes."""
    letters = "D" * (len(rows) - 1) + "R" * (len(rows[0]) - 1)

    def lead(route):
        signs = (rows[route[:n].count("D")][route[:n].count("R")] for n in range(1, len(route) + 1))
        return sum((1 if sign == "+" else -1) * (-1) ** n for n, sign in enumerate(signs))

    leads = {route: lead(route) for route in set(permutations(letters))}
    for n in reversed(range(len(letters))):
        choose = min if n % 2 else max
        leads = {a[:n]: choose(v for b, v in leads.items() if b[:n] == a[:n]) for a in leads}
    return leads[()]


def literal_pawns(rows):
    """The first player's lead."""
    coins = {(r, c): coin for r, row in enumerate(rows) for c, coin in enumerate(row)}
    pawns = [min(coins), max(coins)]

    def lead(player, left, passes):
        (r, c), results = pawns[player], []
        for near in {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & left:
            pawns[player] = near
            rest = lead(player if coins[near] == 3 else 1 - player, left - {near}, 0)
            results.append(rest + coins[near] * (-1) ** player)
            pawns[player] = r, c
        if results:
            return (max, min)[player](results)
        return 0 if passes else lead(1 - player, left, 1)

    return lead(0, set(coins) - set(pawns), 0)
