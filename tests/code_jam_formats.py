"""The input formats of 18 problems of Code Jam and Kick Start, with their largest limits."""

from string import ascii_uppercase

from gridproof import (
    Chars,
    Choice,
    Format,
    Int,
    Line,
    Lines,
    Numbers,
    OneOf,
    Place,
    Real,
    Rectangle,
    Word,
)

RC = {"rows": "r", "columns": "c"}


def sides(most):
    return Line(r=Int(1, most), c=Int(1, most))


def faces_inward(board):
    last = board.rows
    return not any(
        (heading, at.column) in (("W", 1), ("E", last))
        or (heading, at.row) in (("S", 1), ("N", last))
        for at, heading in board["people"]
    )


FORMATS = {
    "alphabet_cake": Format(
        sides(25),
        Chars(
            "cake",
            "?" + ascii_uppercase,
            **RC,
            at_least={ascii_uppercase: 1},
            at_most=dict.fromkeys(ascii_uppercase, 1),
        ),
        cases=(1, 100),
    ),
    "bacteria": Format(
        Line(count=Int(1, 1000)),
        Lines("colonies", "count", Rectangle()),
        plane=(1, 10**6),
        column_first=True,
        cases=(1, 100),
    ),
    "bacterial_tactics": Format(sides(15), Chars("dish", ".#", **RC), cases=(1, 100)),
    "crossing_the_road": Format(
        sides(20),
        Numbers("lights", Line(s=Int(1, 10**7), w=Int(1, 10**7), t=Int(0, 10**8)), **RC),
        cases=(1, 100),
    ),
    "dragon_maze": Format(
        sides(100),
        Line(entrance=Place(), exit=Place()),
        Numbers("power", Int(1, 10_000, also=[-1]), **RC),
        origin=0,
        cases=(1, 30),
    ),
    "dynamic_grid": Format(
        sides(100),
        Chars("grid", "01", **RC),
        Line(n=Int(1, 1000)),
        Lines(
            "operations", "n", Choice({"Q": Line(), "M": Line(at=Place(), z=Int(0, 1))}), prints="Q"
        ),
        origin=0,
        cases=(1, 10),
    ),
    "endless_knight": Format(
        Line(h=Int(1, 10**8), w=Int(1, 10**8), count=Int(0, 10)),
        Lines("rocks", "count", Place(never=[(1, 1), (-1, -1)]), distinct=True),
        sides=("h", "w"),
        cases=(1, 100),
    ),
    "inversions_organize": Format(
        Line(n=Int(1, 100)), Chars("screens", "OI", rows="2n", columns="2n"), cases=(1, 100)
    ),
    "manhattan_crepe_cart": Format(
        Line(p=Int(1, 500), q=Int(10, 10**5)),
        Lines("people", "p", Line(at=Place(), heading=OneOf(*"NSEW")), noun="person"),
        sides=("q + 1", "q + 1"),
        origin=0,
        column_first=True,
        cases=(1, 100),
        valid=faces_inward,
    ),
    "minesweeper": Format(
        Line(n=Int(1, 300)), Chars("field", ".*", rows="n", columns="n"), cases=(1, 100)
    ),
    "monster_path": Format(
        Line(r=Int(1, 20), c=Int(1, 20), start=Place(), steps=Int(0, 9)),
        Line(p=Real(0.0001, 1, places=4), q=Real(0, "p - 0.0001", places=4)),
        Chars("field", ".A", **RC, spaced=True),
        origin=0,
        cases=(1, 100),
    ),
    "parcels": Format(sides(250), Chars("offices", "01", **RC, at_least={"1": 1}), cases=(1, 100)),
    "portal": Format(
        sides(15), Chars("map", ".#OX", **RC, exactly={"O": 1, "X": 1}), cases=(1, 200)
    ),
    "rain": Format(sides(50), Numbers("heights", Int(1, 1000), **RC), cases=(1, 100)),
    "super_2048": Format(
        Line(n=Int(1, 20), direction=OneOf("left", "right", "up", "down")),
        Numbers("tiles", OneOf(0, *(2**k for k in range(1, 11))), rows="n", columns="n"),
        cases=(1, 100),
    ),
    "tide_goes_in_tide_goes_out": Format(
        Line(water=Int(1, 10_000), r=Int(1, 100), c=Int(1, 100)),
        Numbers("ceiling", Int(1, 10_000), **RC),
        Numbers("floor", Int(1, "ceiling")),
        cases=(1, 50),
    ),
    "watersheds": Format(sides(100), Numbers("altitudes", Int(0, 9999), **RC), cases=(1, 100)),
    "wiggle_walk": Format(
        Line(n=Int(1, 50_000), r=Int(1, 50_000), c=Int(1, 50_000), start=Place()),
        Line(moves=Word("NSEW", "n")),
        sides=("r", "c"),
        cases=(1, 100),
    ),
}
