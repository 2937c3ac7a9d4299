"""One street's betting as arrays, listed by running the engine."""

from functools import cache
from typing import NamedTuple

import numpy as np

from razz.game import Action, Betting, Rules
from razz.odds.arrays import Floats, Ints

NOBODY = -1


class Tree(NamedTuple):
    """A node comes before its children. Players are 0 for the opener and 1 for the other."""

    actor: Ints
    first_row: Ints
    """Each action has a row of regrets. A node's are `first_row[node]` up to the next node's."""
    child: Ints
    """By row."""
    put_in: Floats
    """By node and player, in bets."""
    folds: Ints
    """The nodes where someone has folded, which is whoever has put in less."""
    calls: Ints
    """The nodes where the street is over and both are still in."""


@cache
def street_tree(cap: int) -> tuple[Tree, list[str]]:
    """The tree of each big-bet street, and the name of each row's action."""
    rules = Rules(cap=cap)
    start = Betting.start(rules, 7, [2 * cap * rules.big_bet] * 2, opener=0, pot=0)
    points = {line: betting for line, betting in start.tree() if not _folded_for_free(betting)}
    numbers = {line: number for number, line in enumerate(points)}
    rows: list[list[tuple[Action, ...]]] = [
        [(*line, action) for action in betting.legal.actions if (*line, action) in points]
        for line, betting in points.items()
    ]
    states = list(points.values())
    tree = Tree(
        actor=np.array([NOBODY if betting.is_over else betting.actor for betting in states]),
        first_row=np.cumsum([0, *map(len, rows)]),
        child=np.array([numbers[line] for lines in rows for line in lines]),
        put_in=np.array([betting.bets for betting in states]) / rules.big_bet,
        folds=np.flatnonzero([bool(betting.folded) for betting in states]),
        calls=np.flatnonzero([betting.is_over and not betting.folded for betting in states]),
    )
    return tree, [points[line[:-1]].legal.verb(line[-1]) for lines in rows for line in lines]


def _folded_for_free(betting: Betting) -> bool:
    """That is legal, but never better than checking."""
    return bool(betting.folded) and not any(betting.bets)
