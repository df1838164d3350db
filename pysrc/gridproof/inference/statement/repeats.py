"""A browser may copy each formula two or three times: as it looks, as MathML and as LaTeX."""

import re
from itertools import islice

_RELATION = re.compile("[≤≥<>]")
_TIMES = re.compile(r"\*")
_UNSEEN = " _^{}"  # only some of the copies have these
_MOST_RELATIONS = 8  # in one formula
_MOST_IN_A_LINE = 100
_LONGEST_FORMULA = 120
_TOKEN = re.compile(r"[\w*^{}-]+(?:,[\w{}]+)*")


def without_repeats(text: str) -> str:
    """`nn (1≤n≤1051≤n≤105)` becomes `n (1≤n≤105)`. Other text stays as it is."""
    single = "\n".join(_once(line, _RELATION) for line in text.split("\n"))
    if single == text:
        return text
    # Short formulas are too easily mistaken, so they are only touched once a limit was repeated.
    single = "\n".join(_once(line, _TIMES) for line in single.split("\n"))
    single = re.sub(r"\b([A-Za-z])(?: \1\b){1,2}", r"\1", single)
    return _TOKEN.sub(_single_token, single)


def _single_token(token: re.Match[str]) -> str:
    around = token.string[max(0, token.start() - 2) : token.end() + 2]
    places = _seen(token[0])
    flat = "".join(token[0][at] for at in places)
    for copies in () if _RELATION.search(around) else (2, 3):
        length = len(flat) // copies
        if length and flat == flat[:length] * copies:
            return _fullest(token[0], places, length)
    return token[0]


def _once(line: str, marker: re.Pattern[str]) -> str:
    """The line with one copy of each repeated formula that holds the marker."""
    places = _seen(line)
    flat = "".join(line[at] for at in places)
    signs = [sign.start() for sign in islice(marker.finditer(flat), _MOST_IN_A_LINE)]
    pieces, done = [], 0
    for index, sign in enumerate(signs):
        for twin in signs[index + 1 : index + 1 + _MOST_RELATIONS] if places[sign] >= done else ():
            start, end = _repeating(flat, sign, twin - sign)
            copies, left_over = divmod(end - start, twin - sign)
            first, last = places[start], places[end - 1] + 1
            edges = line[first - 1 : first] + line[last : last + 1]
            is_whole = not re.search(r"[\w^]", edges) and flat[end - 1] not in ",*≤≥<>"
            if copies > 1 and not left_over and is_whole and first >= done:
                pieces += [line[done:first], _fullest(line, places[start:end], twin - sign)]
                done = last + (line[last : last + 1] == "}")
                break
    return "".join(pieces) + line[done:]


def _seen(text: str) -> list[int]:
    return [at for at, character in enumerate(text) if character not in _UNSEEN]


def _repeating(flat: str, at: int, period: int) -> tuple[int, int]:
    """The stretch around a place in which the text repeats with this period."""
    start, end = at, at + period
    if period > _LONGEST_FORMULA:
        return start, end
    while start > max(0, at - period) and flat[start - 1] == flat[start - 1 + period]:
        start -= 1
    while end < min(len(flat), at + 3 * period) and flat[end] == flat[end - period]:
        end += 1
    return start, end


def _fullest(text: str, places: list[int], length: int) -> str:
    """The copy that shows its powers and subscripts, or else the one with the fewest spaces."""
    starts = range(0, len(places), length)
    copies = [text[places[start] : places[start + length - 1] + 1] for start in starts]
    copy = max(copies, key=lambda copy: (copy.count("^") + copy.count("_"), -len(copy)))
    return copy + "}" * (copy.count("{") - copy.count("}"))
