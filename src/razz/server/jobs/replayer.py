"""The replayer's jobs, each on one recorded hand from a library or a table."""

from collections.abc import Callable

from razz.bots import read_ranges
from razz.game import redact
from razz.game.events import Showed
from razz.history import Record
from razz.server.errors import NotFound
from razz.server.jobs.odds import announcing, by_seat
from razz.server.jobs.solver import ranges_in_words, spot_fields
from razz.server.protocol.odds import StreetEquities
from razz.server.protocol.replayer import PlayedSpotJson, encode_replay, unit_of

FindRecord = Callable[[], Record | None]
"""Reads a hand from the disk. A job is given this, so that the server never does that reading."""


def replay(find: FindRecord, reveal: bool) -> str:
    """The hand's `Replay`, as JSON text."""
    return encode_replay(_found(find), reveal)


def equities(find: FindRecord, reveal: bool) -> list[StreetEquities]:
    """Each street's equities, from the cards that the hero saw or, if `reveal`, all known ones."""
    from razz.odds.streets import known_odds

    record = _found(find)
    unordered = dict(record.unordered)  # What they showed doesn't say what they held on a street.
    events = [
        event if reveal else redact(event, record.hero)
        for event in record.play().events
        if not (isinstance(event, Showed) and event.seat in unordered)
    ]
    return by_seat(known_odds(events), range(len(record.names)))


def spot(find: FindRecord, street: int) -> PlayedSpotJson:
    """One street of the hand as a spot for the solver, with the ranges that a review uses."""
    from razz.solver.from_hand import spot_from

    record = _found(find)
    with announcing():
        played = spot_from(record.play().events, street, read_ranges)
    return {
        "spot": spot_fields(played.spot),
        "reasons": ranges_in_words(played.spot),
        "seats": played.seats,
        "caveats": played.caveats,
        "names": [record.names[seat] for seat in played.seats],
        "unit": unit_of(record),
    }


def _found(find: FindRecord) -> Record:
    if (record := find()) is None:
        raise NotFound("there is no such hand here")
    return record
