"""`razz export`: the library's hands, as files that other programs read."""

from itertools import chain
from typing import TYPE_CHECKING

from razz.cli.histories import Out, To, write_out
from razz.cli.library import Data, open_library, with_filters
from razz.game import RazzError

if TYPE_CHECKING:
    from razz.history.stats import Filters


@with_filters
def export(
    *,
    to: To,
    out: Out = None,
    filters: "Filters",
    data: Data = None,
) -> None:
    """Write out the hands in your library."""
    from razz.history import WRITERS

    with open_library(data) as library:
        records = library.records(library.LOCAL, filters)
        if (first := next(records, None)) is None:
            raise RazzError(f"no hands to export: none in {library.path} match")
        write_out(WRITERS[to](chain([first], records)), out, library.path.parent.glob("*.db*"))
