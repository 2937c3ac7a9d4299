"""What the quick solver's fifth-street play loses, by the exact solver. It takes 20 minutes.

python -m benchmarks.quick_fifth [SPOTS_OF_EACH_KIND] [SEED] [NETWORKS]
"""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count, cycle
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks.early_spots import KINDS, spots
from razz.odds.holdings import pack
from razz.solver import Solution, Spot, cfr, solve
from razz.solver.game_tree import GameTree, plain_pass
from razz.solver.kernels.walking import FOLLOW
from razz.solver.lines import Place, actor_at
from razz.solver.locks import locked_rows
from razz.solver.point import choices_at
from razz.solver.values import network

TARGET, CONTESTED = 0.001, 0.15
CAPS = {"single hands": (3, 4, 3, 5, 4), "narrow": (3, 4, 3, 3, 4)}
WIDE_CAPS = (3, 3, 3, 3, 4)
"""Each bet that is added to the cap doubles the exact solver's time."""
_WARM = 10


def value_when_locked(game: GameTree, quick: Solution, player: int) -> float:
    """A player's chips when their fifth-street play is the quick one, and all else is solved.

    It starts from the solved `game`'s regrets, which saves time, and must meet the same target.
    """
    held = np.searchsorted(pack(quick.game.streets[0].hands), pack(game.streets[0].hands))
    for node in np.flatnonzero(game.streets[0].tree.actor >= 0):
        if actor_at(game, place := Place(0, 0, int(node), ())) == player:
            locked_rows(game, place)[:] = choices_at(quick.game, place)[0][:, held]
    for learned in game.strategies:
        learned.totals.fill(0)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for iteration in count(_WARM + 1):
            cfr.learn(game, iteration, pool)
            if iteration % 8 == 0 and iteration > 20 and cfr.exploitability(game, pool) <= TARGET:
                break
        return game.spot.pot / 2 + game.spot.bet * game.sweep(plain_pass(player, FOLLOW), pool)


def contested(
    kind: str, seed: int, networks: network.Networks
) -> Iterator[tuple[Solution, Solution]]:
    """The quick and the exact solutions of spots where each side has a real share."""
    source = spots(kind, 5, seed)
    for cap in cycle(CAPS.get(kind, WIDE_CAPS)):
        for spot in (replace(spot, cap=cap) for spot in source):
            quick = solve(spot, quick=True, networks=networks)
            if min(quick.value) > CONTESTED * spot.pot:
                exact = solve(spot, target=TARGET)
                if min(exact.value) >= CONTESTED * spot.pot:
                    yield quick, exact
                    break


def measure(quick: Solution, exact: Solution, player: int) -> tuple[float, float]:
    """The player's loss, and the error in the quick value, as shares of the pot."""
    spot = quick.spot
    pot = max(spot.pot + sum(spot.bets), cfr.LEAST_POT * spot.bet)
    loss = exact.value[player] - value_when_locked(exact.game, quick, player)
    return loss / pot, abs(quick.value[0] - exact.value[0]) / pot


def describe(spot: Spot) -> str:
    ranges = (r if isinstance(r, str) else f"({r.board})" for r in spot.ranges)
    return f"{' v '.join(ranges)}, pot {spot.pot}, cap {spot.cap}"


def main(each: str = "5", seed: str = "2027", file: str | None = None) -> None:
    networks, results = network.load(Path(file)) if file else network.shipped(), []
    sources = [(kind, contested(kind, int(seed), networks)) for kind in KINDS]
    for turn in range(int(each)):
        for number, (kind, source) in enumerate(sources):
            quick, exact = next(source)
            results.append(measure(quick, exact, (turn + number) % 2))
            exact.game.strategies.clear()  # Four of these would not fit in every computer.
            loss, error = results[-1]
            figures = f"loses {loss:6.2%}, value off by {error:.2%}"
            print(f"{kind:13}{describe(quick.spot):58}{figures}", flush=True)
    losses, errors = zip(*results, strict=True)
    print(f"Loss: {mean(losses):.2%} on average, and {max(losses):.2%} at worst")
    print(f"Values: off by {mean(errors):.2%} on average, and {max(errors):.2%} at worst")


if __name__ == "__main__":
    main(*sys.argv[1:])
