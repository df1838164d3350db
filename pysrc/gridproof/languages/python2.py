"""Knowing Python 2, so that a program is not blamed for what its own judge would run."""

import ast
import re

from gridproof.checking.runs import Diagnostic
from gridproof.languages.source import line_at, without_strings
from gridproof.support.errors import CompileError

_SYNTAX = {
    r"(?:^|[:;])[ \t]*print(?:[ \t]+(?![=(.,\s])|[ \t]*\")": "`print` without brackets",
    r"^[ \t]*except[ \t]+[\w.]+[ \t]*,[ \t]*\w+[ \t]*:": "`except` with a comma",
    r"\b\d+L\b": "a number that ends in L",
    r"<>": "`<>`",
    r"\b(?:lambda[ \t]*|def \w+\()\(\w+,": "a tuple as a parameter",
}
_NAMES = ("raw_input", "xrange", "unichr")
_MODULES = ("Queue", "cStringIO", "StringIO", "__builtin__", "future_builtins", "cPickle", "sets")
_ITERTOOLS = ("izip", "imap", "ifilter", "izip_longest")


def refuse_python_2(code: str, tree: ast.Module | None) -> None:
    """`code` has no comments, and `tree` is None if it isn't Python 3's syntax."""
    if signs := _in_syntax(without_strings(code)) if tree is None else _in_names(tree):
        line, sign = min(signs)
        text = f"This looks like Python 2, because of {sign}. Gridproof runs Python 3"
        advice = "Convert the program, or check it with `gridproof check PROBLEM -- python2 FILE`."
        raise CompileError(f"Line {line}: {text}. {advice}", (Diagnostic("error", text, line),))


def _in_syntax(bare: str) -> list[tuple[int, str]]:
    found = ((re.search(pattern, bare, re.MULTILINE), sign) for pattern, sign in _SYNTAX.items())
    return [(line_at(bare, match.start()), sign) for match, sign in found if match]


def _in_names(tree: ast.Module) -> list[tuple[int, str]]:
    """A template may serve both versions, or have old helpers that it never calls."""
    nodes = list(ast.walk(tree))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    bound |= {getattr(node, "asname", None) or getattr(node, "name", "") for node in nodes}
    signs = []
    for node in _sure_to_run(tree):
        if isinstance(node, ast.Name) and node.id in _NAMES and node.id not in bound:
            signs.append((node.lineno, f"`{node.id}`"))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            for alias in node.names:
                if module == "itertools" and alias.name in _ITERTOOLS:
                    signs.append((node.lineno, f"`{alias.name}`"))
                elif (module or alias.name) in _MODULES:
                    signs.append((node.lineno, f"the module `{module or alias.name}`"))
    return signs


def _sure_to_run(tree: ast.Module) -> list[ast.AST]:
    """Nearly so: what is under no condition, in the module and the functions that it names."""
    functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    waiting: list[ast.AST] = [tree]
    reached = []
    while waiting:
        node = waiting.pop()
        reached.append(node)
        if (name := getattr(node, "id", getattr(node, "attr", ""))) in functions:
            waiting += functions.pop(name).body
        if isinstance(node, ast.ClassDef) and node.name == "Solution":  # the judge calls it
            waiting += (
                ast.Name(part.name) for part in node.body if isinstance(part, ast.FunctionDef)
            )
        elif isinstance(node, ast.If | ast.IfExp) and "__name__" not in ast.dump(node.test):
            waiting.append(node.test)
        elif not isinstance(node, ast.FunctionDef | ast.Lambda | ast.Try):
            waiting += ast.iter_child_nodes(node)
    return reached
