"""Main and side pots, and who is paid from them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from razz.game.cards import UNKNOWN
from razz.game.events import Showed
from razz.game.rules import Rules


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]
    """Who can win it."""


def unmatched(paid: Sequence[int], whole_ante: int = 0) -> tuple[int, int]:
    """The seat that has put in most, and how much of that nobody matched."""
    *_, second, most = sorted(paid)
    return paid.index(most), max(most - max(second, whole_ante), 0)


def build_pots(paid: Sequence[int], live: Sequence[int], whole_ante: int = 0) -> tuple[Pot, ...]:
    """Make a pot for each distinct amount that the `live` seats have paid, main pot first.

    >>> build_pots(paid=[5, 30, 30, 10], live=[0, 1, 2])
    (Pot(amount=20, seats=(0, 1, 2)), Pot(amount=55, seats=(1, 2)))

    With a `whole_ante`, a seat that paid less can still win that much from each of the others.

    >>> build_pots(paid=[5, 30, 30, 10], live=[0, 1, 2], whole_ante=10)
    (Pot(amount=35, seats=(0, 1, 2)), Pot(amount=40, seats=(1, 2)))
    """
    claims = [max(chips, whole_ante) for chips in paid] if whole_ante else paid
    pots, taken = [], 0
    for level in sorted({claims[seat] for seat in live}):
        up_to_level = sum([chips if chips < level else level for chips in paid])
        seats = tuple([seat for seat in live if claims[seat] >= level])
        pots.append(Pot(up_to_level - taken, seats))
        taken = up_to_level
    return tuple(pots)


def split(pot: Pot, shown: Mapping[int, Showed], rules: Rules) -> list[tuple[int, int]]:
    """Share a pot among the lowest of the hands shown for it, as (seat, chips) pairs."""
    hands = [shown[seat] for seat in pot.seats if seat in shown]
    best = min([hand.low.score for hand in hands])
    winners = [hand for hand in hands if hand.low.score == best]
    share, odd_chips = divmod(pot.amount, len(winners))
    if odd_chips:
        winners.sort(key=lambda hand: _place_in_line(hand, rules))
    return [(hand.seat, share + (place < odd_chips)) for place, hand in enumerate(winners)]


def _place_in_line(hand: Showed, rules: Rules) -> list[int]:
    """Sorts tied hands into the order in which they get odd chips."""
    order = rules.ranking.card_order
    if rules.odd_chip == "roberts":
        return sorted(order[card] for card in hand.cards if card is not UNKNOWN)
    return sorted(-order[card] for card in hand.low.cards)
