"""The strong bot as a table seats it: how exploitable it is, and how soon it answers.

Name one part to run only that. `responder` and `decisions` also take a number of hands.
"""

import asyncio
import os
import sys
import time
from contextlib import closing
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from threadpoolctl import threadpool_limits

from razz import Action, Hand, Rules, View
from razz.bots import Reading, make_bot, warm_up
from razz.bots.exploitation import winnings_from_fifth
from razz.bots.match import play_hand
from razz.bots.strong import solved_games, solving
from razz.server.rooms.bot_workers import BotWorkers

SEED = 70_001
USUAL, PUBLIC = Rules(), Rules(ante=1, bring_in=2, small_bet=4, big_bet=8)


def responder(hands: str = "200") -> None:
    bot = make_bot("strong-table", Random(SEED))
    found = winnings_from_fifth(bot, PUBLIC, hands=int(hands), seed=SEED)
    least, most = (f"{mean:.3f} ± {margin:.3f}" for mean, margin in found)
    print(f"From fifth street, a perfect opponent wins between {least} and {most} chips a hand")


def decisions(hands: str = "60") -> None:
    """Decisions as they come in play, and with every earlier street to solve, as on a restart."""
    warm_up(USUAL)
    bot, seconds = make_bot("strong-table", Random(SEED)), {"In play": [], "From nothing": []}

    def timed(view: View) -> Action:
        for name, times in seconds.items():
            if name == "From nothing":
                solving._game_from.cache_clear()
                solved_games.solved_game.cache_clear()
            start = time.process_time()
            action = bot(view)
            if len(view.opponents) == 1:
                times.append(time.process_time() - start)
        return action

    for seed in range(int(hands)):
        rival = make_bot(("caller", "random", "book")[seed % 3], Random(seed))
        seats = (2, 2, 3, 6)[seed % 4]
        play_hand(Hand(USUAL, [500] * seats, seed=seed), [timed, *[rival] * (seats - 1)])
    for name, times in seconds.items():
        print(f"{name}: {len(times)} heads-up decisions, median {median(times):.2f} s,", end=" ")
        print(f"slowest {max(times):.2f} s")


def first_start() -> None:
    """The time from a server's start to its first answers: with nothing compiled, then again."""
    with TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache
        for name in "After installing", "On later starts":
            print(name)
            asyncio.run(_start())


async def _start() -> None:
    hand, start = Hand(USUAL, [500] * 6, seed=SEED), time.perf_counter()

    def tell(what: str) -> None:
        used = (f"{sum(child.cpu_times()[:2]):.1f}" for child in psutil.Process().children())
        print(f"  {what} at {time.perf_counter() - start:.1f} s (CPU: {' and '.join(used)} s)")

    with closing(BotWorkers()) as workers:
        workers.warm_ahead()
        worker, view = workers.of(USUAL), hand.view(hand.actor)
        while not await worker.decide("strong", view):
            await asyncio.sleep(0.05)
        tell("a strong bot acts")
        await worker.wait_until_warm()
        await worker.hint(view, Reading())
        tell("a hint comes")


PARTS = {part.__name__: part for part in (responder, decisions, first_start)}

if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1] not in PARTS:
        sys.exit(f"unknown part {sys.argv[1]!r}: choose from {', '.join(PARTS)}")
    with threadpool_limits(1):
        for part in sys.argv[1:2] or PARTS:
            PARTS[part](*sys.argv[2:])
