"""Telling someone at a terminal why they are waiting."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console

COMPILING = "Compiling for this computer. That takes some seconds, and happens only once."


@contextmanager
def working(what: str) -> Iterator[None]:
    """Show a spinner on standard error, and say so if a kernel has to be compiled first."""
    console = Console(stderr=True)
    with console.status(what):
        from razz.odds.compiling import announce

        with announce(lambda: console.print(COMPILING, style="dim")):
            yield
