"""Reading pasted statements. Each is written here, in the shape in which a judge's page copies."""

import os
from pathlib import Path
from random import Random

import pytest

from gridproof.formats.formulas import Formula
from gridproof.inference import Sample
from gridproof.inference.statement import Statement, read_statement


def limits(statement: Statement) -> str:
    return "; ".join(
        f"{'sum ' * each.over_cases}{each.subject} {each.low or ''}..{each.high or ''}"
        for each in statement.limits
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 ≤ n, m ≤ 1000", "n 1..1000; m 1..1000"),
        (r"$2 \le H \le 10^9$", "H 2..1000000000"),
        (r"\(1 \leq q \leq 2 \cdot 10^{5}\)", "q 1..200000"),
        (r"$$$1\le t\le 100\,000$$$", "t 1..100000"),
        ("1 ≤ k ≤ 2⋅10^5", "k 1..200000"),
        ("−10⁹ ≤ aᵢ ≤ 10⁹", "a -1000000000..1000000000"),
        ("1≤𝑛≤3×105", "n 1..300000"),  # noqa: RUF001
        ("1 ≦ N ≦ 1,000,000", "N 1..1000000"),
        ("1≤n≤100,100≤m≤200", "n 1..100; m 100..200"),
        ("(1≤r,c≤N,1≤v≤50)", "r 1..N; c 1..N; v 1..50"),
        ("1 ≤ y1 ≤ y2 ≤ n", "y1 1..n; y2 1..n"),
        (r"1 \le r_1 \le r_2 \le n", "r1 1..n; r2 1..n"),
        ("0 <= x < n", "x 0..n-1"),
        ("100 ≥ n > 2", "n 3..100"),
        ("1 ≤ k ≤ min(40, n·m)", "k 1..min(40, n*m)"),
        ("2 ≤ H, W ≤ 9 and 1 ≤ K ≤ HW", "H 2..9; W 2..9; K 1..H*W"),
        ("1 < nm ≤ 4e5", "n*m 2..400000"),
        ("1 ≤ n ≤ 5 and 0 ≤ k ≤ 2n", "n 1..5; k 0..2*n"),
        ("|x_i|, |y_i| ≤ 10^4", "x -10000..10000; y -10000..10000"),
        ("1 ≤ |S| ≤ 50", "len(S) 1..50"),
        (r"1 \le a_1, a_2, \ldots, a_n \le 7", "a 1..7"),
        ("0≤ai,j≤9 (1≤i≤n)", "a 0..9"),
        ("1 <= grid.length <= 300", "len(grid) 1..300"),
        ("2 <= n == g[i].length <= 8", "n 2..8; len(g[0]) 2..8"),
        ("-231 <= g[i][j] <= 231 - 1", "g -2147483648..2147483647"),
        ("1 <= n <= 230", "n 1..230"),
        ("1 ≤ n ≤ 105 and 1 ≤ m ≤ 10^5", "n 1..105; m 1..100000"),
        ("g[i][j] is -1, 0 or 1.", "g -1..1"),
        ("The sum of n⋅m over all test cases does not exceed 2⋅10^5.", "sum n*m ..200000"),
        ("全てのテストケースにおける N の総和は 10^5 以下", "sum N ..100000"),
        ("R and C are between 1 and 50. K is at most 12.", "R 1..50; C 1..50; K ..12"),
        ("H, W は 1 以上 500 以下の整数", "H 1..500; W 1..500"),
        ("If t ≥ 2, then n ≤ 10.", ""),
        ("n ≤ 9^9^9^9", ""),
        # Each formula twice, as MathJax copies it, and three times, as KaTeX may.
        ("nn and qq (1≤n≤501≤n≤50, 1≤q≤2⋅1051≤q≤2⋅105)", "n 1..50; q 1..200000"),
        (r"1≤n≤1051 \le n \le 10^51≤n≤105", "n 1..100000"),
        (r"1 ≤ n ≤ 1 0 5 1 \le n \le 10^5 1≤n≤105", "n 1..100000"),
    ],
)
def test_limits_as_judges_print_them(text: str, expected: str) -> None:
    assert limits(read_statement(text)) == expected


@pytest.mark.parametrize(
    ("text", "characters"),
    [
        ("grid[i][j] is '0' or '1'.", "01"),
        ("Each character is either . (water) or # (land).", ".#"),
        ("A square is . (ice), # (rock), A (the sled) or B (the hut).", ".#AB"),
        (r"Each cell is $\texttt{X}$ or $\texttt{.}$.", "X."),
        ("S_i は . または # からなる長さ W の文字列", ".#"),
        ("The cells are these:\n. - a lawn\n* - a tree", ".*"),
        ("A square is bare (.) or has a bush (*).", ".*"),
        ("It has two integers R and C.", None),
    ],
)
def test_the_characters_of_a_grid(text: str, characters: str | None) -> None:
    found = [each.characters for each in read_statement(text).alphabets]
    assert found == ([characters] if characters else [])


def test_promises_in_words() -> None:
    statement = read_statement(
        "Constraints\n1 ≤ x_i, y_i ≤ n ≤ 9\nThere is exactly one S and one G.\n"
        "There is at least one '*'.\nThe pairs (x_i, y_i) are distinct.\nn is odd.\n"
        "The heights are not necessarily distinct.\nThe lawn is surrounded by walls."
    )
    assert [each[:3] for each in statement.counts] == [("S", 1, 1), ("G", 1, 1), ("*", 1, None)]
    claims = [each[:2] for each in statement.claims]
    assert claims == [("distinct", ("x", "y")), ("odd", ("n",)), ("border", ())]
    assert [each[:3] for each in statement.orders] == [("x", "n", False), ("y", "n", False)]


CODEFORCES = """\
C. Snow Plough
time limit per test2 seconds
memory limit per test256 megabytes
inputstandard input
outputstandard output
A yard has n
 rows of snow.

Input
The first line holds the number of test cases t
 (1≤t≤104
).

A case starts with n
, m
 and k
 (1≤k≤n⋅m
, 1≤n,m≤500
). Then come the depths ai,j
 (0≤ai,j≤109
).

The sum of n⋅m
 over all test cases does not exceed 2⋅105
.

Output
Print YES and a route, in any case (upper or lower). If several routes work, print any of them.

Examples
InputCopy
1
1 2 1
4 5
OutputCopy
YES
R
inputCopy
1
1 1 1
0
outputCopy
NO
Codeforces (c) Copyright
"""


@pytest.mark.parametrize("change", [("\n", "\r\n"), (" ", "\xa0"), ("\n", " \n")])
def test_a_page_of_codeforces(change: tuple[str, str]) -> None:
    statement = read_statement(CODEFORCES.replace(*change))
    assert limits(statement) == (
        "t 1..10000; k 1..n*m; n 1..500; m 1..500; a 0..1000000000; sum n*m ..200000"
    )
    assert statement.samples == (("1\n1 2 1\n4 5\n", "YES\nR\n"), ("1\n1 1 1\n0\n", "NO\n"))
    assert (statement.names, statement.case_count) == (("t", "n", "m", "k", "a"), "t")
    assert (statement.title, statement.time_limit, statement.memory_limit) == (
        "Snow Plough",
        2,
        256,
    )
    assert statement.any_answer and statement.any_letter_case and not statement.format_block


def test_a_flattened_power_is_asked_about() -> None:
    doubts = {doubt.id: doubt for doubt in read_statement(CODEFORCES).doubts}
    assert list(doubts) == ["power:104", "power:109", "power:105"]
    assert doubts["power:109"].options == (("10⁹", "power"), ("109", "number"))
    assert "a 0..109;" in limits(read_statement(CODEFORCES, {"power:109": "number"}))


def sub(name: str, index: str) -> str:
    return f"{name} \n{index}\n\u200b\n "


@pytest.mark.parametrize(
    "words",
    [
        (
            "Constraints",
            "Input",
            "It comes in the following format:",
            "Output",
            "Sample Input",
            "Sample Output",
            "The cat can take two steps.",
        ),
        ("制約", "入力", "入力は次の形式です。", "出力", "入力例", "出力例", "猫は 2 歩進めます。"),
    ],
)
def test_a_page_of_atcoder_with_its_split_subscripts(words: tuple[str, ...]) -> None:
    constraints, given, announcement, printed, sample, output, explanation = words
    statement = read_statement(
        f"Time Limit: 2 sec / Memory Limit: 1024 MiB\n{constraints}\n1≤H,W≤10 \n3\n \n"
        f"0≤{sub('A', 'i,j')}≤2×10 \n5\n \n{given}\n{announcement}\n\nH \nW\n"
        f"{sub('A', '1,1')} \n… \n{sub('A', '1,W')}\n⋮\n{sub('A', 'H,1')} \n… \n{sub('A', 'H,W')}\n"
        f"{printed}\nAn error of \n10 \n−6\n  is allowed.\n"
        f"{sample} 1\nCopy\n1 2\n3 4\n{output} 1\nCopy\n2.5\n{explanation}\n"
    )
    assert statement.format_block == "H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}"
    assert limits(statement) == "H 1..1000; W 1..1000; A 0..200000"
    assert statement.samples == (("1 2\n3 4\n", "2.5\n"),)
    assert (statement.names, statement.tolerance, statement.doubts) == (("H", "W", "A"), 1e-6, ())


def test_a_format_block_alone_or_with_limits() -> None:
    block = "H W\nS_1\n:\nS_H"
    assert read_statement(block).format_block == block
    assert read_statement(f"1 ≤ H, W ≤ 9\n\n{block}").format_block == block
    assert read_statement("H W\nS1\n⋮\nSH").format_block == "H W\nS_{1}\n⋮\nS_{H}"


def test_a_page_of_leetcode() -> None:
    statement = read_statement(
        "Hedges are given as hedges[i] = [rowi, coli].\n\nExample 1:\n\n"
        'Input: lawn = [\n  ["0","1"]\n], hedges = [[0,0]]\nOutput: 1\nExplanation: One is left.\n'
        'Example 2:\n\nInput: lawn = [["0"]], hedges = []\nOutput: 0\n \n\nConstraints:\n\n'
        "m == lawn.length\n1 <= m <= 300\n0 <= rowi < m\nlawn[i][j] is '0' or '1'.\n"
    )
    assert [each.output for each in statement.samples] == ["1\n", "0\n"]
    assert statement.samples[0].input == 'lawn = [\n  ["0","1"]\n], hedges = [[0,0]]\n'
    assert limits(statement) == "m 1..300; len(lawn) 1..300; row 0..m-1"
    assert (statement.sizes, statement.records) == ({"m": "len(lawn)"}, {"hedges": ("row", "col")})


@pytest.mark.parametrize(
    "page",
    [
        "Input\nA pond is given.\nOutput\nIts size.\nExample\nInput:\n\n1 2\n.#\nOutput:\n\n1\n"
        "Graph Algorithms\nPonds\n",
        "SAMPLE INPUT (file pond.in):\n\n1 2\n.#\n\nINPUT DETAILS:\n\nA pond.\n\nOUTPUT FORMAT:\n\n"
        "* Line 1: The size of the pond.\n\nSAMPLE OUTPUT (file pond.out):\n\n1\n",
        "SAMPLE INPUT:\n1 2\n.#\nSAMPLE OUTPUT:\n1\nThere is one pond in the field.\n",
        "Sample Input 1\tSample Output 1\n1 2\n.#\n\t\n1\n",
        "Sample Input 1\tSample Output 1\n1 2\n.#\n1\n",
        "Sample Input\n1 2\n.#\nOutput for Sample Input\n1\n",
        "### Sample Input 1\n\n```\n1 2\n.#\n```\n\n### Sample Output 1\n\n```\n1\n```\n",
        "  Sample Input\n\n   save_alt\n\n  Copied!\n\n    1 2\n.#\n\n  Sample Output\n\n    1\n",
    ],
    ids=["cses", "old usaco", "usaco", "kattis", "kattis run on", "uva", "markdown", "code jam"],
)
def test_samples_as_pages_copy_them(page: str) -> None:
    assert read_statement(page).samples == (Sample("1 2\n.#\n", "1\n"),)


def test_usaco_has_limits_in_its_story_and_named_files() -> None:
    statement = read_statement(
        "The field has side N (2≤N≤50). A cow may jump if 1 ≤ d ≤ 3.\n"
        "INPUT FORMAT (file jump.in):\nThe first line has N.\nOUTPUT FORMAT (file jump.out):\n"
        "One number.\nSCORING:\nN≤5"
    )
    assert (limits(statement), statement.files) == ("N 2..50", ("jump.in", "jump.out"))


def test_one_test_set_gives_the_limits() -> None:
    page = "Limits\n1 ≤ T ≤ 9.\nTest set 1\n1 ≤ R ≤ 99.\nK ≤ 1.\nTest set 2\n1 ≤ R ≤ 5.\nK ≤ 7."
    assert limits(read_statement(page)) == "T 1..9; R 1..5; K ..7"
    assert limits(read_statement(page, {"test set": "Test set 1"})) == "T 1..9; R 1..99; K ..1"


def test_any_text_gives_limits_that_a_problem_file_accepts() -> None:
    pieces = [*"nmk1209 ≤≤<=,,()|^*-_{}.\n", "10", "109", "...", "a_i", "min(", "g[i].length", "if"]
    rng = Random(1)
    bounds = [
        bound
        for _ in range(40)
        for limit in read_statement("".join(rng.choices(pieces, k=300))).limits
        for bound in (limit.low, limit.high)
        if bound and "len(" not in bound and "[" not in bound
    ]
    assert len(bounds) > 30
    for bound in bounds:
        Formula(bound)


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece", ["1≤", "n,", "(", "a_", " ", "\n", "Input\n1\n", "'.', ", "1≤n≤9 "]
)
def test_a_flood_of_one_piece_ends_with_few_facts(piece: str) -> None:
    statement = read_statement(piece * 200_000)
    assert len(statement.limits) <= 1 and len(statement.samples) <= 1


@pytest.mark.skipif("GRIDPROOF_JUDGE_DATA" not in os.environ, reason="needs Google's statements")
def test_googles_statements_give_a_sample_and_limits() -> None:
    paths = sorted(Path(os.environ["GRIDPROOF_JUDGE_DATA"]).glob("*/statement.txt"))
    for path in paths:
        statement = read_statement(path.read_text())
        [sample] = statement.samples
        assert (sample.output or "").count("Case #") == int(sample.input.split()[0]), path
        assert len(statement.limits) >= 2, path
