"""Formats made up at random, each with plain checks of what it promises.

The checks look only at the values that rules see, and share no code with the package.
"""

from itertools import count, pairwise

from gridproof import (
    EOF,
    Arguments,
    Blank,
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
    Row,
    Word,
)

MIRRORS = {
    "diagonal": lambda rows: [list(row) for row in zip(*rows, strict=True)],
    "left-right": lambda rows: [row[::-1] for row in rows],
    "top-bottom": lambda rows: rows[::-1],
    "half-turn": lambda rows: [row[::-1] for row in rows[::-1]],
}


def layers_of(value):
    boards = value if isinstance(value, list) else [value]
    return [[list(row) for row in board.to_rows()] for board in boards]


def cells_of(value):
    return [cell for layer in layers_of(value) for row in layer for cell in row]


class Designer:
    """`format` is the result. Each of `checks` is a name, and a function of a board."""

    def __init__(self, rng):
        self.rng, self.sections, self.checks, self.options = rng, [], [], {}
        self.is_json = rng.random() < 0.2
        self.names = (f"v{number}" for number in count())
        self.has_open_cells = False
        self.sizes = []
        self.board()
        for _ in range(rng.randint(0 if self.has_grid else 1, 2)):
            rng.choice([self.single_values, self.records, self.records, self.row])()
        self.format = self.finished()

    def maybe(self, chance=0.5):
        return self.rng.random() < chance

    def check(self, name, holds):
        self.checks.append((name, holds))

    def size(self, low, high):
        name = next(self.names)
        self.sections.append(Line(**{name: Int(low, high)}))
        self.check("a size's limits", lambda board: low <= board[name] <= high)
        self.sizes.append(name)
        return name

    def length(self, low, high):
        """A declared length, and a function that checks a real one."""
        style = self.rng.choice(["stated", "stated", "formula", "constant", "left out", "product"])
        if style == "constant":
            return low + 2, lambda board, found: found == low + 2
        if style == "left out":
            return (max(1, low), high), lambda board, found: max(1, low) <= found <= high
        if style == "product":
            one, other = self.size(2, 3), self.size(1, 3)
            return f"{one}*{other} + 1", lambda b, found: found == b[one] * b[other] + 1
        name = self.size(max(low, style == "formula"), high)
        factor, offset = (
            self.rng.choice([(2, 0), (1, 1), (2, -1)]) if style == "formula" else (1, 0)
        )
        return f"{factor}*{name} + {offset}", lambda b, found: found == factor * b[name] + offset

    def add(self, section, may_be_left_out=False):
        self.sections += [section, Blank()] if may_be_left_out else [section]

    def board(self):
        self.has_grid = self.maybe(0.7)
        self.options["column_first"] = self.maybe(0.3)
        if self.has_grid:
            self.rng.choice([self.characters, self.numbers])()
        elif self.maybe():
            low = self.rng.choice([-(10**9), -5, 0, 1])
            self.options["plane"], self.coordinates = (low, 50), range(low, 51)
        else:
            self.options["sides"] = (self.size(2, 10**9), f"{self.size(1, 9)} + 1")
        if "plane" not in self.options:
            self.options["origin"] = self.rng.choice([0, 1, 1, -3])

    def grid_sides(self, name):
        (rows, rows_fit), is_square = self.length(3, 9), self.maybe(0.4)
        columns, columns_fit = ("rows", None) if is_square else self.length(3, 9)
        options = {"rows": rows, "columns": columns}
        self.check("rows", lambda board: rows_fit(board, board.rows))
        self.check(
            "columns", lambda b: b.columns == b.rows if is_square else columns_fit(b, b.columns)
        )
        if self.maybe(0.2):
            layers = options["layers"] = self.size(1, 4)
            options["blank_lines"] = self.maybe()
            self.check("layers", lambda board: len(board[name]) == board[layers])
        if self.maybe(0.3):
            mirror = options["symmetric"] = self.rng.choice([*MIRRORS][not is_square :])
            self.check(
                mirror, lambda b: all(MIRRORS[mirror](rows) == rows for rows in layers_of(b[name]))
            )
        return options

    def characters(self):
        options = self.grid_sides("grid")
        is_mirrored, has_layers = "symmetric" in options, "layers" in options

        def found(board, cells):
            return sum(cell in cells for cell in cells_of(board["grid"]))

        if self.maybe(0.3):
            options["border"] = "#"
            self.check(
                "border",
                lambda board: all(
                    {*rows[0], *rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)}
                    == {"#"}
                    for rows in layers_of(board["grid"])
                ),
            )
        elif self.maybe(0.3):
            options["fixed"] = {(1, 1): ".", (-1, -1): ".x"}
            self.check(
                "corners",
                lambda b: all(r[0][0] == "." and r[-1][-1] in ".x" for r in layers_of(b["grid"])),
            )
        if self.maybe():
            wanted = 2 if is_mirrored else 1
            options["exactly"] = {"ST": wanted}
            self.check("exactly", lambda board: found(board, "ST") == wanted)
        if self.maybe(0.3):
            options["at_most"] = {"x": 3}
            self.check("at most", lambda board: found(board, "x") <= 3)
        if self.maybe(0.3):
            options["at_least"] = {".": 1}
            self.check("at least", lambda board: found(board, ".") >= 1)
        self.has_open_cells = not has_layers
        spaced = self.rng.choice([None, True, False])
        self.add(
            Chars("grid", ".#xST", spaced=spaced, **options), isinstance(options["rows"], tuple)
        )

    def numbers(self):
        options = self.grid_sides("grid")
        styles = ["plain", "under another", "decimals", "few"]
        if "symmetric" not in options:
            styles += ["several", "distinct", "permutation", "ordered"]
        style, each = self.rng.choice(styles), Int(-5, 10**12)

        def values(board):
            return cells_of(board["grid"])

        if style == "several":
            each = Line(low=Int(0, 9), high=Int("low", 20))
            self.check(style, lambda b: all(0 <= low <= high <= 20 for low, high in values(b)))
        elif style == "decimals":
            each = Real(-1.5, 2, places=2)
            self.check(style, lambda b: all(-1.5 <= value <= 2 for value in values(b)))
        elif style == "few":
            each, options["exactly"] = OneOf(0, 2, 4, 8), {8: 2}
            self.check(style, lambda b: set(values(b)) <= {0, 2, 4, 8} and values(b).count(8) == 2)
        elif style == "distinct":
            each, options["distinct"] = Int(1, 2000), True
            self.check(style, lambda b: len(set(values(b))) == len(values(b)))
        elif style == "permutation":
            each, options["permutation"] = Int(0, 10**4), True
            self.check(style, lambda b: sorted(values(b)) == list(range(len(values(b)))))
        elif style == "ordered":
            options["ordered"] = True
            self.check(
                style,
                lambda board: all(
                    list(line) == sorted(line)
                    for rows in layers_of(board["grid"])
                    for line in (*rows, *zip(*rows, strict=True))
                ),
            )
        separator = self.rng.choice("  ,")
        self.add(
            Numbers("grid", each, separator=separator, **options),
            isinstance(options["rows"], tuple),
        )
        if style == "under another" and "layers" not in options:
            self.add(Numbers("under", Int(-9, "grid")))
            self.check(
                style,
                lambda b: all(
                    -9 <= u <= v for u, v in zip(cells_of(b["under"]), values(b), strict=True)
                ),
            )

    def on_board(self, board, cell):
        if "plane" in self.options:
            written = (cell.row - board.zero.row, cell.column - board.zero.column)
            return cell in board and all(number in self.coordinates for number in written)
        return cell in board

    def field(self, alone=False):
        """A field, and a function that checks one of its values on a board."""
        kind = self.rng.choice(
            ["int", "int", "real", "word", "one of", "place", "place", "rectangle"]
        )
        if kind == "int":
            if self.maybe(0.3) and "plane" not in self.options:
                return Int(1, "rows + 2"), lambda board, value: 1 <= value <= board.rows + 2
            low, high = self.rng.choice([(0, 5), (-(10**18), 10**18), (7, 10**30), (-9, -2)])
            return Int(low, high, also=[-77]), lambda _, v: low <= v <= high or v == -77
        if kind == "real":
            return Real(0.5, 100, places=3), lambda _, value: 0.5 <= value <= 100
        if kind == "word":
            length, fits = self.length(1, 12) if alone else ((2, 5), lambda _, n: 2 <= n <= 5)
            return Word("UDLR", length), lambda b, v: fits(b, len(v)) and set(v) <= set("UDLR")
        if kind == "one of":
            return OneOf("left", "right", "up"), lambda _, value: value in ("left", "right", "up")
        if kind == "rectangle":
            gap = self.maybe()
            return (
                Rectangle(strict=gap, by_side=self.maybe()),
                lambda board, value: (
                    all(self.on_board(board, corner) for corner in value)
                    and all(first + gap <= second for first, second in zip(*value, strict=True))
                ),
            )
        if self.has_open_cells and self.maybe():
            return Place(on=".#"), lambda board, cell: board[cell] in ".#"
        if "plane" not in self.options and self.maybe():
            return Place(
                never=[(-1, -1)]
            ), lambda board, cell: cell in board and cell != (board.rows, board.columns)
        return Place(), self.on_board

    def fields(self, alone=False):
        made = {next(self.names): self.field(alone) for _ in range(self.rng.randint(1, 2))}
        line = Line(**{name: field for name, (field, _) in made.items()})
        return line, {name: holds for name, (_, holds) in made.items()}

    def single_values(self):
        line, tests = self.fields(alone=True)
        self.add(line)
        self.check("single values", lambda b: all(holds(b, b[n]) for n, holds in tests.items()))

    def records(self):
        name, options = f"{next(self.names)}_list", {"separator": self.rng.choice("  ,")}
        count, fits = self.length(0, 30)
        self.check("a list's count", lambda board: fits(board, len(board[name])))
        each, tests = self.fields()
        if self.maybe(0.3):
            each, options["prints"] = Choice({"?": Line(), "set": each}), ["?"]
        elif self.maybe(0.4):
            options["distinct"] = True
            self.check("distinct", lambda board: len(set(board[name])) == len(board[name]))
        if "prints" not in options and self.maybe(0.3):
            options["ordered"] = True
            self.check("ordered", lambda b: all(x <= y for x, y in pairwise(b[name])))
        if isinstance(count, tuple) and self.maybe():
            options["until"] = "0 0"
        self.check(
            "records",
            lambda board: all(
                holds(board, getattr(record, field))
                for record in board[name]
                if record != ("?",)
                for field, holds in tests.items()
            ),
        )
        self.add(Lines(name, count, each, **options), isinstance(count, tuple))

    def row(self):
        name, (count, fits) = f"{next(self.names)}_row", self.length(1, 12)
        self.check("a row's count", lambda board: fits(board, len(board[name])))
        self.check("permutation", lambda b: sorted(b[name]) == list(range(1, len(b[name]) + 1)))
        self.add(Row(name, count, Int(1, 100), permutation=True))

    def finished(self):
        options = self.options
        if self.maybe(0.3) and "plane" not in options:
            options["at_most"] = {"rows*columns": 40}
            self.check("a cap", lambda board: board.rows * board.columns <= 40)
        if self.is_json:
            return Arguments(*self.sections, cases=(1, 3), **options)
        if self.maybe(0.8):
            options |= {"cases": (1, 5), "until": self.rng.choice([None, None, "0 0", "END", EOF])}
            if self.sizes and self.maybe():
                options["total"] = {self.sizes[-1]: 40}
        return Format(*self.sections, **options)
