"""Promises in words, such as "the points are distinct"."""

import re
from collections.abc import Collection, Iterable, Iterator

from .chains import NAME, name_of
from .facts import Claim, ClaimKind

_CLAIMS: dict[ClaimKind, str] = {
    "distinct": r"(?:are|be|pairwise|all) (?:distinct|different|unique)|(?:\b\w|\}) distinct"
    r"|\bno two .{0,60}(?:same|equal|coincide)|相異な|異なる|≠",
    "permutation": r"permutation|順列|並び替え|並べ替え"
    r"|(?:number|integer)s? (?:from|between) 1 .{0,40}exactly once",
    "symmetric": r"symmetric|_?\{?i, ?j\}? ?= ?\w_?\{?j, ?i|\[i\]\[j\] ==? \w+\[j\]\[i\]",
    "border": r"(?:surrounded|enclosed|bordered) (?:by|with) (?:\w+ )?(?:wall|['\"]?#)"
    r"|(?:border|boundary|perimeter|outer)[^.]{0,60}(?:wall|#)|外周",
    "sorted": r"(?:sorted|given) in (?:strictly )?(?:non-?decreasing|increasing|ascending)|昇順",
    "even": r"\b(?:is|are) (?:an |both |always )?even\b|は偶数",
    "odd": r"\b(?:is|are) (?:an |both |always )?odd\b|は奇数",
}
_HEDGED = re.compile(
    r"not necessarily|(?:need|may|might) not|not (?:be |have to be )?(?:distinct|guaranteed)|限らな"
)
_PROMISING_WORDS = re.compile(
    r"(is|are|be|contains?|has|have|exists?) at least|guarantee(?![^.\n]{0,40}(sum|total))"
    r"|assume (that )?there|always|\(1, ?1\)[^.\n]{0,60}(empty|free|white)"
    r"|_\{?1,? ?1\}?\$? ?=|\[0\]\[0\] ?="
    r"|少なくとも|保証|存在|必ず",
    re.IGNORECASE,
)


def speaks_of_promises(statement: str) -> bool:
    """Whether the statement may promise something in words that were not understood."""
    return bool(_PROMISING_WORDS.search(statement))


def claims_in(sentences: Iterable[str], known: Collection[str]) -> Iterator[Claim]:
    """Each with those of the known names that its sentence mentions."""
    for sentence in sentences:
        for kind, cue in _CLAIMS.items():
            found = re.search(cue, sentence)
            if not found or _HEDGED.search(sentence):
                continue
            about = _unequal(sentence) if found[0] == "≠" else sentence
            if kind in ("even", "odd"):
                about = re.split(r"[(;]|\b[Ii]f\b", sentence[: found.start()])[-1][-12:]
            written = re.findall(NAME, re.sub(r"\b[aA] (?=[a-z]{2})", "", about))
            names = [name for each in written if (name := name_of(each).formula) in known]
            if found[0] == "≠" and len(names) < len(written):
                continue  # one side is a cell, or a name that is not in the input
            if names or (found[0] != "≠" and kind not in ("even", "odd")):
                yield Claim(kind, tuple(dict.fromkeys(names)), sentence)


def _unequal(sentence: str) -> str:
    """The two sides of `a_i ≠ a_j` or `(x1, y1) ≠ (x2, y2)`. A side such as `0` is no name."""
    side = rf"\([^()]{{1,40}}\)|{NAME}"
    pairs = re.findall(rf"({side}) ?≠ ?({side})", sentence)
    named = (pair for pair in pairs if not re.search(r"[(,] ?\d", " ".join(pair)))
    return next((" ".join(pair) for pair in named if pair != ("i", "j")), "")
