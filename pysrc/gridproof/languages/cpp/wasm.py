"""The commands of the page's compiler. The site's build and each recipe take theirs from here."""

from collections.abc import Iterable, Sequence

from gridproof.languages.cpp import checks, portable
from gridproof.languages.cpp.diagnostics import WARNING_FLAGS

Commands = list[list[str]]

# Where the compiler finds each of our folders of headers.
HEADER_FOLDERS = {"/usr/gridproof/include": "include", "/usr/gridproof/library": "runtime/library"}
TO_PRECOMPILE = "/usr/gridproof/precompiled.h"
PRECOMPILED = "/usr/gridproof/precompiled.pch"
PRECOMPILED_STANDARD = "gnu++20"
OUTPUT = "gridproof.out"
STACK_BYTES = 256 * 2**20

_EMULATED = ("process-clocks", "signal", "mman", "getpid")
# The precompiled header has these built in, so no build may differ in them.
_FIXED_FLAGS = (
    "-DONLINE_JUDGE",
    "-D_GNU_SOURCE",
    *(f"-D_WASI_EMULATED_{name.upper().replace('-', '_')}" for name in _EMULATED),
    *(f"-isystem{folder}" for folder in HEADER_FOLDERS),
    "-fno-temp-file",
)
_LINKER = (
    "wasm-ld",
    "-L/usr/lib/wasm32-wasip1",
    "/usr/lib/wasm32-wasip1/crt1-command.o",
    # With the stack at the lowest addresses, a full one traps and overwrites nothing.
    "--stack-first",
    f"-zstack-size={STACK_BYTES}",
    "--export=__stack_pointer",
    f"--max-memory={2**31 - 2**16}",
    "--wrap=sbrk",
    "--wrap=_ZNSt3__28ios_base15sync_with_stdioEb",
    "--fatal-warnings",  # else a call with the wrong arguments links, and then traps
    "--no-check-features",
)
_SYSTEM_LIBRARIES = (
    "-lc",
    *(f"-lwasi-emulated-{name}" for name in _EMULATED),
    "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
)


def precompile_command() -> list[str]:
    """Makes the precompiled header, which plain and checked builds share."""
    options = ("-O2", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp")
    return [*_compiler(PRECOMPILED_STANDARD), *options, "-xc++-header", TO_PRECOMPILE, "-o", OUTPUT]


def library_commands(runtime_files: Iterable[str]) -> dict[str, Commands]:
    """How to make each of our libraries from the files in runtime/."""
    for_page = [name for name in runtime_files if name.startswith("wasi_")]
    members = {
        "c": [name for name in for_page if name.endswith(".c")],
        "cpp": [name for name in for_page if name.endswith(".cpp")],
        "checks": ["checks.c"],
    }
    return {library: _library(names) for library, names in members.items()}


def library_path(name: str) -> str:
    """Where the linker finds one of our libraries."""
    return f"/usr/gridproof/{name}.a"


def build_commands(
    source: str,
    standard: str,
    flags: Sequence[str],
    *,
    precompiled: bool,
    checked: bool,
    long_double: bool,
) -> Commands:
    """Compile and link one program."""
    is_cpp = "++" in standard
    header = ("-include-pch", PRECOMPILED, "-Xclang", "-fno-validate-pch") if precompiled else ()
    kind = ["-O2", "-include", "gridproof_unchecked.h"]
    if checked:
        kind = [*checks.NEW_CLANG_FLAGS, *["-fgnu89-inline"] * (not is_cpp)]
    compile_ = [*_compiler(standard), *header, *kind, *WARNING_FLAGS, *flags, "-I.", "-c", source]
    ours = ["c", *["cpp"] * is_cpp, *["checks"] * checked]
    link = [
        *_LINKER,
        # Growing the memory is slow. But a larger one is slower to set up, which small runs feel.
        f"--initial-heap={(32 if checked else 256) * 2**20}",
        *["--strip-all"] * (not checked),
        "gridproof.o",
        *("--whole-archive", *map(library_path, ours), "--no-whole-archive"),
        *["-lc++", "-lc++abi"] * is_cpp,
        # With this library, reading and printing an ordinary `double` is four times as slow.
        *["-lc-printscan-long-double"] * long_double,
        *_SYSTEM_LIBRARIES,
    ]
    return [[*compile_, "-o", "gridproof.o"], [*link, "-o", OUTPUT]]


def _compiler(standard: str) -> list[str]:
    if "++" not in standard:
        return ["clang", f"-std={standard}", *_FIXED_FLAGS, *portable.C_FLAGS]
    for_cpp = (*portable.CPP_FLAGS, *portable.WASM_CPP_FLAGS)
    return ["clang++", f"-std={standard}", *_FIXED_FLAGS, *for_cpp]


def _library(names: list[str]) -> Commands:
    standards = {name: "gnu17" if name.endswith(".c") else PRECOMPILED_STANDARD for name in names}
    commands = [
        [*_compiler(standards[name]), "-O2", "-c", name, "-o", f"{name}.o"] for name in names
    ]
    return [*commands, ["ar", "rc", OUTPUT, *(f"{name}.o" for name in names)]]
