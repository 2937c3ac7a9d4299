"""`razz convert`: hand histories from one format to another."""

import sys
from contextlib import suppress

import typer

from razz.cli.histories import Out, Paths, To, report, write_out
from razz.cli.render.waiting import progress_bar
from razz.game import RazzError


def convert(paths: Paths, to: To, out: Out = None) -> None:
    """Check the Razz hands in some histories, and write them in another format."""
    from razz.history import WRITERS, phh
    from razz.history.files import Tally, read_paths

    tally = Tally()
    write = phh.write_tables if to == "phh" and out and out.suffix == ".phhs" else WRITERS[to]
    try:
        with progress_bar("Converting") as advance:
            hands = read_paths(paths, tally, None if sys.stdout.isatty() and not out else advance)
            write_out(write(record for record, _ in hands), out, paths)
    except RazzError:
        with suppress(typer.Exit):  # The refusal is the last word.
            report(tally)
        raise
    report(tally)
