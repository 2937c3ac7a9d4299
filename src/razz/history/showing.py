"""Filling in a player's down cards from the hand that it shows."""

from collections.abc import Sequence

from razz.game import UNKNOWN, Card
from razz.history.draft import Entrant

_SEVENTH = 6


def fill_in(player: Entrant, shown: Sequence[Card], *, is_sorted: bool = False) -> bool:
    """Add a player's shown cards that were not known, or return False if they don't fit.

    Cards that were known stay put. The rest take the places in which they are shown, if the hand
    is laid out as it was dealt. If it is not, or the site `is_sorted`, their order is unknown.
    """
    held = player.cards
    if (shown := list(shown)) == held:
        return True
    new = _news(held, shown)
    gaps = [index for index, card in enumerate(held) if card is UNKNOWN]
    if len(new) > len(gaps):
        return False
    is_as_dealt = new.keys() <= {*gaps} and shown[2:6] == held[2 : min(len(shown), 6)]
    # A hand that is shown before the last card is dealt has only the first two.
    is_early = is_as_dealt and 2 < len(shown) <= _SEVENTH
    if new and _SEVENTH in gaps[1:] and not is_early and (is_sorted or not is_as_dealt):
        player.is_unordered = True
    for index, card in zip(new if is_as_dealt else gaps, new.values(), strict=False):
        held[index] = card
    return True


def _news(held: list[Card], shown: list[Card]) -> dict[int, Card]:
    """The shown cards that were not known, by place. Cards with no suit may look the same."""
    moved = [card for at, card in enumerate(held) if shown[at : at + 1] != [card]]
    new = {}
    for at, card in enumerate(shown):
        if card is UNKNOWN or held[at : at + 1] == [card]:
            continue
        if card in moved:
            moved.remove(card)
        else:
            new[at] = card
    return new
