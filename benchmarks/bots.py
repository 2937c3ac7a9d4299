"""What `book` wins in duplicate matches, in every game and structure."""

import time
from collections.abc import Callable
from itertools import product
from random import Random

from razz import Action, Hand, Rules, View
from razz.bots import Book, Bot, Caller, RandomBot
from razz.bots.match import WinRate, duplicate_match, play_hand
from razz.bots.simple import stay_in
from razz.game import GAMES

SEED = 2027
DEALS, TABLE_DEALS, TABLE_SEATS = 2000, 250, 6


def maniac(view: View) -> Action:
    """Always raises, by as much as it may."""
    most = view.legal.raise_max
    return Action.raise_to(most) if most else stay_in(view)


def rock(view: View) -> Action:
    """Bets three low cards and each low card after, and folds once it is two cards short."""
    values = {view.rules.ranking.value[card] for card in view.cards}
    missing = min(view.street, 5) - sum(value <= 8 for value in values)
    if not missing and view.legal.call is not None and not view.bets[view.actor or 0]:
        return maniac(view)
    return Action.fold() if view.legal.call and missing > (view.street > 3) else stay_in(view)


def bully(rng: Random) -> Bot:
    """Steals and bets at every chance, but meets a bet as `book` does."""
    book = Book(rng)

    def play(view: View) -> Action:
        may_steal = view.street == 3 and view.legal.fold and max(view.bets) <= view.rules.bring_in
        return maniac(view) if may_steal or view.legal.call == 0 else book(view)

    return play


OPPONENTS: dict[str, Callable[[Random], Bot]] = {
    "caller": Caller,
    "random": RandomBot,
    "maniac": lambda _: maniac,
    "rock": lambda _: rock,
    "bully": bully,
}


def book_against(name: str, rules: Rules, seats: int, deals: int) -> WinRate:
    rng = Random(SEED)
    bots = [Book(rng), *(OPPONENTS[name](rng) for _ in range(seats - 1))]
    return duplicate_match(bots, rules, deals=deals, seed=SEED)[0]


def microseconds_to_decide(seats: int) -> float:
    """Time `book` on the views from its own play, once it has met their boards."""
    book, views = Book(Random(SEED)), []

    def recorded(view: View) -> Action:
        views.append(view)
        return book(view)

    for seed in range(1000):
        play_hand(Hand(Rules(), [2000] * seats, seed=seed), [recorded] * seats)
    start = time.process_time()
    for view in views:
        book(view)
    return 1e6 * (time.process_time() - start) / len(views)


def main() -> None:
    print("Big bets (pot-limit: bring-ins) that book wins per 100 hands, with 95% margins")
    print(f"{'':<25}", *(f"{name:>15}" for name in [*OPPONENTS, f"{TABLE_SEATS - 1} callers"]))
    for betting, game in product(("limit", "pot-limit"), GAMES.values()):
        rules = Rules(game=game.name, betting=betting)
        rates = [book_against(name, rules, 2, DEALS) for name in OPPONENTS]
        rates.append(book_against("caller", rules, TABLE_SEATS, TABLE_DEALS))
        print(f"{f'{game.name}, {betting}':<25}", *(f"{rate!s:>15}" for rate in rates), flush=True)
    for seats in (2, TABLE_SEATS):
        print(f"A decision with {seats} dealt in takes {microseconds_to_decide(seats):.0f} µs")


if __name__ == "__main__":
    main()
