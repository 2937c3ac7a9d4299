"""`razz import`: add hand histories to the library."""

from razz.cli.histories import Paths, report
from razz.cli.library import Data, open_library
from razz.cli.render.waiting import progress_bar


def import_(paths: Paths, data: Data = None) -> None:
    """Add hand histories to your library. Importing a hand again adds nothing."""
    from razz.history.files import Tally, read_paths

    tally = Tally()
    with open_library(data) as library:
        with progress_bar("Importing") as progress:
            # The library spots repeats itself, and one may know more cards.
            hands = read_paths(paths, tally, progress, repeats=True)
            added = library.add(library.LOCAL, hands, tally)
        total = library.count(library.LOCAL)
    print(f"{added:,} new hand{'s' * (added != 1)}, making {total:,} in {library.path}", flush=True)
    report(tally)
