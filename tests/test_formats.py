"""Particular formats: what rules see of them, and where their errors point."""

from random import Random

import pytest

from gridproof import (
    EOF,
    Arguments,
    Blank,
    Board,
    Cell,
    Chars,
    Choice,
    Format,
    Int,
    IntGrid,
    Line,
    Lines,
    Numbers,
    OneOf,
    Place,
    Problem,
    Real,
    Rectangle,
    Row,
    Word,
)
from gridproof.checking.generating import generate
from gridproof.formats.case import Edit
from gridproof.formats.editing import edited_text
from gridproof.formats.picture import Picture
from gridproof.formats.reader import Reader, read_boards
from gridproof.support.errors import GridproofError, InputError
from tests.support import solved

N = Line(n=Int(1, 9))
SQUARE = {"rows": "n", "columns": "n"}
ANY_SIDES = {"rows": (1, 9), "columns": (1, 9)}
FOREST = Format(
    Line(n=Int(1, 9), q=Int(1, 9)),
    Chars("forest", ".*", **SQUARE),
    Lines("queries", "q", Rectangle(), prints=True),
)
OPERATIONS = Format(
    Line(n=Int(1, 9), q=Int(1, 9)),
    Lines("steps", "q", Choice({1: Line(at=Place(), add=Int(-5, 5)), 2: Line(area=Rectangle())})),
    sides=("n", "n"),
    origin=0,
)
DUNGEON = Format(
    Line(l=Int(1, 3), r=Int(1, 3), c=Int(1, 3)),
    Chars("levels", ".#SE", layers="l", rows="r", columns="c", exactly={"S": 1}, blank_lines=True),
    Blank(),
    cases=(1, 9),
    until="0 0 0",
)
CAVE = Format(
    N, Numbers("ceiling", Int(1, 99), **SQUARE), Numbers("floor", Int(1, "ceiling")), cases=(1, 9)
)
LIGHTS = Format(N, Numbers("lights", Line(a=Int(0, 9), b=Int("a", 9)), rows=1, columns="n"))
STARS = Format(N, Lines("stars", "n", Line(at=Place(), mass=Real(0, 1))), plane=(-1000, 1000))
WAREHOUSE = Format(
    Chars("map", ".#@", **ANY_SIDES, border="#"), Blank(), Line(moves=Word("<>^v", (1, 99)))
)
HEIGHTS = Format(Numbers("heights", Int(0, 9), **ANY_SIDES, separator=","), cases=(1, 9), until=EOF)
SUDOKU = Format(Line(n=Int(1, 4)), Numbers("cells", Int(1, "n^2"), rows="n*n", columns="n*n"))
ORDER = Format(N, Row("p", "n", Int(1, "n"), permutation=True))
TILES = Format(N, Row("tiles", "n", Int(0, 9), same_line=True), cases=(1, 9))
STAMP = Format(N, Chars("paper", ".#", **SQUARE), Chars("stamp", ".#", rows=1), Line(at=Place()))
TURNS = Format(Lines("turns", (1, 9), Line(side=OneOf("left", "up"), by=Int(1, 999))))
LEETCODE = Arguments(Numbers("grid", Int(0, 1), **ANY_SIDES), Line(k=Int(1, "rows*columns")))
ISLANDS = Arguments(Chars("grid", "01", **ANY_SIDES), Lines("cuts", (0, 9), Place(), distinct=True))


def one(format, text):
    [board] = read_boards(format, text)
    return board


def test_rules_see_queries_as_cells_and_as_an_array():
    board = one(FOREST, "2 2\n.*\n**\n1 1 2 2\n1 2 1 2\n")
    assert list(board["queries"]) == [(Cell(1, 1), Cell(2, 2)), (Cell(1, 2), Cell(1, 2))]
    assert board["queries"].array().tolist() == [[1, 1, 2, 2], [1, 2, 1, 2]]
    assert (board["n"], board[1, 2], board["forest"][2, 1]) == (2, "*", "*")
    with pytest.raises(KeyError, match="It has: n, q, forest, queries"):
        board["querys"]


def test_each_kind_of_operation_has_its_own_fields():
    add, ask = one(OPERATIONS, "3 2\n1 0 2 -4\n2 0 0 2 1\n")["steps"]
    assert (add.kind, add.at, add.add) == (1, (1, 3), -4)
    assert (ask.kind, ask.area) == (2, ((1, 1), (3, 2)))


def test_layers_and_cells_of_several_numbers():
    board = one(DUNGEON, "2 1 2\nS.\n\n#E\n\n0 0 0\n")
    assert [level.to_rows() for level in board["levels"]] == [["S."], ["#E"]]
    assert one(LIGHTS, "2\n1 2 3 4\n")[1, 2] == [3, 4]


def test_a_plane_holds_its_places_and_zero_with_a_cell_to_spare():
    board = one(STARS, "2\n-3 4 0.50\n-2 1000 1\n")
    written = [(at.row - board.zero.row, at.column - board.zero.column) for at, _ in board["stars"]]
    assert (written, board.rows, board.columns) == ([(-3, 4), (-2, 1000)], 6, 1002)
    assert STARS.write([board]) == "2\n-3 4 0.50\n-2 1000 1\n"


@pytest.mark.parametrize(
    ("format", "text", "written", "warnings"),
    [
        (WAREHOUSE, "Input:\n###\n#@#\n###\n\n\n<<v\nOutput:\n3", "###\n#@#\n###\n\n<<v\n", 2),
        (HEIGHTS, "1,2\n3, 4\n\n5\n", "1,2\n3,4\n\n5\n", 0),
        (DUNGEON, "1 1 1 S", "1 1 1\nS\n\n0 0 0\n", 1),
        (TURNS, "up 100\nleft 2", "up 100\nleft 2\n", 0),
        (TILES, "2\n2 7 8\n1\n9", "2\n2 7 8\n1 9\n", 0),
        (SUDOKU, "1 1", "1\n1\n", 0),
        (LEETCODE, "grid = [[1,0],[0,1]], k = 2", "[[1,0],[0,1]]\n2\n", 0),
        (LEETCODE, "grid =\n[[1, 0],\xa0[0,1]]\nk =\n2", "[[1,0],[0,1]]\n2\n", 0),
        (LEETCODE, "[[1]]\n1\n[[0]]\n1", "[[1]]\n1\n[[0]]\n1\n", 1),
        (
            LEETCODE,
            "Example 1:\n\nInput: grid = [\n  [1,0]\n], k = 1\nOutput: 6\nExplanation: none",
            "[[1,0]]\n1\n",
            2,
        ),
        (ISLANDS, 'grid = ["10"], cuts = []', '[["1","0"]]\n[]\n', 0),
    ],
)
def test_pasted_text_is_written_back_as_the_judge_would(format, text, written, warnings):
    reader = Reader(format, [text])
    assert format.write(list(reader.boards())) == written
    assert len(reader.notes) == warnings


@pytest.mark.parametrize(
    ("format", "text", "spot", "cause"),
    [
        (FOREST, "2 2\n..\n..\n1 1 2 2\n2 1 1 1\n", (5, 5), "first row must be at most its second"),
        (FOREST, "2 2\n..\n..\n1 1 2 3\n1 x\n", (4, 7), "columns run from 1 to 2"),
        (FOREST, "2 2\n..\n..\n1 1 2 2\n", (4, 8), "query 2 of 2 in the case is missing"),
        (OPERATIONS, "3 2\n2 0 0 1 1\n1 0 0 6\n", (3, 7), "add must be from -5 to 5, not 6"),
        (OPERATIONS, "3 2\n2 0 0 1 1\n3 0 0 1\n", (3, 1), "expected 1 or 2 for step 2"),
        (DUNGEON, "2 1 2\nS.\n\n.S\n", (4, 2), "exactly 1 'S', and this one has 2"),
        (DUNGEON, "2 1 2\nS.\n\n.\n", (4, 2), "row 1 of layer 2 of case 1 is too short"),
        (CAVE, "1\n2\n5 5\n5 3\n1 1\n1 4\n", (6, 3), "from 1 to 3 (ceiling), not 4"),
        (CAVE, "1\n2\n5 500\n5\n", (3, 3), "from 1 to 99, not 500"),
        (LIGHTS, "2\n1 2 4 3\n", (2, 7), "b must be from 4 (a) to 9, not 3"),
        (STARS, "1\n0 -1001 1\n", (2, 3), "columns run from -1,000 to 1,000"),
        (STARS, "1\n0 0 0,5\n", (2, 5), "expected a number such as 0.25"),
        (STARS, "1\n0 0 nan\n", (2, 5), "expected a number such as 0.25"),
        (WAREHOUSE, "###\n#@.\n###\n\n<", (2, 3), "each cell of the border must be '#'"),
        (WAREHOUSE, "###\n#@\n###\n\n<", (2, 3), "row 2 of the case is too short"),
        (WAREHOUSE, "### #@# ###\n\n<", (1, 1), "one row or several"),
        (WAREHOUSE, "#\n\n<>x", (3, 1), "letter 3 of moves is 'x'"),
        (HEIGHTS, "1,2\n3,4,5\n6\n", (2, 1), "row 2 of case 1 has 3 numbers, but the first"),
        (HEIGHTS, "1,2\n3\n4\n", (2, 1), "row 2 of case 1 has 1 number, but the first"),
        (SUDOKU, "2\n" + "1 2 3 4\n" * 3, (4, 8), "row 4 of the case is missing"),
        (SUDOKU, "5000000\n", (1, 1), "too big"),
        (ORDER, "3\n1 3 3\n", (2, 5), "must be a permutation"),
        (TURNS, "up 1\ndown 2\n", (2, 1), "side must be 'left' or 'up', not 'down'"),
        (LEETCODE, "grid = [[1,0],[0]], k = 2", (1, 15), "row 2 of grid has 1 cell"),
        (LEETCODE, "grid = [[1,0],\n [0,2]], k = 2", (2, 5), "from 0 to 1, not 2"),
        (LEETCODE, "grid = [[1,0]], k = 3", (1, 21), "from 1 to 2 (rows*columns), not 3"),
        (LEETCODE, "grid = [[1,0]], m = 1", (1, 17), "expected the argument k, found 'm'"),
        (LEETCODE, "[[1,0]]", (1, 8), "k of case 1 is missing"),
        (LEETCODE, "[[1,0],[1,", (1, 11), "not closed"),
        (LEETCODE, "[[1,0],...]\n1", (1, 8), "cut off"),
        (LEETCODE, "[[1,true]]\n1", (1, 5), "found 'true'"),
        (LEETCODE, "[]\n1", (1, 1), "rows must be at least 1"),
        (LEETCODE, "[" * 100_000, (1, 1), "far too many lists"),
        (ISLANDS, "[['1']]\n[]", (1, 3), "double quotes"),
        (ISLANDS, '["10","1x"]\n[]', (1, 9), "unknown cell 'x'"),
        (ISLANDS, '["10"]\n[[0,1],[0,1]]', (2, 9), "(0, 1) is listed twice"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_errors_name_the_place_and_the_cause(format, text, spot, cause):
    with pytest.raises(InputError) as raised:
        read_boards(format, text)
    assert cause in raised.value.cause
    assert raised.value.spot == spot


@pytest.mark.parametrize(
    ("declare", "cause"),
    [
        (lambda: Format(Chars("g", ".", **SQUARE)), "an earlier Line needs it as an Int"),
        (lambda: Format(N, Lines("a", "n", Int(1, "m"))), "uses 'm', which the format lacks"),
        (lambda: Format(N, Lines("a", "n", Place())), "a place needs a board"),
        (lambda: Format(N, N), "the same name"),
        (lambda: Format(Chars("g", ".", **ANY_SIDES), N), r"put Blank\(\) after it"),
        (lambda: Format(Line(a=Int(1, "b"), b=Int("a", 9))), "depend on itself"),
        (lambda: Format(N, Chars("g", ".", **SQUARE), sides=("n", "n")), "give only one"),
        (lambda: Format(N, until="0"), "needs `cases` too"),
        (lambda: Format(N, Line(at=Place(on=".")), sides=("n", "n")), "grid of characters"),
        (lambda: Format(Int(1, 9)), "is made of Line"),
        (lambda: Chars("g", ".", row=3), "no option 'row'"),
        (lambda: Line(n=(1, 9)), r"such as Int\(1, 100\)"),
        (lambda: Int(1, "n/2"), "a formula may use"),
        (lambda: Int(1, "__import__('os')"), "a formula may use"),
        (lambda: Int(0.5, 2), "use Real"),
    ],
)
def test_a_mistake_in_a_declaration_is_named(declare, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        declare()


def many_cases(**caps):
    sides = Line(n=Int(1, 1000), m=Int(1, 1000))
    format = Format(sides, Chars("g", ".#", rows="n", columns="m"), cases=(1, 10_000), **caps)
    return Problem(title="t", input=format, solve=lambda board: 0)


@pytest.mark.slow
def test_ten_thousand_cases_end_even_with_no_cap():
    boards = generate(many_cases(), "many-cases", Random(1))
    assert len(boards) == 10_000
    assert 16_000_000 < sum(board.grid.size for board in boards) <= 32_000_000


def test_caps_are_filled_and_kept():
    problem = many_cases(total={"n*m": 10**6}, at_most={"n*m": 250_000})
    sizes = {
        kind: {(b.rows, b.columns) for b in generate(problem, kind, Random(1), cases)}
        for kind, cases in (("scattered", 1), ("one-row", 1), ("many-cases", 400))
    }
    assert sizes == {"scattered": {(500, 500)}, "one-row": {(1, 1000)}, "many-cases": {(50, 50)}}
    case = "500 500\n" + ("." * 500 + "\n") * 500
    assert solved(problem, "4\n" + case * 4)[1] == []
    assert solved(problem, "5\n" + case * 5)[1] == [
        "the input passes the judge's limit of 1,000,000 for n*m in all"
    ]


def test_a_generator_may_give_some_values_and_leave_out_the_rest():
    def whole_forest(rng, size):
        corners = (Cell(1, 1), Cell(size.rows, size.rows))
        return Board.from_rows(["*" * size.rows] * size.rows, queries=[corners] * 3)

    def only_trees(rng, size):
        return Board.from_rows(["*" * size.rows] * size.rows)

    own = {"whole": whole_forest, "trees": only_trees}
    problem = Problem(title="t", input=FOREST, solve=lambda board: 0, generators=own)
    whole, trees = (FOREST.write(generate(problem, kind, Random(1))) for kind in own)
    assert whole == "9 3\n" + "*********\n" * 9 + "1 1 9 9\n" * 3
    assert trees.startswith("9 9\n" + "*********\n" * 9)
    assert trees.count("\n") == 19


@pytest.mark.parametrize(
    ("format", "before", "edit", "after"),
    [
        (CAVE, "1\n1\n5\n1\n", Edit("number", "4", [Cell(1, 1)], "floor"), "1\n1\n5\n4\n"),
        (
            STAMP,
            "2\n..\n..\n#.\n1 1\n",
            Edit("drag", "", [Cell(1, 1), Cell(1, 2)], "stamp"),
            "2\n..\n..\n.#\n1 1\n",
        ),
        (LIGHTS, "1\n1 2\n", Edit("number", "7", [Cell(1, 1)], "lights", 1), "1\n1 7\n"),
        (
            DUNGEON,
            "2 1 1\nS\n\n.\n\n0 0 0\n",
            Edit("paint", "S", [Cell(1, 1)], "levels", 1),
            "2 1 1\n.\n\nS\n\n0 0 0\n",
        ),
        (FOREST, "2 1\n.*\n**\n2 2 2 2\n", Edit("resize", "", [Cell(1, 2)]), "1 1\n.\n1 1 1 1\n"),
        (STARS, "1\n0 0 1\n", Edit("add", "stars", [Cell(1, 1)]), "2\n0 0 1\n-1 -1 0.000000\n"),
        (LEETCODE, "grid = [[1]], k = 1", Edit("resize", "", [Cell(1, 2)]), "[[1,0]]\n1"),
    ],
)
def test_edits(format, before, edit, after):
    assert edited_text(format, before, 0, edit) == after


def test_an_edit_that_would_break_a_limit_is_refused():
    with pytest.raises(GridproofError, match=r"from 1 to 5 \(ceiling\), not 6"):
        edited_text(CAVE, "1\n1\n5\n1\n", 0, Edit("number", "6", [Cell(1, 1)], "floor"))


def test_answers_to_arguments_are_json():
    problem = Problem(title="t", input=LEETCODE, solve=lambda board: [board.grid, True, "a"])
    assert solved(problem, "[[1,0]]\n1")[0] == '[[[1,0]],true,"a"]\n'
    assert LEETCODE.output_tokens('[1, [2,"a b"]]') == ["[", "1", "[", "2", '"a b"', "]", "]"]


def test_a_half_open_rectangle_is_drawn_with_its_true_area():
    format = Format(Line(area=Rectangle(half_open=True)), sides=(9, 9), origin=0)
    [board] = read_boards(format, "0 1 2 4\n")
    [layer] = Picture(format, board).layers()
    assert layer.corners.tolist() == [[1, 2, 2, 4]]
    with pytest.raises(InputError, match="first row must be less than its second"):
        read_boards(format, "0 1 0 4\n")


def test_a_field_of_some_kinds_is_an_array_in_the_order_of_the_records():
    moves = Choice({"A": Line(x=Int(0, 9)), "B": Line(y=Int(0, 9), x=Int(0, 9)), "C": Line()})
    format = Format(Line(n=Int(1, 9)), Lines("moves", "n", moves))
    [board] = read_boards(format, "4\nB 1 2\nC\nA 3\nB 4 5\n")
    assert [board["moves"].array(name).tolist() for name in "xy"] == [[2, 3, 5], [1, 4]]
    with pytest.raises(KeyError, match="kind, x, y"):
        board["moves"].array("z")


@pytest.mark.parametrize("most", [0, 1, 10, 10**9, 2**31 - 1, 2**31, 10**18])
def test_a_large_table_is_written_as_python_writes_each_number(most):
    rng, input = Random(most), IntGrid((-most, most + 1), rows=(1, 99), columns=(1, 99))
    numbers = [0, most, -most, *(rng.randint(-most, most) // 10**k for k in range(19))]
    rows = [rng.choices(numbers, k=50) for _ in range(60)]
    text = Problem(title="t", input=input).format.write([Board.from_rows(rows)])
    assert text == "60 50\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows)
