// <bitset>, with GCC's `_Find_first` and `_Find_next`.
#ifndef GRIDPROOF_BITSET_H
#define GRIDPROOF_BITSET_H

#include <cstddef>

namespace gridproof {

// The first set bit at `from` or later, or `size` if there is none.
inline std::size_t find_bit(const void* bitset, std::size_t size, std::size_t from) {
    constexpr std::size_t width = 8 * sizeof(std::size_t);
    const auto* words = static_cast<const std::size_t*>(bitset);
    for (; from < size; from += width - from % width) {
        if (std::size_t rest = words[from / width] >> from % width) {
            return from + __builtin_ctzll(rest);
        }
    }
    return size;
}

}  // namespace gridproof

// A class can't be opened again, so the two methods are put in where libc++ declares
// `bool none() const`. The first line uses up the `bool` that stands before the name.
#define none()                                                                              \
    gridproof_none() const { return !any(); }                                               \
    size_t _Find_first() const { return ::gridproof::find_bit(this, size(), 0); }           \
    size_t _Find_next(size_t after) const {                                                 \
        return ::gridproof::find_bit(this, size(), after + 1);                              \
    }                                                                                       \
    GRIDPROOF_BITSET_CONSTEXPR bool none()
#if __cplusplus > 202002L
#define GRIDPROOF_BITSET_CONSTEXPR constexpr
#else
#define GRIDPROOF_BITSET_CONSTEXPR
#endif
#include <bitset>
#undef GRIDPROOF_BITSET_CONSTEXPR
#undef none

#endif
