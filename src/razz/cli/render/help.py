"""Help that says what to type after an option, where Typer would give a Python type."""

import re
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup

_WORDS = {"int": "number", "float": "number", "str": "text", "Path": "path"}
_TYPE = re.compile(rf"<(?:list\[)?({'|'.join(_WORDS)})(?: range)?\]?>")


class _PlainHelp:
    def format_help(self: Any, ctx: Any, formatter: Any) -> None:
        for parameter in self.get_params(ctx):
            _reword(parameter, ctx)
        super().format_help(ctx, formatter)  # type: ignore[misc]


class Command(_PlainHelp, TyperCommand):
    """A subcommand, with plain words in its help."""


class CommandGroup(_PlainHelp, TyperGroup):
    """The `razz` command itself, with plain words in its help."""


def _reword(parameter: Any, ctx: Any) -> None:
    """Name an option's value in plain words. Flags and arguments get no such label."""
    is_plain = isinstance(parameter, TyperArgument) or parameter.is_flag
    label = (
        "" if is_plain else _TYPE.sub(lambda m: f"<{_WORDS[m[1]]}>", parameter.display_type(ctx))
    )
    parameter.display_type = lambda _: label
