"""The page's only way in: a method's name and JSON go in, and JSON and typed arrays come out."""

import io
import json
from contextlib import nullcontext, redirect_stderr, redirect_stdout
from typing import Any

import numpy as np

from gridproof.errors import GridproofError, ProblemFileError
from gridproof.loading import blaming, line_of
from gridproof.page.session import PROBLEM_FILE, Session

_MOST_PRINTED = 20_000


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
    """Call a `Session` method. Arrays follow the JSON, which holds `{"$array": index}` for each."""
    arrays: list[memoryview] = []

    def set_aside(value: object) -> dict[str, int]:
        if not isinstance(value, np.ndarray):
            raise TypeError(f"{type(value).__name__} can't be sent to the page")
        arrays.append(np.ascontiguousarray(value).ravel().data)
        return {"$array": len(arrays) - 1}

    named = json.loads(arguments) | ({} if data is None else {"data": data.to_bytes()})
    source = _session.source
    try:
        with (
            redirect_stdout(_stream),
            redirect_stderr(_stream),
            blaming(PROBLEM_FILE, line_of(source)) if source else nullcontext(),
        ):
            value = getattr(_session, method)(**named)
            reply = json.dumps({"value": value, "printed": _prints.taken()}, default=set_aside)
    except ProblemFileError as error:
        return [json.dumps({"error": error.cause, "line": error.line, "printed": _prints.taken()})]
    except GridproofError as error:
        return [json.dumps({"error": str(error), "printed": _prints.taken()})]
    return [reply, *arrays]
