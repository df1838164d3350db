// Programs call `setrlimit` to get a larger stack. In WebAssembly the stack is already as large
// as it can be, and the system's own header refuses to be included.
#ifndef __wasi__
#include_next <sys/resource.h>
#elif !defined(GRIDPROOF_SYS_RESOURCE_H)
#define GRIDPROOF_SYS_RESOURCE_H

#define RLIMIT_STACK 3
#define RLIM_INFINITY (~0ULL)

typedef unsigned long long rlim_t;
struct rlimit {
    rlim_t rlim_cur, rlim_max;
};

static inline signed getrlimit(signed, struct rlimit* __limit) {
    __limit->rlim_cur = __limit->rlim_max = RLIM_INFINITY;
    return 0;
}
static inline signed setrlimit(signed, const struct rlimit*) { return 0; }

#endif
