// What every program gets before its first line, in C and in C++. It includes nothing, because
// a program may use any name that its own headers leave free.
#ifndef GRIDPROOF_PRELUDE_H
#define GRIDPROOF_PRELUDE_H

// GCC keeps these parts of older standards.
#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX20_REMOVED_BINDER_TYPEDEFS
#define _LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS
#define _LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS
#define _LIBCPP_DISABLE_DEPRECATION_WARNINGS

#endif
