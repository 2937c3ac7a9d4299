"""Reads one hand's fields and actions into a draft."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from razz.game import UNKNOWN, Card, RazzError, parse_cards
from razz.game.actions import Kind
from razz.game.cards import Cards
from razz.game.rules import MAX_PLAYERS, MIN_PLAYERS
from razz.history.draft import Damaged, Draft, Entrant, Move
from razz.history.phh import fields as f
from razz.history.phh.fields import BadField, Fields

_KINDS: dict[str, Kind] = {"pb": "bring-in", "cc": "call", "f": "fold", "cbr": "raise"}
_PLAYER = {f"p{position + 1}": position for position in range(MAX_PLAYERS)}
_AMOUNT = re.compile(r"\d{1,20}(?:\.\d{0,30})?(?:[eE][+-]?\d\d?)?", re.ASCII)
_MOST_CACHED = 40


def set_up(fields: Fields, line: int) -> Draft:
    """All but the actions."""
    stacks = f.required(fields, "starting_stacks")
    if type(stacks) is not list or not MIN_PLAYERS <= len(stacks) <= MAX_PLAYERS:
        raise BadField("starting_stacks", f"must list {MIN_PLAYERS} to {MAX_PLAYERS} players")
    players = _players(fields, len(stacks))
    game, betting = f.VARIANTS[fields["variant"]]
    rules: dict[str, Any] = {n: fields[f"_{n}"] for n in f.HOUSE_RULES if f"_{n}" in fields}
    for name, value in rules.items():
        if type(value) not in (int, bool, str) and not (name == "cap" and value == f.INFINITY):
            raise BadField(f"_{name}", "must be a whole number, a word, true or false")
    if rules.get("cap") == f.INFINITY:
        rules["cap"] = None
    bets = {
        name: f.amount(f.required(fields, name), name)
        for name in ("small_bet", "big_bet")
        if betting == "limit" or name in fields
    }
    if not (bring_in := f.amount(f.required(fields, "bring_in"), "bring_in")):
        raise BadField("bring_in", "must be more than 0")
    return Draft(
        line=line,
        heading=f.heading(fields),
        ante=_ante(f.amounts(fields, "antes", len(players)), players),
        bring_in=bring_in,
        small_bet=bets.get("small_bet"),
        big_bet=bets.get("big_bet"),
        house_rules=rules | {"game": game, "betting": betting},
        players=players,
        hero=f.player(fields["_hero"], "_hero", len(players)) if "_hero" in fields else None,
        rake=f.amount(fields["_rake"], "_rake") if "_rake" in fields else None,
    )


def _players(fields: Fields, count: int) -> list[Entrant]:
    stacks = f.amounts(fields, "starting_stacks", count)
    known = [None if stack.is_infinite() else stack for stack in stacks]
    players = list(map(Entrant, f.names(fields, count), f.seats(fields, count), known))
    if "finishing_stacks" in fields and all(map(Decimal.is_finite, stacks)):
        for player, end in zip(players, f.amounts(fields, "finishing_stacks", count), strict=True):
            player.finishing_stack = end
    elif "winnings" in fields and any(winnings := f.amounts(fields, "winnings", count)):
        for player, won in zip(players, winnings, strict=True):
            player.collected = won
    return players


def _ante(antes: list[Decimal], players: list[Entrant]) -> Decimal:
    most = max(antes)
    for ante, player in zip(antes, players, strict=True):
        if ante != most and (player.stack is None or ante < player.stack):
            raise BadField("antes", "differ, but in stud every player antes the same")
    return most


class _Step(NamedTuple):
    verb: str
    position: int = 0
    cards: Cards = ()
    amount: Decimal | None = None


def _parse(action: str) -> _Step:
    match action.partition("#")[0].split():
        case []:
            return _Step("")
        case ["d", "dh", who, *cards] if who in _PLAYER and cards:
            return _Step("dh", _PLAYER[who], parse_cards(" ".join(cards)))
        case ["d", "db", card]:
            return _Step("db", cards=(Card(card),))
        case [who, "pb" | "cc" | "f" as verb] if who in _PLAYER:
            return _Step(verb, _PLAYER[who])
        case [who, "cbr", total] if who in _PLAYER and _AMOUNT.fullmatch(total):
            return _Step("cbr", _PLAYER[who], amount=f.amount(Decimal(total), "cbr"))
        case [who, "sm", *cards] if who in _PLAYER:
            return _Step("show" if cards else "muck", _PLAYER[who], parse_cards(" ".join(cards)))
    raise RazzError(f"{action!r:.60} is not an action in stud")


_recall = lru_cache(maxsize=16384)(_parse)  # The same few actions come up again and again.


def follow(draft: Draft, fields: Fields, actions: Iterable[tuple[int, str]]) -> None:
    """Add the actions, each given with its line, to the draft."""
    players, moves, line = draft.players, draft.moves, draft.line
    try:
        for line, action in actions:
            step = _recall(action) if len(action) < _MOST_CACHED else _parse(action)
            verb, position, cards, amount = step
            if position >= len(players):
                raise RazzError(f"there is no p{position + 1} among {len(players)} players")
            if verb == "dh":
                players[position].cards += cards
            elif verb in _KINDS:
                street = len(players[position].cards) + (draft.common is not None)
                moves.append(Move(line, position, _KINDS[verb], amount, street))
            elif verb == "db":
                _deal_common(draft, cards[0])
            elif verb:
                _reveal(players[position], [card for card in cards if card != draft.common])
                draft.showdown.pop(position, None)  # The last showing sets the order.
                draft.showdown[position] = "show" if verb == "show" else "muck"
    except RazzError as error:
        raise Damaged(line, str(error)) from None
    _settle_showdown(draft, fields)


def _deal_common(draft: Draft, card: Card) -> None:
    if draft.common or max(len(player.cards) for player in draft.players) != 6:
        raise RazzError("a common card can only be dealt once, as the seventh")
    draft.common = card


def _reveal(player: Entrant, shown: list[Card]) -> None:
    """Fill in unknown cards. A hand need not be shown in the order that it was dealt."""
    held = player.cards
    new = [card for card in shown if card is not UNKNOWN and card not in held]
    gaps = [index for index, card in enumerate(held) if card is UNKNOWN]
    if len(new) > len(gaps) or len(shown) > len(held):
        raise RazzError(f"{player.name} shows {''.join(shown):.20}, but was dealt {''.join(held)}")
    places = [shown.index(card) for card in new]
    for index, card in zip(places if set(places) <= set(gaps) else gaps, new, strict=False):
        held[index] = card


def _settle_showdown(draft: Draft, fields: Fields) -> None:
    shown = fields.get("_shown_after_folding", [])
    for number in shown if type(shown) is list else [shown]:
        draft.showdown[f.player(number, "_shown_after_folding", len(draft.players))] = "show"
    for position, choice in list(draft.showdown.items()):
        if choice == "show" and UNKNOWN in draft.players[position].cards:
            del draft.showdown[position]  # Part of a hand claims no pot.
