"""Clear words for the usual mistakes in a problem file, and the lines that made them."""

import dis
import inspect
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import pairwise
from types import CodeType
from typing import Any, TypeVar

from gridproof.support.errors import GridproofError

E = TypeVar("E", bound=Exception)
_CULPRIT = "gridproof_culprit"


def made_by(function: object, error: E) -> E:
    """The error, laid on a function that has returned and so is in no traceback."""
    setattr(error, _CULPRIT, function)
    return error


def line_in(file: str, error: BaseException) -> int | None:
    """The line of the function that the error is laid on, or the file's innermost line in it."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    innermost = lines[-1] if lines else None
    return line_of_function(file, getattr(error, _CULPRIT, None)) or innermost


def line_of_function(file: str, function: object) -> int | None:
    """Where the function starts, if it is in this file."""
    code = _code_of(function)
    return code.co_firstlineno if code and code.co_filename == file else None


def require_function(name: str, function: object, *parameters: str, optional: bool = False) -> None:
    """Refuse what can't be called with these parameters."""
    if function is None and optional:
        return
    wanted = f"`{name}` must be a function of ({', '.join(parameters)})"
    if not callable(function):
        raise TypeError(f"{wanted}, not {function!r:.40}")
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError as error:
        raise made_by(function, TypeError(f"{wanted}: {error}")) from None
    except ValueError:
        pass  # a built-in that doesn't tell its signature


def needs_last_parameter(name: str, function: object, *parameters: str) -> bool:
    """Whether the function can't do without the last of these. It must take all the others."""
    *usual, last = parameters
    for given in (usual, parameters):
        with suppress(TypeError):
            require_function(name, function, *given)
            return given is parameters
    wanted = f"`{name}` must be a function of ({', '.join(usual)})"
    raise made_by(function, TypeError(f"{wanted}, or of ({', '.join(usual)}, {last})"))


def require_return(name: str, function: object) -> None:
    """Refuse a test that can give only None, which would pass for "no" in silence."""
    code = _code_of(function)
    if code is None or code.co_name == "<lambda>" or code.co_flags & inspect.CO_GENERATOR:
        return
    for before, step in pairwise(dis.get_instructions(code)):
        gives_none = (before.opname, before.argval) == ("LOAD_CONST", None)
        if step.opname == "RETURN_VALUE" and (step.is_jump_target or not gives_none):
            return
        if step.opname == "RETURN_CONST" and step.argval is not None:
            return
    raise missing_return(name, function)


def missing_return(name: str, function: object) -> TypeError:
    """The error for a function that gave None."""
    return made_by(function, TypeError(f"`{name}` gave None: is a `return` missing?"))


def require_result(name: str, result: Any, function: object = None) -> Any:
    """The result, unless the function forgot to give one."""
    if result is None:
        raise missing_return(name, function)
    return result


def require_several(name: str, result: Any, function: object) -> Iterable[Any]:
    """The result, unless it is one thing where any number were wanted."""
    if not hasattr(result, "__iter__"):
        cause = f"`{name}` gave {result!r:.40}: it must `yield` each one, or return a list"
        raise made_by(function, TypeError(cause))
    return result  # type: ignore[no-any-return]


def require_hashable(name: str, state: object, function: object) -> None:
    """Refuse a state that can change."""
    try:
        hash(state)
    except TypeError:
        cause = (
            f"`{name}` gave {state!r:.60}, which can change. A state must be hashable: "
            "use a tuple for a list, and a frozenset for a set"
        )
        raise made_by(function, TypeError(cause)) from None


@contextmanager
def suspecting_start(start: object, function: object) -> Iterator[None]:
    """If the start is None, lay a crash on `start` and not on the function that tripped over it.

    None is not refused at once, because it is a fair name for a state outside the board.
    """
    if inspect.isgenerator(start):
        raise made_by(function, TypeError("`start` must `return` its result, not `yield` it"))
    try:
        yield
    except Exception as error:
        is_explained = isinstance(error, GridproofError) or hasattr(error, _CULPRIT)
        if start is None and "None" in str(error) and not is_explained:
            raise missing_return("start", function) from None
        raise


def _code_of(function: object) -> CodeType | None:
    while isinstance(function, partial) or hasattr(function, "__wrapped__"):
        function = function.func if isinstance(function, partial) else function.__wrapped__
    return getattr(function, "__code__", None)
