// The page's libc++ was built without optimisation, and programs call its own copies of these
// templates. The linker takes the first copy that it sees, so these optimised ones win.
#include <algorithm>
#include <fstream>
#include <istream>
#include <ostream>
#include <sstream>
#include <string>

template class std::basic_string<char>;
template class std::basic_streambuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template class std::basic_filebuf<char>;
template class std::basic_stringbuf<char>;

// What `std::sort` calls for a range of numbers. A comparison of its own keeps it from coming back.
template <class Less, class Iterator>
void std::__sort(Iterator first, Iterator last, Less) {
    std::ranges::sort(first, last, std::ranges::less(), [](auto number) { return number; });
}
#define SORT(Number) template void std::__sort(Number*, Number*, std::__less<Number>&);
SORT(char)
SORT(int)
SORT(unsigned)
SORT(long long)
SORT(unsigned long long)
SORT(double)
