"""Our headers for libc++, and which of them a program needs."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridproof.languages.cpp.code import Code
from gridproof.languages.cpp.tokens import Edit

# Put this before the compiler's own folders with `-isystem`, but only where the library is libc++.
INCLUDE = Path(__file__).parent / "include"
EVERYTHING = ("bits/stdc++.h", "bits/extc++.h")

# GCC's headers, each with the one of ours that stands in for it.
_STAND_INS = {
    r"bits/extc\+\+\.h": "bits/extc++.h",
    r"ext/pb_ds/priority_queue\.hpp": "ext/pb_ds/priority_queue.hpp",
    r"ext/pb_ds/.*": "ext/pb_ds/assoc_container.hpp",
    r"ext/(rope|numeric|algorithm|functional|random|pool_allocator\.h)": "ext/rope",
    r"(bits/stdtr1c\+\+\.h|tr1/.*)": "tr1/unordered_map",
    r"bits/(stl_\w+|c\+\+config|c\+\+io)\.h": "bits/stdc++.h",
}
# Templates include these without using them, and in WebAssembly that alone is an error.
_NOT_IN_PAGE = re.compile(r"\w*intrin\.h|cpuid\.h|omp\.h|csetjmp|setjmp\.h")
# GCC's `bits/stdc++.h` has these too. Ours leaves them out, to be smaller and quicker.
# Each has a pattern for its use, in code that has a space between any two tokens.
_ON_DEMAND = {
    "regex": r"w?regex(_\w+)?|[sc]match|sregex_\w+",
    "format": r"v?format(_to)?(?= \()|formatter",
    "print": r"println",
    "thread": r"j?thread|this_thread",
    "mutex": r"mutex|lock_guard|unique_lock|call_once",
    "future": r"future|async",
    "memory_resource": r"pmr",
    "source_location": r"source_location",
    "coroutine": r"coroutine_handle",
    "csignal": r"signal|SIG(ABRT|FPE|ILL|INT|SEGV|TERM)",
    "unistd.h": r"STD(IN|OUT)_FILENO|u?sleep|isatty|(read|write) \( (0|1|fileno)(?= [,(])",
}


class Include(NamedTuple):
    """An `#include` line, from its `#` to the end of the header's name."""

    name: str
    start: int
    end: int


def includes_of(code: Code) -> Iterator[Include]:
    pattern = re.compile(r'#\s*include\s*[<"]\s*([^<>"\n]+?)\s*[>"]')
    for token in code:
        if token.text == "#" and (match := pattern.match(code.text, token.start)):
            # Programs that were written on Windows may have `bits\stdc++.h`.
            yield Include(match[1].replace("\\", "/"), *match.span())


def moved_includes(code: Code, in_page: bool) -> tuple[list[str], list[Edit]]:
    """The headers to read before the program's first line, and the edits that take them out of it.

    A header that is read first is safe from the program's macros, such as `#define int long long`.
    """
    first, edits = [], []
    for name, start, end in includes_of(code):
        ours = next((own for gcc, own in _STAND_INS.items() if re.fullmatch(gcc, name)), None)
        if ours:
            first += ["bits/stdc++.h", ours]
        if ours or (in_page and _NOT_IN_PAGE.fullmatch(name)):
            edits.append(Edit(start, end, ""))
        if name.lower() in EVERYTHING:
            first += ["bits/stdc++.h", *_used_headers(code)]
            # It is read again, in case the program has defined NDEBUG.
            edits += [] if ours else [Edit(start, end, "#include <bits/stdc++.h>")]
    return list(dict.fromkeys(first)), edits


def _used_headers(code: Code) -> list[str]:
    words = " ".join(token.text for token in code if '"' not in token.text)
    return [header for header, uses in _ON_DEMAND.items() if re.search(rf"\b({uses})\b", words)]
