"""Writes hands as PHH, with our house rules in fields that start with `_`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import UTC
from decimal import Decimal
from itertools import chain, groupby, islice
from typing import Any

import tomli_w

from razz.game import Rules
from razz.game import events as e
from razz.history.phh.variants import CODES, HOUSE_RULES
from razz.history.record import UNLIMITED, Heading, Record

_VERBS = {"fold": "f", "check": "cc", "call": "cc", "bring-in": "pb"}


def write(records: Iterable[Record]) -> Iterator[str]:
    """Yield one hand as a `.phh` file, or several as the tables of a `.phhs` file."""
    rest = iter(records)
    first = list(islice(rest, 2))
    for number, record in enumerate(chain(first, rest), 1):
        text = tomli_w.dumps(_fields(record))
        yield f"[{number}]\n{text}\n" if len(first) > 1 else text


def _fields(record: Record) -> dict[str, Any]:
    def money(chips: int) -> int | Decimal:
        if chips == UNLIMITED:
            return Decimal("inf")
        return record.money(chips) if record.decimals else chips

    rules, hand = record.rules, record.play()
    bets = {"small_bet": money(rules.small_bet), "big_bet": money(rules.big_bet)}
    fields: dict[str, Any] = {
        "variant": CODES[rules.game, rules.betting],
        "ante_trimming_status": True,  # Or a short ante would win whole ones.
        "antes": [money(rules.ante)] * len(record.names),
        "bring_in": money(rules.bring_in),
        **(bets if rules.betting == "limit" else {}),
        "starting_stacks": [money(stack) for stack in record.stacks],
        "actions": list(_actions(hand.events, record)),
        "players": record.names,
        "seats": record.seats,
    }
    if record.net:
        name, bases = (
            ("winnings", hand.paid)
            if UNLIMITED in record.stacks
            else ("finishing_stacks", record.stacks)
        )
        fields[name] = [money(base + net) for base, net in zip(bases, record.net, strict=True)]
    house = {name: getattr(rules, name) for name in HOUSE_RULES}
    fields |= _heading(record.heading)
    fields |= {
        f"_{name}": rule or 0 for name, rule in house.items() if rule != getattr(_USUAL, name)
    }
    return fields | ({} if record.hero is None else {"_hero": record.hero + 1})


_USUAL = Rules()


def _heading(heading: Heading) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "hand": heading.id,
        "venue": heading.site,
        "table": heading.table,
        "seat_count": heading.table_size,
        "currency": heading.currency,
        "_tournament": heading.tournament,
    }
    if time := heading.time:
        if time.tzinfo:
            time, fields["time_zone"] = time.astimezone(UTC), "UTC"
        fields |= {"year": time.year, "month": time.month, "day": time.day, "time": time.time()}
    return {name: value for name, value in fields.items() if value}


def _actions(events: Iterable[e.Event], record: Record) -> Iterator[str]:
    for is_deal, run in groupby(events, key=lambda event: isinstance(event, e.Dealt)):
        if not is_deal:
            yield from filter(None, (_action(event, record) for event in run))
            continue
        cards: dict[int, str] = {}
        for event in run:
            assert isinstance(event, e.Dealt)
            cards[event.seat] = cards.get(event.seat, "") + event.card
        yield from (f"d dh p{seat + 1} {dealt}" for seat, dealt in cards.items())


def _action(event: e.Event, record: Record) -> str | None:
    match event:
        case e.Acted(seat=seat, verb=verb, total=total):
            return f"p{seat + 1} {_VERBS.get(verb) or f'cbr {record.money(total):f}'}"
        case e.CommonDealt(card):
            return f"d db {card}"
        case e.Showed(seat, cards):
            return f"p{seat + 1} sm {''.join(cards)}"
        case e.Mucked(seat):
            return f"p{seat + 1} sm"
    return None
