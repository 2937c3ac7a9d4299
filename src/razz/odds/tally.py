"""Tallies of how deals end: a row for each player, with each deal weighed by its chance."""

from typing import NamedTuple

import numpy as np

from razz.game import Game
from razz.odds.arrays import Floats, Scores
from razz.odds.holdings import Holdings
from razz.odds.results import PlayerOdds

WIN, TIE, TIE_SHARE, LOWS = range(4)
PAIRED = 14
"""From `LOWS` on there is a column for each value of the top card, and this one for the rest."""
COLUMNS = LOWS + PAIRED + 1
TOP_CARD = 16
"""Shifting a score by this leaves its top card, or for a pair or worse, more than `PAIRED`."""


class Finals(NamedTuple):
    """The ways that one player can end, best first."""

    holdings: Holdings
    scores: Scores


def tally_lows(scores: Scores, weights: Floats) -> Floats:
    columns = np.minimum(scores >> TOP_CARD, PAIRED)
    return np.bincount(columns, weights, PAIRED + 1).astype(float)


def total(tally: Floats) -> Floats:
    """The weight of all the deals in a tally, or in each of a stack of them."""
    weight: Floats = tally[..., 0, LOWS:].sum(axis=-1)
    return weight


def read_tally(tally: Floats, margins: Floats, game: Game) -> tuple[PlayerOdds, ...]:
    best = 6 if game.straights_and_flushes else 5
    names = [*game.ranks[best - 1 :], "pair"]
    # Rounding drops the dust that subtraction leaves, so that a sure thing is exactly 1.
    rows = (tally / total(tally)).round(13).clip(0, 1) + 0.0
    return tuple(
        PlayerOdds(
            equity=min(row[WIN] + row[TIE_SHARE], 1.0),
            win=row[WIN],
            tie=row[TIE],
            margin=margin,
            lows=dict(zip(names, row[LOWS + best :], strict=True)),
        )
        for row, margin in zip(rows.tolist(), margins.tolist(), strict=True)
    )
