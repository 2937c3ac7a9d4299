"""A digest of everything that is compiled into a kernel, to tell when it must be compiled again.

Numba copies into a kernel each function that it calls and each constant that it reads, from
whatever file. The digest follows the same names, and leaves out comments and line numbers.
"""

import dis
import sys
from collections.abc import Iterator
from enum import EnumType
from functools import cache
from hashlib import sha256
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numba import types
from numba.extending import is_jitted

_LIBRARIES = {"llvmlite", "numba", "numpy", *sys.stdlib_module_names}
"""The packages whose functions a fingerprint knows by name, and does not follow."""


def fingerprint(*values: object) -> str:
    """A digest of kernels, constants and Numba's types, which is the same in every process."""
    return sha256("\n".join(_describe(values, set())).encode()).hexdigest()[:20]


def _describe(value: Any, seen: set[FunctionType]) -> Iterator[str]:
    """Lines of text that stand for a value and all that it is made of."""
    label, parts = _split(value)
    yield f"{label} {len(parts)}"
    if isinstance(value, FunctionType):
        if value in seen:  # A kernel may call itself.
            return
        seen.add(value)
    for part in parts:
        yield from _describe(part, seen)


def _split(value: Any) -> tuple[str, list[Any]]:
    """A label for a value, and the other values that it is made of."""
    if isinstance(value, types.Type):  # A named tuple's type doesn't print its fields.
        is_tuple = isinstance(value, types.BaseTuple)
        return value.name, [*getattr(value, "fields", ()), *value] if is_tuple else []
    if isinstance(value, np.ndarray):
        return f"{value.dtype} {value.shape} {sha256(value.tobytes()).hexdigest()}", []
    if isinstance(value, tuple | list):
        return "sequence", [type(value), *value]
    if isinstance(value, set | frozenset):
        return "set", sorted(value, key=repr)
    if isinstance(value, dict):
        return "dict", list(value.items())
    if isinstance(value, ModuleType):
        return value.__name__, []
    if callable(value) and hasattr(value, "__qualname__"):
        return _split_callable(value)
    return repr(value), []


def _split_callable(value: Any) -> tuple[str, list[Any]]:
    module = getattr(value, "__module__", None) or "builtins"
    name = f"{module}.{value.__qualname__}"
    if module.partition(".")[0] in _LIBRARIES:
        return name, []
    if is_jitted(value):
        return name, [value.py_func, value.targetoptions]
    if isinstance(value, FunctionType):
        instructions, paths = _read_code(value.__code__)
        used = [_look_up(path, value) for path in paths]
        captured = [cell.cell_contents for cell in value.__closure__ or ()]
        return f"{name} {instructions}", [value.__defaults__, *used, *captured]
    if isinstance(value, EnumType):
        return name, list(value)
    # An intrinsic wraps a function, and a named tuple has fields.
    return name, [
        getattr(value, key, None) for key in ("__wrapped__", "_fields", "_field_defaults")
    ]


@cache
def _read_code(code: CodeType) -> tuple[str, list[tuple[str, ...]]]:
    """A digest of a function's instructions, and the globals that they read, as dotted paths."""
    steps: list[object] = [code.co_varnames]
    paths: list[tuple[str, ...]] = []
    is_in_path = False
    for step in dis.get_instructions(code):
        operand = step.argval
        if step.opname == "LOAD_GLOBAL":
            paths.append((operand,))
            is_in_path = True
        elif is_in_path and step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            paths[-1] += (operand,)
        elif step.opname != "EXTENDED_ARG":
            is_in_path = False
        if isinstance(operand, CodeType):
            operand, inner_paths = _read_code(operand)
            paths += inner_paths
        elif step.opname == "KW_NAMES":  # Python 3.11's `dis` doesn't look these up.
            operand = code.co_consts[step.arg or 0]
        steps.append((step.opname, sorted(operand) if isinstance(operand, frozenset) else operand))
    return sha256(repr(steps).encode()).hexdigest(), list(dict.fromkeys(paths))


def _look_up(path: tuple[str, ...], function: FunctionType) -> object:
    """What a dotted path means in a function, as far as it leads through modules."""
    value = function.__globals__.get(path[0])
    for name in path[1:]:
        if isinstance(value, ModuleType):
            value = getattr(value, name, None)
    return value
