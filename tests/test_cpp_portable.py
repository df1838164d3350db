"""The rewording of programs for Clang, and who is blamed when that is not enough."""

import pytest

from gridproof.checking import runs
from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp.exceptions import thrown
from gridproof.languages.cpp.mending import blame, mended
from gridproof.languages.cpp.portable import portable, without_windows_spellings
from gridproof.languages.cpp.tokens import tokens_of

EVERYTHING = "#include <bits/stdc++.h>\n"


def error(text, line=1):
    return [Diagnostic("error", text, line)]


def test_tokens_know_their_lines_and_scopes():
    source = 'struct A { /* }\n */ int x; };\n#line 40\nvoid f(int y) { R"(\n})"; 1\'0; z; }'
    places = {token.text: (token.line, token.scope) for token in tokens_of(source)}
    assert [places[name] for name in "xfyz"] == [
        (2, "class"),
        (40, "global"),
        (40, "parentheses"),
        (41, "block"),
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "#define int long long\nmain() { main(); }",
            "#define int long long\nsigned main() { main(); }",
        ),
        (
            "int link[2], open();\nint a = link[0] + b.link;",
            "int link_[2], open();\nint a = link_[0] + b.link;",
        ),
        ("int\n#define A\nmain() {}", None),
        ('"%I64d %5I64u %Ld %llf %Lf 100%%Ld"', '"%lld %5llu %lld %Lf %Lf 100%%Ld"'),
        ("__int64 a; // __int64", "long long a; // __int64"),
        ("typedef long long __int64; __int64 a;", None),
        ("__builtin_clzl(__builtin_clzll(a))", "__builtin_clzll(__builtin_clzll(a))"),
        ("#include <immintrin.h> // fast\r\nint a;", " // fast\r\nint a;"),
        ("/*\n#include <ext/rope>\n*/", None),
    ],
)
def test_rewording(source, expected):
    assert portable(source).text == (expected or source)


def test_rewording_follows_the_judge_and_the_machine():
    assert portable("__builtin_clzl(a)", long_bits=32).text == "__builtin_clzl(a)"
    assert portable("#include <immintrin.h>", in_page=False).text == "#include <immintrin.h>"
    assert without_windows_spellings('main() { "%I64d"; }') == 'main() { "%lld"; }'


def test_headers_are_read_before_the_macros_and_only_when_needed():
    assert portable(EVERYTHING).flags == ("-include", "bits/stdc++.h")
    assert portable(EVERYTHING + 'int format; read(n); "a regex"').flags[2:] == ()
    assert portable(EVERYTHING + "read(0, text, 9);").flags[3] == "unistd.h"
    source = f"#define node 1\n{EVERYTHING}#include <ext/pb_ds/trie_policy.hpp>\nregex word;"
    assert portable(source).flags[3::2] == ("regex", "ext/pb_ds/assoc_container.hpp")


def test_arguments_that_both_read_are_warned_of():
    source = """#define gc() getchar()
        int next() { return gc(); }
        int twice(int a) { return 2 * a; }
        int main() {
            add(twice(1), twice(2), next());
            int a[] = {next(), next()}, b = next(), c = next();
            add(1 + next(), twice(next()));
        }"""
    assert [warning.line for warning in portable(source).warnings] == [7]


def test_a_clash_is_mended_only_if_some_judge_may_take_it():
    clash = error("reference to 'count' is ambiguous")
    source = "int count; int f() { return count + s.count(1) + std::count(a, b, 1); }"
    result = mended(source, clash)
    assert (
        result.text == "int count_; int f() { return count_ + s.count(1) + std::count(a, b, 1); }"
    )
    assert "`count_`" in result.notes[0]
    assert mended(EVERYTHING + source, clash) is None
    assert mended("#include <map>\nint map;", error("reference to 'map' is ambiguous")) is None


def test_broken_code_is_left_as_it_is():
    errors = error("variable-sized object may not be initialized")
    errors += error("invalid operands to binary expression ('const A' and 'const A')")
    whole = "struct A { bool operator<(A& b) {} };"
    whole += "int main() { int a[n][2] = {{1}, {}}; f(g(), '\\''); }"
    for size in range(len(whole)):
        result = mended(portable(whole[:size]).text, errors)
        assert result is None or "\n" not in result.text


@pytest.mark.parametrize(
    ("text", "status", "may_be_clang"),
    [
        ("expected ';' after expression", runs.COMPILE_ERROR, False),
        ("use of undeclared identifier 'n'", runs.COMPILE_ERROR, False),
        ("no matching function for call to 'max'", runs.COMPILE_ERROR, True),
        ("", runs.PLATFORM_LIMIT, True),
        ("unknown type name '__m256i'", runs.PLATFORM_LIMIT, False),
        (
            "implicit instantiation of undefined template '__gnu_cxx::rope<int>'",
            runs.PLATFORM_LIMIT,
            False,
        ),
        ("no member named '_M_impl' in 'std::vector<int>'", runs.PLATFORM_LIMIT, False),
    ],
)
def test_blame_for_a_failed_build(text, status, may_be_clang):
    result = blame("", error(text))
    assert (result.status, "Clang" in result.note) == (status, may_be_clang)


def test_blame_for_a_throw():
    said = "debug\nterminate called after throwing 'std::out_of_range'\n  what(): vector\n"
    assert thrown(said, '// catch\nputs("catch");').status == runs.RUNTIME_ERROR
    assert thrown(said, "try {} catch (...) {}").status == runs.PLATFORM_LIMIT
    no_memory = "libc++abi: bad_alloc was thrown in -fno-exceptions mode\n"
    assert thrown(no_memory, "").status == runs.MEMORY_LIMIT
    assert thrown("Assertion failed: n > 0\n", "catch") is None
