"""What a deal gives each player. Stacks and prizes are listed biggest first, one of each a head."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import floor

MOST_FOR_ICM = 12
"""The work of the Independent Chip Model doubles with each player."""


def by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Each gets the lowest prize, and the rest goes by chips, but nobody beats first prize.

    >>> by_chips([50, 30, 20], [500, 300, 200]), by_chips([96, 3, 1], [500, 300, 200])
    ([400, 320, 280], [500, 275, 225])
    """
    least, most = prizes[-1], prizes[0]
    rest, chips, shares = Fraction(sum(prizes) - least * len(prizes)), sum(stacks), []
    for stack in stacks:  # What a bigger stack can't be given is shared among the smaller.
        extra = min(rest * stack / chips, Fraction(most - least))
        shares.append(floor(least + extra))
        rest, chips = rest - extra, chips - stack
    return _with_odd_units(shares, prizes)


def by_icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Each gets what they expect, if every place goes to one of those left in proportion to chips.

    >>> by_icm([50, 30, 20], [500, 300, 200])
    [384, 328, 288]
    """
    values = [0.0] * len(stacks)
    chances = {frozenset(range(len(stacks))): 1.0}  # That just these have yet to be placed.
    for prize in prizes:
        after: defaultdict[frozenset[int], float] = defaultdict(float)
        for left, chance in chances.items():
            chips = sum(stacks[player] for player in left)
            for player in left:
                takes_it = chance * stacks[player] / chips
                values[player] += takes_it * prize
                after[left - {player}] += takes_it
        chances = after
    # Rounded first, so that a whole number is not floored for the error in its last digits.
    return _with_odd_units([floor(round(value, 6)) for value in values], prizes)


def _with_odd_units(shares: list[int], prizes: Sequence[int]) -> list[int]:
    """Give what rounding down has left to the biggest stacks that are short of first prize."""
    short = [player for player, share in enumerate(shares) if share < prizes[0]]
    for player in short[: sum(prizes) - sum(shares)]:
        shares[player] += 1
    return shares
