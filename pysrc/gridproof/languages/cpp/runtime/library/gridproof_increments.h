// What increments.py writes in place of `++` and `--`: `a[i] += __GRIDPROOF_UP`, or `_DOWN`.
#ifndef __GRIDPROOF_INCREMENTS_H
#define __GRIDPROOF_INCREMENTS_H

#ifdef __cplusplus
// For a number or a pointer it is just 1 or -1. Any other type gets its own `++` or `--`.
enum __gridproof_up { __GRIDPROOF_UP = 1 };
enum __gridproof_down { __GRIDPROOF_DOWN = -1 };

template <class _Item, bool = __is_class(_Item) || __is_enum(_Item)>
struct __gridproof_object {};
template <class _Item>
struct __gridproof_object<_Item, true> { typedef void __type; };
template <class _Item>
struct __gridproof_object<_Item&, false> : __gridproof_object<_Item> {};

template <class _Item, class = typename __gridproof_object<_Item>::__type>
__attribute__((always_inline, nodebug)) constexpr auto operator+=(_Item&& __item, __gridproof_up)
    -> decltype(++__item) {
    return ++__item;
}

template <class _Item, class = typename __gridproof_object<_Item>::__type>
__attribute__((always_inline, nodebug)) constexpr auto operator+=(_Item&& __item, __gridproof_down)
    -> decltype(--__item) {
    return --__item;
}
#else
#define __GRIDPROOF_UP 1
#define __GRIDPROOF_DOWN -1
#endif

#endif
