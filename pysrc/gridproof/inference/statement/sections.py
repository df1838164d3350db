"""Cuts a pasted page at its headings."""

import re
from typing import Literal, NamedTuple

Kind = Literal[
    "story", "input", "output", "limits", "examples", "sample in", "sample out", "sample", "other"
]

_NUMBER = r"(?: ?#? ?\d{1,2})?"
_IN = r"(?:(?:sample|example) ?input|input (?:sample|example)|入力例|入力サンプル)"
_OUT = r"(?:(?:sample|example) ?output|output (?:sample|example|for (?:the )?sample input)|出力例)"
_PART = r"(?: (?:format|specification|data|description))?"
_HEADINGS: dict[Kind, str] = {
    "sample": rf"{_IN}{_NUMBER} {_OUT}{_NUMBER}",  # the two columns of Kattis's table
    "sample in": rf"{_IN}{_NUMBER}",
    "sample out": rf"{_OUT}{_NUMBER}",
    "input": rf"(?:the )?input{_PART}|入力(?:形式)?",
    "output": rf"(?:the )?output{_PART}|出力(?:形式)?",
    "limits": r"constraints?|limits|制約|制限",
    "examples": rf"(?:examples?|samples?|sample tests?(?:\(s\))?|入出力例){_NUMBER}",
    "story": r"problem(?: statement| description)?|description|問題文?",
    "other": r"notes?|hints?|explanation|(?:in|out)put details|scoring|subtasks?|partial scores?"
    r"|follow[ -]?up|部分点|小課題|注意",
}
_HEADING = [(kind, re.compile(pattern)) for kind, pattern in _HEADINGS.items()]
_BESIDE_HEADING = re.compile(r"[#*:\uff1a]|copy|\((?:file|input|print)[^()]*\)")
# LeetCode puts a sample on the line of its heading.
_RUN_IN = re.compile(
    r"\W{0,4}(input|output|explanation|constraints|follow[ -]?up)\**:\**(.+)", re.I
)
_COMMON_WORD = re.compile(
    r"\b(?:the|is|are|in|of|to|and|for|we|you|can|be|this|there|it|if|that|each|with|has)\b", re.I
)
_WORD = re.compile(r"(?<![\w\\{])[A-Za-z]{2,}(?![\w{])")
_JAPANESE = re.compile(r"[ぁ-ん。、]")
_LONGEST_HEADING = 80
_LONGEST_SENTENCE = 2000


class Section(NamedTuple):
    """The lines under one heading, as they were pasted."""

    kind: Kind
    lines: list[str]


def is_prose(line: str) -> bool:
    """Whether a line is a sentence, and not data or a format."""
    line = line[:_LONGEST_SENTENCE]
    words = len(_WORD.findall(line))
    return bool(_JAPANESE.search(line) or (words >= 3 and _COMMON_WORD.search(line)))


def sections_of(text: str) -> list[Section]:
    """The page in order. Text before any heading is the story."""
    sections = [Section("story", [])]
    for line in text.split("\n"):
        kind, rest = _heading(line), []
        if not kind and (run_in := _RUN_IN.match(line)):
            kind, rest = _heading(run_in[1]), [run_in[2].strip()]
        if kind:
            sections.append(Section(kind, rest))
        else:
            sections[-1].lines.append(line)
    return _with_samples_told_apart(sections)


def _heading(line: str) -> Kind | None:
    line = line.strip()
    if not 2 <= len(line) <= _LONGEST_HEADING:
        return None
    bare = " ".join(_BESIDE_HEADING.sub(" ", line.lower()).split())
    return next((kind for kind, pattern in _HEADING if pattern.fullmatch(bare)), None)


def _with_samples_told_apart(sections: list[Section]) -> list[Section]:
    """Many judges head a sample with the same bare "Input" as the description of the input."""
    told: list[Section] = []
    for kind, lines in sections:
        before = told[-1].kind if told else "story"
        if kind == "input" and _is_sample(lines, before):
            kind = "sample in"
        elif kind == "output" and before == "sample in" and not _describes(lines, told):
            kind = "sample out"
        told.append(Section(kind, lines))
    return told


def _first_line(lines: list[str]) -> str:
    return next((line.strip() for line in lines if line.strip() not in ("", "Copy")), "")


def _is_sample(lines: list[str], before: Kind) -> bool:
    if before == "examples" or (before == "sample out" and not any(map(is_prose, lines))):
        return True
    first = _first_line(lines)
    return bool(re.fullmatch(r"[-\d. ]+|\w+ = [\[\d\"-].*", first)) and not is_prose(first)


def _describes(lines: list[str], earlier: list[Section]) -> bool:
    """USACO's older pages describe the output after the sample's input."""
    return is_prose(_first_line(lines)) and all(each.kind != "output" for each in earlier[-8:])
