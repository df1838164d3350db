"""Finding a problem of the catalogue by its name, its number or its address."""

import json

import pytest

from gridproof import catalogue_problem
from gridproof.catalogue.addresses import key_of
from gridproof.catalogue.entries import entries, find, search
from gridproof.cli.files import opened_problem
from gridproof.problems import NAMES
from gridproof.support.errors import GridproofError
from tests.support import FIRST_THREE, gridproof

MAZE = "1 2\nAB\n"
OWN_FILE = """from gridproof import *
problem = Problem(title="Mine", input=CharGrid("AB", rows=(1, 2), columns=(1, 2)))
"""
DERIVED_FILE = """from dataclasses import replace
from gridproof import catalogue_problem
problem = replace(catalogue_problem("labyrinth"), title="Mine")
"""
UVA = "index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=513"
GOOGLE = "github.com/google/coding-competitions-archive"
SPELLINGS = {
    "cses 1193": [
        "https://cses.fi/problemset/task/1193/",
        " <HTTP://www.CSES.fi/problemset/view/1193#top> ",
        "cses.fi/alon/task/1193",
        "https://vjudge.net/problem/CSES-1193",
    ],
    "codeforces 1866i": [
        "https://codeforces.com/problemset/problem/1866/I?locale=en",
        "https://mirror.codeforces.com/contest/1866/problem/i",
        "https://vjudge.net/problem/CodeForces-1866I",
    ],
    "atcoder abc007_3": [
        "https://atcoder.jp/contests/abc007/tasks/abc007_3?lang=en",
        "http://abc007.contest.atcoder.jp/tasks/abc007_3",
    ],
    "usaco 380": ["http://www.usaco.org/current/index.php?page=viewproblem2&cpid=380&lang=en"],
    "kattis coast": ["open.kattis.com/problems/coast", "nus.kattis.com/contests/a/problems/coast"],
    "uva problem=513": [f"https://onlinejudge.org/{UVA}", f"http://uva.onlinejudge.org/{UVA}"],
    "uva 572": ["https://onlinejudge.org/external/5/p572.pdf", "vjudge.net/problem/UVA-572"],
    "spoj bitmap": ["https://www.spoj.com/problems/BITMAP/en/"],
    "leetcode rotting-oranges": [
        "https://leetcode.com/problems/rotting-oranges/description/?envType=study-plan",
        "https://leetcode.cn/problems/rotting-oranges",
    ],
    "kick start 2019/round_a/parcels": [
        f"https://{GOOGLE}/blob/main/kickstart/2019/round_a/parcels/problem_statement/problem.html"
    ],
}


@pytest.mark.parametrize("key", SPELLINGS)
def test_the_spellings_of_an_address_have_one_key(key):
    assert {key_of(address) for address in SPELLINGS[key]} == {key}


@pytest.mark.parametrize("text", ["labyrinth", "CSES 1193", "1193", "cses.fi/problemset/task/1193"])
def test_a_problem_is_found(text):
    assert find(text) == "labyrinth"


@pytest.mark.parametrize(
    "text", ["", "119", "cses.fi/problemset/task/11930", "https://a.test/cses.fi/alon/task/1193"]
)
def test_a_near_miss_is_not_taken_for_a_problem(text):
    assert find(text) is None


def test_no_address_leads_to_two_problems():
    keys = [key for entry in entries() for key in entry.address_keys]
    assert len(keys) == len(set(keys))


def test_every_word_of_a_search_must_fit():
    assert [entry.name for entry in search(["cf", "Imagination", "game"])] == ["castle"]
    assert search(["cses", "Imagination"]) == []


def test_a_wrong_name_gets_a_suggestion():
    with pytest.raises(GridproofError, match="Did you mean labyrinth"):
        catalogue_problem("labirinth")


def test_the_list_as_json_has_every_problem():
    listed = [json.loads(line) for line in gridproof("list", "--json").stdout.splitlines()]
    assert sorted(one["name"] for one in listed) == sorted(NAMES)
    assert all(one["title"] and one["url"] and one["topics"] for one in listed)


def test_a_command_takes_an_address_and_says_what_to_do_about_an_unknown_one():
    known = gridproof("solve", "https://cses.fi/problemset/task/1193", stdin=MAZE)
    assert known.stdout == "YES\n1\nR\n"
    unknown = gridproof("solve", "https://cses.fi/problemset/task/1", stdin=MAZE)
    assert unknown.returncode == 2
    assert "gridproof compare" in unknown.stderr


def test_a_program_does_not_take_a_name_from_the_catalogue(tmp_path):
    (tmp_path / "labyrinth").write_bytes(b"\x7fELF\0")
    assert gridproof("solve", "labyrinth", stdin=MAZE, cwd=tmp_path).stdout == "YES\n1\nR\n"


@pytest.mark.parametrize(
    ("source", "encoding"), [(OWN_FILE, "utf-8"), (OWN_FILE, "utf-16"), (DERIVED_FILE, "utf-8")]
)
def test_a_problem_file_takes_a_name_from_the_catalogue(tmp_path, monkeypatch, source, encoding):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "labyrinth").write_text(source, encoding=encoding)
    assert title_of("labyrinth") == "Mine"


@pytest.mark.parametrize("name", FIRST_THREE)
def test_no_file_takes_the_name_of_one_of_the_first_three_problems(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text(OWN_FILE)
    assert title_of(name) == catalogue_problem(name).title
    assert title_of(f"./{name}") == "Mine"


def title_of(name):
    with opened_problem(name) as chosen:
        return chosen.problem.title
