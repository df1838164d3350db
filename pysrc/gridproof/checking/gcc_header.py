"""A `bits/stdc++.h` for compilers that have none, such as Apple's."""

from pathlib import Path

_STANDARD_HEADERS = """
    algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono
    cinttypes climits clocale cmath compare complex concepts condition_variable csetjmp csignal
    cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception format
    forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream
    iterator limits list locale map memory mutex new numbers numeric optional ostream queue random
    ranges ratio regex set span sstream stack stdexcept streambuf string string_view thread tuple
    type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector
"""
# libc++ has a `__gcd` of its own, which refuses signed numbers.
_GCC_FUNCTIONS = """
#ifndef __GLIBCXX__
namespace std {
template <class T> constexpr T gridproof_gcd(T a, T b) { return b == 0 ? a : gridproof_gcd<T>(b, a % b); }
template <class T> constexpr T gridproof_lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd gridproof_gcd
#define __lg gridproof_lg
#endif
"""  # noqa: E501


def write_header(folder: Path) -> None:
    """Into `folder`, which the compiler should search after its own."""
    includes = "".join(
        f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n"
        for name in _STANDARD_HEADERS.split()
    )
    (folder / "bits").mkdir(parents=True, exist_ok=True)
    (folder / "bits" / "stdc++.h").write_text(f"#pragma once\n{includes}{_GCC_FUNCTIONS}")
