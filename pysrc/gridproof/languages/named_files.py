"""The files that a program uses in place of standard input and output.

A run has its input on standard input too. So it does little harm to offer a file that the program
never opens, and a doubt is settled that way. The exception is a template that looks whether the
file exists, since it then believes that it is on its author's machine.
"""

import re
from itertools import islice
from typing import NamedTuple

from gridproof.languages.file_names import FileNames
from gridproof.languages.protocol import Prepared
from gridproof.model.problem import Problem, is_file_name

_MOST_OPENINGS = 60  # following a name takes a pass over the source
_OPENING = re.compile(
    r"(?:\b(?P<writes>ofstream(?:\s+\w+)?|FileWriter|FileOutputStream|PrintWriter|PrintStream"
    r"|newBufferedWriter|Create|create|WriteFile|super)"
    r"|\b(?P<reads>ifstream(?:\s+\w+)?|FileReader|FileInputStream|Open|ReadFile|read_to_string)"
    r"|\b(?P<tests>exists|isfile|access|Stat)"
    r"|\b(?:f?open|freopen|fstream\s+\w+|File|FileIO|OpenFile|Path|Paths\.get|Path\.of))\s*[({]"
)
_WRITING_MODE = re.compile(r"""["'][wa][bt+]*["']|::out\b|O_WRONLY""")
_READING_MODE = re.compile(r"""["']r[bt+]*["']|::in\b""")
# An opening that is itself a test, as in `if (fopen("a.in", "r"))`, or is followed by one.
_TEST_BEFORE = re.compile(
    r"\bif\s*\(\s*(?:FILE\s*\*\s*\w+\s*=\s*|std::)?$"
    r"|\btry\s*[:{]\s*(?:sys\.stdin\s*=\s*|System\.setIn\(\s*new\s+)$"
)
_TEST_AFTER = re.compile(
    r"[^;\n]*?\.(?:exists|is_?[fF]ile|canRead)\(\)"
    r"|[^;\n]*[;\n]\s*if\s*\(\s*\w+\s*(?:\)|!=|\.(?:good|is_open|exists|isFile|canRead)\b)"
)
_STANDARD_INPUT = re.compile(
    r"\b(cin|scanf|getchar|[sS]tdin|System\.`?in|input\s*\(|readLine\(\)!)"
)
_STANDARD_OUTPUT = re.compile(r"\b(cout|printf|puts|[sS]tdout|System\.out|(?<!\.)print(ln)?)\b")
_NOT_AN_ANSWER = re.compile(r"^(debug|dbg|err|error|errors|log)\d*\.|\.(log|err)$|stderr", re.I)


class _Opening(NamedTuple):
    name: str
    writes: bool
    # Whether the program only looks if the file is there, and can do without it.
    is_test: bool
    # The line that opens the file.
    line: str


def with_named_files(text: str, code: str, problem: Problem) -> Prepared:
    """`code` is what a judge compiles of the text, without comments."""
    names = FileNames(code)
    openings = _openings(names)
    if problem.files:
        return _with_declared_files(text, code, openings, problem.files)
    read, written = _files_among(openings, names.bare)
    notes = []
    if read or (written and not any(opening.is_test for opening in openings)):
        notes.append(
            f"The source names {_both(read, written)}, so each run could use that in place of "
            "the standard streams. Make sure that your judge does the same."
        )
    return Prepared(text, read, written, tuple(notes))


def _with_declared_files(
    text: str, code: str, openings: list[_Opening], declared: tuple[str, str]
) -> Prepared:
    opened = {opening.name for opening in openings}
    # The names may be put together in a way that we can't follow.
    stem = re.escape(declared[0].rpartition(".")[0] or declared[0])
    if opened >= set(declared) or (not opened and re.search(rf"[\"'(]{stem}[\"')]", code)):
        return Prepared(text, *declared)
    found = _files_among(openings, code)
    read, written = (
        name if name in opened or not other else other
        for name, other in zip(declared, found, strict=True)
    )
    uses = [name if name in opened else "" for name in (read, written)]
    note = (
        f"The judge wants your program to read {declared[0]} and write {declared[1]}. It reads "
        f"{uses[0] or 'standard input'} and writes {uses[1] or 'standard output'}, and was "
        "checked that way. Change this before you submit."
    )
    return Prepared(text, read, written, (note,))


def _both(read: str, written: str) -> str:
    uses = [f"{read} for its input" * bool(read), f"{written} for its output" * bool(written)]
    return " and ".join(filter(None, uses))


def _files_among(openings: list[_Opening], code: str) -> tuple[str, str]:
    """The input's file and the output's. Either may be empty."""
    optional = {o.name for o in openings if o.is_test and _STANDARD_INPUT.search(code)}
    inputs = [o.name for o in openings if not o.writes and o.name not in optional]
    # A program may keep a log, beside an answer that goes to standard output.
    outputs = [
        o.name
        for o in openings
        if o.writes
        and not (_NOT_AN_ANSWER.search(o.name) or "stderr" in o.line)
        and (inputs or re.search("stdout|setOut", o.line) or not _STANDARD_OUTPUT.search(code))
    ]
    # `input.txt` is more likely than `ski.in` to be left over from the author's own trials.
    read = min(inputs, key=lambda name: not name.lower().endswith((".in", ".inp")), default="")
    stem = read.partition(".")[0]
    others = (name for name in outputs if name != read)
    return read, min(others, key=lambda name: name.partition(".")[0] != stem, default="")


def _openings(names: FileNames) -> list[_Opening]:
    code, found = names.code, []
    for call in islice(_OPENING.finditer(names.bare), _MOST_OPENINGS):
        if call["writes"] == "super" and "extends PrintWriter" not in code:
            continue
        expression, *mode = names.arguments_at(call.end() - 1) or [""]
        start, end = call.span()
        before, after = code[max(0, start - 80) : start], code[end : end + 300]
        is_test = bool(call["tests"] or _TEST_BEFORE.search(before) or _TEST_AFTER.match(after))
        line = before.rpartition("\n")[2].rpartition(";")[2] + re.split(r"[;\n]", after)[0]
        for name in names.values(expression, start):
            name = name.removeprefix("./")
            if is_file_name(name):
                writes = _writes(call, " ".join(mode), name)
                # A `freopen` that fails leaves the program with no input at all.
                found.append(_Opening(name, writes, is_test and "freopen" not in call[0], line))
    return found


def _writes(call: re.Match[str], mode: str, name: str) -> bool:
    if call["writes"] or _WRITING_MODE.search(mode):
        return True
    if call["reads"] or _READING_MODE.search(mode):
        return False
    return bool(re.search(r"\.(out|ans)$|^out(?!.*\.inp?$)", name, re.IGNORECASE))
