"""What a heading above a large input, or an error at its end, costs the reader."""

import io
from collections import deque
from contextlib import suppress
from statistics import median
from time import process_time

from gridproof.formats.reader import Reader
from gridproof.inputs.decoding import read_chunks
from gridproof.problems import built_in
from gridproof.support.errors import InputError
from tools.bench.common import input_file, ms, row, table

_INPUTS = (("mimo", "scattered"), ("mimo", "many-cases"), ("castle", "inner"))
_ROUNDS = 9


def report() -> None:
    """Print the table."""
    changes = ("With a heading", "A letter at the end", "The last point off the board")
    table("Reading pasted inputs", "Input", "Clean", *changes)
    for name, kind in _INPUTS:
        clean = input_file(name, kind).read_bytes()
        texts = (clean, b"Input\n" + clean, clean.rstrip() + b"x\n", clean.rstrip() + b"000000\n")
        rounds = [[_seconds_to_read(name, text) for text in texts] for _ in range(_ROUNDS)]
        plain, *others = map(median, zip(*rounds, strict=True))
        row(f"{name} {kind}", ms(plain), *(f"{other / plain:.1f}×" for other in others))


def _seconds_to_read(name: str, data: bytes) -> float:
    started = process_time()
    with suppress(InputError):
        deque(Reader(built_in(name).format, read_chunks(io.BytesIO(data))).batches(), maxlen=0)
    return process_time() - started
