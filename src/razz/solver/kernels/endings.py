"""What each hand makes against the other range, where a fold or a showdown ends the hand.

Method: as in `razz.odds.heads_up`, hands that clash with ours are taken out by inclusion and
exclusion, so the cost is the number of hands and not its square. `LANES` endings are done at once.
"""

from typing import NamedTuple

import numpy as np

from razz.odds.arrays import Ints, Reals
from razz.odds.compiling import inlined, leaf
from razz.solver.hands import Cards
from razz.solver.kernels.lanes import LANES, add_row


class Scratch(NamedTuple):
    """One thread's room to work on a round."""

    reach: Reals
    """(nodes, hands): the opponent's reach."""
    value: Reals
    """(nodes, hands): what our hand wins, times the chance of being dealt and getting there."""
    policy: Reals
    """(rows, hands): the chance of each action."""
    total: Reals
    """(hands,): a node's sum of regrets."""
    theirs: Reals
    """(hands, LANES): the opponent's reach at some endings."""
    ours: Reals
    """(hands, LANES): our values at those endings."""
    holding: Reals
    """(subsets, LANES): the weight of the opposing hands that hold those cards."""

    @classmethod
    def of(cls, cards: Cards, nodes: int) -> "Scratch":
        hands, subsets = len(cards.subsets), cards.subsets.max() + 1
        shapes = [(nodes, hands)] * 3 + [(hands,), (hands, LANES), (hands, LANES), (subsets, LANES)]
        return cls(*(np.zeros(shape, np.float32) for shape in shapes))


@leaf
def meet(cards: Cards, board: int, nodes: Ints, player: int, scratch: Scratch) -> None:
    """Set each node's value to the weight of the opposing hands that ours can be up against.

    Given a player and not -1, it is those that the player's hand beats, less those that beat it.
    """
    reach, value, _, _, theirs, ours, holding = scratch
    hands, subsets, ways = reach.shape[1], cards.subsets, cards.ways
    for start in range(0, len(nodes), LANES):
        lanes = min(LANES, len(nodes) - start)
        for lane in range(lanes):
            opposing = reach[nodes[start + lane]]
            for hand in range(hands):
                theirs[hand, lane] = opposing[hand]
        holding.fill(0)
        ours.fill(0)
        for hand in range(hands):
            _count(holding, subsets, theirs, hand, ways[board, hand])
        if player < 0:
            for hand in range(hands):
                _weigh(ours, hand, holding, subsets, cards.signs, board)
        else:
            _show_down(cards, board, player, scratch)
        for lane in range(lanes):
            gained = value[nodes[start + lane]]
            for hand in range(hands):
                gained[hand] = ours[hand, lane]


@inlined
def _show_down(cards: Cards, board: int, player: int, scratch: Scratch) -> None:
    """From our best hand to our worst, theirs go from counting +1, to 0 at a tie, to -1."""
    order, scores = cards.order[board, 1 - player], cards.scores[board, 1 - player]
    theirs, holding, subsets, ways = (
        scratch.theirs,
        scratch.holding,
        cards.subsets,
        cards.ways[board],
    )
    better = tied = 0
    for place in range(len(order)):
        score = cards.scores[board, player, place]
        while better < len(order) and scores[better] < score:
            steps = np.float32(1 if better < tied else 2)
            _count(holding, subsets, theirs, order[better], -steps * ways[order[better]])
            better += 1
        tied = max(tied, better)
        while tied < len(order) and scores[tied] == score:
            _count(holding, subsets, theirs, order[tied], -ways[order[tied]])
            tied += 1
        _weigh(
            scratch.ours, cards.order[board, player, place], holding, subsets, cards.signs, board
        )


@inlined
def _count(holding: Reals, subsets: Ints, theirs: Reals, hand: int, times: float) -> None:
    for subset in range(subsets.shape[1]):
        add_row(holding, subsets[hand, subset], theirs, hand, times)


@inlined
def _weigh(ours: Reals, hand: int, holding: Reals, subsets: Ints, signs: Reals, board: int) -> None:
    for subset in range(subsets.shape[1]):
        add_row(ours, hand, holding, subsets[hand, subset], signs[board, hand, subset])
