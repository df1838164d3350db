"""JavaScript's types for the calls to Python, made from the annotations of those calls."""

import inspect
import json
from collections.abc import Callable
from textwrap import wrap
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from gridproof.languages.cpp.messages import RawBuild, RawOutcome, Recipe
from gridproof.model.board import Array
from gridproof.page.bridge import Envelope
from gridproof.page.session import Session
from tools.environment import ROOT, SetupError

FILE = ROOT / "web" / "bridge.d.ts"
_HEADING = """\
// biome-ignore-all format: the generator lays this file out
// Made by `python build.py types` from the annotations in pysrc/gridproof. Do not edit it.

export type Numbers = Uint8Array | Int32Array | Float64Array;
"""
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    bytes: "Uint8Array",
    object: "unknown",
    Array: "Numbers",
}


def write_types() -> None:
    """Bring the file up to date."""
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")


def require_fresh_types() -> None:
    """Refuse a file that the annotations no longer give."""
    if not FILE.exists() or FILE.read_text(encoding="utf-8") != declarations():
        raise SetupError(f"{FILE.name} is out of date. Run `python build.py types`")


def declarations() -> str:
    """The whole file."""
    writer = _Writer()
    # The calls take C++'s messages as plain objects, so that the page can start without that code.
    for message in (Envelope, Recipe, RawBuild, RawOutcome):
        writer.type_of(message)
    calls = "".join(writer.call(name, method) for name, method in Session().calls.items())
    return "\n".join([_HEADING, *writer.interfaces.values(), _interface("Calls", calls)])


class _Writer:
    """It collects an interface for each TypedDict that it meets."""

    def __init__(self) -> None:
        self.interfaces: dict[type, str] = {}

    def call(self, name: str, method: Callable[..., object]) -> str:
        hints = get_type_hints(method)
        arguments = "; ".join(
            f"{key}{'?' * (parameter.default is not parameter.empty)}: {self.type_of(hints[key])}"
            for key, parameter in inspect.signature(method).parameters.items()
        )
        return (
            f"{_comment(method.__doc__, '  ')}  {name}: {{\n"
            f"    arguments: {f'{{ {arguments} }}' if arguments else 'Record<string, never>'};\n"
            f"    reply: {self.type_of(hints['return'])};\n  }};\n"
        )

    def type_of(self, hint: object) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if isinstance(hint, type) and is_typeddict(hint):
            return self._declared(hint)
        if isinstance(hint, type) and issubclass(hint, tuple):  # JSON makes a NamedTuple a list
            origin, parts = tuple, tuple(get_type_hints(hint).values())
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, parts))
        if origin is list:
            item = self.type_of(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if origin is dict and parts[0] is str:
            return f"Record<string, {self.type_of(parts[1])}>"
        raise SetupError(f"the type {hint} can't pass between Python and the page")

    def _declared(self, record: type) -> str:
        if record not in self.interfaces:
            optional = vars(record)["__optional_keys__"]
            fields = "".join(
                f"  {key}{'?' * (key in optional)}: {self.type_of(hint)};\n"
                for key, hint in get_type_hints(record).items()
            )
            self.interfaces[record] = _comment(record.__doc__) + _interface(record.__name__, fields)
        return record.__name__


def _interface(name: str, body: str) -> str:
    return f"export interface {name} {{\n{body}}}\n"


def _comment(text: str | None, indent: str = "") -> str:
    lines = wrap(" ".join((text or "").split()), 92)
    if len(lines) < 2:
        return "".join(f"{indent}/** {line} */\n" for line in lines)
    return "".join(f"{indent}{line}\n" for line in ("/**", *(f" * {x}" for x in lines), " */"))
