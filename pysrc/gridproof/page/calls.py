"""Marking the methods that the page may call. tools/bridge_types.py reads their annotations."""

from collections.abc import Callable
from typing import Any, TypeVar

Method = TypeVar("Method", bound=Callable[..., Any])
_MARK = "is_page_call"


def page_call(method: Method) -> Method:
    """Let the page call this method by its name, with its arguments by theirs."""
    setattr(method, _MARK, True)
    return method


def calls_of(job: object) -> dict[str, Callable[..., object]]:
    """An object's marked methods, by name."""
    members = vars(type(job)).items()
    return {name: getattr(job, name) for name, member in members if hasattr(member, _MARK)}
