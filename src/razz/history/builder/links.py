"""An entry as the query of the builder's address. There, seats count from 1."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from operator import add
from typing import Any
from urllib.parse import parse_qs, urlencode

from razz.game import UNKNOWN, RazzError, Rules, View
from razz.game.actions import Kind
from razz.game.rules import MAX_PLAYERS, MIN_PLAYERS
from razz.history.builder.entry import DOWN, UNSEEN, USUAL_SEATS, Entry, Move, Slot, Written
from razz.history.builder.position import follow
from razz.history.builder.steps import keep_moves, look_at
from razz.history.builder.suits import read_cards
from razz.history.controls import without_controls
from razz.history.record import UNLIMITED
from razz.history.stakes import NAMES, Stakes, read_amount, read_stakes

MOST_MOVES = 400
LONGEST_NAME = 40
_LETTERS: dict[str, Kind] = {"b": "bring-in", "f": "fold", "c": "call", "r": "raise"}
_MOVE = re.compile(r"r([\d.]+)|[^\s,-]")
_CHOICES = ("game", "betting", "odd_chip")
Keys = Mapping[str, str]


def read_link(query: str) -> Entry:
    """Read an address's query, or say what is wrong with it.

    >>> entry = read_link("cards=A23,xxK,xx8&actions=bfr")
    >>> print(follow(entry).view.legal)
    fold, call 7 or raise to 20
    """
    entry = _read(*_split(query))
    position = follow(entry)
    if (played := len(position.actors)) < len(entry.moves):
        why = "comes when nobody is to act" if position.view is None else "is not allowed"
        raise RazzError(f"action {played + 1} in the link {why}")
    return position.entry


def set_up(entry: Entry, changes: Keys) -> Entry:
    """Change some of a link's keys, such as the stakes. Moves that no longer fit are dropped."""
    keys, names = _split(write_link(entry))
    keys |= changes
    seats = _seat_count(keys)
    if seats != len(entry.stacks):
        stacks = keys.get("stacks", "").split("/")
        keys["stacks"] = "/".join((stacks + stacks[-1:] * seats)[:seats])
        keys["cards"] = ",".join(keys.get("cards", "").split(",")[:seats])
        if "you" not in changes and (entry.hero or 0) >= seats:
            keys["you"] = "1"
        keys |= dict.fromkeys(("high", "mucked", "unordered"), "")
        names = []
    given = {key: text for key, text in keys.items() if text or key in NAMES}
    return keep_moves(entry, _read(given, names))


def write_link(entry: Entry) -> str:
    """Write the query for an entry, leaving out whatever is usual."""
    keys, usual = _keys(entry), _keys(Entry())
    always = ("seats", *(NAMES if entry.stakes != Stakes() else ()))
    pairs = [(key, text) for key, text in keys.items() if text != usual[key] or key in always]
    return urlencode(pairs + [("name", name) for name in entry.names], safe=",/")


def link_to(view: View, stakes: Stakes | None = None, *, suits: bool = True) -> str:
    """The builder's address for what a seat sees. `stakes` says how to write its amounts."""

    def written(cards: tuple[str, ...]) -> Written:
        return tuple(UNSEEN if card == UNKNOWN else card[: 1 + suits] for card in cards)

    downs = map(view.down_of, range(len(view.boards)))
    cards = (down[:2] + board + down[2:] for down, board in zip(downs, view.boards, strict=True))
    is_limit = view.rules.betting == "limit"
    moves = (Move(a.action.kind, 0 if is_limit else a.action.amount) for a in view.actions)
    entry = Entry(
        stakes=stakes or Stakes(view.rules),
        stacks=tuple(map(add, view.stacks, view.paid)),
        hero=view.seat,
        cards=tuple(map(written, cards)),
        common="".join(written((view.common,) if view.common else ())),
        high=None if suits else view.actions[0].seat if view.actions else view.actor,
        moves=tuple(moves),
    )
    return f"/builder?{write_link(entry)}"


def setup_of(entry: Entry) -> dict[str, str]:
    """The keys that a person sets before the cards, as `set_up` takes them."""
    stakes, rules = entry.stakes, entry.stakes.rules
    stacks = ["" if stack == UNLIMITED else stakes.plain(stack) for stack in entry.stacks]
    return {
        "seats": str(len(stacks)),
        "you": "none" if entry.hero is None else str(entry.hero + 1),
        "game": rules.game,
        "betting": rules.betting,
        **stakes.amounts,
        "cap": str(rules.cap or "none"),
        "stacks": stacks[0] if len(set(stacks)) == 1 else "/".join(stacks),
    }


def _keys(entry: Entry) -> dict[str, str]:
    stakes, rules = entry.stakes, entry.stakes.rules
    moves = (kind[0] + (stakes.plain(amount) if amount else "") for kind, amount in entry.moves)
    return setup_of(entry) | {
        "currency": stakes.currency,
        "odd_chip": rules.odd_chip,
        "uncap_heads_up": "1" * rules.uncap_heads_up,
        "whole_antes": "1" * entry.whole_antes,
        "cards": ",".join(map("".join, entry.cards)).rstrip(","),
        "common": entry.common,
        "high": "" if entry.high is None else str(entry.high + 1),
        "actions": "".join(moves),
        "mucked": "".join(str(seat + 1) for seat in entry.mucked),
        "unordered": "".join(str(seat + 1) for seat in entry.unordered),
        "at": "" if entry.at is None else str(entry.at),
    }


def _split(query: str) -> tuple[dict[str, str], list[str]]:
    """A query's keys, and the players' names."""
    found = parse_qs(query.removeprefix("?"))
    names = [without_controls(name)[:LONGEST_NAME] for name in found.pop("name", [])]
    return {key: texts[-1].strip() for key, texts in found.items()}, names


def _read(keys: Keys, names: list[str]) -> Entry:
    count, moves = _seat_count(keys), _read_moves(keys.get("actions", ""))
    stacks = _read_stacks(keys.get("stacks", ""), count)
    currency = keys.get("currency", "").upper()
    if not re.fullmatch("([A-Z]{3})?", currency):
        raise RazzError("a currency is three letters, such as USD")
    if names and len(names) != count:
        raise RazzError(f"the link has {len(names)} names for {count} seats")
    amounts = [*filter(None, stacks), *(amount for _, amount in moves)]
    stakes = read_stakes(keys, _read_rules(keys), amounts, currency)
    you = keys.get("you", "1")
    entry = Entry(
        stakes=stakes,
        stacks=tuple(stakes.units(stack) if stack else UNLIMITED for stack in stacks),
        names=tuple(names),
        hero=None if you == "none" else _whole(you, "your seat", 1, count) - 1,
        cards=_read_hands(keys.get("cards", ""), count),
        common=_read_common(keys.get("common", "")),
        high=next(iter(_read_seats(keys.get("high", ""), count)), None),
        moves=tuple(Move(kind, stakes.units(amount)) for kind, amount in moves),
        mucked=_read_seats(keys.get("mucked", ""), count),
        unordered=_read_seats(keys.get("unordered", ""), count),
        whole_antes=keys.get("whole_antes") == "1",
    )
    for place, card in zip(DOWN[:2], read_cards(keys.get("down", "")), strict=False):
        entry = entry.with_card(Slot(entry.hero or 0, place), card)
    return look_at(entry, _whole(keys.get("at", str(MOST_MOVES)), "“at”", 0, MOST_MOVES))


def _seat_count(keys: Keys) -> int:
    hands = keys.get("cards", "").count(",") + 1
    text = keys.get("seats", str(hands if hands > 1 else USUAL_SEATS))
    return _whole(text, "the number of seats", MIN_PLAYERS, MAX_PLAYERS)


def _read_rules(keys: Keys) -> Rules:
    choices: dict[str, Any] = {key: keys[key].lower() for key in _CHOICES if key in keys}
    rules = Rules(**choices, uncap_heads_up=keys.get("uncap_heads_up") == "1")
    cap = keys.get("cap", str(rules.cap))
    return replace(rules, cap=None if cap == "none" else _whole(cap, "the cap", 1, MOST_MOVES))


def _read_stacks(text: str, seats: int) -> list[Decimal | None]:
    """Read one stack for all, or one for each with slashes between. A blank one is not known."""
    stacks = [read_amount(part, "a stack") if part.strip() else None for part in text.split("/")]
    if len(stacks) not in (1, seats):
        raise RazzError(f"give one stack for everyone or {seats} stacks, not {len(stacks)}")
    if 0 in stacks:
        raise RazzError("a stack must be more than 0")
    return stacks * (seats // len(stacks))


def _read_hands(text: str, seats: int) -> tuple[Written, ...]:
    hands = [read_cards(part) for part in text.split(",")]
    if len(hands) > seats:
        raise RazzError(f"the link has cards for {len(hands)} players, but {seats} seats")
    for seat, held in enumerate(hands, 1):
        if len(held) > 7:
            raise RazzError(f"seat {seat} has {len(held)} cards, and a player gets only 7")
        if UNSEEN in held[2:6]:
            raise RazzError(f"seat {seat}'s up cards decide who acts, so they must be given")
    return (*hands, *[()] * (seats - len(hands)))


def _read_common(text: str) -> str:
    cards = read_cards(text)
    if len(cards) > 1 or UNSEEN in cards:
        raise RazzError(f"the common card must be one card, not {text!r:.20}")
    return "".join(cards)


def _read_moves(text: str) -> list[tuple[Kind, Decimal]]:
    found = list(_MOVE.finditer(text.lower()))
    if len(found) > MOST_MOVES:
        raise RazzError(f"a hand can have at most {MOST_MOVES} actions")
    if wrong := [move[0] for move in found if move[0][0] not in _LETTERS]:
        raise RazzError(f"{wrong[0]!r} is not an action: write b, f, c or r")
    return [(_LETTERS[move[0][0]], read_amount(move[1] or "0", "a raise")) for move in found]


def _read_seats(text: str, seats: int) -> tuple[int, ...]:
    numbers = (_whole(digit, "a seat", 1, seats) - 1 for digit in text.replace(",", ""))
    return tuple(dict.fromkeys(numbers))


def _whole(text: str, name: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text) or not least <= int(text) <= most:
        raise RazzError(f"{name} must be a number from {least} to {most}, not {text!r:.20}")
    return int(text)
