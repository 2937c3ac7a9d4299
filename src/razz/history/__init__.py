"""Hand histories: reading them, checking them against the rules, and writing them."""

from collections.abc import Callable, Iterable, Iterator

from razz.history import phh, pokerstars_writer
from razz.history.files import distinct, read_bytes, read_paths
from razz.history.record import Heading, Record, record_of
from razz.history.tally import Tally

WRITERS: dict[str, Callable[[Iterable[Record]], Iterator[str]]] = {
    "phh": phh.write,
    "pokerstars": pokerstars_writer.write,
}
"""Each yields a text for each hand, and raises `RazzError` for one that it can't express."""

__all__ = [
    "WRITERS",
    "Heading",
    "Record",
    "Tally",
    "distinct",
    "phh",
    "read_bytes",
    "read_paths",
    "record_of",
]
