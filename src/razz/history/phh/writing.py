"""Writes hands as PHH."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from itertools import chain, islice
from operator import add

import tomli_w

from razz.game import Event, Rules
from razz.game import events as e
from razz.history.phh.fields import HOUSE_RULES, INFINITY, VARIANTS, Fields
from razz.history.record import UNLIMITED, Record

_CODES = {game: code for code, game in VARIANTS.items()}
_VERBS = {"fold": "f", "call": "cc", "check": "cc", "bring-in": "pb"}
_USUAL = Rules()
_MOST_ON_A_LINE = 500


def write(records: Iterable[Record]) -> Iterator[str]:
    """Yield one hand as a `.phh` file, or several as the tables of a `.phhs` file."""
    rest = iter(records)
    first = list(islice(rest, 2))
    yield from write_tables(chain(first, rest)) if len(first) > 1 else map(_text, first)


def write_tables(records: Iterable[Record]) -> Iterator[str]:
    """Yield a `.phhs` file, even for one hand."""
    for number, record in enumerate(records, 1):
        yield f"[{number}]\n{_text(record)}\n"


def _text(record: Record) -> str:
    hand = record.play()
    actions, after_folding = _actions(record, hand.events)
    fields = _stakes(record) | {"actions": actions} | _heading(record)
    fields |= _result(record, hand.paid) | _house_rules(record.rules)
    fields["_hero"] = None if record.hero is None else record.hero + 1
    fields["_shown_after_folding"] = after_folding or None
    text = tomli_w.dumps({name: value for name, value in fields.items() if value not in (None, "")})
    if len(actions) > _MOST_ON_A_LINE:
        return text
    # tomli-w gives every item a line. It escapes line ends in text, so these are all its own.
    return text.replace("[\n    ", "[").replace(",\n    ", ", ").replace(",\n]", "]")


def _amount(record: Record, chips: int) -> int | Decimal:
    return record.money(chips) if record.decimals else chips


def _stacks(record: Record, stacks: Iterable[int]) -> list[int | Decimal]:
    pairs = zip(record.stacks, stacks, strict=True)
    return [INFINITY if start == UNLIMITED else _amount(record, chips) for start, chips in pairs]


def _stakes(record: Record) -> Fields:
    rules = record.rules
    bets = {
        name: _amount(record, getattr(rules, name))
        for name in ("small_bet", "big_bet")
        if rules.betting == "limit" or getattr(rules, name) != getattr(_USUAL, name)
    }
    return {
        "variant": _CODES[rules.game, rules.betting],
        "ante_trimming_status": True,  # Or a short ante would win whole antes.
        "antes": [_amount(record, rules.ante)] * len(record.names),
        "bring_in": _amount(record, rules.bring_in),
        **bets,
        "starting_stacks": _stacks(record, record.stacks),
    }


def _actions(record: Record, events: Sequence[Event]) -> tuple[list[str], list[int]]:
    """The actions, and the players who showed after folding, for which PHH has no action."""
    actions, folded, after_folding, street = [], set(), [], 3
    for event in events:
        match event:
            case e.StreetStarted():
                street = event.street
            case e.Dealt(seat, card, up) if up or street > 3:
                cards = "".join(record.cards[seat][:3]) if street == 3 else card
                actions.append(f"d dh p{seat + 1} {cards}")
            case e.CommonDealt(card):
                actions.append(f"d db {card}")
            case e.Acted(seat, verb=verb, total=total):
                deed = _VERBS.get(verb) or f"cbr {record.money(total):f}"
                actions.append(f"p{seat + 1} {deed}")
                if verb == "fold":
                    folded.add(seat)
            case e.Showed(seat) if seat in folded:
                after_folding.append(seat + 1)
            case e.Showed(seat, shown):
                actions.append(f"p{seat + 1} sm {''.join(shown)}")
            case e.Mucked(seat):
                actions.append(f"p{seat + 1} sm")
    return actions, after_folding


def _heading(record: Record) -> Fields:
    heading = record.heading
    return {
        "hand": int(heading.id) if re.fullmatch("[1-9][0-9]{0,17}", heading.id) else heading.id,
        "venue": heading.site,
        "event": heading.event,
        "table": heading.table,
        "seat_count": heading.table_size,
        **(_time(heading.time) if heading.time else {}),
        "currency": heading.currency,
        "seats": record.seats,
        "players": record.names,
        "_tournament": heading.tournament,
    }


def _time(moment: datetime) -> Fields:
    zone = getattr(moment.tzinfo, "key", None)
    if moment.tzinfo and (not zone or moment.fold):
        moment, zone = moment.astimezone(UTC), "UTC"
    day = {"year": moment.year, "month": moment.month, "day": moment.day}
    return day | {"time": moment.time(), "time_zone": zone}


def _result(record: Record, paid: Sequence[int]) -> Fields:
    if record.net is None:
        return {}
    result: Fields = {"finishing_stacks": _stacks(record, map(add, record.stacks, record.net))}
    if record.rake or UNLIMITED in record.stacks:
        result["winnings"] = [_amount(record, won) for won in map(add, paid, record.net)]
    return result | {"_rake": _amount(record, record.rake) or None}


def _house_rules(rules: Rules) -> Fields:
    changed = [name for name in HOUSE_RULES if getattr(rules, name) != getattr(_USUAL, name)]
    return {f"_{name}": getattr(rules, name) or INFINITY for name in changed}
