"""Counters before a source's statements, from which a checked build tells the lines that ran.

A compiler's own coverage would also slow the library, and it gives addresses whose lines can be
wrong. Here a statement gets a counter only where that can't change its meaning. A place that we
misread gives a compile error, and the program is then built without counters.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from gridproof.checking.runs import Diagnostic, Reached
from gridproof.languages.cpp.checks import COUNTS, Report
from gridproof.languages.cpp.code import Code
from gridproof.languages.cpp.tokens import CLOSING, OPENING, Edit, edited
from gridproof.languages.preprocessor import live_code

FLAGS = ("-include", "gridproof_counts.h")

_MOST_COUNTERS = 4000  # as in runtime/checks.c
_IN_A_BLOCK, _AS_A_BODY = " __GRIDPROOF_COUNT({}) ", " __GRIDPROOF_BODY({}) "
_COUNTER = re.compile(r" __GRIDPROOF_(?:COUNT|BODY)\(\d+\) ")
_DRIVER = '#line 1 "gridproof-driver"'
_LINE_MARK = re.compile(r"^[ \t]*#[ \t]*(line\b|\d)", re.MULTILINE)
_DEFINITION = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)((?:\\\r?\n|.)*)", re.MULTILINE)
_GOES_ON = re.compile(r"(\([^()]*\))?[\s\\]*(else|while|catch)\b")
_NO_STATEMENT = frozenset({"", "{", "}", ";", "[", "else", "catch", "__label__"})
_CONTROL = frozenset({";", "if", "for", "while", "switch", "do", "try"})
_AT_COMPILE_TIME = frozenset({"constexpr", "consteval", "constinit", "concept", "static_assert"})


class Counted:
    """`text` has the counters, and keeps its lines. With no `lines`, it has none."""

    def __init__(self, source: str) -> None:
        own = source.partition(_DRIVER)[0]
        statements = _Statements(own)
        found = dict(statements) if _can_be_read(own, has_driver=own != source) else {}
        found = found if len(found) <= _MOST_COUNTERS else {}
        code = statements.code
        self._line_of_counter = [code.line_of(code[at].start) for at in found]
        self.lines = frozenset(
            code.line_of(code[at].start) for at in found if statements.leads_its_line(at)
        )
        edits = [
            Edit(code[at - 1].end, code[at - 1].end, form.format(number))
            for number, (at, form) in enumerate(found.items())
        ]
        self.text = edited(source, edits) if self.lines else source

    @property
    def blanked(self) -> str:
        """The source's own tokens, at the columns that a compiler gives them in `text`."""
        return _COUNTER.sub(lambda counter: " " * len(counter[0]), self.text)

    def placed(self, found: Diagnostic) -> Diagnostic:
        """With the column that it would have without the counters."""
        if found.file or not (found.line and found.column):
            return found
        before = Code(self.text).line_text(found.line)[: found.column - 1]
        return found._replace(column=found.column - sum(map(len, _COUNTER.findall(before))))

    def reached(self, reports: Iterable[Report]) -> Reached | None:
        """None if the run ended too abruptly to tell. Each of its processes gives a report."""
        counts = [
            report.text.partition("\t")[2] for report in reports if report.text.startswith(COUNTS)
        ]
        if not (counts and self.lines):
            return None
        hits = {
            (number, line, ord(letter) - ord("a"))
            for letters in counts
            for number, (line, letter) in enumerate(
                zip(self._line_of_counter, letters, strict=False)
            )
            if letter != "a"
        }
        features = frozenset(16 * number + bits for number, _, bits in hits)
        return Reached(self.lines & {line for _, line, _ in hits}, self.lines, features)


def _can_be_read(text: str, has_driver: bool) -> bool:
    """Not if a macro may hide a label or change our own words, or if its lines are renumbered."""
    return len(_LINE_MARK.findall(text)) == has_driver and not any(
        name in ("if", "else", "void") or re.search(r"\b(case|default)\b", body)
        for name, body in _DEFINITION.findall(text)
    )


class _Statements:
    """Gives the first token of each statement that may be counted, and the form of its counter."""

    def __init__(self, text: str) -> None:
        self.code = code = Code(text)
        self._live = Code(live_code(text))
        self._labels: set[int] = set()
        self._blocks: set[int] = set()
        definitions = _DEFINITION.findall(text)
        self._not_first = _NO_STATEMENT | {
            name for name, body in definitions if _GOES_ON.match(body)
        }
        if any(token.text == "do" and code[at + 1].text != "{" for at, token in enumerate(code)):
            self._not_first |= {"while"}  # it may end a `do`

    def __iter__(self) -> Iterator[tuple[int, str]]:
        code, at = self.code, 0
        opened: list[int] = []
        while at < len(code):
            token = code[at]
            if not token.directive:
                form = self._form(at, bool(opened) and opened[-1] in self._blocks)
                if form and self._live.line_text(code.line_of(token.start)).strip():
                    yield at, form
                if token.text == "{" and self._is_for_the_compiler(at):
                    at = code.partners.get(at, len(code))
                elif token.text in OPENING:
                    opened.append(at)
                    if token.text == "{" and self._is_block(at):
                        self._blocks.add(at)
                elif token.text in CLOSING and opened:
                    opened.pop()
            at += 1

    def leads_its_line(self, at: int) -> bool:
        """Whether code on this statement's line can run only if one of the line's counters does."""
        code, line = self.code, self.code[at].line

        def on_the_line(indexes: range) -> list[int]:
            return list(takewhile(lambda index: code[index].line == line, indexes))

        before, after = on_the_line(range(at - 1, -1, -1)), on_the_line(range(at, len(code)))
        if not all(code[i].text in ("{", "}", "else") or i in self._labels for i in before):
            return False
        way_out = next((i for i in after if code.partners.get(i, at) < at), len(code))
        return all(code[i].text in ("}", ")", ";") for i in after if i > way_out)

    def _form(self, at: int, is_in_block: bool) -> str | None:
        """The token before must be next to it, since a directive between them could part them."""
        code = self.code
        text, before = code[at].text, code[at - 1].text
        opening = code.partners.get(at - 1, -1)
        heading = code[opening - 1].text
        if text in self._not_first or not is_in_block:
            return None
        is_label = text == "case" or code[at + 1].text == ":"
        is_control = heading in ("if", "for", "while") or (
            heading == "constexpr" and code[opening - 2].text == "if"
        )
        if before in ("else", "do") or (before == ")" and is_control):
            return None if is_label else _AS_A_BODY
        # After a brace, anything but a word may go on with a lambda.
        follows_block = opening in self._blocks and heading != "do" and text.isidentifier()
        if not (
            before in ("{", ";") or follows_block or (before == ":" and at - 1 in self._labels)
        ):
            return None
        if not is_label:
            return _IN_A_BLOCK
        end = next((i for i in range(at, len(code)) if code[i].text in (":", "?", ";")), at)
        if code[end].text == ":":
            self._labels.update(range(at, end + 1))
        return None

    def _is_block(self, opening: int) -> bool:
        """Whether these braces hold statements, and not members, declarations or values."""
        code, at = self.code, opening - 1
        while code[at].text != "namespace" and (
            code[at].text.isidentifier() or code[at].text == "::"
        ):
            at -= 1
        is_outer = code[at].text == "namespace" or code[opening - 2].text == "extern"
        if is_outer or code[opening + 1].scope == "class":
            return False
        at = opening + 1
        while at < code.partners.get(opening, opening):
            if code[at].text in _CONTROL and not code[at].directive:
                return True
            at = code.closing(at) + 1
        return False

    def _is_for_the_compiler(self, opening: int) -> bool:
        """Such code may do its work during the build, where nothing can be counted."""
        code, at = self.code, opening - 1
        while code[at].text not in ("", ";", "{") and code.partners.get(at) not in self._blocks:
            if code[at].text in _AT_COMPILE_TIME and code[at - 1].text != "if":
                return True
            at = min(at, code.partners.get(at, at)) - 1
        return False
