"""Programs for GCC print the same when built with Clang, libc++ and our headers."""

import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp.headers import INCLUDE
from gridproof.languages.cpp.mending import mended
from gridproof.languages.cpp.portable import CPP_FLAGS, portable

PROGRAMS = Path(__file__).parent / "cpp_programs"
CLANG = ["clang++", "-stdlib=libc++", *CPP_FLAGS, "-isystem", str(INCLUDE)]


@cache
def has_header(compiler: str, header: str) -> bool:
    command = [*compiler.split(), "-E", "-x", "c++", "-"]
    return (
        bool(shutil.which(command[0]))
        and not (
            subprocess.run(command, input=f"#include <{header}>".encode(), capture_output=True)
        ).returncode
    )


def errors_of_building(compiler: list[str], text: str, program: Path) -> list[Diagnostic]:
    command = [*compiler, "-std=gnu++20", "-x", "c++", "-", "-o", str(program)]
    said = subprocess.run(command, input=text, capture_output=True, text=True).stderr
    found = re.findall(r":(\d+):\d+: (?:fatal )?error: (.*)", said)
    return [Diagnostic("error", message, int(line)) for line, message in found]


def output_with_clang(source: str, program: Path, given: str = "") -> list[str]:
    text, flags, _ = portable(source, in_page=False)
    first = ["-include", "bits/stdc++.h", *flags]
    while errors := errors_of_building([*CLANG, *first], text, program):
        better = mended(text, errors)
        assert better, errors
        text = better.text
    assert text.count("\n") == source.count("\n")
    return subprocess.check_output(program, input=given, text=True).splitlines()


@pytest.fixture
def program(tmp_path):
    if not has_header("clang++ -stdlib=libc++", "version"):
        pytest.skip("needs clang++ with libc++")
    return tmp_path / "program"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["ordered_tree", "tables_and_heaps", "habits", "old_names"])
def test_a_program_prints_what_it_prints_with_gcc(name, program):
    if not has_header("g++", "ext/pb_ds/tag_and_trait.hpp"):
        pytest.skip("needs GCC")
    source = (PROGRAMS / f"{name}.cpp").read_text()
    assert not errors_of_building(["g++"], source, program)
    expected = subprocess.check_output(program, text=True).splitlines()
    program.unlink()
    assert expected
    assert output_with_clang(source, program) == expected


@pytest.mark.slow
def test_habits_that_only_some_judges_take(program):
    source = """
        #define int long long
        #define node 1
        #include <bits\\stdc++.h>
        #include <ext/pb_ds/assoc_container.hpp>
        using namespace std;
        int visit[2], size = 5;
        char row[9];
        signed main(int argc, char** argv) {
            __int64 big;
            scanf("%I64d", &big);
            cin >> row + 1;
            __gnu_pbds::gp_hash_table<int, int> table;
            table[big] = size + visit[0];
            printf("%I64d %s %I64d\\n", big + argc, row + 1, table[big] + table.size());
        }
    """
    assert output_with_clang(source, program, "5000000000 #.#\n") == ["5000000001 #.# 6"]
