"""NumPy's default integer has 32 bits in a browser, and 64 on a judge. This gives it 64.

The default is compiled into NumPy, so the program is rewritten instead: its operators and its
calls into NumPy go through the functions below, which widen what would have been narrow.

C has two integer types of 32 bits here, `long` and `int`. NumPy's default is `long`, and `install`
makes `np.int32` mean `int`. So 32 bits that a program asks for still overflow, as on a judge.
"""

import ast
import builtins
import operator
from collections.abc import Callable
from functools import partial
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

import numpy as np

_WIDER = {"l": np.int64, "L": np.uint64}
_NUMBERS = frozenset({np.ndarray, np.bool_, np.long, np.ulong})
_METHODS = frozenset({BuiltinFunctionType, MethodType})
_FUNCTIONS = frozenset({BuiltinFunctionType, FunctionType, type(np.sum), np.ufunc})
_TYPE_NAMES: dict[str, type] = {"int": np.int64, "uint": np.uint64, "int32": np.intc, "i4": np.intc}
_TYPE_NAMES |= {"uint32": np.uintc, "u4": np.uintc, "intp": np.int64}
_OPERATORS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Pow: "pow", ast.LShift: "lshift",
    ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor", ast.Mod: "mod",
    ast.FloorDiv: "floordiv", ast.MatMult: "matmul",
}  # fmt: skip
# These call a function that they are given, which may be NumPy's.
_CALLERS = frozenset({"map", "starmap", "reduce", "accumulate", "partial"})
_ARRAY_BUILDERS = frozenset({"r_", "c_", "mgrid"})
# These add up small integers in the default type.
_TOTALS = frozenset({"sum", "prod", "cumsum", "cumprod", "trace", "nansum", "nancumsum"})
_UFUNC_TOTALS = frozenset({"reduce", "accumulate", "reduceat"})
# These compute with their arguments, which may be plain lists and numbers.
_ARITHMETIC = _TOTALS | {
    "convolve", "correlate", "cross", "diff", "dot", "einsum", "inner", "kron", "matrix_power",
    "outer", "polyval", "tensordot", "vdot",
}  # fmt: skip


def install() -> None:
    """Patch this interpreter, once."""
    vars(np).update(int32=np.intc, uint32=np.uintc)
    vars(builtins).update(__wide_call__=_callable, __wide_value__=_widened, __wide_term__=_term)
    for name in _OPERATORS.values():
        plain = getattr(operator, f"__{name}__")
        vars(builtins)[f"__wide_{name}__"] = _operator(plain)
        vars(builtins)[f"__wide_i{name}__"] = _in_place(getattr(operator, f"__i{name}__"), plain)


class Widening(ast.NodeTransformer):
    """Rewrites a program. Every node keeps its line, and a call of its own gains no frame."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        name = _OPERATORS.get(type(node.op))
        return _call(name, node, node.left, node.right) if name else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        name = _OPERATORS.get(type(node.op))
        if name and isinstance(node.target, ast.Name):
            value = _call(f"i{name}", node, ast.Name(node.target.id, ast.Load()), node.value)
            return ast.copy_location(ast.Assign([node.target], value), node)
        node.value = _call("term" if name in ("add", "sub") else "value", node.value, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if _last_name(node.func) in _CALLERS:
            node.args = [
                _call("call", value, value) if _last_name(value) else value for value in node.args
            ]
        for keyword in node.keywords:
            if keyword.arg == "key" and _last_name(keyword.value):
                keyword.value = _call("call", keyword.value, keyword.value)
        node.func = _call("call", node.func, node.func)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        builds = isinstance(node.ctx, ast.Load) and _last_name(node.value) in _ARRAY_BUILDERS
        return _call("value", node, node) if builds else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Compare(ast.Attribute(attr="dtype"), _, [ast.Name("int")]):
                node.comparators = [ast.copy_location(ast.Constant("int64"), node)]
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        """A pattern such as `1+2j` must stay a literal."""
        node.guard = node.guard and self.visit(node.guard)
        node.body = [self.visit(statement) for statement in node.body]
        return node


def _last_name(node: ast.expr) -> str | None:
    """`sum`, of both `sum` and `np.sum`."""
    return getattr(node, "attr", None) or getattr(node, "id", None)


def _call(name: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
    function = ast.Name(f"__wide_{name}__", ast.Load())
    return ast.fix_missing_locations(ast.copy_location(ast.Call(function, [*arguments], []), place))


def _is_narrow(value: Any) -> bool:
    return type(value) in _NUMBERS and value.dtype.char in _WIDER


def _widened(value: Any) -> Any:
    return value.astype(_WIDER[value.dtype.char]) if _is_narrow(value) else value


def _term(value: Any) -> Any:
    """A NumPy boolean that is added to a plain integer would make the default type."""
    return np.int64(value) if type(value) is np.bool_ else _widened(value)


def _as_wide(value: Any, smaller: str = "b") -> Any:
    """Also widens the NumPy types whose `kind` is in `smaller`."""
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in smaller:
        return value.astype(np.uint64 if value.dtype.kind == "u" else np.int64, copy=False)
    return _widened(value)


def _operator(plain: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        if type(left) not in _NUMBERS and type(right) not in _NUMBERS:
            return plain(left, right)
        # A mask and a plain integer, as in `mask * 10**18`, make the default type.
        if type(left) is int or type(right) is int:
            return plain(_as_wide(left), _as_wide(right))
        return _widened(plain(_widened(left), _widened(right)))

    return apply


def _in_place(
    in_place: Callable[[Any, Any], Any], plain: Callable[[Any, Any], Any]
) -> Callable[[Any, Any], Any]:
    on_numbers = _operator(plain)

    def apply(left: Any, right: Any) -> Any:
        if (type(left) in _NUMBERS or type(right) in _NUMBERS) and np.isscalar(left):
            return on_numbers(left, right)
        return in_place(left, right)

    return apply


def _callable(function: Any) -> Any:
    """The function itself, unless it is NumPy's."""
    kind = type(function)
    if function is np.iinfo or function is np.dtype:
        return partial(_call_numpy, function, None)
    if kind is type:
        return int if function is int else _wide_type(function)
    owner = getattr(function, "__self__", None) if kind in _METHODS else None
    if owner is not None and type(owner).__module__.startswith("numpy"):
        return partial(_call_numpy, function, owner)
    if kind in _FUNCTIONS and (getattr(function, "__module__", None) or "").startswith("numpy"):
        return partial(_call_numpy, function, None)
    return function


def _wide_type(value: Any) -> Any:
    if value is int or value is np.long:
        return np.int64
    return np.uint64 if value is np.ulong else value


def _argument(value: Any) -> Any:
    if type(value) is str:
        return _TYPE_NAMES.get(value, value)
    return _wide_type(value) if type(value) is type else value


def _call_numpy(function: Any, owner: Any, /, *given: Any, **named: Any) -> Any:
    name = function.__name__
    arguments = [_argument(value) for value in given]
    if "dtype" in named:
        named["dtype"] = _argument(named["dtype"])
    if type(function) is np.ufunc:
        arguments[: function.nin] = _operands(arguments[: function.nin])
    elif name == "where":
        arguments[1:] = _operands(arguments[1:])
    elif name in _ARITHMETIC or (name in _UFUNC_TOTALS and type(owner) is np.ufunc):
        count = 1 if name in _TOTALS or name in _UFUNC_TOTALS else 2
        if name in _TOTALS and isinstance(owner, np.ndarray):
            function = getattr(_as_wide(owner, "biu"), name)
        elif arguments:
            arguments[:count] = map(_from_sequence, arguments[:count])
            if name in _TOTALS or (count == 1 and (owner is np.add or owner is np.multiply)):
                arguments[0] = _as_wide(arguments[0], "biu")
        if name == "reduceat" and len(arguments) > 1:
            arguments[1] = np.asarray(arguments[1], np.intp)
    elif name == "randint" and len(arguments) < 4 and "dtype" not in named:
        drawn = function(*arguments, **named, dtype=np.int64)
        return drawn if drawn.ndim else int(drawn)
    result = function(*arguments, **named)
    return tuple(map(_widened, result)) if type(result) is tuple else _widened(result)


def _from_sequence(value: Any) -> Any:
    return _widened(np.asarray(value) if type(value) in (list, tuple, range) else value)


def _operands(values: list[Any]) -> list[Any]:
    """A plain integer takes the type of the arrays beside it, or else the default type."""
    values = [_from_sequence(value) for value in values]
    if any(hasattr(value, "dtype") and value.dtype.kind != "b" for value in values):
        return values
    return [_widened(np.asarray(value)) if type(value) is int else value for value in values]
