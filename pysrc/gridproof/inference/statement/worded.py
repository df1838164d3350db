"""Limits that are written in words, in English or Japanese."""

import re
from collections.abc import Iterator

from .bounds import names_in
from .chains import NAME, Term, name_of, term_at
from .facts import Limit
from .plain import sentences_of

OVER_CASES = re.compile(
    r"(?:over|across|in|for|among|of) (?:all |the |all the |all \w )(?:test|case|sub-?test)"
    r"|テストケース"
)
_AT_MOST = (
    r"(?:(?:does|do|will|shall|must) ?(?:not|n't|never) exceed|won't exceed|not exceeding"
    r"|(?:is |are |will be )?(?:at most|up to|less than or equal to"
    r"|not? (?:more|greater|larger|bigger) than))"
)
_SUM = re.compile(r"(?:sum|total) of (?:all )?(?:the )?(?:values? (?:of )?)?")
_CAP = re.compile(rf"{_AT_MOST} ")
_JAPANESE_SUM = re.compile(r"([A-Za-z][A-Za-z* ]{0,8}?) ?の(?:総和|合計)は ?")
_JAPANESE_RANGE = re.compile(
    rf"({NAME}(?: ?[,、] ?{NAME}){{0,5}}) ?は ?"
    r"([-\d^{}*]{1,20}) ?以上 ?([\w^{}*-]{1,20}?) ?以下"
)
# Without a sign beside it, a plain word is too likely to be English.
_SHORT_NAME = rf"(?<![\w'])(?=[A-Za-z](?:\b|[_\d\[])|\w{{1,20}}[\[.]\w){NAME}"
_NAMES = rf"{_SHORT_NAME}(?:(?:, and |, ?| and ){_SHORT_NAME}){{0,5}}"
# "R and C are between", "K is at most". The bounds follow.
_RANGE = re.compile(
    rf"({_NAMES}),? \(?"
    r"(?:(?:is|are|will be|which is) )?(?:(?:both|all|each|an integer|integers) )?"
    r"(?:(?P<between>between |from |in the range (?:of |from )?\[?)"
    rf"|(?P<least>at least )|{_AT_MOST} )"
)
# "a[i][j] is 0, 1 or 2"
_ONE_OF = re.compile(
    rf"({_NAMES}) ?(?:(?:is|are) (?:either |one of )?|∈ ?\{{|は ?)"
    r"(-?\d{1,3}(?:(?:,? or |, ?| ?または ?)-?\d{1,3}){1,9})(?![\d.,]*\d| ?[a-z(])"
)
_UP_TO = re.compile(rf" ?(?:and |to |through |\.\.\.? ?|, ?)(?:{_AT_MOST} )?")


def worded_limits(line: str) -> Iterator[Limit]:
    """The limits that a line gives without a comparison sign."""
    for sentence in sentences_of([line]):
        if OVER_CASES.search(sentence):
            yield from _sums(sentence)
        if not re.search(r"\b(?:sum|total|number|if|difference|lengths?) ", sentence, re.I):
            yield from _ranges(sentence)
        for found in _ONE_OF.finditer(sentence):
            values = sorted(map(int, re.findall(r"-?\d+", found[2])))
            if values == list(range(values[0], values[0] + len(values))):
                yield from _each(found[1], Term(str(values[0])), Term(str(values[-1])), found[0])
        for found in _JAPANESE_RANGE.finditer(sentence):
            low, high = term_at(found[2]), term_at(found[3])
            if low and high:
                yield from _each(found[1], low[0], high[0], found[0])


def _sums(sentence: str) -> Iterator[Limit]:
    if japanese := _JAPANESE_SUM.search(sentence):
        starts, cap_at = [japanese.start()], japanese.end()
    elif cap := _CAP.search(sentence):
        starts, cap_at = [each.end() for each in _SUM.finditer(sentence[: cap.start()])], cap.end()
    else:
        return
    high = term_at(sentence[cap_at:])
    if not high or names_in(high[0].formula):
        return
    for start in starts[:4]:
        found = term_at(sentence[start:])
        if found and all(len(name) <= 2 for name in names_in(found[0].formula)):
            subject = found[0].formula.replace("abs(", "len(")
            subject = subject[1:-1] if re.fullmatch(r"\([^()]*\)", subject) else subject
            if names_in(subject):
                yield Limit(subject, None, high[0].formula, sentence, over_cases=True)


def _ranges(sentence: str) -> Iterator[Limit]:
    for found in _RANGE.finditer(sentence):
        first = term_at(sentence[found.end() :])
        if not first or any(len(name) > 2 for name in names_in(first[0].formula)):
            continue
        end = found.end() + first[1]
        link = _UP_TO.match(sentence, end)
        second = term_at(sentence[link.end() :]) if link else None
        if (found["between"] or found["least"]) and link and second:
            text = sentence[found.start() : link.end() + second[1]]
            if all(len(name) <= 2 for name in names_in(second[0].formula)):
                yield from _each(found[1], first[0], second[0], text)
        elif found["least"]:
            yield from _each(found[1], first[0], None, sentence[found.start() : end])
        elif not found["between"]:
            yield from _each(found[1], None, first[0], sentence[found.start() : end])


def _each(names: str, low: Term | None, high: Term | None, text: str) -> Iterator[Limit]:
    for name in re.findall(NAME, names.replace(" and ", " ")):
        subject, indexed = name_of(name)
        if subject not in ("i", "j"):
            yield Limit(
                subject, low.formula if low else None, high.formula if high else None, text, indexed
            )
