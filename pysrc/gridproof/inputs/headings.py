"""Telling a heading from data. The rule is about a line's form, so it holds in any language."""

import re

_LONGEST = 80
# A number is the heading's own if it is the only one and comes before any colon: "输入 #1".
_WORDS_AND_ONE_NUMBER = re.compile(r"[^\d:\uff1a]+(\d{1,3}(?!\d))?\D*")
_WORDS = re.compile(r"([^\d\s]+(\s+|$))+|[^\d\s]*[:\uff1a]")
# Among rows of letters, form is not enough, and only these well-known words are headings.
ENGLISH_INPUT = re.compile(
    r"([#*_]+\s*)?(standard|samples?|examples?|input|stdin|copy|test)"
    r"(\s*(input|case|data|copy))*(?![a-z])(\s*#?\d{1,3}(?=[\s:*_]*(copy)?\s*$))?[:*_]*",
    re.IGNORECASE,
)
ENGLISH_OUTPUT = re.compile(
    r"[#*_]*\s*((sample|example|expected|standard|correct)\s*)*(output|answer|stdout)"
    r"(copy)?(?![a-z])",
    re.IGNORECASE,
)


def heading_at(line: str, position: int) -> str:
    """The heading that starts here: the rest of the line, or the words before its numbers."""
    text = line[position : position + _LONGEST]
    is_all = len(line) - position <= _LONGEST and _WORDS_AND_ONE_NUMBER.fullmatch(text)
    match = is_all or _WORDS.match(text)
    heading = match.group().rstrip() if match else ""
    letters = [character for character in heading if character.isalpha()]
    # One Latin letter is more likely a mistyped number.
    return heading if len(letters) > 1 or not "".join(letters).isascii() else ""


def is_unlike_an_answer(heading: str) -> bool:
    """Whether these words are plainly a heading, even where an answer such as "YES" could be."""
    return heading.rstrip("*_").endswith(":") or not heading.isascii()


def has_two_columns(heading: str) -> bool:
    """Whether this heads a table, whose copy has the output straight after the input."""
    return "\t" in heading or "output" in heading.lower()


def words_of(heading: str) -> str:
    """What the same heading has in common above every sample."""
    return "".join(filter(str.isalpha, heading)).casefold()
