"""C and C++ for the command: one build as judges make it, and beside it one with checks."""

import os
import re
import secrets
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from gridproof.checking.gcc_header import write_header
from gridproof.checking.runs import Outcome, Run
from gridproof.languages.cpp import checks, diagnostics, widths
from gridproof.languages.cpp.sources import Sources, without_line_marks
from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.tools import find_tool
from gridproof.processes import stack
from gridproof.support.errors import CompileError, GridproofError
from gridproof.support.words import clipped


class _Dialect(NamedTuple):
    name: str
    variable: str
    compilers: tuple[str, ...]
    # The flag and the title of each standard, in the order in which they are tried.
    standards: dict[str, str]
    libraries: tuple[str, ...] = ()


_DIALECTS = {
    "cpp": _Dialect(
        "c++",
        "CXX",
        ("g++", "clang++", "c++"),
        {"gnu++20": "C++20", "gnu++17": "C++17", "gnu++2b": "C++23", "gnu++14": "C++14"},
    ),
    "c": _Dialect("c", "CC", ("gcc", "clang", "cc"), {"gnu17": "C17", "gnu2x": "C23"}, ("-lm",)),
}
_OWN_HEADER = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n\0]+)"', re.MULTILINE)
_NO_CHECKS = (
    "The program could not be built with checks for undefined behaviour, so it ran without."
)


class _Result(NamedTuple):
    worked: bool
    output: str


def build(prepared: Prepared, job: Job, language: str) -> Build:
    """`language` is `c` or `cpp`."""
    builder = _Builder(prepared, job, _DIALECTS[language])
    titles = builder.dialect.standards
    first, *others = titles
    # A program with the user's own sanitizer is left to it.
    wants_checks = job.checks and not any("-fsanitize" in word for word in builder.chosen_words)
    standard, (plain, checked) = first, builder.both(first, wants_checks)
    notes = []
    if not plain.worked:
        is_chosen = any(word.startswith(("-std=", "--std")) for word in builder.chosen_words)
        standard = builder.first_that_compiles([] if is_chosen else others) or first
        errors = plain.output
        if standard != first:
            plain, checked = builder.both(standard, wants_checks)
        if not plain.worked:
            found = diagnostics.parsed(errors, builder.sources)
            raise CompileError(clipped(errors).rstrip(), found)
        notes.append(f"It doesn't build as {titles[first]}, so it was built as {titles[standard]}.")
    if wants_checks and not checked:
        notes.append(_NO_CHECKS)
    if job.problem.long_bits == 32 and (warning := widths.long_warning(prepared.text)):
        notes.append(warning)
    return Build(
        [str(builder.plain_program)],
        [str(builder.checked_program)] if checked else None,
        builder.explanation() if checked else lambda _, outcome: outcome,
        diagnostics.parsed(plain.output, builder.sources),
        tuple(notes),
    )


class _Builder:
    """The compiler's commands for one source."""

    def __init__(self, prepared: Prepared, job: Job, dialect: _Dialect) -> None:
        self.dialect, self._job = dialect, job
        self._compiler = _compiler(dialect)
        self.chosen_words = [*self._compiler[1:], *job.flags]
        self.plain_program = job.folder / "program"
        self.checked_program = job.folder / "checked"
        self._mark = secrets.token_hex(8)
        source = job.source.absolute()
        text = without_line_marks(prepared.text.removeprefix("\ufeff"))
        self.sources = Sources(str(source), text, _own_headers(source, text))
        self._file = _file_to_compile(source, text, job.folder)
        write_header(job.folder / "include")

    def both(self, standard: str, wants_checks: bool) -> tuple[_Result, bool]:
        """The plain build's result, and whether there is a checked build."""
        with ThreadPoolExecutor(1) as pool:
            checked = pool.submit(lambda: wants_checks and self._checked(standard))
            before = ["-O2", *diagnostics.WARNING_FLAGS]
            return self._compile(standard, before, ["-o", self.plain_program]), checked.result()

    def first_that_compiles(self, standards: list[str]) -> str | None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(lambda each: self._compile(each, ["-fsyntax-only"], []), standards)
            return next((s for s, r in zip(standards, results, strict=True) if r.worked), None)

    def explanation(self) -> Callable[[Run, Outcome], Outcome]:
        # On macOS the compiler puts the line table in a folder beside the program.
        beside = self._job.folder / "checked.dSYM/Contents/Resources/DWARF/checked"
        binary = beside if beside.exists() else self.checked_program
        explainer = checks.Explainer(self.sources, binary.read_bytes)

        def explained(run: Run, outcome: Outcome) -> Outcome:
            if not run.checked:
                return outcome
            stderr, reports = checks.marked_reports(outcome.stderr, self._mark)
            return explainer.explained(outcome._replace(stderr=stderr), reports)

        return explained

    def _checked(self, standard: str) -> bool:
        folder = self._job.folder
        runtime, program = folder / "checks.o", folder / "checked.o"
        mark, source = f'-DGRIDPROOF_MARK="{self._mark}"', checks.RUNTIME / "checks.c"
        before = ["-isystem", str(checks.RUNTIME / "library"), "-c"]
        if self.dialect.name == "c":
            before.append("-fgnu89-inline")  # or an `inline` function links only when optimized
        flags = _check_flags(self._compiler)
        # The link is a step of its own, so that the compiler doesn't add its own sanitizer.
        link = [program, runtime, "-o", self.checked_program, *stack.linker_flags()]
        worked = (
            self._compile(standard, before, [*flags, "-w", "-o", program]).worked
            and _run(*self._compiler, "-w", mark, "-xc", "-c", source, "-o", runtime).worked
            and _run(*self._compiler, *link, *self._job.flags, *self.dialect.libraries).worked
        )
        if worked and (dsymutil := sys.platform == "darwin" and shutil.which("dsymutil")):
            _run(dsymutil, self.checked_program)
        return worked

    def _compile(self, standard: str, before: list[str], after: Sequence[str | Path]) -> _Result:
        """The user's flags overrule what comes `before`, but not what comes `after`."""
        job = self._job
        options = [f"-std={standard}", "-DONLINE_JUDGE", "-iquote", job.source.absolute().parent]
        options += ["-idirafter", job.folder / "include", *stack.linker_flags(), *before]
        source = ["-x", self.dialect.name, self._file]
        return _run(*self._compiler, *options, *source, *job.flags, *self.dialect.libraries, *after)


def _compiler(dialect: _Dialect) -> list[str]:
    """`CXX` and `CC` may hold flags too, as they may for make."""
    variable = dialect.variable
    chosen = os.environ.get(variable, "").strip()
    if not chosen:
        return [find_tool(*dialect.compilers)]
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen)
    except ValueError as error:
        raise GridproofError(f"{variable} can't be read: {error}") from None
    if shutil.which(words[0]) is None:
        raise GridproofError(f"{variable} names {words[0]!r}, which is not a program on PATH")
    return words


def _check_flags(compiler: list[str]) -> tuple[str, ...]:
    macros = _run(*compiler, "-dM", "-E", "-xc", os.devnull).output
    if clang := re.search(r"__clang_major__ (\d+)", macros):
        return checks.NEW_CLANG_FLAGS if int(clang[1]) >= 16 else checks.CLANG_FLAGS
    return checks.GCC_FLAGS


def _run(*command: str | Path) -> _Result:
    try:
        result = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, "LC_ALL": "C"},  # we read its messages, so they must be in English
        )
    except OSError as error:
        raise GridproofError(f"can't run {str(command[0])!r}: {error.strerror}") from None
    return _Result(result.returncode == 0, result.stdout)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def _file_to_compile(source: Path, text: str, folder: Path) -> Path:
    """The user's own file if we changed nothing, and otherwise a copy that claims its name."""
    if text == _read(source):
        return source
    copy = folder / "source" / source.name
    copy.parent.mkdir(exist_ok=True)
    name = "".join(
        c if c.isalnum() else f"\\{ord(c):03o}" if c.isascii() else c for c in str(source)
    )
    copy.write_text(f'#line 1 "{name}"\n{text}', encoding="utf-8", errors="surrogateescape")
    return copy


def _own_headers(source: Path, text: str) -> dict[str, str]:
    """The files that it includes with quotes, and those that they include."""
    headers: dict[str, str] = {}
    unread = [(source, text)]
    while unread:
        file, text = unread.pop()
        for name in _OWN_HEADER.findall(text):
            path = os.path.normpath(file.parent / name)
            if path not in headers and os.path.isfile(path) and os.access(path, os.R_OK):
                headers[path] = _read(Path(path))
                unread.append((Path(path), headers[path]))
    return headers
