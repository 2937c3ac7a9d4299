"""Exact and sampled equity, beside poker-equity, on hands dealt afresh for each run."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import numpy as np
import poker_equity

from razz.game import DECK
from razz.odds import equity, evaluate_many
from razz.odds.scoring import BIT

ROUNDS = 7
OTHER_GAMES = "deuce-to-seven", "ace-to-six"
RANGES = [
    "{[8-][8-]7}",
    "{[9-][9-]4}, [T+][5-]4@30",
    "[8-][8-]5",
    "{[7-][7-]8}",
    "xx2",
    "{[9-][9-]A}",
]


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def deal(players: int, cards: int) -> list[str]:
    deck = random.sample(DECK, players * cards)
    return ["".join(deck[seat::players]) for seat in range(players)]


def exact() -> None:
    print("Exact, in ms (median, slowest)")
    for title, hands in {
        "heads-up from third": partial(deal, 2, 3),
        "three-way from fifth": partial(deal, 3, 5),
        "three-way from fourth": partial(deal, 3, 4),
        "range against range from third": partial(random.sample, RANGES, 2),
        "any hand against any hand": lambda: ["xxx", "xxx"],
    }.items():
        assert equity(hands()).exact
        times = [1000 * seconds(partial(equity, hands())) for _ in range(ROUNDS)]
        print(f"  {title:<34}{median(times):>8.1f}{max(times):>8.1f}")


def rates(hands: list[str], game: str, peers: list[str]) -> tuple[float, ...]:
    """Millions of deals a second: theirs, ours, ours in independent deals' worth, and on two."""
    count = 24_000_000 // len(hands)
    ask = partial(equity, hands, game=game, samples=count)
    peer = partial(poker_equity.chunk_from_text, "razz", peers, samples=count // 20, threads=1)
    theirs, ours = count / 20 / seconds(peer), count / seconds(partial(ask, threads=1))
    start = time.perf_counter()
    players = ask(threads=2).players
    on_two = count / (time.perf_counter() - start)
    # Deals that share a draw from the ranges, or carry a weight, are worth less than one each.
    ideal = sum(p.equity * (1 - p.equity) for p in players) * 1.96**2 / count
    worth = min(1.0, ideal / sum(p.margin**2 for p in players))
    return theirs / 1e6, ours / 1e6, ours / theirs, worth * ours / theirs, on_two / ours


def sampling() -> None:
    columns = "peer M/s", "ours M/s", "ratio", "by margin", "2 threads"
    print(f"{'Sampling from third street':<36}" + "".join(f"{name:>10}" for name in columns))
    equity(RANGES, samples=1)
    for title, game in ("razz", "razz"), ("ranges", "razz"), *((g, g) for g in OTHER_GAMES):
        for players in 2, 3, 6:
            rounds = []
            for _ in range(3):
                hands = deal(players, 3)
                ours = random.sample(RANGES, players) if title == "ranges" else hands
                rounds.append(rates(ours, game, hands))
            figures = "".join(f"{median(column):>10.2f}" for column in zip(*rounds, strict=True))
            print(f"  {f'{title}, {players} players':<34}{figures}")


def scoring() -> None:
    bits, rng = np.array(list(BIT.values()), np.uint64), np.random.default_rng()
    masks = np.concatenate(
        [bits[rng.random((100_000, 52)).argsort()[:, :7]].sum(axis=1) for _ in range(20)]
    )
    rounds = [(seconds(partial(evaluate_many, masks)), seconds(masks.sum)) for _ in range(31)]
    ours, numpy = (1000 * median(column) for column in zip(*rounds, strict=True))
    print(f"evaluate_many, 2 million hands: {ours:.2f} ms, {ours / numpy:.2f} times NumPy's sum")


def command() -> None:
    def ask() -> None:
        line = [sys.executable, "-m", "razz", "odds", *deal(2, 3)]
        subprocess.run(line, check=True, capture_output=True)

    print(f"razz odds, whole process: {median(seconds(ask) for _ in range(ROUNDS)):.2f} s")


if __name__ == "__main__":
    exact()
    sampling()
    scoring()
    command()
