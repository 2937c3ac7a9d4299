"""`razz import`: add hand histories to the library."""

from typing import Annotated

import typer

from razz.cli.histories import Paths, report
from razz.cli.library import Data, open_library
from razz.cli.render.waiting import progress_bar

Jobs = Annotated[int | None, typer.Option(min=1, help="How many cores to use, if not all.")]


def import_(paths: Paths, data: Data = None, jobs: Jobs = None) -> None:
    """Add hand histories to your library. Importing a hand again adds nothing."""
    from razz.history.files import Tally, read_on_cores
    from razz.storage.library.entries import entry_of

    tally = Tally()
    with open_library(data) as library:
        with progress_bar("Importing") as progress:
            entries = read_on_cores(paths, tally, entry_of, progress, jobs)
            added = library.add_entries(library.LOCAL, entries, tally)
        total = library.count(library.LOCAL)
    print(f"{added:,} new hand{'s' * (added != 1)}, making {total:,} in {library.path}", flush=True)
    report(tally)
