"""The engine beside PokerKit: whole hands, `evaluate`, and the cost of importing."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

import pokerkit

from razz import Action, Hand, Rules, evaluate
from razz.game import DECK, parse_cards

ROUNDS = 7
SEATS, STACK = 6, 1000
FOLDS, RAISES = 0.2, 0.2


def our_hands(count: int, seed: int) -> None:
    rules, chance = Rules(), random.Random(seed).random
    for _ in range(count):
        hand = Hand(rules, [STACK] * SEATS)
        while not hand.is_over:
            legal, draw = hand.legal, chance()
            if draw < FOLDS and legal.call:
                hand.act(Action.fold())
            elif draw > 1 - RAISES and legal.raise_min:
                hand.act(Action.raise_to(legal.raise_min))
            elif legal.bring_in:
                hand.act(Action.bring_in())
            else:
                hand.act(Action.call())


def their_hands(count: int, seed: int) -> None:
    game = pokerkit.FixedLimitRazz(tuple(pokerkit.Automation), True, 1, 3, 10, 20)
    chance = random.Random(seed).random
    for _ in range(count):
        state = game(STACK, SEATS)
        while state.status:
            draw = chance()
            if draw < FOLDS and state.checking_or_calling_amount:
                state.fold()
            elif draw > 1 - RAISES and state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to()
            elif state.can_post_bring_in():
                state.post_bring_in()
            else:
                state.check_or_call()


def hands_per_second(play: Callable[[int, int], None], count: int, seed: int) -> float:
    start = time.process_time()
    play(count, seed)
    return count / (time.process_time() - start)


def calls_per_second(rank: Callable[..., object], read: Callable[[str], object], n: int) -> float:
    """Time `rank` on fresh random hands, each first put in the form that `read` gives."""
    hands = [read(" ".join(random.sample(DECK, 7))) for _ in range(n)]
    start = time.process_time()
    for hand in hands:
        rank(hand)
    return n / (time.process_time() - start)


def imports_per_second(module: str) -> float:
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    return 1 / float(subprocess.check_output([sys.executable, "-c", code]))


def compare(job: str, ours: Callable[[int], float], theirs: Callable[[int], float]) -> None:
    """Take turns, so that a busy moment slows both, and report the median round."""
    rounds = [(ours(number), theirs(number)) for number in range(ROUNDS)]
    our_rate, their_rate = map(median, zip(*rounds, strict=True))
    ratio = median(a / b for a, b in rounds)
    print(f"{job:<28}{our_rate:>12,.1f}{their_rate:>12,.1f}{ratio:>9.1f}x")


def main() -> None:
    their_rank = pokerkit.RegularLowHand.from_game
    print(f"{'a second':<28}{'razz':>12}{'PokerKit':>12}{'ratio':>10}")
    compare(
        "six-handed hands",
        lambda seed: hands_per_second(our_hands, 4000, seed),
        lambda seed: hands_per_second(their_hands, 150, seed),
    )
    compare(
        "evaluate, from text",
        lambda _: calls_per_second(evaluate, str, 50_000),
        lambda _: calls_per_second(their_rank, str, 500),
    )
    compare(
        "evaluate, from cards",
        lambda _: calls_per_second(evaluate, parse_cards, 50_000),
        lambda _: calls_per_second(their_rank, pokerkit.Card.clean, 500),
    )
    compare(
        "imports", lambda _: imports_per_second("razz"), lambda _: imports_per_second("pokerkit")
    )


if __name__ == "__main__":
    main()
