"""C and C++ for the command: one build as judges make it, and beside it one with checks."""

import os
import re
import secrets
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from gridproof.checking.runs import Diagnostic, Outcome, Run
from gridproof.languages.cpp import (
    checks,
    counting,
    diagnostics,
    headers,
    increments,
    mending,
    portable,
    widths,
)
from gridproof.languages.cpp.compiler import CPP, C, Compiler, Result, Words, run
from gridproof.languages.cpp.sources import Sources, without_line_marks
from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.processes import stack
from gridproof.support.errors import CompileError
from gridproof.support.words import clipped

_OWN_HEADER = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n\0]+)"', re.MULTILINE)
_OPTIMIZING = re.compile(
    r'^[ \t]*#[ \t]*pragma +GCC +optimize[ (]*("[^"\n]*"|[\w, ])*\)?', re.MULTILINE
)
# From Clang 18 on, the name in a `#line` may have no numeric escape.
_ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "\r": r"\r"})


def build(prepared: Prepared, job: Job, language: str) -> Build:
    """`language` is `c` or `cpp`. If no standard will do, the errors are those of the first."""
    builder = _Builder(prepared.text, job, language == "c")
    result = builder.build()
    if not result.worked:
        refusal = builder.refusal(result)
        if not (builder.find_another_way(result) and (result := builder.build()).worked):
            raise refusal
    notes = builder.notes
    if builder.wants_checks and not builder.has_checks:
        notes.append(checks.NO_CHECKS)
    if job.problem.long_bits == 32 and (warning := widths.long_warning(prepared.text)):
        notes.append(warning)
    warnings = (*builder.diagnostics_of(result), *builder.warnings)
    built = Build([str(builder.plain_program)], warnings=warnings, notes=tuple(notes))
    if not builder.has_checks:
        return built
    return built._replace(
        checked_command=[str(builder.checked_program)],
        explained=builder.explanation(),
        has_coverage=bool(builder.counted),
    )


class _Unit(NamedTuple):
    """A text to compile, and the file that holds it."""

    text: str
    file: Path
    sources: Sources


class _Builder:
    """Holds the text and the standard to build with. `find_another_way` may change them."""

    def __init__(self, text: str, job: Job, is_c: bool) -> None:
        self._job, self._source = job, job.source.absolute()
        self._dialect = C if is_c else CPP
        self._compiler = Compiler(self._dialect, list(job.flags))
        self._standard = next(iter(self._dialect.standards))
        self._mark = secrets.token_hex(8)
        self.plain_program, self.checked_program = job.folder / "program", job.folder / "checked"
        # A program that has the user's own sanitizer is left to it.
        self.wants_checks = job.checks and not self._compiler.was_given("-fsanitize")
        self.has_checks = False
        self.counted: counting.Counted | None = None
        self.notes: list[str] = []
        self.warnings: tuple[Diagnostic, ...] = ()
        self._options: Words = ["-DONLINE_JUDGE", "-iquote", self._source.parent]
        self._use(self._for_this_compiler(without_line_marks(text.removeprefix("\ufeff"))))

    def build(self) -> Result:
        """Both builds at once. The result is the plain one's."""
        with ThreadPoolExecutor(1) as pool:
            checked = pool.submit(lambda: self.wants_checks and self._build_checked())
            before: Words = ["-O2", *diagnostics.WARNING_FLAGS, *stack.linker_flags()]
            after: Words = [*self._dialect.libraries, "-o", self.plain_program]
            result = self._compile(self._plain, self._standard, before, after)
            self.has_checks = checked.result()
        return result

    def find_another_way(self, failure: Result) -> bool:
        """Choose a standard that takes the text, or reword what only GCC would take."""
        titles = self._dialect.standards
        others = [] if self._compiler.was_given("-std=", "--std") else list(titles)[1:]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for standard, result in zip(others, pool.map(self._parse, others), strict=True):
                if result.worked:
                    old, new = titles[self._standard], titles[standard]
                    self.notes.append(f"It doesn't build as {old}, so it was built as {new}.")
                    self._standard = standard
                    pool.shutdown(cancel_futures=True)
                    return True
        for _ in range(mending.MOST_ROUNDS if self._is_clang_for_cpp else 0):
            if not (mended := mending.mended(self._plain.text, self.diagnostics_of(failure))):
                break
            self._use(mended.text)
            self.notes += mended.notes
            if (failure := self._parse(self._standard)).worked:
                return True
        return False

    def diagnostics_of(self, result: Result) -> tuple[Diagnostic, ...]:
        return diagnostics.parsed(result.output, self._plain.sources)

    def refusal(self, failure: Result) -> CompileError:
        found = self.diagnostics_of(failure)
        note = mending.blame(self._plain.text, found).note if self._compiler.has_libcxx else ""
        return CompileError(f"{clipped(failure.output).rstrip()}\n{note}".rstrip(), found)

    def explanation(self) -> Callable[[Run, Outcome], Outcome]:
        # On macOS the line table is in a folder beside the program.
        beside = self._job.folder / "checked.dSYM/Contents/Resources/DWARF/checked"
        binary = beside if beside.exists() else self.checked_program
        counted, sources = self.counted, self._checked.sources
        if counted:
            headers = _own_headers(self._source, counted.text)
            sources = Sources(str(self._source), counted.blanked, headers)
        explainer = checks.Explainer(sources, binary.read_bytes)

        def explained(run: Run, outcome: Outcome) -> Outcome:
            if not run.checked:
                return outcome
            stderr, reports = checks.marked_reports(outcome.stderr, self._mark)
            reached = counted.reached(reports) if counted and run.traced else None
            return explainer.explained(outcome._replace(stderr=stderr, reached=reached), reports)

        return explained

    @property
    def _is_clang_for_cpp(self) -> bool:
        return bool(self._compiler.clang_version) and self._dialect is CPP

    def _for_this_compiler(self, text: str) -> str:
        """Judges use GCC, so Clang needs some edits and flags, and libc++ needs our headers."""
        if not self._compiler.clang_version:
            return portable.without_windows_spellings(text)
        is_c = self._dialect is C
        made = portable.portable(text, is_c, self._job.problem.long_bits, in_page=False)
        self.warnings = made.warnings
        self._options += portable.C_FLAGS if is_c else portable.CPP_FLAGS
        if self._compiler.has_libcxx:
            self._options += ["-isystem", headers.INCLUDE, *made.flags]
        return made.text

    def _use(self, text: str) -> None:
        self._plain = _unit(self._source, text, self._job.folder / "source")
        if self._compiler.clang_version:
            text = increments.with_checked_increments(text)
        else:
            text = _OPTIMIZING.sub("", text)  # GCC would obey, and merge the calls that we look for
        self._checked = _unit(self._source, text, self._job.folder / "checked-source")

    def _parse(self, standard: str) -> Result:
        return self._compile(self._plain, standard, ["-fsyntax-only"], [])

    def _build_checked(self) -> bool:
        """The link is a step of its own, or the compiler would add its own sanitizer's library."""
        compiler, dialect = self._compiler, self._dialect
        own, runtime = self._job.folder / "own.o", self._job.folder / "checks.o"
        before: Words = ["-isystem", checks.RUNTIME / "library"]
        before += increments.FLAGS if compiler.clang_version else ()
        if dialect is C:
            before.append("-fgnu89-inline")  # or an `inline` function links only when optimized
        after: Words = [*checks.flags(compiler.clang_version), "-w", "-c", "-o", own]
        mark = f'-DGRIDPROOF_MARK="{self._mark}"'
        runtime_source: Words = ["-x", dialect.name, checks.RUNTIME / "checks.c"]
        link_flags = [*stack.linker_flags(), *self._job.flags, *dialect.libraries]
        worked = (
            self._compile_checked(before, after)
            and compiler.run([mark, "-w", "-c", *runtime_source, "-o", runtime]).worked
            and compiler.run([own, runtime, *link_flags, "-o", self.checked_program]).worked
        )
        if worked and sys.platform == "darwin" and shutil.which("dsymutil"):
            run(["dsymutil", self.checked_program])
        return worked

    def _compile_checked(self, before: Words, after: Words) -> bool:
        """With counters, if it builds with them."""
        self.counted, counted = None, counting.Counted(self._checked.text)
        if counted.lines:
            unit = _unit(self._source, counted.text, self._job.folder / "counted-source")
            if self._compile(unit, self._standard, [*before, *counting.FLAGS], after).worked:
                self.counted = counted
                return True
        return self._compile(self._checked, self._standard, before, after).worked

    def _compile(self, unit: _Unit, standard: str, before: Words, after: Words) -> Result:
        """The user's flags overrule what comes `before`, but not what comes `after`."""
        options = [f"-std={standard}", *before, *self._options, "-x", self._dialect.name]
        return self._compiler.run([*options, unit.file, *self._job.flags, *after])


def _unit(source: Path, text: str, folder: Path) -> _Unit:
    """The file is the user's own if we changed nothing, or else a copy that claims its name."""
    file = source
    if text != _read(source):
        folder.mkdir(exist_ok=True)
        file = folder / source.name
        escaped = str(source).translate(_ESCAPES)
        file.write_text(f'#line 1 "{escaped}"\n{text}', encoding="utf-8", errors="replace")
    return _Unit(text, file, Sources(str(source), text, _own_headers(source, text)))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def _own_headers(source: Path, text: str) -> dict[str, str]:
    """The files that it includes with quotes, and those that they include."""
    found: dict[str, str] = {}
    unread = [(source, text)]
    while unread:
        file, text = unread.pop()
        for name in _OWN_HEADER.findall(text):
            path = os.path.normpath(file.parent / name)
            if path not in found and os.path.isfile(path) and os.access(path, os.R_OK):
                found[path] = _read(Path(path))
                unread.append((Path(path), found[path]))
    return found
