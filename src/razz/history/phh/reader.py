"""Reads PHH a hand at a time, so that one damaged hand does not lose the rest."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, time
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from razz.game import RazzError
from razz.game.rules import check_stacks
from razz.history.draft import Damaged, Draft, Entrant, Format, OtherGame
from razz.history.phh.actions import add_action, settle_showdown
from razz.history.phh.variants import HOUSE_RULES, VARIANTS
from razz.history.record import Heading

MOST_CHARACTERS = 200_000
"""In one hand."""
Fields = dict[str, Any]
_VARIANT = re.compile(r"""^\s*["']?variant["']?\s*=""", re.MULTILINE)
_NEXT_HAND = re.compile(r"\s*\[\s*[^\[\],._\s][^\[\],.]*\]\s*(#.*)?")


def _read(lines: Iterable[str]) -> Iterator[Draft | OtherGame | Damaged]:
    hand: list[str] = []
    first, size, has_header = 1, 0, False
    for number, line in enumerate(lines, 1):
        if "=" not in line[:8] and _NEXT_HAND.fullmatch(line):
            yield from _read_hand("\n".join(hand), first, size, has_header)
            hand, first, size, has_header = [""], number, 0, True
        elif (size := size + len(line) + 1) <= MOST_CHARACTERS:
            hand.append(line)
    yield from _read_hand("\n".join(hand), first, size, has_header)


def _read_hand(
    text: str, first: int, size: int, has_header: bool
) -> Iterator[Draft | OtherGame | Damaged]:
    try:
        if size > MOST_CHARACTERS:
            raise RazzError(f"a hand may have at most {MOST_CHARACTERS:,} characters")
        fields = tomllib.loads(text, parse_float=Decimal)
        if fields or has_header:
            variant = _field(fields, "variant", str)
            yield _draft(fields, text, first) if variant in VARIANTS else OtherGame(first, variant)
    except Damaged as damage:
        yield damage
    except RazzError as error:
        yield Damaged(first, str(error))
    except (ValueError, ArithmeticError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", place)) else 1
        yield Damaged(first + line - 1, f"this is not TOML: {cause:.100}")


def _draft(fields: Fields, text: str, first: int) -> Draft:
    game, betting = VARIANTS[fields["variant"]]
    players = _players(fields)
    rules = {name: fields[f"_{name}"] for name in HOUSE_RULES if f"_{name}" in fields}
    hero = _field(fields, "_hero", int, 0)
    draft = Draft(
        line=first,
        heading=_heading(fields),
        ante=_ante(fields, players),
        bring_in=Decimal(_field(fields, "bring_in", _NUMBER)),
        house_rules=rules | {"game": game, "betting": betting, "cap": rules.get("cap", 4) or None},
        players=players,
        hero=hero - 1 if 0 < hero <= len(players) else None,
    )
    if betting == "limit":
        draft.small_bet = Decimal(_field(fields, "small_bet", _NUMBER))
        draft.big_bet = Decimal(_field(fields, "big_bet", _NUMBER))
    line, place = first, 0
    for action in _list(fields, "actions", str):
        if (found := text.find(action, place)) >= 0:
            line, place = line + text.count("\n", place, found), found + len(action)
        try:
            add_action(draft, action, line)
        except RazzError as error:
            raise Damaged(line, str(error)) from None
    settle_showdown(draft, is_finished="finishing_stacks" in fields or "winnings" in fields)
    return draft


def _players(fields: Fields) -> list[Entrant]:
    stacks = _amounts(fields, "starting_stacks")
    count = len(check_stacks([1] * len(stacks)))
    names = _list(fields, "players", str, count) if "players" in fields else [""] * count
    seats = _list(fields, "seats", int, count) if "seats" in fields else range(1, count + 1)
    players = [
        Entrant(name or f"p{number}", seat, stack)
        for number, (name, seat, stack) in enumerate(zip(names, seats, stacks, strict=True), 1)
    ]
    if len({player.name for player in players}) < count:
        raise RazzError("two players have the same name")
    if "finishing_stacks" in fields and None not in stacks:
        for player, end in zip(players, _amounts(fields, "finishing_stacks", count), strict=True):
            player.finishing_stack = end
    elif "winnings" in fields:
        for player, won in zip(players, _amounts(fields, "winnings", count), strict=True):
            player.collected = won
    return players


def _ante(fields: Fields, players: list[Entrant]) -> Decimal:
    antes = [ante or Decimal() for ante in _amounts(fields, "antes", len(players))]
    if any(ante not in (max(antes), p.stack) for ante, p in zip(antes, players, strict=True)):
        raise RazzError("the antes differ, but in Razz everyone pays the same")
    return max(antes)


def _heading(fields: Fields) -> Heading:
    def text(name: str) -> str:
        return str(_field(fields, name, (str, int), ""))

    return Heading(
        id=text("hand"),
        site=text("venue"),
        table=text("table") or text("event"),
        table_size=_field(fields, "seat_count", int, 0) or None,
        tournament=text("_tournament") or None,
        time=_time(fields),
        currency=text("currency"),
    )


def _time(fields: Fields) -> datetime | None:
    """A date or a zone that can't be understood is left out, as the hand is still good."""
    zone = None
    with suppress(LookupError, ValueError, TypeError, OSError):
        zone = ZoneInfo(fields["time_zone"])
    with suppress(KeyError, ValueError, TypeError, OverflowError):
        day = datetime(fields["year"], fields["month"], fields["day"])
        return datetime.combine(day, fields.get("time", time()), zone) if day.year > 1900 else None
    return None


_NUMBER = (int, Decimal)
_Kind = type | tuple[type, ...]


def _field(fields: Fields, name: str, kind: _Kind, default: object = None) -> Any:
    value = fields.get(name, default)
    if value is None:
        raise RazzError(f"the field {name} is missing")
    _check_kind(name, value, kind)
    return value


def _list(fields: Fields, name: str, kind: _Kind, count: int | None = None) -> list[Any]:
    values: list[Any] = _field(fields, name, list)
    if count not in (None, len(values)):
        raise RazzError(f"{name} has {len(values)} entries for {count} players")
    for value in values:
        _check_kind(name, value, kind)
    return values


def _check_kind(name: str, value: object, kind: _Kind) -> None:
    is_wrong = isinstance(value, bool) or (isinstance(value, Decimal) and value.is_nan())
    if is_wrong or not isinstance(value, kind) or (type(value) is int and abs(value) >= 2**63):
        raise RazzError(f"{name} can't hold {value!r:.40}")


def _amounts(fields: Fields, name: str, count: int | None = None) -> list[Decimal | None]:
    """`inf` is an amount that is not known."""
    amounts = map(Decimal, _list(fields, name, _NUMBER, count))
    return [amount if amount.is_finite() else None for amount in amounts]


FORMAT = Format("PHH", lambda text: bool(_VARIANT.search(text)), _read)
