"""Reading and checking six-handed histories, beside PokerKit reading and replaying the same PHH."""

import time
import warnings
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from random import Random
from statistics import median

from pokerkit import HandHistory

from razz import Hand, Rules
from razz.bots import Book, Caller
from razz.bots.match import play_hand
from razz.history import WRITERS, Heading, Record, record_of
from razz.history.files import Tally, read_bytes

HANDS, ROUNDS = 500, 5


def deal(number: int) -> Record:
    """Stacks and times differ from hand to hand, as in real files, so no cache is flattered."""
    rng = Random()
    hand = Hand(Rules(), [rng.randrange(2000, 9000) for _ in range(6)])
    play_hand(hand, [Book(rng), Book(rng), Caller()] * 2)
    heading = Heading(id=str(number), time=datetime.fromtimestamp(rng.randrange(2**31), UTC))
    return record_of(hand.events, list("ABCDEF"), heading)


def ours(text: str) -> None:
    assert sum(1 for _ in read_bytes("hands", text.encode(), Tally())) == HANDS


def theirs(text: str) -> None:
    with warnings.catch_warnings(action="ignore"):
        assert sum(not list(history)[-1].status for history in HandHistory.loads_all(text)) == HANDS


def rate(job: Callable[[], None]) -> float:
    start = time.process_time()
    job()
    return HANDS / (time.process_time() - start)


def main() -> None:
    rounds = []
    for _ in range(ROUNDS):
        records = list(map(deal, range(1, HANDS + 1)))
        phh, site = ("".join(WRITERS[form](records)) for form in ("phh", "pokerstars"))
        rounds.append([rate(partial(*job)) for job in ((theirs, phh), (ours, phh), (ours, site))])
    rates = list(map(median, zip(*rounds, strict=True)))
    for name, hands in zip(("PokerKit, PHH", "razz, PHH", "razz, PokerStars"), rates, strict=True):
        print(f"{name:<18}{hands:>8,.0f} hands a second{hands / rates[0]:>7.1f}x")
    print(f"Site text against our PHH: {median(site / phh for _, phh, site in rounds):.2f}x")


if __name__ == "__main__":
    main()
