"""Places and prizes in a tournament."""

from collections.abc import Iterable
from fractions import Fraction
from math import inf
from typing import NamedTuple

from razz.table.money import round_shares
from razz.table.player import Player
from razz.table.settings import Tournament


class Standing(NamedTuple):
    place: int
    prize: int


def prizes(tournament: Tournament, players: Iterable[Player]) -> list[int]:
    """The prize for each paid place. With too few entrants, those places share the whole pool."""
    entries = [player.entries for player in players if player.entries]
    pool, payouts = tournament.buy_in * sum(entries), tournament.payouts[: len(entries)]
    return round_shares([Fraction(pool * percent, sum(payouts)) for percent in payouts])


def standings(tournament: Tournament, players: Iterable[Player]) -> dict[int, Standing]:
    """Each entrant's place and prize if play stopped now, by player id.

    Those still in rank by chips, and the rest by when they went out and then by the chips that
    began their last hand. Equal players share their places' prizes.
    """
    entrants = [player for player in players if player.entries]
    merits = [player.lasted or (inf, player.stack) for player in entrants]
    paid = prizes(tournament, entrants)
    above = [sum(other > merit for other in merits) for merit in merits]
    tied = map(merits.count, merits)
    shares = [Fraction(sum(paid[n : n + size]), size) for n, size in zip(above, tied, strict=True)]
    results = zip(entrants, above, round_shares(shares), strict=True)
    return {player.id: Standing(n + 1, prize) for player, n, prize in results}


def ordinal(place: int) -> str:
    suffixes = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{suffixes.get(place % 10, 'th')}"
