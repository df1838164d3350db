"""A finished draft, as the text of a problem file.

A user's text gets into the file only through `repr`, or as a name that has been checked.
"""

import keyword
import re
from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import Any

from gridproof.inference.draft import Call, Draft, Part
from gridproof.inference.findings import Sample
from gridproof.support.words import joined

_WIDTH = 100
_GRID_ORDER = ("layers", "rows", "columns")
_OPENING = '''"""This file was worked out from samples. Check each guess against the statement.

It has no solver. Give it `rules` or `solve`, or check a program against a trusted one.
"""
'''


class Name(str):
    """A name that the file defines or imports."""


def problem_file(draft: Draft, options: dict[str, Any], samples: Sequence[Sample]) -> str:
    """`options` are the `Problem`'s, apart from its input and its samples."""
    own = draft.options | ({"valid": Name("is_valid")} if draft.conditions else {})
    own |= {"guessed": True}
    if draft.layout.cases == "eof" and not draft.is_json:
        own = {"cases": own["cases"], "until": Name("EOF")} | own
    lines = []
    for call, comment in _sections(draft):
        lines += [comment] * bool(comment) + [f"{_code(call, 8)},"]
    lines += [f"{name}={_code(value, 8, len(name) + 1)}," for name, value in own.items()]
    title, *others = (
        f"{name}={_code(value, 4, len(name) + 1)}," for name, value in options.items()
    )
    kind = "Arguments" if draft.is_json else "Format"
    arguments = [title, _block(f"input={kind}(", lines, "),"), *others]
    arguments.append(_block("samples=[", [f"{_sample(each)}," for each in samples], "],"))
    used = {"Problem", kind, *_functions([call for call, _ in _sections(draft)])}
    used |= {"EOF"} & {value for value in own.values() if isinstance(value, Name)}
    used |= set(re.findall(r"\blabel_regions\b", "".join(draft.conditions)))
    names = sorted(used, key=lambda name: (not name.isupper(), name))
    imports = f"from gridproof import {', '.join(names)}"
    if len(imports) > _WIDTH:
        imports = _block("from gridproof import (", [f"{name}," for name in names], ")")
    valid = _valid_function(draft.conditions) if draft.conditions else ""
    return f"{_OPENING}\n{imports}\n{valid}\n{_block('problem = Problem(', arguments, ')')}\n"


def _valid_function(conditions: list[str]) -> str:
    test = conditions[0]
    if len(conditions) > 1 or len(test) > _WIDTH - 11:
        test = _block("(", [test, *(f"and {other}" for other in conditions[1:])], ")")
    return f"\n\ndef is_valid(board):\n{indent(f'return {test}', '    ')}\n\n"


def _sections(draft: Draft) -> Iterator[tuple[Call, str]]:
    """Each argument of the format, and the comment above it."""
    for part in draft.parts:
        if _follows_blank(draft, part):
            yield Call("Blank"), ""
        yield _declaration(draft, part), _comment(draft, part)
    if draft.options.get("cases") and draft.ends_with_blank:
        yield Call("Blank"), ""


def _follows_blank(draft: Draft, part: Part) -> bool:
    if draft.is_json or part.options.get("same_line") or (not part.index and draft.ends_with_blank):
        return False
    before = draft.layout.sections[part.index - 1]
    if part.index and before.height is None and not before.until:
        return True
    firsts = [case.sections[part.index][0] for case in draft.cases if case.sections[part.index]]
    return bool(firsts) and all(line.after_blank for line in firsts)


def _declaration(draft: Draft, part: Part) -> Call:
    fields = {slot.name: slot.declared for slot in part.fields}
    if part.shape == "line":
        return Call("Line", **fields)
    options = {name: part.options[name] for name in _GRID_ORDER if name in part.options}
    options |= {name: value for name, value in part.options.items() if value != {}}
    lines = [line for case in draft.cases for line in case.sections[part.index]]
    if "layers" in options and any(
        line.after_blank for case in draft.cases for line in case.sections[part.index][1:]
    ):
        options["blank_lines"] = True
    if part.shape == "chars":
        return Call("Chars", part.name, part.cells, **options)
    if separator := next((line.separator for line in lines if line.separator != " "), None):
        options["separator"] = separator
    if part.section.until:
        options["until"] = part.section.until
    each = Call("Line", **fields) if len(fields) != 1 else part.fields[0].declared
    if part.kinds:
        are_numbers = all(map(str.isdigit, part.kinds))
        kinds = {
            int(kind) if are_numbers else kind: Call(
                "Line", **{slot.name: slot.declared for slot in part.fields if slot.only == kind}
            )
            for kind in part.kinds
        }
        each = Call("Choice", kinds)
    if part.shape == "numbers":
        return Call("Numbers", part.name, each, **options)
    function = "Row" if part.shape == "row" else "Lines"
    return Call(function, part.name, part.length, each, **options)


def _comment(draft: Draft, part: Part) -> str:
    """What about this part is only a guess."""
    ids = {part.id, *(slot.id for slot in part.slots)}
    guessed = set()
    for id, assumption in draft.ledger.assumptions.items():
        kind, *about = id.split(":")
        is_guess = assumption.origin == "samples" or assumption.sentence.endswith("is a guess.")
        if assumption.is_on and is_guess and ids.intersection(about[:2]):
            is_list = kind in ("cells", "words", "letters")
            guessed.add("promises" if assumption.can_switch else kind if is_list else "limits")
    return f"# Guessed from the samples: the {joined(sorted(guessed))}." if guessed else ""


def _functions(value: Any) -> Iterator[str]:
    if isinstance(value, Call):
        yield value.function
        value = [*value.arguments, *value.options.values()]
    for item in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        yield from _functions(item)


def _code(value: Any, depth: int, taken: int = 0) -> str:
    """Python for a value that is indented by `depth`, with `taken` characters before it."""
    if isinstance(value, Call):
        opening, closing = f"{value.function}(", ")"
        items = [("", argument) for argument in value.arguments]
        if all(name.isidentifier() and not keyword.iskeyword(name) for name in value.options):
            items += [(f"{name}=", option) for name, option in value.options.items()]
        else:
            items.append(("**", value.options))
    elif isinstance(value, dict):
        opening, closing = "{", "}"
        items = [(f"{_code(key, 0)}: ", item) for key, item in value.items()]
    elif isinstance(value, list | tuple):
        opening, closing = "[]" if isinstance(value, list) else "()"
        items = [("", item) for item in value]
    else:
        return _literal(value)
    line = opening + ", ".join(key + _code(item, -1000) for key, item in items) + closing
    if depth + taken + len(line) < _WIDTH:
        return line
    return _block(
        opening, [f"{key}{_code(item, depth + 4, len(key))}," for key, item in items], closing
    )


def _literal(value: Any) -> str:
    if isinstance(value, Name):
        return str(value)
    if isinstance(value, str):
        text = repr(str(value))
        return f'"{text[1:-1]}"' if '"' not in value else text
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) >= 10_000:
        if power := re.fullmatch(r"-?1(0{5,})", str(value)):
            return f"10**{len(power[1])}" if value > 0 else f"-(10**{len(power[1])})"
        return f"{value:_}"
    return repr(value)


def _sample(sample: Sample) -> str:
    texts = [text for text in sample if text is not None]
    line = _code(tuple(texts) if len(texts) > 1 else texts[0], -(10**9))
    if len(line) < _WIDTH - 9:
        return line
    # Neighbouring strings are joined, so each line of a sample can stand on a line of its own.
    blocks = ["\n".join(map(_literal, re.findall(r".*\n|.+", text))) for text in texts]
    return _block("(", [f"{block}," for block in blocks] if len(texts) > 1 else blocks, ")")


def _block(opening: str, lines: Sequence[str], closing: str) -> str:
    inside = "\n".join(f"    {line}" for item in lines for line in item.split("\n"))
    return f"{opening}\n{inside}\n{closing}"
