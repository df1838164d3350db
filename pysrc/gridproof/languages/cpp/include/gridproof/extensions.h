// What GCC and its libraries have, and Clang with libc++ lacks.
#ifndef GRIDPROOF_EXTENSIONS_H
#define GRIDPROOF_EXTENSIONS_H

#include <sys/types.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <istream>
// libc++ uses the name `__gcd` in these two, so they must come before the macro below.
#include <numeric>
#include <ratio>

#ifndef LONG_LONG_MAX
#define LONG_LONG_MAX LLONG_MAX
#define LONG_LONG_MIN LLONG_MIN
#define ULONG_LONG_MAX ULLONG_MAX
#endif
#ifndef M_PIl
#define M_PIl 3.141592653589793238462643383279502884L
#endif
// Programs read the processor's counter to seed their random numbers.
#if !defined(__x86_64__) && !defined(__i386__)
#define __builtin_ia32_rdtsc() 88172645463325252ULL
#define __rdtsc() __builtin_ia32_rdtsc()
#endif

#define __gcd gridproof_gcd
#define __lg gridproof_lg

namespace gridproof {

// On a judge, `int64_t` is `long` and `size_t` is `unsigned long` or `unsigned long long`.
// They may be other types here, and then `min` and `max` would refuse a pair that the judge takes.
template <class A, class B>
constexpr bool is_long_pair = (std::is_same_v<A, long> && std::is_same_v<B, long long>) ||
                              (std::is_same_v<A, unsigned long> && std::is_same_v<B, unsigned long long>);
template <class A, class B, class... None>
using if_long_pair = std::enable_if_t<(is_long_pair<A, B> || is_long_pair<B, A>) && !sizeof...(None),
                                      std::common_type_t<A, B>>;

}  // namespace gridproof

namespace std {

template <class Number>
constexpr Number gridproof_gcd(Number a, Number b) {
    return b == 0 ? a : gridproof_gcd<Number>(b, a % b);
}

template <class Number>
constexpr Number gridproof_lg(Number n) {
    if constexpr (sizeof(Number) > 8) {
        if (n >> 64) return 127 - __builtin_clzll(n >> 64);
    }
    return n == 0 ? -1 : 63 - __builtin_clzll(static_cast<make_unsigned_t<decltype(+n)>>(n));
}

// The empty `None...` lets a program's own template of the same name win.
template <class A, class B, class... None>
constexpr gridproof::if_long_pair<A, B, None...> min(const A& a, const B& b, None...) {
    return b < a ? b : a;
}
template <class A, class B, class... None>
constexpr gridproof::if_long_pair<A, B, None...> max(const A& a, const B& b, None...) {
    return a < b ? b : a;
}
template <class Number, enable_if_t<is_same_v<Number, __int128>, int> = 0, class... None>
constexpr Number abs(Number n, None...) { return n < 0 ? -n : n; }

#if __cplusplus >= 202002L
// `cin >> row + 1`, which C++20 took away.
template <class Pointer>
    requires is_same_v<remove_cvref_t<Pointer>, char*>
istream& operator>>(istream& in, Pointer&& target) {
    if (string word; in >> word) __builtin_memcpy(target, word.c_str(), word.size() + 1);
    return in;
}
#endif

}  // namespace std

using std::abs;

#if _LIBCPP_VERSION >= 190000
// libc++ declares this template in an inner namespace of its own, and doesn't define it.
_LIBCPP_BEGIN_NAMESPACE_STD

// For `basic_string<int>` and the like, which programs use as a vector that has `+`.
template <class Item>
struct char_traits {
    using char_type = Item;
    using int_type = unsigned long;
    using off_type = streamoff;
    using pos_type = streampos;
    using state_type = mbstate_t;

    static constexpr void assign(Item& to, const Item& from) { to = from; }
    static constexpr bool eq(const Item& a, const Item& b) { return a == b; }
    static constexpr bool lt(const Item& a, const Item& b) { return a < b; }

    static constexpr int compare(const Item* a, const Item* b, size_t n) {
        const auto [x, y] = std::mismatch(a, a + n, b);
        return x == a + n ? 0 : *x < *y ? -1 : 1;
    }
    static constexpr size_t length(const Item* items) {
        size_t n = 0;
        while (!eq(items[n], Item())) ++n;
        return n;
    }
    static constexpr const Item* find(const Item* items, size_t n, const Item& wanted) {
        const Item* found = std::find(items, items + n, wanted);
        return found == items + n ? nullptr : found;
    }
    static Item* move(Item* to, const Item* from, size_t n) {
        return static_cast<Item*>(__builtin_memmove(to, from, n * sizeof(Item)));
    }
    static Item* copy(Item* to, const Item* from, size_t n) { return move(to, from, n); }
    static constexpr Item* assign(Item* to, size_t n, Item item) {
        std::fill_n(to, n, item);
        return to;
    }
};

_LIBCPP_END_NAMESPACE_STD
#endif

#endif
