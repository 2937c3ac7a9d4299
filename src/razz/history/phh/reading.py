"""Reads one hand's fields and actions into a draft."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from razz.game import Card, RazzError
from razz.game.actions import Kind
from razz.game.cards import Cards, known
from razz.game.dealer import down_cards
from razz.game.rules import MAX_PLAYERS, MIN_PLAYERS
from razz.history.draft import Damaged, Draft, Entrant, Move
from razz.history.phh import fields as f
from razz.history.phh.cards import give_suits, match_ranks, read_cards
from razz.history.phh.fields import BadField, Fields
from razz.history.showing import fill_in

_KINDS: dict[str, Kind] = {"pb": "bring-in", "cc": "call", "f": "fold", "cbr": "raise"}
_PLAYER = {f"p{position + 1}": position for position in range(MAX_PLAYERS)}
_AMOUNT = re.compile(r"\d{1,20}(?:\.\d{0,30})?(?:[eE][+-]?\d\d?)?", re.ASCII)
_MOST_CACHED = 40


def set_up(fields: Fields, line: int) -> Draft:
    """Start a draft from all of a hand's fields but its actions."""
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
    times = f.times(fields) if "year" in fields else []
    return Draft(
        line=line,
        heading=f.heading(fields, times[0] if times else None),
        later_time=times[1] if len(times) > 1 else None,
        whole_antes=not f.flag(fields, "ante_trimming_status"),
        is_result_implied=f.flag(fields, "_result_implied"),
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
    finite = [None if stack.is_infinite() else stack for stack in stacks]
    players = list(map(Entrant, f.names(fields, count), f.seats(fields, count), finite))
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
    lacks_suits: bool = False


def _with_cards(verb: str, position: int, words: list[str]) -> _Step:
    cards = read_cards(" ".join(words))
    return _Step(verb, position, cards, None, any(card.suit == "?" for card in known(cards)))


def _parse(action: str) -> _Step:
    match action.partition("#")[0].split():
        case []:
            return _Step("")
        case ["d", "dh", who, *cards] if who in _PLAYER and cards:
            return _with_cards("dh", _PLAYER[who], cards)
        case ["d", "db", card] if len(read_cards(card)) == 1:
            return _with_cards("db", 0, [card])
        case [who, "pb" | "cc" | "f" as verb] if who in _PLAYER:
            return _Step(verb, _PLAYER[who])
        case [who, "cbr", total] if who in _PLAYER and _AMOUNT.fullmatch(total):
            return _Step("cbr", _PLAYER[who], amount=f.amount(Decimal(total), "cbr"))
        case [who, "sm", *cards] if who in _PLAYER:
            return _with_cards("show" if cards else "muck", _PLAYER[who], cards)
    raise RazzError(f"{action!r:.60} is not an action in stud")


_recall = lru_cache(maxsize=16384)(_parse)  # The same few actions come up again and again.


def follow(draft: Draft, fields: Fields, actions: Iterable[tuple[int, str]]) -> None:
    """Add the actions, each given with its line, to the draft."""
    players, moves, line = draft.players, draft.moves, draft.line
    any_lack_suits = False
    try:
        for line, action in actions:
            step = _recall(action) if len(action) < _MOST_CACHED else _parse(action)
            verb, position, cards, amount, lacks_suits = step
            any_lack_suits |= lacks_suits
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
                shown = [card for card in cards if card != draft.common]
                _reveal(players[position], shown, any_lack_suits)
                draft.showdown.pop(position, None)  # The last showing sets the order.
                draft.showdown[position] = "show" if verb == "show" else "muck"
        line = draft.line
        if _add_unordered(draft, fields) or any_lack_suits:
            give_suits(draft)
    except RazzError as error:
        raise Damaged(line, str(error)) from None
    _settle_showdown(draft, fields)


def _deal_common(draft: Draft, card: Card) -> None:
    if draft.common or max(len(player.cards) for player in draft.players) != 6:
        raise RazzError("a common card can only be dealt once, as the seventh")
    draft.common = card


def _reveal(player: Entrant, shown: list[Card], may_lack_suits: bool) -> None:
    """Fill in unknown cards. A hand need not be shown in the order that it was dealt."""
    matched = match_ranks(player, shown) if may_lack_suits else shown
    if len(shown) > len(player.cards) or not fill_in(player, matched):
        dealt = "".join(player.cards)
        raise RazzError(f"{player.name} shows {''.join(shown):.20}, but was dealt {dealt}")


def _add_unordered(draft: Draft, fields: Fields) -> bool:
    """Take the down cards that our own field gives in no order, and say if there is that field."""
    if "_unordered" not in fields:
        return False
    given = f.each(fields, "_unordered", len(draft.players))
    for player, text in zip(draft.players, given, strict=True):
        down = read_cards(str(text))
        if down and (len(down) != 3 or len(player.cards) != 7):
            raise RazzError("_unordered must give three down cards, for a player with seven")
        if down:
            player.cards[:2], player.cards[6], player.is_unordered = down[:2], down[2], True
    return True


def _settle_showdown(draft: Draft, fields: Fields) -> None:
    shown = fields.get("_shown_after_folding", [])
    for number in shown if type(shown) is list else [shown]:
        draft.showdown[f.player(number, "_shown_after_folding", len(draft.players))] = "show"
    shows = [position for position, choice in draft.showdown.items() if choice == "show"]
    blank = [at for at in shows if not known(down_cards(tuple(draft.players[at].cards)))]
    for position in blank:
        # Up cards alone lose to any hand that is shown. If none is, they settle nothing.
        if blank == shows:
            del draft.showdown[position]
        else:
            draft.showdown[position] = "muck"
