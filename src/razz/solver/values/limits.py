"""What the networks were trained for."""

from razz.game import RazzError
from razz.game.cards import RANKS
from razz.solver.spot import Spot

MOST_POT, MOST_DEAD = 30, 20
"""The pot is in big bets."""
CAPS = (3, 4, 5)
SMALL_BETS = (1 / 3, 1.0)
"""The least and the most, in big bets."""
QUICK_BYTES = 80_000_000
"""Laying out third street's run-outs takes the most, and a walk keeps a few later streets."""


def check_trained(spot: Spot) -> None:
    """Refuse a spot for which the networks' answers would be guesses."""
    dead = 4 * len(RANKS) - spot.left.sum() - 2 * len(spot.boards[0])
    small = spot.rules.small_bet / spot.rules.big_bet
    for is_outside, trained, given in (
        (
            spot.pot > MOST_POT * spot.bet,
            f"pots of up to {MOST_POT} big bets",
            f"{spot.pot / spot.bet:,.4g}",
        ),
        (spot.cap not in CAPS, f"caps of {CAPS[0]} to {CAPS[-1]} bets", spot.cap),
        (dead > MOST_DEAD, f"up to {MOST_DEAD} dead cards", dead),
        (small < SMALL_BETS[0], "small bets of at least a third of the big", f"{small:.0%}"),
    ):
        if is_outside:
            instead = ": solve fifth street exactly instead" * (spot.street == 5)
            raise RazzError(f"the networks were trained for {trained}, not {given}{instead}")
