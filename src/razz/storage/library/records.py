"""The form in which the library keeps a record: JSON that loses nothing."""

import json
from dataclasses import asdict, fields, replace
from datetime import datetime, time, timezone
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from razz.game import UNKNOWN, Action, Card, Rules, parse_cards
from razz.history.record import MOST_DECIMALS, Heading, Record, set_apart
from razz.history.stats.all_in import all_in_of
from razz.storage.database import StorageError

VERSION = 2
_HEADING = [field.name for field in fields(Heading)]
_LETTERS = {"fold": "f", "call": "c", "bring-in": "b"}
_ACTIONS = {"f": Action.fold(), "c": Action.call(), "b": Action.bring_in()}
_NEW_FIELDS: dict[str, Any] = {  # As a record of version 1 has them.
    "zone_name": None,
    "unordered": (),
    "suitless": (),
    "is_result_implied": False,
    "whole_antes": False,
}
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_rules = lru_cache(maxsize=256)(asdict)


class DamagedRecord(StorageError):
    """A stored hand is not as it was written."""


def dump(record: Record) -> str:
    heading = {name: getattr(record.heading, name) for name in _HEADING}
    moment = record.heading.time
    heading["time"] = moment and moment.isoformat()
    actions = [_LETTERS.get(action.kind) or str(action.amount) for action in record.actions]
    return _encode(
        {
            "version": VERSION,
            "heading": heading,
            "zone": getattr(moment and moment.tzinfo, "key", None),
            "zone_name": moment and moment.tzname(),
            "decimals": record.decimals,
            "rules": _rules(record.rules),
            "names": record.names,
            "seats": record.seats,
            "stacks": record.stacks,
            "cards": list(map("".join, record.cards)),
            "unordered": record.unordered,
            "suitless": record.suitless,
            "common": record.common,
            "actions": " ".join(actions),
            "showdown": record.showdown,
            "hero": record.hero,
            "net": record.net,
            "rake": record.rake,
            "is_result_implied": record.is_result_implied,
            "whole_antes": record.whole_antes,
        }
    )


def load(text: str) -> Record:
    try:
        kept = json.loads(text)
        if kept["version"] > VERSION:
            raise StorageError("a hand was kept by a newer release of razz, so upgrade to read it")
        record = _checked(_record(_NEW_FIELDS | kept))
        return record if kept["version"] == VERSION else _from_version_1(record)
    except StorageError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OSError) as error:
        raise DamagedRecord("a hand in the library is damaged: import it again") from error


def may_be_misread(text: str) -> bool:
    """Whether a record was kept by a release whose readers got some histories wrong."""
    return text.startswith('{"version":1,')


def _record(kept: dict[str, Any]) -> Record:
    actions = kept["actions"].split()
    return Record(
        heading=Heading(**kept["heading"] | {"time": _time(kept)}),
        decimals=kept["decimals"],
        rules=Rules(**kept["rules"]),
        names=tuple(kept["names"]),
        seats=tuple(kept["seats"]),
        stacks=tuple(kept["stacks"]),
        cards=tuple(map(parse_cards, kept["cards"])),
        unordered=tuple((seat, parse_cards(down)) for seat, down in kept["unordered"]),
        suitless=parse_cards(kept["suitless"]),
        common=kept["common"] and Card(kept["common"]),
        actions=tuple(_ACTIONS.get(word) or Action.raise_to(int(word)) for word in actions),
        showdown=tuple((seat, choice) for seat, choice in kept["showdown"]),
        hero=kept["hero"],
        net=kept["net"] and tuple(kept["net"]),
        rake=kept["rake"],
        is_result_implied=kept["is_result_implied"],
        whole_antes=kept["whole_antes"],
    )


def _time(kept: dict[str, Any]) -> datetime | None:
    if kept["heading"]["time"] is None:
        return None
    moment = datetime.fromisoformat(kept["heading"]["time"])
    if kept["zone"]:
        return moment.astimezone(ZoneInfo(kept["zone"]))
    if (offset := moment.utcoffset()) and kept["zone_name"]:
        return moment.replace(tzinfo=timezone(offset, kept["zone_name"]))
    return moment


def _checked(record: Record) -> Record:
    """Refuse a stored record whose fields are damaged. The engine checks its cards and actions."""
    heading, seats = record.heading, range(len(record.names))
    each = record.seats, record.stacks, record.cards, record.net or record.names
    numbers = *record.seats, *record.stacks, *(record.net or ()), record.rake, record.decimals
    texts = *record.names, heading.id, heading.site, heading.event, heading.table, heading.currency
    places = record.hero or 0, *dict(record.unordered), *dict(record.showdown)
    if (
        {*map(len, each)} != {len(seats)}
        or {*map(type, numbers + places)} != {int}
        or {*map(type, texts)} != {str}
        or not all(place in seats for place in places)
        or not 0 <= record.decimals <= MOST_DECIMALS
    ):
        raise ValueError("its fields do not fit each other")
    return record


def _from_version_1(record: Record) -> Record:
    """Remove what version 1 made up in a record."""
    heading = record.heading
    if heading.time and heading.time.time() == time():
        record = replace(record, heading=replace(heading, has_time_of_day=False))
    if heading.site != "Full Tilt":
        return record
    whole = [s for s, cards in enumerate(record.cards) if len(cards) == 7 and UNKNOWN not in cards]
    seats = [seat for seat in whole if seat != record.hero]
    # Hands that are all-in are turned up before their last card.
    early = seats and record.net and all_in_of(record, record.play().view(None))
    seats = [seat for seat in seats if not (early and seat in early.hands)]
    return replace(record, **set_apart(record.cards, seats))
