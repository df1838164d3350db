// The part of checks.c that only a process needs: a way out for reports, the stack, and crashes.
//
// A report goes to standard error, between two copies of GRIDPROOF_MARK, which the program can't
// know. Its last field is the stack, as addresses in the program's file.
#include <fcntl.h>
#include <signal.h>
#include <sys/uio.h>
#include <unwind.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>

static uintptr_t load_offset(void) { return (uintptr_t)_dyld_get_image_vmaddr_slide(0); }
#else
#include <link.h>

static int take_first(struct dl_phdr_info* info, size_t size, void* offset) {
    (void)size;
    *(uintptr_t*)offset = info->dlpi_addr;
    return 1;
}

static uintptr_t load_offset(void) {
    uintptr_t offset = 0;
    dl_iterate_phdr(take_first, &offset);
    return offset;
}
#endif

// A copy of standard error, which the program may close or redirect.
static int channel = 2;

typedef struct { uintptr_t calls[MOST_FRAMES], tops[MOST_FRAMES]; int depth; } Stack;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context* context, void* data) {
    Stack* stack = (Stack*)data;
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    stack->calls[stack->depth] = address - !is_exact;  // a return address is just past its call
    stack->tops[stack->depth] = _Unwind_GetCFA(context);
    return ++stack->depth < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void send_report(void) {
    static char mark[] = GRIDPROOF_MARK;
    Stack stack = {{0}, {0}, 0};
    _Unwind_Backtrace(add_frame, &stack);
    put("\t");
    for (int i = 0; i < stack.depth; i++) {
        put(" ");
        put_digits(stack.calls[i] - load_offset());
    }
    struct iovec parts[] = {{mark, sizeof mark - 1}, {report, report_length}, {mark, sizeof mark - 1}};
    if (writev(channel, parts, 3) < 0) return;  // nobody is listening
}

// Whether many calls are open, and the forbidden address is right beside the last of them.
static int is_stack_full(uintptr_t address) {
    Stack stack = {{0}, {0}, 0};
    _Unwind_Backtrace(add_frame, &stack);
    uintptr_t top = stack.tops[MOST_FRAMES - 1];
    return stack.depth == MOST_FRAMES && top - address < 64u << 20;
}

// It runs once. Then the fault repeats, and ends the program as it would have.
static void on_crash(int number, siginfo_t* info, void* context) {
    (void)context;
    const char* kind = number == SIGABRT ? "abort" : number == SIGFPE ? "arithmetic" : "memory";
    if (number == SIGILL) kind = "trap";
    if ((number == SIGSEGV || number == SIGBUS) && is_stack_full((uintptr_t)info->si_addr)) {
        kind = "stack";
    }
    begin(kind, NULL);
    send_report();
}

__attribute__((constructor(101))) static void prepare_process(void) {
    static char spare_stack[1 << 17];
    static stack_t spare;
    static struct sigaction action;
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    int copy = fcntl(2, F_DUPFD_CLOEXEC, 50);
    if (copy >= 0) channel = copy;
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, NULL);
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
        sigaction(crashes[i], &action, NULL);
    }
}
