"""Bytes to lines of text, a chunk at a time, whatever editor or shell wrote them."""

import codecs
import io
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from gridproof.inputs.limits import MAX_BYTES
from gridproof.support.errors import InputError, Spot

CHUNK_BYTES = 2**18


def read_chunks(stream: BinaryIO) -> Iterator[str]:
    """The stream's text with `\\n` line ends. A byte that is no text becomes U+FFFD."""
    chunk = stream.read(CHUNK_BYTES)
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(_encoding(chunk))("replace"), translate=True
    )
    size = 0
    while chunk:
        size += len(chunk)
        if size > MAX_BYTES:
            raise InputError(Spot(1, 1), f"the input is over our limit of {MAX_BYTES >> 20} MB")
        yield decoder.decode(chunk)
        chunk = stream.read(CHUNK_BYTES)
    yield decoder.decode(b"", final=True)


def decode(data: bytes) -> str:
    """All of `read_chunks` at once."""
    return "".join(read_chunks(io.BytesIO(data)))


def split_lines(chunks: Iterable[str]) -> Iterator[str]:
    """Lines without their ends."""
    unfinished: list[str] = []
    # Cutting a long chunk keeps its lines from being in memory all at once.
    for chunk in (
        text[at : at + CHUNK_BYTES] for text in chunks for at in range(0, len(text), CHUNK_BYTES)
    ):
        *ended, rest = chunk.split("\n")
        if ended:
            ended[0] = "".join([*unfinished, ended[0]])
            unfinished.clear()
            yield from ended
        unfinished.append(rest)
    yield "".join(unfinished)


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows as a zero beside each ASCII byte.
    even, odd = start[0:8:2], start[1:8:2]
    if odd and all(even) and not any(odd):
        return "utf-16-le"
    if odd and all(odd) and not any(even):
        return "utf-16-be"
    return "utf-8-sig"
