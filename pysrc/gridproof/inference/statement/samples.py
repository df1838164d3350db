"""Takes the samples from a page, without its buttons and the explanations around them."""

import re
import textwrap
from itertools import takewhile

from gridproof.inference.findings import Sample

from .doubting import Doubts
from .sections import Section, is_prose

_BUTTONS = {"Copy", "copy", "save_alt", "content_copy", "Copied!"}
_EXPLANATION = re.compile(r"Explanation|[A-Z][a-z]+,? $|[A-Z][a-z]* .{0,200}[a-z][.:]$")
# What follows the last sample when a whole page is copied. CSES has its list of tasks there.
_FOOTER = re.compile(
    r"Codeforces \(c\)|Problem credits|Language\b|言語|Submit$|Copyright|#{1,6} [A-Z][a-z]"
    r"|(?:[A-Z][a-z]+ ){1,3}(?:Problems|Algorithms|Queries|Techniques|Programming|Operations)\b"
    r"|Sorting and Searching|Mathematics$|Geometry$"
)
_CASE = re.compile(r"\s*Case #?\d+:")
_MOST_SAMPLES = 20
_MOST_ENDINGS = 6


def samples_in(sections: list[Section], doubts: Doubts) -> tuple[Sample, ...]:
    """Each input with the output that follows it. A page in two languages gives each once."""
    samples: list[Sample] = []
    side_by_side = False
    for kind, lines in sections:
        if len(samples) > _MOST_SAMPLES:
            break
        if kind == "sample in":
            data = _data(lines)
            side_by_side = not _trimmed(lines)  # both headings come first, and then both columns
            samples += [Sample(_text(data), None)] if data else []
        elif kind == "sample" or (kind == "sample out" and side_by_side):
            samples += _split(_data(lines), len(samples) + 1, doubts)
        elif kind == "sample out" and samples and samples[-1].output is None:
            samples[-1] = samples[-1]._replace(output=_output(lines))
    return tuple(dict.fromkeys(samples))[:_MOST_SAMPLES]


def _data(lines: list[str]) -> list[str]:
    """The lines up to the first sentence, or those inside a fence."""
    lines = _trimmed([line for line in lines if line.strip() not in _BUTTONS])
    if lines and lines[0].lstrip().startswith("```"):
        return _trimmed(list(takewhile(lambda line: line.strip() != "```", lines[1:])))
    return _trimmed(lines[:1] + list(takewhile(_is_data, lines[1:])))


def _is_data(line: str) -> bool:
    is_text = is_prose(line) or _EXPLANATION.match(line) or _FOOTER.match(line.lstrip())
    return bool(_CASE.match(line)) or not is_text


def _output(lines: list[str]) -> str | None:
    """An output that is made of sentences can't be told from the explanation after it."""
    data = _data(lines)
    return _text(data) if data and _is_data(data[0]) else None


def _trimmed(lines: list[str]) -> list[str]:
    filled = [at for at, line in enumerate(lines) if line.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _text(lines: list[str]) -> str:
    lines = textwrap.dedent("\n".join(_trimmed(lines))).split("\n")
    if not any(line.startswith(" ") for line in lines[1:]):
        lines[0] = lines[0].lstrip()  # the page's own indentation
    return "".join(line.rstrip() + "\n" for line in lines)


def _split(lines: list[str], number: int, doubts: Doubts) -> list[Sample]:
    """A table's two cells are copied one after the other, often with nothing between them."""
    if len(lines) < 2:
        return []
    rest = list(enumerate(lines))[1:]
    marked = [at for at, line in rest if line.startswith("\t") or _CASE.match(line)]
    blank = [at for at, line in rest if not line.strip()]
    if marked or len(blank) == 1:
        cut = (marked or blank)[0]
    else:
        counts = [str(count) for count in range(1, min(len(lines), _MOST_ENDINGS + 1))]
        question = f"How many of the last lines of sample {number} are its output?"
        options = [(count, count) for count in counts]
        cut = -int(doubts.ask(f"output lines:{number}", question, options))
    return [Sample(_text(lines[:cut]), _text(lines[cut:]))]
