"""How the judge runs a program and compares its output."""

import re

_TIME = re.compile(
    r"(?:time limit(?: per test)?|時間制限)\W{0,6}(\d{1,5}(?:\.\d{1,3})?) ?(ms|millis|s|秒)", re.I
)
_MEMORY = re.compile(
    r"(?:memory limit(?: per test)?|メモリ制限)\W{0,6}(\d{1,7}) ?([kmg])(?:i?b|[a-z]{3}byte)", re.I
)
_MEGABYTES = {"k": 1 / 1024, "m": 1, "g": 1024}
_ABOUT_ERROR = re.compile(r"error|precision|accura|tolerance|within|differ|誤差", re.I)
_SMALL_NUMBER = re.compile(r"(?:10 ?\^? ?[{(]? ?|1[eE])- ?(\d{1,2})|\b(0\.0{1,12}1)\b")
_ANY_CASE = re.compile(
    r"in any (?:letter )?case ?(?:\(|\.|$)|case[- ]insensitive|(?:each|every) letter in any"
    r"|(?:upper|lower) ?(?:case)? or (?:upper|lower)|大文字.{0,6}小文字.{0,12}(?:区別|どちら|問)"
)
_ANY_ANSWER = re.compile(
    r"(?:print|output|return)(?:ing)? any(?: one)?\b|any (?:one )?of (?:them|these|those)"
    r"|any (?:valid|correct|such) (?:answer|solution|output)"
    r"|(?:print|output|return)[^.]{0,80} in any order"
    r"|(?:どれ|いずれ)を出力|どれでも",
    re.I,
)
_FILE = r"\b(\w{1,30}\.%s)\b"


def time_limit_in(text: str) -> float | None:
    """In seconds."""
    found = _TIME.search(text)
    return float(found[1]) / (1000 if found[2][0] in "mM" else 1) or None if found else None


def memory_limit_in(text: str) -> int | None:
    """In megabytes."""
    found = _MEMORY.search(text)
    return round(int(found[1]) * _MEGABYTES[found[2].lower()]) or None if found else None


def tolerance_in(lines: list[str]) -> float | None:
    """The error that an answer may have."""
    for line in filter(_ABOUT_ERROR.search, lines):
        if found := _SMALL_NUMBER.search(line):
            return float(found[2] or f"1e-{found[1]}")
    return None


def allows_any_letter_case(lines: list[str]) -> bool:
    """Whether `yes` is as good as `YES`."""
    return any(map(_ANY_CASE.search, lines))


def allows_any_answer(lines: list[str]) -> bool:
    """Whether several outputs may be right."""
    return any(map(_ANY_ANSWER.search, lines))


def files_in(text: str) -> tuple[str, str] | None:
    """The files that a program must read and write, such as `ccski.in` and `ccski.out`."""
    if re.search(r"input\.txt\b", text) and re.search(r"output\.txt\b", text):
        return "input.txt", "output.txt"
    read, written = re.search(_FILE % "in", text), re.search(_FILE % "out", text)
    return (read[1], written[1]) if read and written else None
