"""Tokens out of a JSON value whose numbers are still text."""

import json
from typing import Any

from gridproof.formats.case import Path
from gridproof.formats.records.record import Record
from gridproof.inputs.limits import MAX_DIGITS
from gridproof.inputs.tokens import WORD
from gridproof.support.words import counted, quoted


class Misread(Exception):
    """A JSON value has the wrong form, at a known place inside it."""

    def __init__(self, path: Path, cause: str) -> None:
        self.path = path
        self.cause = cause


def items_of(data: Any, path: Path, what: str) -> list[Any]:
    """The items of a list."""
    if not isinstance(data, list):
        raise Misread(path, f"expected a list in [ ] for {what}, found {_shown(data)}")
    return data


def rectangular(
    data: Any, depth: int, name: str, splits_text: bool = False
) -> tuple[tuple[int, ...], list[Any]]:
    """The shape of lists inside lists, and what they hold. A row may be a text that is split."""
    shape: list[int] = []
    level: list[tuple[Path, Any]] = [((), data)]
    for noun in ("layer", "row", "cell")[-depth:]:
        lists = []
        for path, value in level:
            what = (
                f"{'row' if noun == 'cell' else 'layer'} {path[-1] + 1} of {name}" if path else name
            )
            is_text = splits_text and noun == "cell" and isinstance(value, str)
            lists.append(list(value) if is_text else items_of(value, path, what))
            if len(lists[-1]) != len(lists[0]):
                has = counted(len(lists[-1]), noun)
                raise Misread(path, f"{what} has {has}, but the first has {len(lists[0]):,}")
        shape.append(len(lists[0]) if lists else 0)
        if noun != "cell":
            level = [
                ((*path, at), item)
                for (path, _), items in zip(level, lists, strict=True)
                for at, item in enumerate(items)
            ]
    return tuple(shape), [item for items in lists for item in items]


def record_tokens(record: Record, data: Any, path: Path, what: str) -> list[Any]:
    """The parsed tokens of a record, which is a list unless it has only one."""
    texts = (
        [data] if record.width == 1 and not isinstance(data, list) else items_of(data, path, what)
    )
    kinds = record.token_kinds(str(texts[0]) if texts else "")
    tokens = []
    for at, (kind, text) in enumerate(zip(kinds, texts, strict=False)):
        try:
            if not isinstance(text, str) or (kind is not WORD and len(text) > MAX_DIGITS):
                raise ValueError
            tokens.append(kind.parse(text))
        except ValueError:
            cause = f"expected {kind.description} for {what}, found {_shown(text)}"
            raise Misread((*path, at), cause) from None
    if len(kinds) != len(texts):
        raise Misread(path, f"{what} needs {counted(len(kinds), 'value')}, and has {len(texts):,}")
    return tokens


def _shown(data: Any) -> str:
    if isinstance(data, list):
        return "a list"
    return quoted(data if isinstance(data, str) else json.dumps(data))
