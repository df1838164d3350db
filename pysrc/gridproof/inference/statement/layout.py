"""What the Input section says of the order of things: a format block, and the names."""

import re
from collections.abc import Collection, Iterable
from itertools import groupby

from .chains import NAME, chains_in, name_of
from .sections import is_prose

_ANNOUNCED = re.compile(r"following format|format below|形式|標準入力")
_CASE_COUNT = (
    rf"number of (?:test ?cases|tests|cases|data ?sets),? \(?({NAME})",
    rf"({NAME})(?: \([^()]{{1,40}}\))?[ ,:—-]{{1,4}}(?:[a-z]{{2,12}} ){{0,3}}?"
    r"(?:the )?number of (?:\w+ )?(?:test ?cases|tests|cases|data ?sets)",
    rf"({NAME}) (?:test ?cases|個のテストケース)",
)
_INTRODUCED = re.compile(
    r"(?:integer|number|string|case)s?[,:]? ((?:[A-Z]\b[, ]{0,2}(?:and )?){1,8})"
)
_MENTION = re.compile(rf"(?<![\w-])(?:{NAME})(?!-?th\b|\w)")
# A quoted cell, an article, "i.e.", "cow's" and the x of "N x M".
_NO_NAME = re.compile(r"""['"]\w['"]|\b[aA]n? (?!and |[(,])|\b[ie]\.[eg]\.|'s\b| x (?=[A-Z]\b)""")
_MOST_BLOCK_LINES = 60
_MOST_NAMES = 40


def is_block(lines: list[str]) -> bool:
    """Whether these lines are a format block and nothing else."""
    filled = [line for line in lines if line.strip()]
    has_names = any(re.search("[A-Za-z]", line) for line in filled)
    return has_names and len(filled) <= _MOST_BLOCK_LINES and all(map(_is_in_block, filled))


def _is_in_block(line: str) -> bool:
    is_sentence = is_prose(line) or re.search(r" [a-z]{3,20}[.:]$|\w: \w{1,20} [a-z]{2}", line)
    return not is_sentence and not re.search(r"[≤<≥>=≦]|\\le", line) and len(line) < 300


def blocks_in(lines: list[str]) -> list[str]:
    """The Input section's format blocks. Any after the first describe a case or a query."""
    lines = [re.sub(r"^>|^'+\w*$", "", line.strip()).strip() for line in lines]
    filled = [line for line in lines if line and line != "Copy"]
    blocks, is_announced = [], True
    for inside, group in groupby(filled, _is_in_block):
        run = list(group)
        if inside and is_announced and is_block(run):
            blocks.append(unflattened("\n".join(run)))
        is_announced = bool(_ANNOUNCED.search(" ".join(run[-2:]))) or not is_prose(run[-1])
    return blocks


def unflattened(block: str) -> str:
    """`A1,1 ... A1,W` becomes `A_{1,1} ... A_{1,W}`."""
    if "_" in block or not re.search(r"\.\.|[:…⋮⋯]", block):
        return block
    sizes = "".join(re.findall(r"\b[A-Za-z]\b(?<!,.)", block))
    index = rf"(?:\d+|[{sizes}1](?:[-+]\d)?)"
    return re.sub(
        rf"(case|query|test|[A-Za-z])({index}(?:,{index})?)(?![a-z]{{2}})", r"\1_{\2}", block
    )


def names_in_block(block: str) -> tuple[str, ...]:
    """A name that is repeated with several subscripts, around dots, is one list."""
    written = re.findall(NAME, re.sub(r"\\[a-z]+", " ", block))
    stems = [name.split("_")[0] for name in written]
    lists = {
        stem
        for stem, name in zip(stems, written, strict=True)
        if "," in name or set(re.findall("[A-Za-z]+", name.removeprefix(stem))) & set(written)
    }
    pairs = zip(stems, written, strict=True)
    names = (stem if stem in lists else name_of(name).formula for stem, name in pairs)
    return tuple(dict.fromkeys(names))[:_MOST_NAMES]


def names_in_prose(lines: Iterable[str], limited: Collection[str], cells: str) -> tuple[str, ...]:
    """The names in the order of their first mention. `limited` are those that have limits."""
    names: dict[str, None] = {}
    for line in map(_without_limits, lines):
        line = _NO_NAME.sub(" ", line)
        introduced = " ".join(_INTRODUCED.findall(line)).replace(",", " ").split()
        for written in _MENTION.findall(line):
            name, indexed = name_of(written)
            stem = re.sub(r"(?:\d+|[nmkqNMKQ])$", "", name)
            if "..." in line and name not in limited and (stem in limited or stem in names):
                name = stem  # as in `a1, a2, ..., an`
            is_letter = len(written) == 1 and name not in "ijI" + cells
            is_letter &= name.islower() or name in introduced  # a capital is often a cell
            has_subscript = "_" in written or (indexed and len(written) <= 2)
            if name.isidentifier() and (name in limited or is_letter or has_subscript):
                names[name] = None
    return tuple(names)[:_MOST_NAMES]


def _without_limits(line: str) -> str:
    """A limit in brackets mentions names out of their order."""
    for chain in reversed(list(chains_in(line))):
        if line[: chain.start].endswith(("(", ", ", ",")) and len(chain.groups) > 2:
            line = line[: chain.start] + line[chain.end :]
    return line


def case_count_in(lines: list[str], names: Collection[str]) -> str | None:
    """The name of the number of test cases."""
    found = (name for cue in _CASE_COUNT for line in lines for name in re.findall(cue, line))
    return next((name for name in found if name in names), None)
