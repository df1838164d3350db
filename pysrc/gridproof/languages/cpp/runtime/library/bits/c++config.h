// For libstdc++. See gridproof_checks.h.
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#endif
#include_next <bits/c++config.h>

#if __cplusplus >= 201103L
#include <gridproof_checks.h>
#undef __glibcxx_assert
#define __glibcxx_assert(...) __GRIDPROOF_CHECK(__VA_ARGS__)
#endif
