"""Python types written as the TypeScript types of their JSON."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from decimal import Decimal
from types import NoneType, UnionType
from typing import (
    Annotated,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel

from razz.solver import report

_SCALARS = {NoneType: "null", bool: "boolean", int: "number", float: "number", str: "string"}
_LATE_IMPORTS = {name: value for name, value in vars(report).items() if name.endswith("Json")}
"""Types that the server imports only for mypy, as they would load NumPy."""


def typescript(kind, is_sent=False):
    """Spell `kind` as the server writes it or, if it `is_sent` by the client, as it may be given.

    In what is sent, fields with defaults are optional. A choice of words or a tuple's length is
    left for the server to refuse, since it comes from a form, except for a message's `type`.
    """
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Annotated, NotRequired):
        return typescript(arguments[0], is_sent)
    if origin is Literal and is_sent:
        return _union(_SCALARS[type(value)] for value in arguments)
    if origin is Literal:
        return _union(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return _union(typescript(each, is_sent) for each in arguments)
    if origin in (list, tuple, Sequence):
        return _union(typescript(each, is_sent) for each in arguments if each is not ...) + "[]"
    if origin in (dict, Mapping):
        return f"Record<{typescript(arguments[0])}, {typescript(arguments[1], is_sent)}>"
    if kind is Decimal or issubclass(kind, str):
        return "string"
    return _SCALARS.get(kind) or _object(kind, is_sent)


def _union(members):
    return f"({' | '.join(members)})"


def _object(kind, is_sent):
    fields = (
        f"{name}{'?' * is_optional}: {typescript(value, is_sent and name != 'type')}"
        for name, value, is_optional in _fields(kind, is_sent)
    )
    return "{" + ", ".join(fields) + "}"


def _fields(kind, is_sent):
    """Each field's name, its type, and whether it may be left out."""
    if issubclass(kind, BaseModel):
        return [(n, f.annotation, not f.is_required()) for n, f in kind.model_fields.items()]
    hints = get_type_hints(kind, localns=_LATE_IMPORTS)
    if is_typeddict(kind):
        return [(name, value, name in kind.__optional_keys__) for name, value in hints.items()]
    return [
        (field.name, hints[field.name], is_sent and _has_default(field))
        for field in dataclasses.fields(kind)
    ]


def _has_default(field):
    return not (field.default is field.default_factory is dataclasses.MISSING)
