// Stops a program whose heap can't grow. Address 0 is ordinary memory in WebAssembly, so a
// program that got it from malloc would go on, and fail in some misleading way.
#include <stdint.h>

enum { MOST_HEAP_BYTES = 1 << 30 };

__attribute__((import_module("gridproof"), import_name("heap_full")))
void gridproof_heap_full(intptr_t bytes);

void* __real_sbrk(intptr_t more);

void* __wrap_sbrk(intptr_t more) {
    static intptr_t bytes;
    void* start = more <= MOST_HEAP_BYTES - bytes ? __real_sbrk(more) : (void*)-1;
    if (start == (void*)-1) gridproof_heap_full(bytes);
    bytes += more;
    return start;
}
