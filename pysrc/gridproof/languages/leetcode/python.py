"""The methods of a `class Solution` in Python. Its driver is `sandbox/leetcode.py`."""

import ast
import re

from gridproof.languages.leetcode.methods import Method, Parameter, takes_arguments
from gridproof.model.problem import Problem

_READS_INPUT = re.compile(r"(?<![.\w])input\s*\(|\bstdin\b|\b(open|read)\s*\(\s*0\b|\bfileinput\b")


def methods_in(tree: ast.Module, code: str, problem: Problem) -> list[Method] | None:
    """It is None if there is no such class, or if the program reads the input itself."""
    classes = [n for n in tree.body if isinstance(n, ast.ClassDef) and n.name == "Solution"]
    if not classes:
        return None
    others = (part for node in tree.body if node not in classes for part in ast.walk(node))
    is_used = any(isinstance(node, ast.Name) and node.id == "Solution" for node in others)
    reads = bool(_READS_INPUT.search(code))
    # LeetCode also takes a class that is followed by its author's own trials.
    if (is_used and reads) if takes_arguments(problem) else (is_used or reads):
        return None
    functions = {node.name: node for node in classes[-1].body if isinstance(node, ast.FunctionDef)}
    return [_method(function) for function in functions.values()]


def _method(function: ast.FunctionDef) -> Method:
    given = [*function.args.posonlyargs, *function.args.args]
    if "staticmethod" not in map(ast.unparse, function.decorator_list):
        given = given[1:]
    needed = len(given) - len(function.args.defaults)
    parameters = tuple(
        Parameter(each.arg, _written(each.annotation), index >= needed)
        for index, each in enumerate(given)
    )
    calls = frozenset(
        node.attr
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Load)
        and getattr(node.value, "id", "") in ("self", "cls", "Solution")
    )
    name, returns = function.name, _written(function.returns)
    return Method(name, parameters, calls, not name.startswith("_"), function.lineno, returns)


def _written(annotation: ast.expr | None) -> str:
    return ast.unparse(annotation).strip("'") if annotation else ""
