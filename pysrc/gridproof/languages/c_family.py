"""C and C++: how to know them and prepare them. The folder `cpp` builds them."""

import re

from gridproof.languages.leetcode.braces import methods_in
from gridproof.languages.leetcode.cpp import with_driver
from gridproof.languages.leetcode.methods import (
    OWN_MAIN,
    chosen_call,
    require_main,
    takes_arguments,
)
from gridproof.languages.named_files import with_named_files
from gridproof.languages.preprocessor import live_code
from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.source import code_in_any_language, weight_of, without_strings
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError

_TYPE = r"(int|long|char|double|bool|void|signed|unsigned|ll)"
_SIGNS = {
    r"^ ?# ?include ?[<\"]": 12,
    r"^ ?# ?(define \w|pragma \w|ifn?def \w)": 3,
    r"\busing namespace\b|\b(public|private) ?:(?!=)|\btemplate ?<|\btypedef\b": 12,
    r"\b(vector|pair|queue) ?<|\bstd::|\bcout ?<<|\bcin ?>>|(?<![.\w])(scanf|printf) ?\(": 10,
    r"\b(int|signed|int32_t) main ?\(|^(void )?main ?\((void)?\)\s*\{": 10,
    # Java has these too, so together they weigh less than any sign of it.
    rf"\b{_TYPE} \w+ ?[(\[=,;]|\bfor ?\(.*;": 3,
    r"\b(class|struct) \w+\s*\{": 2,
    r"; ?$": 0.5,
}
_C_HEADER = re.compile(r"# ?include ?<(stdio|stdlib|string|math|stdbool|limits|stdint)\.h>")
# Much C++ is written in the style of C. Any of these would fail to build as C.
_ONLY_CPP = re.compile(
    rf"""\#\ ?include\ ?<(\w+>|bits/|ext/) | :: | \bextern\ "
    | \b(namespace|template|constexpr|nullptr|operator|static_cast|using)\b
    | \b(class\ \w+\s*[{{:]|new\ \w+|auto\b) | ^inline\b
    | \b{_TYPE}\ ?&+\ ?\w | [(,]\ ?(const\ )?\w+\ ?&\ ?\w+\ ?[,)].*\{{\ ?$  # a reference
    | ^\w[\w\ *]*\([^()]*\b{_TYPE}\ \w+\ ?=  # a default argument
    | \bfor\ ?\([^;()]*:[^;]*$
    | \bstruct\ \w+\s*\{{[^{{}}]*\)[^{{}};]*\{{  # a method
    """,
    re.MULTILINE | re.VERBOSE,
)
_MAIN = re.compile(r"\bmain\s*\(")
_TRY_CLANG = "GCC lacks this, but LeetCode builds with Clang. Put CXX=clang++ before the command."


class _Family:
    name: str

    def build(self, prepared: Prepared, job: Job) -> Build:
        from gridproof.languages.cpp import native  # it needs a POSIX system

        try:
            return native.build(prepared, job, self.name)
        except CompileError as error:
            if prepared.has_driver and "sorry, unimplemented" in str(error):
                raise CompileError(f"{error}\n{_TRY_CLANG}", error.diagnostics) from None
            raise


class Cpp(_Family):
    """See `Language`."""

    name = "cpp"
    title = "C++"
    suffixes: tuple[str, ...] = (".cpp", ".cc", ".cxx")

    def likeness(self, text: str) -> float:
        return weight_of(_SIGNS, text)

    def prepare(self, text: str, problem: Problem) -> Prepared:
        code = live_code(text)
        bare = without_strings(code)
        methods = methods_in(bare, is_java=False)
        if methods is not None and not _MAIN.search(bare):
            return with_driver(text, code, chosen_call(methods, problem), problem)
        require_main(code, problem)
        prepared = with_named_files(text, code, problem)
        return prepared.noting(OWN_MAIN) if methods and takes_arguments(problem) else prepared


class C(_Family):
    """See `Language`. A text that could be either is C only if it includes a header of C."""

    name = "c"
    title = "C"
    suffixes: tuple[str, ...] = (".c",)

    def likeness(self, text: str) -> float:
        code = code_in_any_language(text)
        is_c = _C_HEADER.search(code) and not _needs_cpp(code)
        return weight_of(_SIGNS, text) + 1 if is_c else 0

    def prepare(self, text: str, problem: Problem) -> Prepared:
        code = live_code(text)
        require_main(code, problem)
        return with_named_files(text, code, problem)


def _needs_cpp(code: str) -> bool:
    def has(pattern: str) -> bool:
        return bool(re.search(pattern, code, re.MULTILINE))

    def is_defined(name: str) -> bool:
        return has(rf"(\btypedef [^;]*|\}} ?|define ){name}\b")

    structs = re.findall(r"(?<!typedef )\bstruct (\w+)\s*\{", code)
    constants = re.findall(r"^(?:static )?const [\w ]+ (\w+) ?=", code, re.MULTILINE)
    return (
        bool(_ONLY_CPP.search(code))
        or (
            has(r"\b(bool|true|false)\b")
            and not has("stdbool|define true")
            and not is_defined("bool")
        )
        or any(has(rf"(?<!struct )\b{name}[ *]+\w") and not is_defined(name) for name in structs)
        # C doesn't take a constant as the length of a global array.
        or any(has(rf"^[^\s#][^(){{}}\n]*\[[^\]\n]*\b{name}\b") for name in constants)
    )
