"""A hand that a person enters a card and an action at a time, and the link that holds it.

An `Entry` is what has been entered, and `follow` has the engine play it as far as a `Position`.
Each function in `steps` makes the next entry from a position.
"""

from razz.history.builder.entry import Entry, Move, Slot
from razz.history.builder.links import link_to, read_link, write_link
from razz.history.builder.position import Position, follow
from razz.history.builder.records import entry_of, to_record

__all__ = [
    "Entry",
    "Move",
    "Position",
    "Slot",
    "entry_of",
    "follow",
    "link_to",
    "read_link",
    "to_record",
    "write_link",
]
