"""Reads a hand's `actions` into its draft."""

from __future__ import annotations

from decimal import Decimal, InvalidOperation

from razz.game import UNKNOWN, Card, RazzError, parse_cards
from razz.game.actions import Kind
from razz.history.draft import Draft, Move

_KINDS: dict[str, Kind] = {"pb": "bring-in", "cc": "call", "f": "fold"}


def add_action(draft: Draft, text: str, line: int) -> None:
    match text.partition("#")[0].split():
        case []:
            pass
        case [player, verb] if verb in _KINDS:
            draft.moves.append(Move(line, _position(draft, player), _KINDS[verb]))
        case ["d", "dh", player, *cards]:
            draft.players[_position(draft, player)].cards += parse_cards("".join(cards))
        case [player, "cbr", amount]:
            draft.moves.append(Move(line, _position(draft, player), "raise", _amount(amount)))
        case [player, "sm", *cards]:
            _show_or_muck(draft, _position(draft, player), "".join(cards))
        case ["d", "db", card] if draft.common is None:
            draft.common = Card(card)
        case _:
            raise RazzError(f"{text!r:.60} is not an action in Razz")


def settle_showdown(draft: Draft, is_finished: bool) -> None:
    """Where a finished hand is silent on who showed, those whose cards it gives did."""
    folded = {move.position for move in draft.moves if move.kind == "fold"}
    live = [position for position in range(len(draft.players)) if position not in folded]
    for position in live if is_finished and len(live) > 1 else ():
        draft.showdown.setdefault(position, "show")
    for position, choice in list(draft.showdown.items()):
        if choice == "show" and UNKNOWN in draft.players[position].cards:
            if is_finished and position in live:
                draft.showdown[position] = "muck"
            else:
                del draft.showdown[position]


def _position(draft: Draft, player: str) -> int:
    position = "12345678".find(player[1:]) if len(player) == 2 and player[0] == "p" else -1
    if not 0 <= position < len(draft.players):
        raise RazzError(f"{player!r:.20} is not one of p1 to p{len(draft.players)}")
    return position


def _amount(text: str) -> Decimal:
    try:
        if (amount := Decimal(text)).is_finite():
            return amount
    except InvalidOperation:
        pass
    raise RazzError(f"{text!r:.20} is not an amount")


def _show_or_muck(draft: Draft, position: int, text: str) -> None:
    draft.showdown.pop(position, None)  # The last showing sets the order.
    draft.showdown[position] = "show" if text else "muck"
    held = draft.players[position].cards
    news = [card for card in parse_cards(text) if card not in held and card is not UNKNOWN]
    gaps = [place for place, card in enumerate(held) if card is UNKNOWN]
    if len(news) > len(gaps):
        raise RazzError(f"p{position + 1} shows {news[-1]}, which it was not dealt")
    for place, card in zip(gaps, news, strict=False):
        held[place] = card
