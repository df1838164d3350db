// The names that widths.py writes into a program, to give it the judge's 64-bit `size_t`.
#ifndef __GRIDPROOF_WIDTHS_H
#define __GRIDPROOF_WIDTHS_H

typedef unsigned long long __gridproof_size_t;
typedef long long __gridproof_ptrdiff_t;

#ifdef __cplusplus
namespace std {
using ::__gridproof_ptrdiff_t;
using ::__gridproof_size_t;
}  // namespace std

#define __GRIDPROOF_FREE __attribute__((always_inline, nodebug)) constexpr

// `v.size()->*__gridproof_wide()` widens a `size_t`, and leaves any other value as it is. As a
// suffix, it needs no knowledge of where the expression starts. Extending the sign keeps `npos`.
struct __gridproof_wide {};

template <class _Other>
__GRIDPROOF_FREE _Other operator->*(_Other&& __other, __gridproof_wide) {
    return static_cast<_Other&&>(__other);
}

__GRIDPROOF_FREE unsigned long long operator->*(unsigned long&& __size, __gridproof_wide) {
    return long(__size);
}

// What `npos` becomes. It equals the library's narrow one too, as in a `string::size_type`.
struct __gridproof_npos {
    __GRIDPROOF_FREE operator unsigned long long() const { return -1; }
    static __GRIDPROOF_FREE bool __is(unsigned long __place) { return __place == ~0UL; }
    template <class _Place>
    static __GRIDPROOF_FREE bool __is(_Place __place) { return __place == ~0ULL; }
};

template <class _Narrow>
__GRIDPROOF_FREE __gridproof_npos operator->*(_Narrow, __gridproof_npos __npos) { return __npos; }
template <class _Place>
__GRIDPROOF_FREE bool operator==(_Place __place, __gridproof_npos __npos) { return __npos.__is(__place); }
template <class _Place>
__GRIDPROOF_FREE bool operator==(__gridproof_npos __npos, _Place __place) { return __npos.__is(__place); }
template <class _Place>
__GRIDPROOF_FREE bool operator!=(_Place __place, __gridproof_npos __npos) { return !__npos.__is(__place); }
template <class _Place>
__GRIDPROOF_FREE bool operator!=(__gridproof_npos __npos, _Place __place) { return !__npos.__is(__place); }
template <class _Place>
__GRIDPROOF_FREE bool operator<(_Place __place, __gridproof_npos __npos) { return !__npos.__is(__place); }
#endif

#endif
