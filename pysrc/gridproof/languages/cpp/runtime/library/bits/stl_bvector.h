// Older releases of libstdc++ don't check the index of a `vector<bool>`.
#ifndef __GRIDPROOF_BVECTOR_H
#define __GRIDPROOF_BVECTOR_H
#include_next <bits/stl_bvector.h>

#if __cplusplus >= 201103L && _GLIBCXX_RELEASE >= 12 && _GLIBCXX_RELEASE <= 14 && !defined _GLIBCXX_DEBUG
template <>
inline _GLIBCXX20_CONSTEXPR auto std::vector<bool>::operator[](size_type __n) -> reference {
    __GRIDPROOF_CHECK(__n < size());
    return begin()[__n];
}
#endif
#endif
