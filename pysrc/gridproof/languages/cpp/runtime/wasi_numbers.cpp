// Reading and writing whole numbers without asking the stream's locale, which is slow in the
// page's libc++. Each function has the linker's name of a method of that library, and replaces it.
#include <charconv>
#include <istream>
#include <limits>
#include <locale>
#include <ostream>

#define ISTREAM(method) asm("_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEE" method)
#define OSTREAM(method) asm("_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEE" method)

using std::ios_base;

namespace {

// `getloc` makes a copy. An explicit instantiation may name the private member instead.
const void* locale_of(const ios_base& stream);
template <auto member>
struct LocaleOf {
    friend const void* locale_of(const ios_base& stream) { return stream.*member; }
};
template struct LocaleOf<&ios_base::__loc_>;

bool has_usual_locale(const ios_base& stream) {
    static const void* usual = *reinterpret_cast<void* const*>(&std::locale::classic());
    return locale_of(stream) == usual;
}

bool is_plain_decimal(const ios_base& stream) {
    const auto style = stream.flags() & (ios_base::basefield | ios_base::showpos);
    return style == ios_base::dec && has_usual_locale(stream);
}

bool is_space(const std::istream& in, int c) {
    if (has_usual_locale(in)) return c == ' ' || (c >= '\t' && c <= '\r');
    return std::isspace(static_cast<char>(c), in.getloc());
}

bool is_ready(std::istream& in, bool keeps_spaces) {
    if (!in.good()) {
        in.setstate(ios_base::failbit);
        return false;
    }
    if (in.tie()) in.tie()->flush();
    if (!keeps_spaces && (in.flags() & ios_base::skipws)) {
        int c = in.rdbuf()->sgetc();
        while (c != EOF && is_space(in, c)) c = in.rdbuf()->snextc();
        if (c == EOF) in.setstate(ios_base::failbit | ios_base::eofbit);
    }
    return in.good();
}

// A number that is too large is read as the nearest one that fits, and the stream then fails.
template <class Number>
std::istream& read_decimal(std::istream& in, Number& number) {
    if (!is_ready(in, false)) return in;
    std::streambuf& text = *in.rdbuf();
    int c = text.sgetc();
    const bool is_negative = c == '-';
    if (is_negative || c == '+') c = text.snextc();
    using Size = std::make_unsigned_t<Number>;
    constexpr Size largest = std::numeric_limits<Number>::max();
    const Size most = largest + is_negative;
    Size size = 0;
    bool has_digits = false, is_too_large = false;
    for (; c >= '0' && c <= '9'; c = text.snextc()) {
        has_digits = true;
        is_too_large |= size > largest / 10 || size * 10 + (c - '0') > most;
        size = is_too_large ? most : size * 10 + (c - '0');
    }
    number = static_cast<Number>(is_negative ? -size : size);
    if (c == EOF) in.setstate(ios_base::eofbit);
    if (!has_digits || is_too_large) in.setstate(ios_base::failbit);
    return in;
}

template <class Number>
std::istream& read(std::istream& in, Number& number) {
    if (is_plain_decimal(in)) return read_decimal(in, number);
    if constexpr (std::is_same_v<Number, int>) {
        return std::__input_arithmetic_with_numeric_limits<int>(in, number);
    } else {
        return std::__input_arithmetic<Number>(in, number);
    }
}

// `int` is written as `long`, which has the same width here.
template <class Number>
std::ostream& write(std::ostream& out, Number number) {
    if (!out.width() && is_plain_decimal(out)) {
        char digits[24];
        return out.write(digits, std::to_chars(digits, std::end(digits), number).ptr - digits);
    }
    if (const std::ostream::sentry ready{out}) {
        const auto& format = std::use_facet<std::num_put<char>>(out.getloc());
        if (format.put(out, out, out.fill(), number).failed()) out.setstate(ios_base::badbit);
    }
    return out;
}

}  // namespace

// The constructor of `istream::sentry`, whose only member says whether the stream is ready.
bool* gridproof_sentry(bool*, std::istream&, bool) ISTREAM("6sentryC1ERS3_b");
bool* gridproof_sentry(bool* sentry, std::istream& in, bool keeps_spaces) {
    *sentry = is_ready(in, keeps_spaces);
    return sentry;
}

#define READER(Number, letter)                                        \
    std::istream& gridproof_read_##letter(std::istream&, Number&) ISTREAM("rsER" #letter); \
    std::istream& gridproof_read_##letter(std::istream& in, Number& number) { return read(in, number); }
READER(int, i)
READER(long, l)
READER(long long, x)

#define WRITER(Number, letter)                                        \
    std::ostream& gridproof_write_##letter(std::ostream&, Number) OSTREAM("lsE" #letter); \
    std::ostream& gridproof_write_##letter(std::ostream& out, Number number) { return write(out, number); }
WRITER(long, i)
WRITER(long, l)
WRITER(long long, x)
WRITER(unsigned long, j)
WRITER(unsigned long, m)
WRITER(unsigned long long, y)
