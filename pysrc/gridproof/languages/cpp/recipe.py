"""How the page builds a C or C++ program: what it tries first, and what it tries after that."""

import posixpath
import re
from base64 import b64decode
from collections.abc import Generator, Mapping
from functools import partial
from typing import NamedTuple

from gridproof.checking import runs
from gridproof.checking.runs import Diagnostic, Outcome, RunnerTraits
from gridproof.languages.cpp import (
    counting,
    diagnostics,
    endings,
    increments,
    long_double,
    mending,
    precompiled,
    wasm,
    widths,
)
from gridproof.languages.cpp.checks import NO_CHECKS, Explainer, Report
from gridproof.languages.cpp.messages import RawBuild, RawOutcome, Recipe
from gridproof.languages.cpp.portable import portable
from gridproof.languages.cpp.sources import Sources, without_line_marks
from gridproof.languages.protocol import Prepared
from gridproof.model.problem import Problem
from gridproof.support.errors import GridproofError

# A small run's limit is generous, because `long double` is worked out in software here.
TRAITS = RunnerTraits(is_like_a_judge=False, small_run_seconds=5.0, has_checks=True, batch=32)

_BUILD_SECONDS = 120
_STANDARDS = {"cpp": (wasm.PRECOMPILED_STANDARD, "gnu++17", "gnu++23"), "c": ("gnu17", "gnu23")}
# A build in another standard takes several seconds, so it is tried only where it may help.
_MAY_HELP = {
    "gnu++17": re.compile(
        r"ambiguous|redefinition|conflicts with|no matching|no viable|invalid operands|C\+\+20"
        r"|char8_t|expected unqualified-id|'(concept|requires|construct|destroy|result_of)'"
    ),
    "gnu++23": re.compile(
        r"C\+\+2[3b]|named '\w+' in (namespace )?'(std|string|basic_string)|no template named"
        r"|no matching|subscript|'operator(\[\]|\(\))'|identifier '(print(ln)?|byteswap|expected"
        r"|flat_\w+|to_underlying|unreachable|from_range|mdspan|generator)'"
    ),
    "gnu23": re.compile(r"'(bool|true|false|nullptr|constexpr|static_assert|auto)'|C23"),
}
_CLASH = re.compile(r"ambiguous|redefinition|conflict|cannot be overloaded|functions that differ")


class _Try(NamedTuple):
    """One way to build. `texts` are by path, and the main source is the first.

    `rewritten` says whether to give them the judge's widths, and more checks of indexes.
    `counted` says whether the main source gets counters, which tell the lines that ran.
    """

    texts: dict[str, str]
    standard: str
    precompiled: bool
    checked: bool
    rewritten: bool = True
    notes: tuple[str, ...] = ()
    counted: bool = False


class _Tried(NamedTuple):
    way: _Try
    raw: RawBuild
    recipe: Recipe
    sources: Sources
    found: tuple[Diagnostic, ...]

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.found if each.severity == "error"]

    def has_error(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.search(error.text) for error in self.errors)


class PageProgram:
    """One program in the page. Give `recipe` to a CppRunner, and its results to these methods."""

    recipe: Recipe

    def __init__(
        self,
        prepared: Prepared,
        headers: Mapping[str, str],
        language: str,
        problem: Problem,
        checks: bool = True,
    ) -> None:
        self._prepared, self._language, self._problem = prepared, language, problem
        self._main = f"solution.{language}"
        texts = {self._main: prepared.text}
        texts |= {_header_path(name, self._main): text for name, text in headers.items()}
        texts = {path: without_line_marks(text) for path, text in texts.items()}
        fits = language == "cpp" and precompiled.suits(texts)
        self._tries = self._search(
            _Try(texts, _STANDARDS[language][0], fits, checks, counted=checks)
        )
        self._begin(next(self._tries))

    @property
    def has_coverage(self) -> bool:
        """Whether a checked run tells which lines it reached."""
        return self._counted is not None

    def built(self, raw: RawBuild) -> Outcome | None:
        """The build's verdict, or None if `recipe` has changed and is to be built instead."""
        found = diagnostics.parsed(raw["log"], self._sources)
        found = tuple(map(self._counted.placed, found)) if self._counted else found
        tried = _Tried(self._way, raw, self.recipe, self._sources, found)
        if raw["ending"] == "built":
            return self._success(tried)
        try:
            self._begin(self._tries.send(tried))
        except StopIteration as end:
            return _failure(end.value)
        return None

    def finished(self, raw: RawOutcome) -> Outcome:
        """What a run came to."""
        reports = (Report(text) for text, _ in raw["reports"])
        reached = self._counted.reached(reports) if self._counted and raw["checked"] else None
        return self._judge.outcome(raw)._replace(reached=reached)

    def _search(self, way: _Try) -> Generator[_Try, _Tried, _Tried]:
        """Each way is tried only if the one before has failed. Returns the failure to show."""
        tried = yield way
        way = way._replace(counted=False)
        tried = tried._replace(way=way)
        if self._counted and tried.raw["ending"] == "failed":
            tried = yield way  # the counters may be the cause
        if tried.raw["ending"] != "failed":
            # The compiler gave up. Any other way would only keep the user waiting.
            return tried
        if self._language == "cpp" and not way.precompiled:
            # GCC's headers include more than libc++'s, and a program may rely on that.
            tried = yield way._replace(precompiled=True)
        tried = yield from self._mend(tried)
        as_written = tried.way._replace(rewritten=False)
        if self._files(as_written)[0] != tried.recipe["files"]:
            # Our rewriting may be the cause, and an error should quote the user's own words.
            tried = yield from self._mend((yield as_written))
        if way.checked and not any(error.line for error in tried.errors):
            # A name that is never defined, for example, may vanish in an optimised build.
            notes = (*tried.way.notes, NO_CHECKS)
            yield tried.way._replace(checked=False, rewritten=True, notes=notes)
        if way.precompiled and tried.has_error(_CLASH) and not precompiled.is_asked_for(way.texts):
            yield way._replace(precompiled=False)
        for standard in _STANDARDS[self._language][1:]:
            note = f"It doesn't build as {_title(way.standard)}, so {_title(standard)} was used."
            if tried.has_error(_MAY_HELP[standard]):
                other = way._replace(standard=standard, precompiled=False, notes=(note,))
                yield from self._mend((yield other))
        return tried

    def _mend(self, tried: _Tried) -> Generator[_Try, _Tried, _Tried]:
        for _ in range(mending.MOST_ROUNDS if self._language == "cpp" else 0):
            texts, notes = dict(tried.way.texts), list(tried.way.notes)
            for path, text in tried.way.texts.items():
                name = "" if path == self._main else path
                errors = [error for error in tried.errors if error.file == name]
                if errors and (mended := mending.mended(text, errors)):
                    texts[path] = mended.text
                    notes += mended.notes
            if texts == tried.way.texts:
                break
            tried = yield tried.way._replace(texts=texts, notes=tuple(notes))
        return tried

    def _begin(self, way: _Try) -> None:
        files, flags, self._warnings = self._files(way)
        headers = {path: text for path, text in files.items() if path != self._main}
        counted = counting.Counted(files[self._main]) if way.counted else None
        self._counted = counted if counted and counted.lines else None
        main = self._counted.blanked if self._counted else files[self._main]
        self._sources = Sources(self._main, main, headers)
        if self._counted:
            files[self._main] = self._counted.text
            flags += counting.FLAGS
        commands = partial(
            wasm.build_commands,
            self._main,
            way.standard,
            flags,
            precompiled=way.precompiled,
            long_double=long_double.is_used("\n".join(way.texts.values())),
        )
        self._way = way
        self.recipe = Recipe(
            title=f"Building as {_title(way.standard)}…",
            files=files,
            plain=commands(checked=False),
            checked=commands(checked=True) if way.checked else [],
            program=wasm.OUTPUT,
            build_seconds=_BUILD_SECONDS,
            stack_bytes=wasm.STACK_BYTES,
            depth=endings.DEPTH,
            input_file=self._prepared.input_file,
            output_file=self._prepared.output_file,
        )

    def _files(self, way: _Try) -> tuple[dict[str, str], list[str], list[Diagnostic]]:
        """The files for the compiler, the flags that they need, and warnings about them."""
        is_cpp, long_bits = self._language == "cpp", self._problem.long_bits
        files: dict[str, str] = {}
        flags = ["-include", "gridproof_widths.h", *increments.FLAGS] * way.rewritten
        warnings: list[Diagnostic] = []
        for path, text in way.texts.items():
            made = portable(text, c=not is_cpp, long_bits=long_bits)
            files[path] = made.text
            if way.rewritten:
                checkable = increments.with_checked_increments(made.text)
                files[path] = widths.widened(checkable, long_bits, is_cpp)
            flags += made.flags
            name = "" if path == self._main else path
            warnings += [warning._replace(file=name) for warning in made.warnings]
        return files, flags, warnings

    def _success(self, tried: _Tried) -> Outcome:
        way, binary = tried.way, tried.raw["binary"]
        texts = way.texts.values()
        if not any(re.search(r"\bmain\b", text) for text in texts):
            # The page's C library lets this link, and then traps.
            missing = Diagnostic("error", "the program has no `main` function")
            return Outcome(runs.COMPILE_ERROR, stderr=missing.text, diagnostics=(missing,))
        doubts = [widths.doubt(text, self._problem.long_bits, way.rewritten) for text in texts]
        # These warn that the program may do something else when GCC builds it.
        doubts += (f"On line {warning.line}, {warning.text}" for warning in self._warnings)
        doubts += map(endings.thread_doubt, texts)
        self._judge = endings.Judge(
            "\n".join(texts),
            Explainer(tried.sources, lambda: b64decode(binary), self._problem.long_bits == 64),
            self._problem,
            next(filter(None, doubts), ""),
        )
        warnings = (*tried.found, *self._warnings)
        return Outcome(runs.FINISHED, note=" ".join(way.notes), diagnostics=warnings)


def _failure(tried: _Tried) -> Outcome:
    status, note = endings.blame_for_build(
        tried.raw, tried.errors, "\n".join(tried.way.texts.values())
    )
    return Outcome(status, stderr=tried.raw["log"][:8000], note=note, diagnostics=tried.found)


def _header_path(name: str, main: str) -> str:
    path = posixpath.normpath("/" + name.strip().replace("\\", "/")).lstrip("/")
    if not path or path.partition("/")[0] in (main, "usr", "gridproof.o", wasm.OUTPUT):
        raise GridproofError(f"a header file can't be named {name!r}. Give it a name like debug.h")
    return path


def _title(standard: str) -> str:
    return "C" + standard.removeprefix("gnu")
