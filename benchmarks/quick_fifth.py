"""What the quick solver's fifth-street play loses, by the exact solver. It takes half an hour.

python -m benchmarks.quick_fifth [SPOTS_OF_EACH_KIND] [SEED] [NETWORKS]
"""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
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


def value_when_locked(quick: Solution, player: int) -> float:
    """A player's chips when their fifth-street play is the quick one, and all else is solved."""
    game, spot = GameTree(quick.spot), quick.spot
    game.allocate()
    held = np.searchsorted(pack(quick.game.streets[0].hands), pack(game.streets[0].hands))
    for node in np.flatnonzero(game.streets[0].tree.actor >= 0):
        if actor_at(game, place := Place(0, 0, int(node), ())) == player:
            locked_rows(game, place)[:] = choices_at(quick.game, place)[0][:, held]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for _ in cfr.iterate(game, TARGET, 10_000, pool):
            pass
        return spot.pot / 2 + spot.bet * game.sweep(plain_pass(player, FOLLOW), pool)


def contested(kind: str, seed: int, networks: network.Networks) -> Iterator[tuple[Solution, float]]:
    """Quick solutions of spots where each side has a real share, and the first's exact value."""
    for spot in spots(kind, 5, seed):
        quick = solve(spot, quick=True, networks=networks)
        if min(quick.value) > (CONTESTED - 0.02) * spot.pot:
            exact = solve(spot, target=TARGET).value
            if min(exact) >= CONTESTED * spot.pot:
                yield quick, exact[0]


def measure(quick: Solution, exact: float, player: int) -> tuple[float, float]:
    """The player's loss, and the error in the quick value, as shares of the pot."""
    spot = quick.spot
    pot = max(spot.pot + sum(spot.bets), cfr.LEAST_POT * spot.bet)
    due = spot.pot - exact if player else exact
    return (due - value_when_locked(quick, player)) / pot, abs(quick.value[0] - exact) / pot


def describe(spot: Spot) -> str:
    ranges = (r if isinstance(r, str) else f"({r.board})" for r in spot.ranges)
    return f"{' v '.join(ranges)}, pot {spot.pot}, cap {spot.cap}"


def main(each: str = "5", seed: str = "2027", file: str | None = None) -> None:
    networks, results = network.load(Path(file)) if file else network.shipped(), []
    for kind in reversed(KINDS):
        for quick, exact in islice(contested(kind, int(seed), networks), int(each)):
            results.append(measure(quick, exact, len(results) % 2))
            loss, error = results[-1]
            print(
                f"{kind:13}{describe(quick.spot):58}loses {loss:6.2%}, value off by {error:.2%}",
                flush=True,
            )
    losses, errors = zip(*results, strict=True)
    print(f"Loss: {mean(losses):.2%} on average, and {max(losses):.2%} at worst")
    print(f"Values: off by {mean(errors):.2%} on average, and {max(errors):.2%} at worst")


if __name__ == "__main__":
    main(*sys.argv[1:])
