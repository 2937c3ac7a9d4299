"""Hand histories: reading them, checking them against the rules, and writing them."""

from collections.abc import Callable, Iterable, Iterator

from razz.history import phh, pokerstars_writer
from razz.history.record import Heading, Record, record_of

__all__ = ["WRITERS", "Heading", "Record", "record_of"]

WRITERS: dict[str, Callable[[Iterable[Record]], Iterator[str]]] = {
    "phh": phh.write,
    "pokerstars": pokerstars_writer.write,
}
