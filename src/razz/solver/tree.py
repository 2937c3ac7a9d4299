"""One street's betting as arrays, listed by running the engine."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from razz.game import Action, Betting, RazzError, Rules
from razz.odds.arrays import Floats, Ints

NOBODY = -1


class Tree(NamedTuple):
    """One street's betting, parents first. Player 0 is the first to act, and 1 is the other."""

    actor: Ints
    first_row: Ints
    """Each action has a row of regrets. A node's are `first_row[node]` up to the next node's."""
    child: Ints
    """By row, the node that its action leads to."""
    put_in: Floats
    """The big bets that each player has put in, by node and player."""
    folds: Ints
    """The nodes where someone has folded, which is whoever has put in less."""
    calls: Ints
    """The nodes where the street is over and both are still in."""


@lru_cache(maxsize=256)
def street_tree(
    rules: Rules, street: int, bets: tuple[int, int] = (0, 0)
) -> tuple[Tree, list[str]]:
    """A street's tree, and the name of each row's action.

    As it begins, the first to act has put in the smaller of `bets`, and the other the larger.
    """
    start = _facing(rules, street, max(bets))
    seats = [start.actor or 0, 1 - (start.actor or 0)]
    points = {line: betting for line, betting in start.tree() if not _folded_for_free(betting)}
    numbers = {line: number for number, line in enumerate(points)}
    rows: list[list[tuple[Action, ...]]] = [
        [(*line, action) for action in betting.legal.actions if (*line, action) in points]
        for line, betting in points.items()
    ]
    states = list(points.values())
    put_in = np.array([betting.bets for betting in states])[:, seats]
    put_in[put_in[:, 0] == put_in[0, 0], 0] = min(bets)  # Others' raises may have come between.
    tree = Tree(
        actor=np.array([NOBODY if s.actor is None else seats.index(s.actor) for s in states]),
        first_row=np.cumsum([0, *map(len, rows)]),
        child=np.array([numbers[line] for lines in rows for line in lines]),
        put_in=np.ascontiguousarray(put_in / rules.big_bet),
        folds=np.flatnonzero([bool(betting.folded) for betting in states]),
        calls=np.flatnonzero([betting.is_over and not betting.folded for betting in states]),
    )
    return tree, [points[line[:-1]].legal.verb(line[-1]) for lines in rows for line in lines]


def prices(rules: Rules, street: int) -> list[int]:
    """Each total that a player can have put in on a street."""
    return sorted({max(betting.bets) for _, betting in _start(rules, street).tree()})


def _start(rules: Rules, street: int) -> Betting:
    chips = 2 * (rules.cap or 0) * rules.big_bet
    return Betting.start(rules, street, [chips, chips], opener=0, pot=0)


def _facing(rules: Rules, street: int, price: int) -> Betting:
    """The first point at which a player must match this price."""
    for _, betting in _start(rules, street).tree():
        if max(betting.bets) == price:
            return betting
    raise RazzError(f"no bet on that street comes to {price}")


def _folded_for_free(betting: Betting) -> bool:
    """Whether a player folded with no bet to face: legal, but never better than checking."""
    return bool(betting.folded) and not any(betting.bets)
