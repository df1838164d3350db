"""Whether the program or the browser is at fault when a build or a run in the page ends badly."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridproof.checking import runs
from gridproof.checking.runs import Diagnostic, Outcome
from gridproof.languages.cpp import checks, exceptions, long_double, mending, wasm
from gridproof.languages.cpp.messages import Depth, RawBuild, RawOutcome
from gridproof.model.problem import Problem

# A stack holds one or two thousand calls. A short chain is for shrinking an endless recursion.
DEPTH = Depth(small_input=2000, stacks=4000, short_stacks=50, deep_seconds=30)

_MISSING_HEADER = re.compile(r"'(.*)' file not found")
_UNDEFINED = re.compile(r"undefined symbol: (.*)")
_LINKER_LIMIT = re.compile(r"wasm-ld: error: (function signature mismatch|.*memory too)")
_STARTS_A_THREAD = re.compile(
    r"\b(pthread_create|thrd_create)\b|\b(j?thread\s*(\w+\s*)?[({]|j?thread\s*>|async\s*\()"
)
_GAVE_UP = {
    "time": "The compiler took too long, and was stopped.",
    "crashed": "The compiler ran out of memory or of stack in the browser.",
    "flood": "The compiler wrote too much, and was stopped.",
}
_TOO_DEEP = "The recursion is deeper than this browser allows. A judge's stack is larger."
_FULL_STACK = "The program needs a larger stack than the page can give."
_SLOW_DEPTH = "The recursion is so deep that the page runs it too slowly."
_SLOW_LONG_DOUBLE = (
    "The run took too long. That may be because `long double` is very slow in the page. "
    "Try the program with `double`."
)
_OVERFLOW = "The stack is full. Look for a recursion that never ends, or a huge local array."
_NO_ROOM = "The program asked for more memory at once than the page can give."
_WRONG_CALL = "A function was called through a pointer of another type, which the page can't do."


def blame_for_build(raw: RawBuild, errors: Sequence[Diagnostic], text: str) -> tuple[str, str]:
    """The status of a failed build, and a note."""
    if raw["ending"] != "failed" and not (raw["ending"] == "flood" and errors):
        return runs.PLATFORM_LIMIT, _GAVE_UP[raw["ending"]]
    if missing := _MISSING_HEADER.search(raw["log"]):
        advice = "If it is your own, add it as a header file."
        return runs.PLATFORM_LIMIT, f"The page has no header `{missing[1]}`. {advice}"
    for symbol in _UNDEFINED.findall(raw["log"]):
        if not _is_declared(symbol, text):
            return runs.PLATFORM_LIMIT, f"The page's library has no `{symbol}`."
    if _LINKER_LIMIT.search(raw["log"]):
        return runs.PLATFORM_LIMIT, (
            "WebAssembly can't link this program. Either its arrays need over 1.5 GB, or it "
            "calls a function that it has not declared with the right types."
        )
    if _UNDEFINED.search(raw["log"]):
        return runs.COMPILE_ERROR, ""
    return mending.blame(text, errors)


def _is_declared(symbol: str, text: str) -> bool:
    """Whether it was for the program to define. The system's names have no `(` and no class."""
    if "std::" in symbol.partition("(")[0]:
        return False
    return bool(
        re.search(r"[(:]|main|vtable", symbol) or re.search(rf"extern\b.*\b{symbol}\b", text)
    )


def thread_doubt(text: str) -> str:
    """Why a failure may be the page's, if the program seems to use threads."""
    return "The page can't start a thread." if _STARTS_A_THREAD.search(text) else ""


class Judge(NamedTuple):
    """For the runs of one program. `doubt` is why any of its failures may be the browser's."""

    text: str
    explainer: checks.Explainer
    problem: Problem
    doubt: str

    def outcome(self, raw: RawOutcome) -> Outcome:
        status, note = self._status(raw)
        stderr = raw["stderr"]
        if raw["ending"] == "exit" and raw["number"]:
            stderr += f"[exit status {raw['number']}]\n"
        plain = Outcome(status, raw["stdout"], stderr, raw["seconds"], note=note, doubt=self.doubt)
        reports = [checks.browser_report(text, stack) for text, stack in raw["reports"]]
        if raw["ending"] == "trap" and raw["checked"]:
            reports.append(checks.browser_trap(raw["detail"], raw["trace"]))
        outcome = self.explainer.explained(plain, reports)
        if outcome.fault and status != runs.RUNTIME_ERROR:
            return outcome._replace(note="")  # a check failed before the run met its limit
        if note == _OVERFLOW and raw["recursion"] and not outcome.fault:
            full = checks.browser_report("stack\t\t0\t0", raw["recursion"])
            named = self.explainer.explained(outcome, [*reports, full])
            return outcome._replace(diagnostics=named.diagnostics)
        return outcome

    def _status(self, raw: RawOutcome) -> tuple[str, str]:
        match raw["ending"]:
            case "exit":
                return runs.RUNTIME_ERROR if raw["number"] else runs.FINISHED, ""
            case "time" if raw["deep"]:
                return runs.PLATFORM_LIMIT, _SLOW_DEPTH
            case "time" if long_double.is_used(self.text):
                return runs.PLATFORM_LIMIT, _SLOW_LONG_DOUBLE
            case "time":
                return runs.TIME_LIMIT, ""
            case "flood":
                return runs.OUTPUT_LIMIT, ""
            case "memory" if raw["number"] > self.problem.memory_limit * 2**20:
                return runs.MEMORY_LIMIT, ""
            case "memory":
                # A judge counts only the memory that is touched.
                return runs.PLATFORM_LIMIT, _NO_ROOM
            case "calls":
                return runs.PLATFORM_LIMIT, _TOO_DEEP
            case "stack" | "chain" if self._overflows_on_a_judge(raw):
                return runs.RUNTIME_ERROR, _OVERFLOW
            case "stack" | "chain":
                return runs.PLATFORM_LIMIT, _FULL_STACK
            case "trap":
                return self._trapped(raw)
        return runs.PLATFORM_LIMIT, f"The browser could not run the program: {raw['detail']}."

    def _overflows_on_a_judge(self, raw: RawOutcome) -> bool:
        """A small input can't need millions of open calls, nor more stack than the judge has."""
        judges_stack = (self.problem.stack_limit or self.problem.memory_limit) * 2**20
        is_small = raw["input_length"] <= DEPTH["small_input"]
        return is_small and (raw["deep"] or judges_stack <= wasm.STACK_BYTES)

    def _trapped(self, raw: RawOutcome) -> tuple[str, str]:
        if thrown := exceptions.thrown(raw["stderr"], self.text):
            return thrown
        if long_double.UNSUPPORTED in raw["stderr"]:
            return runs.PLATFORM_LIMIT, "The page did not foresee that a `long double` is printed."
        if "signature" in raw["detail"]:
            return runs.PLATFORM_LIMIT, _WRONG_CALL
        if re.search("by zero|division", raw["detail"], re.IGNORECASE):
            return runs.RUNTIME_ERROR, "The program divided by zero."
        if "bounds" in raw["detail"].lower():
            return runs.RUNTIME_ERROR, "The program touched memory that isn't its own."
        return runs.RUNTIME_ERROR, "The program crashed."
