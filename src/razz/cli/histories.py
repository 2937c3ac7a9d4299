"""The options, output and closing report of commands that read or write hand histories."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from razz.files import has_contents, writing
from razz.game import RazzError

if TYPE_CHECKING:
    from razz.history.tally import Tally

Paths = Annotated[list[Path], typer.Argument(help="Hand histories: files, folders or zips.")]
To = Annotated[Literal["phh", "pokerstars"], typer.Option(case_sensitive=False, help="The format.")]
Out = Annotated[Path | None, typer.Option(help="A file, instead of standard output.")]


def report(tally: Tally) -> None:
    """Say what became of every hand. The command fails if any was damaged, or none was found."""
    for problem in tally.problems:
        print(problem, file=sys.stderr)
    if tally.unlisted:
        print(f"There were {tally.unlisted:,} more problems.", file=sys.stderr)
    print(tally.summary(), file=sys.stderr)
    if tally.damaged or not tally.hands + tally.duplicates:
        raise typer.Exit(1)


def write_out(texts: Iterable[str], out: Path | None, sources: Iterable[Path]) -> None:
    """Write to `out` or standard output. A file is replaced only whole, and never a source."""
    if out is None:
        sys.stdout.writelines(texts)
        return
    if has_contents(out) and any(out.resolve().is_relative_to(path.resolve()) for path in sources):
        raise RazzError(f"{out} is being read, so writing over it would lose hands")
    rest = filter(None, texts)
    first = next(rest, "")
    if first or (out.exists() and not out.is_file()):  # A pipe's reader waits even for nothing.
        with writing(out) as file:
            for text in chain([first], rest):
                file.write(text.replace("\n", os.linesep).encode(errors="replace"))
