"""Gives mathematics one spelling, whether it came as LaTeX or as a browser copied it.

In that spelling, a limit looks like `1 ≤ a_{i,j} ≤ 2*10^5`.
"""

import re
import unicodedata
from collections.abc import Iterable

from .repeats import without_repeats

LONGEST_SENTENCE = 400

# KaTeX puts a subscript or a power on a line of its own, and a zero-width space after a subscript.
_SPLIT_SUBSCRIPT = re.compile(r"(?<=\w) \n([^\n ]{1,12})\n[\u200b\t]{0,2}\n ?")
_SPLIT_POWER = re.compile(r"(?<=\d) \n([-−]?\d{1,2})(?:\n |\n?\Z|(?=\n))")
_SPLIT_UNEQUAL = re.compile(r"\s{0,4}[\ue020\u0338]\s{0,2}=")
_BREAK_BEFORE_FORMULA = re.compile(r"(?<=\S) {1,2}\n(?=[^\n])")
# MathJax breaks the line after each formula.
_BREAK_AFTER_FORMULA = re.compile(r"(?<=\S) ?\n(?= [^ \n]|[),]|\.(?: [A-Z]| ?\n|\Z)|-?th\b)")
# A long line that was broken in the middle of its sentence.
_WRAPPED = re.compile(r"(?<=[^\n]{50}[a-z,]) ?\n ?(?=[a-z]{2,20}[ ,.](?![=≤<]))")
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+")
_LOWERED = re.compile("[₀-₉ᵢⱼₖₙₘ]+(?:,[ᵢⱼ])?")
_LITERAL = re.compile(r"\\(?:texttt|mathtt|tt)\s?\{(\\?[^{}])\}")
_STYLED = re.compile(r"\\(?:text[a-z]{0,2}|math[a-z]{2,3}|operatorname|rm)\s?\{([^{}]{0,80})\}")
_FRACTION = re.compile(r"\\[dt]?frac\s?\{([^{}]{1,40})\}\s?\{([^{}]{1,40})\}")
_COMMAND = re.compile(r"\\([A-Za-z]{1,20}|[ ,;!()\[\]#_{}%&*])")
_SPELLINGS = {
    "≤": "le leq leqq leqslant <= ≦ ⩽",
    "≥": "ge geq geqq geqslant >= ≧ ⩾",
    "<": "lt &lt;",
    ">": "gt &gt;",
    "≠": "ne neq !=",
    "*": "cdot times ⋅ · × ∙ \u2217",
    "...": "dots ldots cdots dotsc … ⋯ ‥",
    ":": "vdots ⋮",
    "|": "vert lvert rvert mid \u2223",
    "∑": "sum Σ",
    "∈": "in",
    "-": "− –",
    "'": "\u2018 ’ `",
    '"': "“ ” « » 「 」",
    " ": "quad qquad",
    "": "left right displaystyle limits rm bf it ( ) [ ] , ; ! $ \u200b \u2061",
}
_SIGNS = {spelling: sign for sign, all_ in _SPELLINGS.items() for spelling in all_.split(" ")}
_SIGN = re.compile(
    "|".join(re.escape(each) for each in _SIGNS if not each.isascii() or each[0] in "<>&`$") + "|!="
)


def plain(text: str) -> str:
    """The text with each formula once, on the line of its sentence."""
    text = _joined(text)
    text = _RAISED.sub(lambda raised: f"^{{{raised[0]}}}", text)
    text = _LOWERED.sub(lambda lowered: f"_{{{lowered[0]}}}", text)
    text = unicodedata.normalize("NFKC", text).replace("{,}", ",")
    text = _STYLED.sub(r"\1", _LITERAL.sub(r"'\1'", text))
    text = _FRACTION.sub(r"(\1)/(\2)", text)
    text = _COMMAND.sub(lambda command: _SIGNS.get(command[1], command[1]), text)
    text = _SIGN.sub(lambda sign: _SIGNS[sign[0]], text)
    text = re.sub(r"[^\S\n]+", " ", text).replace("''", "'")
    return without_repeats(_WRAPPED.sub(" ", text))


def sentences_of(lines: Iterable[str]) -> list[str]:
    """A full stop that stands alone is a cell, and ends nothing."""
    split = (re.split(r"(?<=[\w)}\]'\"])\. (?=[A-Z])|。", line) for line in lines)
    return [each.strip()[:LONGEST_SENTENCE] for line in split for each in line if each.strip()]


def _joined(text: str) -> str:
    text, subscripts = _SPLIT_SUBSCRIPT.subn(r"_{\1}", text)
    text, powers = _SPLIT_POWER.subn(r"^{\1}", text)
    text = _SPLIT_UNEQUAL.sub("≠", text)
    if subscripts or powers or re.search(r"[a-z] \n[B-HJ-Z] [a-z]", text):
        return _BREAK_BEFORE_FORMULA.sub(" ", text)
    return (
        _BREAK_AFTER_FORMULA.sub("", text) if re.search(r"\w ?\n(?:\)| [a-z(]{2})", text) else text
    )
