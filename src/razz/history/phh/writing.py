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
from razz.game.cards import Cards
from razz.game.dealer import down_cards, up_cards
from razz.history.clocks import readings
from razz.history.controls import without_controls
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
    fields["_unordered"] = _unordered(record)
    given = {name: value for name, value in fields.items() if value not in (None, "")}
    text = tomli_w.dumps({name: _safe(value) for name, value in given.items()})
    if len(actions) > _MOST_ON_A_LINE:
        return text
    # tomli-w gives every item a line. It escapes line ends in text, so these are all its own.
    return text.replace("[\n    ", "[").replace(",\n    ", ", ").replace(",\n]", "]")


def _safe(value: object) -> object:
    """Take out control characters, which TOML's escapes would hand on to the file's reader."""
    return without_controls(value) if isinstance(value, str) else value


def _cards(record: Record, cards: Cards) -> str:
    if record.suitless:
        return "".join(f"{card.rank}?" if card in record.suitless else card for card in cards)
    return "".join(cards)


def _laid_out(record: Record, seat: int, shown: Cards) -> Cards:
    """A player's cards as they are written, with unordered down cards kept together."""
    return down_cards(shown) + up_cards(shown) if seat in dict(record.unordered) else shown


def _unordered(record: Record) -> list[str] | None:
    downs = dict(record.unordered)
    return [_cards(record, downs.get(s, ())) for s in range(len(record.names))] if downs else None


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
        "ante_trimming_status": not record.whole_antes,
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
                cards = _cards(record, record.cards[seat][:3] if street == 3 else (card,))
                actions.append(f"d dh p{seat + 1} {cards}")
            case e.CommonDealt(card):
                actions.append(f"d db {_cards(record, (card,))}")
            case e.Acted(seat, verb=verb, total=total):
                action = _VERBS.get(verb) or f"cbr {record.money(total):f}"
                actions.append(f"p{seat + 1} {action}")
                if verb == "fold":
                    folded.add(seat)
            case e.Showed(seat) if seat in folded:
                after_folding.append(seat + 1)
            case e.Showed(seat, shown):
                actions.append(f"p{seat + 1} sm {_cards(record, _laid_out(record, seat, shown))}")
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
        **(_time(heading.time, heading.has_time_of_day) if heading.time else {}),
        "currency": heading.currency,
        "seats": record.seats,
        "players": list(map(without_controls, record.names)),
        "_tournament": heading.tournament,
    }


def _time(moment: datetime, has_time_of_day: bool) -> Fields:
    zone = getattr(moment.tzinfo, "key", None)
    if has_time_of_day and moment.tzinfo and (not zone or len(readings(moment)) > 1):
        moment, zone = moment.astimezone(UTC), "UTC"
    day = {"year": moment.year, "month": moment.month, "day": moment.day}
    return day | {"time": moment.time() if has_time_of_day else None, "time_zone": zone}


def _result(record: Record, paid: Sequence[int]) -> Fields:
    if record.net is None:
        return {}
    result: Fields = {"finishing_stacks": _stacks(record, map(add, record.stacks, record.net))}
    if record.rake or UNLIMITED in record.stacks:
        result["winnings"] = [_amount(record, won) for won in map(add, paid, record.net)]
    result["_result_implied"] = record.is_result_implied or None
    return result | {"_rake": _amount(record, record.rake) or None}


def _house_rules(rules: Rules) -> Fields:
    changed = [name for name in HOUSE_RULES if getattr(rules, name) != getattr(_USUAL, name)]
    return {f"_{name}": getattr(rules, name) or INFINITY for name in changed}
