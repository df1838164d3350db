"""In the page, a program is rewritten to have its judge's `long` and `size_t`."""

import pytest

from gridproof.languages.cpp.widths import doubt, long_warning, widened

WIDE = "->*__gridproof_wide()"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("long a; unsigned long int b;", "long long a; unsigned long long int b;"),
        ("#define int long\nlong a;", "#define int long long\nlong long a;"),
        ("1L << 40, 0xFul, 1'0lu", "1LL << 40, 0xFuLL, 1'0uLL"),
        ("LONG_MAX - stol(s)", "LLONG_MAX - stoll(s)"),
        ('scanf("%ld %5lu %zu %lf %%ld", p)', 'scanf("%lld %5llu %llu %lf %%ld", p)'),
        ("std::size_t n;", "std::__gridproof_size_t n;"),
        ("v.size() * p->length()", f"v.size(){WIDE} * p->length(){WIDE}"),
        ("(ll) s.find(c); if (a) t.find(c);", f"(ll) (s.find(c){WIDE}); if (a) t.find(c){WIDE};"),
        ("#define sz size()", f"#define sz size(){WIDE}"),
    ],
)
def test_what_is_widened(before, after):
    assert widened(before, 64, is_cpp=True) == after


@pytest.mark.parametrize(
    "code",
    [
        "long long a; long double b; long unsigned long c; double long d;",
        "1.0L, .5L, 1e-9L, 1e+9L, 1LL, 1ULL // long",
        '"long"; /* size_t */',
        "#define long long long\nlong a;",
        "void show(long x); void show(long long x);",
        "template <class T, size_t N> void f(array<T, N>);",
        "void* operator new(size_t n);",
        "m.find(x)->second; void count(int); t.count(1); int size() { }",
        'printf("%s %f", a, b); printf(form, a); printf("%d", f<a, b>());',
    ],
)
def test_what_is_left_alone(code):
    assert widened(code, 64, is_cpp=True) == code


def test_a_judges_narrow_long_stays_narrow():
    assert widened('long a = 1L; "%ld %zu"', 32, is_cpp=False) == 'long a = 1L; "%ld %llu"'


def test_c_has_only_strlen_to_widen():
    assert widened("p.size(strlen(s))", 64, is_cpp=False) == "p.size((__gridproof_size_t)strlen(s))"


def test_lines_are_kept():
    code = 'printf("%d %ld", // both\n v.size(),\n n);\nlast'
    assert widened(code, 64, is_cpp=True).splitlines()[2:] == [
        " (__gridproof_ptrdiff_t)((n)|0));",
        "last",
    ]


def test_a_program_that_could_not_be_widened_is_in_doubt_only_if_it_has_such_types():
    assert doubt("int a;\nlong b;", 64, was_widened=False).startswith("`long` on line 2 has 32")
    assert doubt("int a;\nlong b;", 64, was_widened=True) == ""
    assert doubt("long b = v.size();", 32, was_widened=False) == ""
    assert "`size()`" in doubt("n = v.size() * 2;", 32, was_widened=False)
    assert "hash<string>" in doubt("hash<string>()(s)", 64, was_widened=True)


def test_the_warning_for_a_narrow_long_names_its_lines():
    assert "(lines 1, 3)" in long_warning("long a;\nlong long b;\nauto c = 1L << 40;")
    assert long_warning("long long b; long double c; size_t d = 1000000007L;") == ""
