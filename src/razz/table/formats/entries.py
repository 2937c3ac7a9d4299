"""A tournament's entrants, and their places and prizes. They know of no table."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import NamedTuple

from razz.table.checks import MOST_CHIPS
from razz.table.money import round_shares
from razz.table.settings import TournamentSettings

ABOVE_ANY_STACK = MOST_CHIPS**2
"""Ranks someone who is removed from a tournament above those who bust on the same hand."""


@dataclass(slots=True)
class Entry:
    """One player's part in a tournament."""

    buy_ins: int
    """How many times the player has paid, rebuys included."""
    lasted: tuple[int, int] | None = None
    """Once the player is out: the number of their last hand, and their rank in it, by chips."""
    grace: float = 0.0
    """The seconds for which a player who has just bust may still rebuy, whatever the level."""


Entries = dict[int, Entry]
"""Every entrant's entry, by player id."""


class Standing(NamedTuple):
    place: int
    prize: int


def outlasting(entries: Entries, hand_number: int) -> tuple[int, int]:
    """The `lasted` for a player removed after this hand, which is above all who are out already."""
    ranks = [e.lasted[1] for e in entries.values() if e.lasted and e.lasted[0] == hand_number]
    return hand_number, max([ABOVE_ANY_STACK, *ranks]) + 1


def prizes(terms: TournamentSettings, entries: Entries) -> list[int]:
    """The prize for each paid place. With too few entrants, those places share the whole pool."""
    pool = terms.buy_in * sum(entry.buy_ins for entry in entries.values())
    payouts = terms.payouts[: len(entries)]
    return round_shares([Fraction(pool * percent, sum(payouts)) for percent in payouts])


def standings(
    terms: TournamentSettings, entries: Entries, stacks: Mapping[int, int]
) -> dict[int, Standing]:
    """Each entrant's place and prize if play stopped now, by player id.

    Those still in rank by their `stacks`, and the rest by when they went out and then by the chips
    that began their last hand. Equal players share their places' prizes.
    """
    entrants, paid = sorted(entries), prizes(terms, entries)
    merits = [entries[player].lasted or (inf, stacks[player]) for player in entrants]
    above = [sum(other > merit for other in merits) for merit in merits]
    tied = map(merits.count, merits)
    shares = [Fraction(sum(paid[n : n + size]), size) for n, size in zip(above, tied, strict=True)]
    results = zip(entrants, above, round_shares(shares), strict=True)
    return {player: Standing(n + 1, prize) for player, n, prize in results}
