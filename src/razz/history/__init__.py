"""Hand histories: reading them, checking them against the rules, and writing them."""

from razz.history.record import Heading, Record, record_of

__all__ = ["Heading", "Record", "record_of"]
