"""What `book` and the equity player win in duplicate matches.

Name `book` or `equity` to print only that table.
"""

import sys
import time
from itertools import product
from random import Random

from razz import Action, Hand, Rules, View
from razz.bots import Book, Caller, PolicyBot, RandomBot
from razz.bots.match import duplicate_match, play_hand
from razz.bots.players.equity import EquityBot
from razz.bots.players.styles import STYLES
from razz.game import GAMES

SEED = 2027
OPPONENTS = {"book": Book, "caller": Caller, "random": RandomBot, **STYLES}
EVERY_GAME = [Rules(game=g, betting=b) for b, g in product(("limit", "pot-limit"), GAMES)]

# Each match is an opponent, the seats and the deals. Close matches get more deals.
Match = tuple[str, int, int]
BOOK_MATCHES = [
    *((name, 2, 2000) for name in ("caller", "random", "maniac", "rock", "bully")),
    ("caller", 6, 250),
]
EQUITY_MATCHES = [
    ("book", 2, 10_000),
    ("book", 6, 4000),
    *((name, 2, 2000) for name in ("nit", "rock", "trapper", "bully")),
    *((name, 2, 400) for name in ("station", "board", "bluffer", "maniac")),
]


def print_table(player: type[PolicyBot], games: list[Rules], matches: list[Match]) -> None:
    name = player.__name__
    print(f"Big bets (pot-limit: bring-ins) that {name} wins per 100 hands, with 95% margins")
    print(f"{'':<25}", *(f"{f'{seats - 1} x {rival}':>15}" for rival, seats, _ in matches))
    print(f"{'hands':<25}", *(f"{seats * deals:>15,}" for _, seats, deals in matches))
    for rules in games:
        print(f"{f'{rules.game}, {rules.betting}':<25}", end="")
        for rival, seats, deals in matches:
            rng = Random(SEED)
            bots = [player(rng), *(OPPONENTS[rival](rng) for _ in range(seats - 1))]
            rate = duplicate_match(bots, rules, deals=deals, seed=SEED)[0]
            print(f" {rate!s:>15}", end="", flush=True)
        print()
    for seats in (2, 6):
        taken = microseconds_to_decide(player(Random(SEED)), games[0], seats)
        print(f"A decision with {seats} dealt in takes {taken:.0f} µs")


def microseconds_to_decide(bot: PolicyBot, rules: Rules, seats: int) -> float:
    """Time a bot on the views from its own play, once it has met their boards."""
    views = []

    def recorded(view: View) -> Action:
        views.append(view)
        return bot(view)

    for seed in range(300):
        play_hand(Hand(rules, [2000] * seats, seed=seed), [recorded] * seats)
    start = time.process_time()
    for view in views:
        bot(view)
    return 1e6 * (time.process_time() - start) / len(views)


def main(tables: list[str]) -> None:
    if unknown := set(tables) - {"book", "equity"}:
        sys.exit(f"unknown table {unknown.pop()!r}: choose book or equity")
    if "book" in tables:
        print_table(Book, EVERY_GAME, BOOK_MATCHES)
    if "equity" in tables:  # Limit Razz has a trained player.
        print_table(EquityBot, EVERY_GAME[1:], EQUITY_MATCHES)


if __name__ == "__main__":
    main(sys.argv[1:] or ["book", "equity"])
