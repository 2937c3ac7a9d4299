"""The kernel that plays the others' replies to an action on every deal. Player 0 has just acted."""

from typing import NamedTuple

from razz.bots.ranges.dealing import Deals
from razz.odds.arrays import Floats, Ints
from razz.odds.compiling import leaf

SUMS = 7
COUNT, WON, POT, COST, RIVALS, APPARENT, BEHIND = range(SUMS)
"""What `play_replies` sums."""


class Replies(NamedTuple):
    """How each player would answer player 0's action. Chips are totals for the whole hand."""

    paid: Ints
    """What the players still in have paid, and then those who have folded."""
    most: Ints
    """What each player would have paid in all after going all-in."""
    price: int
    raise_to: Ints
    raises: Floats
    """By player and holding, the chance of a raise."""
    stays: Floats
    """By player and holding, the chance of a raise or a call."""
    apparent: Floats
    """By player, the equity of player 0's range against that player's."""


@leaf
def play_replies(deals: Deals, betting: Replies, stakes: Ints, sums: Floats) -> None:
    """Let each opponent reply by its roll, and sum how the deals end for player 0.

    Player 0 calls any raise. `sums` (2, 3, `SUMS`) goes by whether someone raised, and by no, one
    or more rivals left. `stakes` (seats) is room to work in.
    """
    count, players = deals.scores.shape
    matched = 0
    for paid in betting.paid[1:]:
        matched = max(matched, paid)
    for nth in range(count):
        price, staying = betting.price, 0
        for player in range(1, players):
            holding, roll = deals.holdings[nth, player], deals.rolls[nth, player]
            staying |= (roll < betting.stays[player, holding]) << player
            if roll < betting.raises[player, holding]:
                price = max(price, betting.raise_to[player])
        rivals, apparent, deepest, beaten_up_to, ties = 0, 1.0, 0, 0, 1
        for player in range(len(stakes)):
            stakes[player] = betting.paid[player]
            if staying >> player & 1:
                stakes[player] = min(price, betting.most[player])
                rivals, apparent = rivals + 1, apparent * betting.apparent[player]
                deepest = max(deepest, betting.most[player])
                ties += deals.scores[nth, player] == deals.scores[nth, 0]
                if deals.scores[nth, player] < deals.scores[nth, 0]:
                    beaten_up_to = max(beaten_up_to, stakes[player])
        own = min(price, betting.most[0], max(deepest, matched))  # The rest would go back.
        stakes[0], pot, lost = own, 0, 0
        for chips in stakes:  # A better hand takes only the pots that it has a stake in.
            pot, lost = pot + min(chips, own), lost + min(chips, own, beaten_up_to)
        row = sums[int(price > betting.price), min(rivals, 2)]
        row[COUNT] += 1
        row[WON] += (pot - lost) / ties
        row[POT] += pot
        row[COST] += own - betting.paid[0]
        row[RIVALS] += rivals
        row[APPARENT] += apparent
        row[BEHIND] += min(betting.most[0], deepest) - own
