"""The page's only way in: a method's name and JSON go in, and JSON and typed arrays come out."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any, TypedDict

import numpy as np

from gridproof.page.opened import as_mistake
from gridproof.page.replies import Mistake
from gridproof.page.session import Session
from gridproof.support.errors import GridproofError

_MOST_PRINTED = 20_000

# The page's NumPy comes without masked arrays, to load sooner. Yet `np.unique`, and all that is
# built on it, asks whether its argument is one.
if find_spec("numpy.ma") is None:
    vars(np)["ma"] = SimpleNamespace(is_masked=lambda array: False)


class Envelope(TypedDict):
    """A call's reply, or the mistake that stopped it, and what the problem file printed."""

    value: object
    mistake: Mistake | None
    printed: str


class _Prints(io.RawIOBase):
    """Keeps the end of what a problem file prints, however much that is."""

    name = "<stdout>"

    def __init__(self) -> None:
        self._held = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._held += data
        del self._held[:-_MOST_PRINTED]
        return len(data)

    def taken(self) -> str:
        held, self._held = self._held, bytearray()
        return held.decode(errors="replace")


_session = Session()
_prints = _Prints()
_stream = io.TextIOWrapper(_prints, "utf-8", "backslashreplace", write_through=True)


def call(method: str, arguments: str, data: Any = None) -> list[Any]:
    """Make one of the calls. Arrays follow the JSON, which holds `{"$array": index}` for each."""
    arrays: list[memoryview] = []

    def set_aside(value: object) -> dict[str, int]:
        if not isinstance(value, np.ndarray):
            raise TypeError(f"{type(value).__name__} can't be sent to the page")
        arrays.append(np.ascontiguousarray(value).ravel().data)
        return {"$array": len(arrays) - 1}

    def sealed(value: object, mistake: Mistake | None = None) -> str:
        envelope = Envelope(value=value, mistake=mistake, printed=_prints.taken())
        return json.dumps(envelope, default=set_aside)

    named = json.loads(arguments) | ({} if data is None else {"data": data.to_bytes()})
    try:
        with redirect_stdout(_stream), redirect_stderr(_stream), _session.opened.blaming():
            reply = sealed(_session.calls[method](**named))
    except GridproofError as error:
        return [sealed(None, as_mistake(error))]
    return [reply, *arrays]
