"""`razz convert`: hand histories from one format to another."""

from razz.cli.histories import Out, Paths, To, report, write_out
from razz.cli.library import progress_bar


def convert(paths: Paths, to: To, out: Out = None) -> None:
    """Check the Razz hands in some histories, and write them in another format."""
    from razz.history import WRITERS
    from razz.history.files import Tally, read_paths

    tally = Tally()
    with progress_bar("Converting") as advance:
        hands = read_paths(paths, tally, advance if out else None)
        write_out(WRITERS[to](record for record, _ in hands), out)
    report(tally)
