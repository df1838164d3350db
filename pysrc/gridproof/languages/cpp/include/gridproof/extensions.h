// Functions that GCC's library has and libc++ lacks.
#ifndef GRIDPROOF_EXTENSIONS_H
#define GRIDPROOF_EXTENSIONS_H

// Older versions of libc++ use the name `__gcd` themselves, so they must see it first.
#include <numeric>
#include <ratio>

namespace std {

template <class Number>
constexpr Number gridproof_gcd(Number a, Number b) {
    return b == 0 ? a : gridproof_gcd<Number>(b, a % b);
}

template <class Number>
constexpr Number gridproof_lg(Number n) {
    return 63 - __builtin_clzll(n);
}

}  // namespace std

#define __gcd gridproof_gcd
#define __lg gridproof_lg

#endif
