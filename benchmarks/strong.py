"""How strong `strong` is, and how quick. Name any of the parts at the end to run only those."""

import sys
import time
from math import hypot
from pathlib import Path
from random import Random
from statistics import fmean

from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from razz import Rules
from razz.bots import make_bot, warm_up
from razz.bots.exploitation import late_winnings, winnings
from razz.bots.match import duplicate_match
from razz.bots.match.batches import run_match
from razz.bots.players.styles import STYLES
from razz.bots.strong.network import SHIPPED, Strategy
from razz.bots.strong.training.contests import contest, limping_gain

SEED = 70_001
RELEASED = Path(__file__).parents[1] / "tests/bots/strong/version_1/strategy.npz"
USUAL, PUBLIC = Rules(), Rules(ante=1, bring_in=2, small_bet=4, big_bet=8)


def report(names: list[str], hands: int, rules: Rules = USUAL, stack: int | None = None) -> None:
    rate = run_match(names, rules, hands=hands, seed=SEED, stack=stack).win_rates[0]
    chips = f", {stack} chips" if stack else ""
    rivals = f"{len(names) - 1} x {names[1]}"
    print(f"{names[0]} against {rivals}; {rules}{chips}; {hands:,} hands: {rate}", flush=True)


def book() -> None:
    for seats, hands in (2, 100_000), (6, 120_000), (8, 120_000):
        report(["strong", *["book"] * (seats - 1)], hands)


def styles() -> None:
    for name in [*STYLES, "equity"]:
        report(["strong", name], 20_000)
        report(["strong", *[name] * 5], 6000 if name == "equity" else 18_000)


def stakes() -> None:
    settings = [
        (Rules(ante=0), None),
        (Rules(ante=2), None),
        (PUBLIC, None),
        (USUAL, 40),
        (USUAL, 100),
    ]
    for rules, stack in settings:
        report(["strong", "book"], 30_000, rules, stack)
        report(["strong", *["book"] * 5], 30_000, rules, stack)


def release() -> None:
    """Each of the shipped strategy and the last release's, alone among copies of the other."""
    new, old = Strategy.load(SHIPPED), Strategy.load(RELEASED)
    for seats in range(2, 9):
        wins = contest(new, old, USUAL, seats, hands=300_000, seed=SEED)
        loses = contest(old, new, USUAL, seats, hands=150_000, seed=SEED) if seats > 2 else "-"
        print(f"{seats} seats: the new one wins {wins}, and the old one {loses}", flush=True)


def limping() -> None:
    for seats in 2, 3, 6, 8:
        gain = limping_gain(Strategy.load(SHIPPED), seats, 400_000, SEED)
        print(f"{seats} seats: being free to limp gains {gain}", flush=True)


def _respond(name: str, lookahead: str, hands: int, seed: int) -> tuple[float, float]:
    bot = make_bot(name, Random(seed))
    with threadpool_limits(1):
        if lookahead == "late":
            return late_winnings(bot, PUBLIC, hands=hands, seed=seed)
        return winnings(bot, PUBLIC, lookahead, hands=hands, seed=seed)


RESPONSES = {
    "strong": {"action": 8000, "street": 8000, "river": 10_000, "late": 2000},
    "book": {"action": 800, "street": 800, "river": 400, "late": 400},
}


def responses() -> None:
    for name, runs in RESPONSES.items():
        for lookahead, hands in runs.items():
            jobs = (delayed(_respond)(name, lookahead, hands // 2, SEED + half) for half in (0, 1))
            means, margins = zip(*Parallel(2)(jobs), strict=True)
            won = f"{fmean(means):+.3f} ± {hypot(*margins) / 2:.3f}"
            print(f"{name} loses {won} chips a hand: {lookahead}, {hands:,} hands", flush=True)


def speed() -> None:
    warm_up(USUAL)
    for rival in "strong", "book":
        bots, start = (
            [make_bot(name, Random(SEED)) for name in ("strong", rival)],
            time.process_time(),
        )
        duplicate_match(bots, USUAL, deals=10_000, seed=SEED)
        print(f"Against {rival}: {20_000 / (time.process_time() - start):,.0f} hands a second")


PARTS = {part.__name__: part for part in (book, styles, stakes, release, limping, responses, speed)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"unknown part {unknown.pop()!r}: choose from {', '.join(PARTS)}")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
