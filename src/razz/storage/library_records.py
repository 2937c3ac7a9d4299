"""The form in which the library keeps a record: JSON that loses nothing."""

import json
from dataclasses import asdict, fields
from datetime import datetime
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from razz.game import Action, Card, Rules, parse_cards
from razz.history.record import Heading, Record
from razz.storage.database import StorageError

VERSION = 1
_HEADING = [field.name for field in fields(Heading)]
_LETTERS = {"fold": "f", "call": "c", "bring-in": "b"}
_ACTIONS = {"f": Action.fold(), "c": Action.call(), "b": Action.bring_in()}
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_rules = lru_cache(maxsize=256)(asdict)


def dump(record: Record) -> str:
    heading = {name: getattr(record.heading, name) for name in _HEADING}
    time = record.heading.time
    heading["time"] = time and time.isoformat()
    actions = [_LETTERS.get(action.kind) or str(action.amount) for action in record.actions]
    return _encode(
        {
            "version": VERSION,
            "heading": heading,
            "zone": getattr(time and time.tzinfo, "key", None),
            "decimals": record.decimals,
            "rules": _rules(record.rules),
            "names": record.names,
            "seats": record.seats,
            "stacks": record.stacks,
            "cards": list(map("".join, record.cards)),
            "common": record.common,
            "actions": " ".join(actions),
            "showdown": record.showdown,
            "hero": record.hero,
            "net": record.net,
            "rake": record.rake,
        }
    )


def load(text: str) -> Record:
    kept = json.loads(text)
    if kept["version"] != VERSION:
        raise StorageError("a hand was kept by a newer release of razz, so upgrade to read it")
    actions = kept["actions"].split()
    return Record(
        heading=Heading(**kept["heading"] | {"time": _time(kept)}),
        decimals=kept["decimals"],
        rules=Rules(**kept["rules"]),
        names=tuple(kept["names"]),
        seats=tuple(kept["seats"]),
        stacks=tuple(kept["stacks"]),
        cards=tuple(map(parse_cards, kept["cards"])),
        common=kept["common"] and Card(kept["common"]),
        actions=tuple(_ACTIONS.get(word) or Action.raise_to(int(word)) for word in actions),
        showdown=tuple((seat, choice) for seat, choice in kept["showdown"]),
        hero=kept["hero"],
        net=kept["net"] and tuple(kept["net"]),
        rake=kept["rake"],
    )


def _time(kept: dict[str, Any]) -> datetime | None:
    if kept["heading"]["time"] is None:
        return None
    time = datetime.fromisoformat(kept["heading"]["time"])
    return time.astimezone(ZoneInfo(kept["zone"])) if kept["zone"] else time
