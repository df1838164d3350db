"""What a statement says of the cells: which characters they hold, and how many of each."""

import re
import string
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from .chains import NAME, name_of
from .facts import Alphabet, Count
from .plain import LONGEST_SENTENCE, sentences_of

_QUOTED = r"""['"][^\s\w]['"]|['"]\w['"]"""
# A character in quotes, or one that stands alone and is no English word.
_CELL = rf"(?:{_QUOTED}|(?<![^ {{,、:])(?:[A-Z0-9ox]|[.#*@+?^v<>_=/\\-])(?![^ }},、.;]|\.\S))"
_BETWEEN = r"(?: ?[,、](?: ?(?:or|and|または) ?)? ?| (?:or|and) | ?(?:または|か|と|および) ?)"
_LISTED = re.compile(rf"{_CELL}(?:{_BETWEEN}(?:an? )?{_CELL}){{1,15}}")
# The meaning that follows a character, as in `# (a wall)`.
_ASIDE = re.compile(r" \((?![^()]\))[^()]{1,80}\)")
_INTRODUCED = re.compile(
    r"(?:\b(?:is|are|be|either|only|consists? of|consisting of|one of|characters?|letters?|set)"
    r"|[は∈]|各文字が)(?: the following)?[ :{]{0,3}$"
)
_ABOUT_CELLS = re.compile(r"character|symbol|letter|cell|square|string|文字")
_CLASSES = {
    r"lower-? ?case (?:English |Latin )?letter|英小文字": string.ascii_lowercase,
    r"(?:upper-? ?case|capital) (?:English |Latin )?letter|英大文字": string.ascii_uppercase,
}
_OWNERS = re.compile(rf"\b(?:({NAME}) and )?({NAME})(?: (?:is|are|consists?|contains)\b| ?[は∈])")
# A line that explains one character, as in `#: a wall`.
_LEGEND = re.compile(
    rf"(?:[-•] )?\s?({_QUOTED}|[^\sa-z])(?: ?[:—]| -| (?:indicate|denote|mean|represent)s)"
)
# Such a sentence names only some of the characters.
_COUNTING = re.compile(r"(?:exactly|only|at least|at most) one (?!of the)|ちょうど")
_HOW_MANY = {"exactly": (1, 1), "only": (1, 1), "at least": (1, None), "at most": (0, 1)}
_CELLS = rf"{_CELL}(?:{_BETWEEN}{_CELL}){{0,5}}"
_COUNTS = (
    rf"(?P<how>exactly|only|at least|at most) (?:one|1) (?:[a-z]{{2,12}} ){{0,4}}?"
    rf"(?P<cells>{_CELL}(?:,? (?:and )?(?:exactly )?one (?:[a-z]{{2,12}} )?{_CELL}){{0,4}})",
    rf"(?P<how>exactly|only) one (?:of )?each (?:[a-z]{{2,12}} ){{0,3}}(?P<cells>{_CELLS})",
    rf"(?P<cells>{_CELLS}) (?:[a-z]{{2,12}} ){{1,4}}?(?P<how>exactly|only|at least|at most) once",
    rf"(?P<cells>{_CELLS}) ?[はが][^。]{{0,20}}?(?P<how>ちょうど|それぞれ) ?[1一] ?[つ個回度]",
)


def alphabets_in(lines: list[str], numbers: Collection[str]) -> Iterator[Alphabet]:
    """`numbers` are the names with limits, which are not cells however they are listed."""
    for is_legend, group in groupby(lines, lambda line: bool(_LEGEND.match(line))):
        run = list(group)
        keys = [found[1] for found in map(_LEGEND.match, run) if found] if is_legend else []
        if len(cells := _cells(" ".join(keys))) > 1 and not set(cells) & set(numbers):
            yield Alphabet(None, cells, " ".join(run)[:LONGEST_SENTENCE])
        else:
            yield from (each for line in run for each in _alphabets_of_line(line, numbers))


def _alphabets_of_line(line: str, numbers: Collection[str]) -> list[Alphabet]:
    line = re.sub(r" \('?([.#*])'?\)", r" '\1'", line)  # as in "a tree (*)"
    sentences = [each for each in sentences_of([line]) if not _COUNTING.search(each)]
    listed = [
        Alphabet(name, cells, sentence)
        for sentence in sentences
        if (cells := _listed(_ASIDE.sub("", sentence), numbers) or _listed(sentence, numbers))
        for name in _owners(sentence) or [None]
    ]
    quoted = _cells(" ".join(re.findall(_QUOTED, " ".join(sentences))))
    if not listed and len(quoted) > 1 and _ABOUT_CELLS.search(line):
        return [Alphabet(None, quoted, line.strip()[:LONGEST_SENTENCE])]
    return listed


def _owners(sentence: str) -> Sequence[str | None]:
    """The names that a sentence is about, as in `a[i][j] and b[i][j] are`."""
    found = (name for pair in _OWNERS.findall(sentence) for name in pair if name)
    return [name_of(name).formula for name in found if len(name) == 1 or not name.isalpha()][:2]


def _listed(sentence: str, numbers: Collection[str]) -> str:
    classes = "".join(letters for cue, letters in _CLASSES.items() if re.search(cue, sentence))
    quoted = _cells(" ".join(re.findall(_QUOTED, sentence)))
    for found in _LISTED.finditer(sentence):
        cells = _cells(found[0])
        is_marked = re.search(r"""['".#*]""", found[0])
        is_introduced = _INTRODUCED.search(sentence[max(0, found.start() - 40) : found.start()])
        if is_marked or (is_introduced and not any(cell in numbers for cell in cells)):
            return "".join(dict.fromkeys(cells + quoted + classes))
    return "".join(dict.fromkeys(quoted + classes)) if classes else ""


def _cells(text: str) -> str:
    return "".join(dict.fromkeys(cell[len(cell) // 2] for cell in re.findall(_CELL, text)))


def counts_in(sentences: Iterable[str], numbers: Collection[str]) -> Iterator[Count]:
    """As in "exactly one S" and "S and G each appear exactly once"."""
    for sentence in sentences:
        if re.search(r"\b(?:each|every) (?:row|column|line)|\bif\b", sentence, re.I):
            continue
        for pattern in _COUNTS:
            for found in re.finditer(pattern, _ASIDE.sub("", sentence)):
                least, most = _HOW_MANY.get(found["how"], (1, 1))
                cells = (cell for cell in _cells(found["cells"]) if cell not in numbers)
                yield from (Count(cell, least, most, sentence) for cell in cells)
