"""The networks for the ends of third and fourth street, against quick solves of the next street.

python -m benchmarks.street_ends STREET [ENDS] [DEALS_SOLVED] [SEED]

The truth is the average of the next street's solves over its deals. Solving all 169 for each end
would take hours, so a random few are solved. The network for that street's start is averaged over
every deal, and its mean miss on those few is added back. That is unbiased whatever the network's
quality, and the noise that is left only adds to the errors shown.
"""

import sys
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

import numpy as np

from benchmarks.early_spots import KINDS, spots
from razz.odds.arrays import Reals
from razz.solver import cfr, solve
from razz.solver.game_tree import plain_pass
from razz.solver.kernels.walking import FOLLOW
from razz.solver.street_game import StreetGame
from razz.solver.streets import next_deals
from razz.solver.values.estimates import Estimator
from razz.solver.values.inputs import Showing
from razz.solver.values.network import Moment

ENDS_A_SPOT, ITERATIONS = 4, 100


def solved_gains(game: StreetGame, call: int, up_cards: str, showing: Showing) -> Reals:
    """By player and hand, the big bets that a quick solve of the next street adds to equity."""
    after = StreetGame(game.next_spot(call, up_cards), game.networks, showing)
    after.allocate()
    for _ in cfr.iterate(after, None, ITERATIONS):
        pass
    for player in 0, 1:
        after.sweep(plain_pass(player, FOLLOW))
    values, reach = (
        np.stack([flows[0].gains[:, :-1] for flows in after.flows]),
        after.ranges[..., :-1],
    )
    met = np.maximum(showing.opposition(reach), 1e-30)
    return (values / met - showing.leads(reach) * game.end_pots[call] / 2)[:, 0]


def true_gains(
    game: StreetGame, calls: list[int], reach: Reals, solves: int, random: Random
) -> Reals:
    """By player, call and hand, the next street's gains averaged over the deal."""
    boards, left, chance = next_deals(game.spot.boards, game.spot.left)
    start, pots = game.networks[Moment(game.spot.street + 1, "start")], game.end_pots[calls]
    ups = {deal: up for up, deal in game.up_cards.items()}
    sample = random.choices(list(ups), chance[list(ups)], k=solves)
    total, weight, missed = np.zeros((3, *reach.shape))
    for deal, up in ups.items():
        showing = Showing(boards[deal], left[deal])
        guess = Estimator(showing, game.stakes, start).gains(reach, pots)
        met = showing.opposition(reach)
        total += chance[deal] * met * guess
        weight += chance[deal] * met
        if deal in sample:
            found = np.stack([solved_gains(game, call, up, showing) for call in calls], axis=1)
            missed += sample.count(deal) / solves * met * (found - guess)
    return (total + missed * chance[list(ups)].sum()) / np.maximum(weight, 1e-30)


def misses(street: int, solves: int, seed: int) -> Iterator[tuple[float, float]]:
    """For the likeliest ends of each spot: the miss in a range's value, and in its hands'."""
    random = Random(seed)
    for source in cycle([spots(kind, street, seed) for kind in KINDS]):
        solution = solve(next(source))
        game = solution.game
        showing, ends = game.estimator.showing, game.end_ranges(FOLLOW)
        chances = (ends * showing.opposition(ends))[0].sum(axis=1)
        calls = [int(call) for call in np.argsort(-chances)[:ENDS_A_SPOT] if chances[call] > 1e-3]
        if not calls:
            continue
        reach = game.reached[:, calls]
        reach /= reach.max(axis=2, keepdims=True)
        weights = reach * showing.opposition(reach)
        weights /= weights.sum(axis=2, keepdims=True)
        guess = game.estimator.gains(reach, game.end_pots[calls])
        pots = np.maximum(game.end_pots[calls], cfr.LEAST_POT)[:, None]
        errors = weights * (guess - true_gains(game, calls, reach, solves, random)) / pots
        yield from zip(
            abs(errors.sum(axis=2)).mean(axis=0), abs(errors).sum(axis=2).mean(axis=0), strict=True
        )


def main(street: str, ends: str = "100", solves: str = "8", seed: str = "2027") -> None:
    with cfr.one_thread_a_product():
        ranges, hands = zip(
            *islice(misses(int(street), int(solves), int(seed)), int(ends)), strict=True
        )
    for name, errors in ("A range", ranges), ("A hand", hands):
        print(f"{name}: off by {np.mean(errors):.2%} of the pot, and {max(errors):.2%} at worst")


if __name__ == "__main__":
    main(*sys.argv[1:])
