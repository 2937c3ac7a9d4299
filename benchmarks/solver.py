"""The solver on boards dealt afresh for each run: with full ranges, and beside OpenSpiel.

With `fifth`, it solves one fifth-street spot exactly and quickly instead, in a minute.
"""

import argparse
import random
import resource
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import TypeVar

from razz.game.cards import RANKS
from razz.solver import Spot, check, solve
from razz.solver.solving import TARGET

Result = TypeVar("Result")
ROUNDS, THREADS = 15, 2
HANDS = 7
"""OpenSpiel holds every deal of every line, at about 2 kB a node. Seven hands each on sixth street
make two million nodes, which is about the most that it can load and solve in two minutes."""


def timed(job: Callable[[], Result]) -> tuple[Result, float, float]:
    """The result, the seconds on the clock, and the seconds of CPU on all threads."""
    start, cpu = time.perf_counter(), time.process_time()
    result = job()
    return result, time.perf_counter() - start, time.process_time() - cpu


def peak_gigabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9


def full_ranges(street: int) -> Spot:
    ups = min(street - 2, 4)
    cards = "".join(random.sample(RANKS * 4, 2 * ups))
    ranges = [f"xx{board}" + "x" * (street == 7) for board in (cards[:ups], cards[ups:])]
    return Spot(ranges=ranges, pot=80, bet=20, cap=4)


def solve_afresh(street: int) -> tuple[float, float, int]:
    solution, clock, cpu = timed(lambda: solve(full_ranges(street), threads=THREADS))
    assert solution.exploitability <= TARGET
    return 1000 * clock, 1000 * cpu, solution.iterations


def late_streets() -> None:
    print(f"Full ranges to {TARGET:.1%} of the pot on {ROUNDS} boards: median (slowest)")
    for street in 7, 6:
        check(full_ranges(street))
        columns = zip(*(solve_afresh(street) for _ in range(ROUNDS)), strict=True)
        clock, cpu, iterations = (f"{median(c):.0f} ({max(c):.0f})" for c in columns)
        print(f"  {street}th street: {clock} ms, {cpu} ms of CPU, {iterations} iterations")


def quick_streets() -> None:
    print(f"Full ranges, a street at a time, on {ROUNDS} boards: median (slowest)")
    for street in 5, 4, 3:
        tracemalloc.start()
        solve(full_ranges(street), quick=True, iterations=2)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        runs = [timed(partial(solve, full_ranges(street), quick=True)) for _ in range(ROUNDS)]
        _, *columns = zip(*runs, strict=True)
        clock, cpu = (f"{1000 * median(c):.0f} ({1000 * max(c):.0f})" for c in columns)
        print(f"  Street {street}: {clock} ms, {cpu} ms of CPU, {peak / 1e6:.0f} MB on first use")


def fifth_street() -> None:
    spot = full_ranges(5)
    print(f"{' against '.join(spot.ranges)}, stated to need {check(spot) / 1e9:.2f} GB", flush=True)
    solution, clock, cpu = timed(partial(solve, spot, threads=THREADS))
    print(
        f"  {solution.exploitability:.3%} of the pot after {solution.iterations} iterations: "
        f"{clock:.0f} s, {cpu:.0f} s of CPU, {peak_gigabytes():.2f} GB at the process's peak"
    )
    check(spot, quick=True)
    _, quick, _ = timed(partial(solve, spot, quick=True))
    print(f"  Quickly: {quick:.2f} s, which is {clock / quick:.0f} times as fast")


def beside_open_spiel(hands: int) -> None:
    """We solve to whatever it reached. Its time leaves out loading and measuring; ours does not."""
    import pyspiel

    from tests.solver.naive_game import deal
    from tests.solver.open_spiel_game import OpenSpielGame

    game = deal(random.Random(), 6, hands)
    peer = OpenSpielGame(game)
    boards = " against ".join(game.boards)
    print(f"Sixth street, {boards}, {hands} hands each: {len(peer.lines) - 1:,} nodes", flush=True)
    solver, done, theirs, reached = pyspiel.CFRPlusSolver(peer.game), 0, 0.0, 1.0
    for due in 25, 45, 70:  # Measuring takes it as long as fifteen iterations.
        theirs += sum(timed(solver.evaluate_and_update_policy)[2] for _ in range(done, due))
        done, reached = due, pyspiel.exploitability(peer.game, solver.average_policy()) / game.pot
        if reached <= TARGET:
            break
    runs = [timed(lambda: solve(game.spot, target=reached, threads=1)) for _ in range(ROUNDS)]
    solution, ours = runs[0][0], median(cpu for *_, cpu in runs)
    assert solution.exploitability <= reached
    print(f"  OpenSpiel's CFR+: {reached:.3%} in {done} iterations, {theirs:.1f} s of CPU")
    print(
        f"  razz: {solution.exploitability:.3%} in {solution.iterations} iterations, "
        f"{1000 * ours:.1f} ms of CPU"
    )
    print(f"  {theirs / ours:,.0f} times as fast; the process's peak is {peak_gigabytes():.1f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("street", nargs="?", choices=["fifth"])
    parser.add_argument("--hands", type=int, default=HANDS, help="a player, beside OpenSpiel")
    options = parser.parse_args()
    if options.street:
        fifth_street()
    else:
        late_streets()
        quick_streets()
        beside_open_spiel(options.hands)
