"""A tournament's entrants, and their places and prizes. They know of no table."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import inf
from typing import NamedTuple

from razz.club.tournament.payouts import payouts_for
from razz.table.money import round_shares
from razz.table.settings import TournamentSettings


@dataclass(slots=True)
class Entry:
    """One player's part in a tournament."""

    buy_ins: int = 1
    """How many times the player has paid, rebuys included."""
    has_add_on: bool = False
    bounties: int = 0
    """What the player has won for knocking others out."""
    lasted: tuple[int, int] | None = None
    """Once the player is out: when, as a count that only rises, and their rank among those who
    went out then. A higher pair places higher."""
    bounty_to: int = 0
    """For a removed player, how many of the top places share their bounty."""

    def cost(self, terms: TournamentSettings) -> int:
        add_on = terms.add_on.price if terms.add_on and self.has_add_on else 0
        return self.buy_ins * terms.buy_in + add_on


Entries = dict[int, Entry]
"""Every entrant's entry, by player id."""


class Standing(NamedTuple):
    place: int
    prize: int


def paid_places(terms: TournamentSettings, entries: Entries) -> tuple[int, ...]:
    """The percentage for each paid place. With too few entrants, they add up to less than 100."""
    return (terms.payouts or payouts_for(len(entries)))[: len(entries)]


def prizes(terms: TournamentSettings, entries: Entries) -> list[int]:
    """The prize for each paid place. With too few entrants, those places share the whole pool."""
    payouts = paid_places(terms, entries)
    pool = sum([entry.cost(terms) - entry.buy_ins * terms.bounty for entry in entries.values()])
    paid = list(_share(pool, payouts))
    for entry in entries.values():
        if entry.bounty_to:
            for place, extra in enumerate(_share(terms.bounty, payouts[: entry.bounty_to])):
                paid[place] += extra
    return paid


def standings(
    terms: TournamentSettings, entries: Entries, stacks: Mapping[int, int]
) -> dict[int, Standing]:
    """Each entrant's place and prize if play stopped now, by player id, best first.

    Those still in rank by their `stacks`, and the rest by how they `lasted`. Equal players share
    their places' prizes.
    """
    paid = prizes(terms, entries)
    merits = {n: entry.lasted or (inf, stacks[n]) for n, entry in sorted(entries.items())}
    places: dict[int, Standing] = {}
    for _, group in groupby(sorted(merits, key=merits.__getitem__, reverse=True), merits.get):
        tied, above = list(group), len(places)
        share, odd = divmod(sum(paid[above : above + len(tied)]), len(tied))
        places |= {n: Standing(above + 1, share + (i < odd)) for i, n in enumerate(tied)}
    return places


@lru_cache(maxsize=1024)  # Every update has the prizes, and fractions are slow.
def _share(amount: int, percentages: tuple[int, ...]) -> tuple[int, ...]:
    whole = sum(percentages)
    return tuple(round_shares([Fraction(amount * part, whole) for part in percentages]))
