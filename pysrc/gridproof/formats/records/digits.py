"""Writing a large table of whole numbers, several times as fast as Python's own formatting."""

import numpy as np

from gridproof.model.board import Array

_FEWEST_NUMBERS = 2000  # for fewer, the calls to NumPy cost more than they save
_LEFT_OUT = 0  # a byte that no text has


def suits(table: Array, separator: str) -> bool:
    """Whether `numbers_text` can write it, and is worth using."""
    is_plain = len(separator) == 1 and separator.isascii() and separator.isprintable()
    if not (is_plain and table.dtype.kind in "iu" and table.size >= _FEWEST_NUMBERS):
        return False
    return bool(-(2**31) < table.min() <= table.max() < 2**31)


def numbers_text(table: Array, separator: str, per_line: int) -> str:
    """So many numbers to a line, with no line break after the last."""
    numbers = table.ravel().astype(np.int32)
    rest = np.abs(numbers).astype(np.uint32)
    width = len(str(rest.max()))
    # Each number gets a place for its sign, for each digit and for the character after it.
    places = np.empty((width + 2, len(numbers)), np.uint8)
    places[0] = (numbers < 0) * np.uint8(ord("-"))
    for place in range(width, 0, -1):
        higher = rest // np.uint32(10)
        places[place] = rest - higher * np.uint32(10) + np.uint32(ord("0"))
        if place < width:
            places[place] *= rest > 0
        rest = higher
    places[-1] = ord(separator)
    places[-1, per_line - 1 :: per_line] = ord("\n")
    return places.T.tobytes().translate(None, bytes([_LEFT_OUT]))[:-1].decode()
