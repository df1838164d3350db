// Sends the standard library's own assertions to checks.c, with their numbers.
//
// The other files in this folder stand in front of the library's headers of the same names. So
// a program gets no header and no name that it didn't ask for.
#ifndef __GRIDPROOF_CHECKS_H
#define __GRIDPROOF_CHECKS_H

extern "C" void __gridproof_failed(const char*, __SIZE_TYPE__, __SIZE_TYPE__) noexcept;

namespace __gridproof {

// `__watch() < __n < size()` parses from the left, and so it catches both sides of a comparison.
struct __sides {
    __SIZE_TYPE__ __index, __size;
    constexpr explicit operator bool() const { return false; }  // for a longer condition
};

struct __left {
    __SIZE_TYPE__ __index;
    constexpr operator __SIZE_TYPE__() const { return __index; }
    template <class _Size>
    constexpr __sides operator<(_Size __size) const { return {__index, static_cast<__SIZE_TYPE__>(__size)}; }
    template <class _Size>
    constexpr __sides operator<=(_Size __size) const { return {__index, static_cast<__SIZE_TYPE__>(__size)}; }
};

struct __watch {
    constexpr __left operator<(const __SIZE_TYPE__& __index) const { return {__index}; }
    template <class _Other>
    constexpr const _Other& operator<(const _Other& __other) const { return __other; }
};

inline void __failed(const char* __method, __sides __both) noexcept {
    __gridproof_failed(__method, __both.__index, __both.__size);
}

inline void __failed(const char* __method, bool) noexcept { __gridproof_failed(__method, 0, 0); }

}  // namespace __gridproof

#define __GRIDPROOF_CHECK(...) \
    ((__VA_ARGS__) ? void()    \
                   : ::__gridproof::__failed(__builtin_FUNCTION(), ::__gridproof::__watch() < __VA_ARGS__))

#endif
