// Functions that contest programs call and the page's C library lacks. They are weak, because a
// program may have its own of the same name.
#include <stdio.h>

__attribute__((weak)) char* gets(char* line) {
    char* end = line;
    int c;
    while ((c = getchar()) != EOF && c != '\n') *end++ = (char)c;
    if (c == EOF && end == line) return NULL;
    *end = '\0';
    return line;
}

// For `system("pause")`, which fails harmlessly on a judge too.
__attribute__((weak)) int system(const char* command) { return command ? -1 : 0; }
