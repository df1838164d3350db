// libc++'s `cin` and `cout` are many times as slow as GCC's, and ignore `sync_with_stdio(false)`.
// These buffers take the place of its own, so that a program isn't slow for that reason.
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <iostream>

namespace {

// Keeps nothing of its own, so a program can mix it with `scanf` or `printf`.
class SharedBuffer : public std::streambuf {
    int last_ = EOF;

    int underflow() override { return std::ungetc(getc_unlocked(stdin), stdin); }
    int uflow() override { return last_ = getc_unlocked(stdin); }
    int pbackfail(int c) override { return std::ungetc(c == EOF ? last_ : c, stdin); }
    std::streamsize xsgetn(char* text, std::streamsize size) override {
        return std::fread(text, 1, size, stdin);
    }

    int overflow(int c) override { return c == EOF ? 0 : putc_unlocked(c, stdout); }
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        return size == 1 ? putc_unlocked(*text, stdout) != EOF : std::fwrite(text, 1, size, stdout);
    }
    int sync() override { return std::fflush(stdout); }
};

// As with GCC, a program that goes on using `scanf` or `printf` beside these loses its order.
constexpr int buffer_size = 8192;

class OwnInput : public std::streambuf {
    char text_[buffer_size];

    int underflow() override {
        // The first place keeps the last character, for `unget`.
        if (gptr()) text_[0] = gptr()[-1];
        const ssize_t size = read(fileno(stdin), text_ + 1, buffer_size - 1);
        setg(text_, text_ + 1, text_ + 1 + std::max<ssize_t>(size, 0));
        return size > 0 ? traits_type::to_int_type(*gptr()) : EOF;
    }
};

class OwnOutput : public std::streambuf {
    char text_[buffer_size];

    int overflow(int c) override {
        return sync() != 0 ? EOF : c == EOF ? 0 : sputc(static_cast<char>(c));
    }
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        return size == 1 ? sputc(*text) != EOF : std::streambuf::xsputn(text, size);
    }
    int sync() override {
        for (const char* next = pbase(); next != pptr();) {
            const ssize_t size = write(fileno(stdout), next, pptr() - next);
            if (size <= 0) return -1;
            next += size;
        }
        setp(text_, text_ + buffer_size);
        return 0;
    }
};

// After the library has made its streams, and before the program's own globals. The buffers are
// never freed, because the library flushes `cout` last of all.
__attribute__((constructor(101))) void use_quick_buffers() {
    std::cin.rdbuf(new SharedBuffer);
    std::cout.rdbuf(new SharedBuffer);
}

}  // namespace

// The linker sends `ios_base::sync_with_stdio` here, because of a `--wrap` in wasm.py.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool should_share) {
    static bool is_shared = true;
    if (should_share || !is_shared) return is_shared;
    is_shared = false;
    // GCC's streams also forget here any buffer that the program had given them.
    std::cin.rdbuf(new OwnInput);
    std::cout.rdbuf(new OwnOutput);
    return true;
}
