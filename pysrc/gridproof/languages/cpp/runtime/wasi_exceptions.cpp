// The page's C++ library can't unwind the stack. So a throw says what was thrown and ends the
// run, and exceptions.py decides whether the program is to blame.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <typeinfo>

namespace {

// The layout that the Itanium C++ ABI gives to the type of a class with one base.
struct DerivedType {
    const void* methods;
    const char* name;
    const std::type_info* base;
};

bool is_standard_exception(const std::type_info* type) {
    while (*type != typeid(std::exception)) {
        if (!std::strstr(typeid(*type).name(), "__si_class_type_info")) return false;
        type = reinterpret_cast<const DerivedType*>(type)->base;
    }
    return true;
}

// The library's own demangler would make every program several times as large. This one knows
// only plain names, such as `4Done` and `St12out_of_range`, and the usual kinds of value.
void print_name(const std::type_info& type) {
    const char* name = type == typeid(int)           ? "int"
                       : type == typeid(long long)   ? "long long"
                       : type == typeid(bool)        ? "bool"
                       : type == typeid(const char*) ? "const char*"
                                                     : type.name();
    if (std::strncmp(name, "St", 2) == 0) {
        std::fputs("std::", stderr);
        name += 2;
    }
    std::fputs(name + std::strspn(name, "0123456789"), stderr);
}

}  // namespace

extern "C" {

void* __cxa_allocate_exception(std::size_t size) noexcept { return operator new(size); }

void __cxa_free_exception(void* thrown) noexcept { operator delete(thrown); }

[[noreturn]] void __cxa_throw(void* thrown, std::type_info* type, void* (*)(void*)) {
    std::fputs("terminate called after throwing '", stderr);
    print_name(*type);
    std::fputs("'\n", stderr);
    if (is_standard_exception(type)) {
        std::fputs("  what(): ", stderr);
        std::fputs(static_cast<std::exception*>(thrown)->what(), stderr);
        std::fputs("\n", stderr);
    }
    std::abort();
}

// A bare `throw;` can be reached only while nothing has been caught, which ends any program.
[[noreturn]] void __cxa_rethrow() { std::abort(); }
}
