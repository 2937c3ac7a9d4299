"""What each seat gained by the fall of a street's cards, which training takes out of its results.

Luck is how much a seat's equity passed its average over all deals, so it averages nothing, and
taking it out changes no gradient's mean (as in Burch and others' AIVAT). It is most of their noise.
"""

import numpy as np
from numpy import uint64 as u64

from razz.bots.ranges.finishes import add_weighted
from razz.bots.strong.features import rank_set
from razz.bots.strong.finish_tables import finish_tables
from razz.bots.strong.situation import BatchHand, Records
from razz.bots.strong.training.critic import equity_of
from razz.odds.arrays import Reals
from razz.odds.compiling import bit_count, inlined, kernel, leaf

WORTH = {4: (2.0, 0.2), 5: (1.55, 0.3), 6: (1.25, 0.6), 7: (1.1, 1.0)}
"""By street, what equity is worth with the betting to come, in pots and in big bets.

They were fitted to the critic's values. Other figures would only take out less noise.
"""


def deal_luck(hands: Records, street: int) -> Reals:
    """Each seat's luck in chips, (hands, 8), in hands that have just been dealt a later street."""
    gains = np.zeros((len(hands), 8), np.float32)
    _add_equity_gains(hands, finish_tables().finishes[7 - street], gains)
    pots, bets = WORTH[street]
    gains *= (pots * hands["paid"].sum(axis=1) + bets * hands["big_bet"])[:, None]
    return gains


@kernel
def _add_equity_gains(hands: Records, finishes: Reals, gains: Reals) -> None:
    """Add to `gains` (hands, 8) how far each seat's equity is above its average over the deal.

    `finishes` (8192, grades) is how each set of ranks finishes from this street.
    """
    deck, means = np.empty(13, np.float32), np.empty((8, finishes.shape[1]), np.float32)
    for number in range(len(hands)):
        hand: BatchHand = hands[number]
        if bit_count(hand.dealt) < 52:  # Or else the deck ran out, and cards were repeated.
            _deck_before(hand, deck)
            for seat in range(hand.seats):
                if not hand.folded[seat]:
                    _mean_finish(finishes, _held(hand, seat), deck, means[seat])
            for seat in range(hand.seats):
                if not hand.folded[seat]:
                    gains[number, seat] += _equity_gain(hand, seat, finishes, deck, means)


@leaf
def _equity_gain(hand: BatchHand, seat: int, finishes: Reals, deck: Reals, means: Reals) -> float:
    """What the deal added to a seat's chance of beating everyone, to first order.

    That chance is taken as the product of its equities against each opponent. So the gain on each
    is multiplied by the usual equities against the rest, and the sum still averages nothing.
    `means` (8, grades) has each seat's `_mean_finish` over the `deck` (13).
    """
    cards, ours, gain, beats_all = deck.sum(), _held(hand, seat), 0.0, 1.0
    for other in range(hand.seats):
        if other != seat and not hand.folded[other]:
            theirs = _held(hand, other)
            usual = cards * equity_of(means[seat], means[other])
            for rank in range(13):  # Two seats can't catch the same card.
                both = finishes[ours | 1 << rank], finishes[theirs | 1 << rank]
                usual -= deck[rank] / cards * equity_of(*both)
            usual /= cards - 1
            now = finishes[rank_set(hand, seat, 0, 7)], finishes[rank_set(hand, other, 0, 7)]
            gain = gain * usual + (equity_of(*now) - usual) * beats_all
            beats_all *= usual
    return gain


@leaf
def _deck_before(hand: BatchHand, deck: Reals) -> None:
    """Fill `deck` (13) with how many of each rank this street was dealt from."""
    for rank in range(13):
        deck[rank] = 4 - bit_count(hand.dealt >> u64(4 * rank) & u64(15))
    for seat in range(hand.seats):
        if not hand.folded[seat]:
            deck[hand.cards[seat, hand.street - 1] - 1] += 1


@inlined
def _held(hand: BatchHand, seat: int) -> int:
    """A seat's set of ranks before this street."""
    return rank_set(hand, seat, 0, hand.street - 1)


@leaf
def _mean_finish(finishes: Reals, held: int, deck: Reals, mean: Reals) -> None:
    """Fill `mean` (grades) with how the ranks `held` finish, over a card from `deck` (13)."""
    mean.fill(0)
    cards = deck.sum()
    for rank in range(13):
        add_weighted(mean, finishes[held | 1 << rank], deck[rank] / cards)
