"""Spots for measuring the quick solver. None of this is how its training makes its own."""

from collections.abc import Iterator
from random import Random

from razz import Hand, RazzError, Rules
from razz.bots import make_bot, read_ranges
from razz.game.cards import RANKS
from razz.solver import Spot
from razz.solver.from_hand import spot_from

KINDS = ("wide", "narrow", "real play", "single hands")
_POTS = {3: (0, 4, 8, 8, 16), 4: (14, 26, 30, 48, 70), 5: (24, 46, 50, 68, 90, 130, 300)}


def spots(kind: str, street: int, seed: int) -> Iterator[Spot]:
    random = Random(f"{kind} {street} {seed}")
    while True:
        try:
            yield _played(street, random) if kind == "real play" else _written(kind, street, random)
        except RazzError:  # The hand ended, or the cards clash.
            continue


def _played(street: int, random: Random) -> Spot:
    """From `strong`'s play against itself, with the ranges that the coach reads."""
    hand = Hand(Rules(), [1000] * random.randint(2, 8), seed=random.getrandbits(32))
    bot = make_bot("strong", random)
    while hand.actor is not None and hand.street <= street:
        hand.act(bot(hand.view(hand.actor)))
    return spot_from(hand.events, street, read_ranges).spot


def _written(kind: str, street: int, random: Random) -> Spot:
    deck = [rank for rank in RANKS for _ in range(4)]
    random.shuffle(deck)

    def take(top: str = "K") -> str:
        return deck.pop(
            next(n for n, rank in enumerate(deck) if RANKS.index(rank) <= RANKS.index(top))
        )

    def down(door: str, is_single: bool) -> str:
        if is_single:
            return take("9") + take("8") + door
        if kind == "wide":
            return f"xx{door}"
        top = random.choice("678")
        return f"{{[{top}-][{top}-]{door}}}"

    # Half of the single hands face a range, and the rest another single hand.
    singles = [kind == "single hands", kind == "single hands" and random.random() < 0.5]
    random.shuffle(singles)
    doors = [take("K" if kind == "wide" else "8") for _ in singles]
    starts = [down(door, is_single) for door, is_single in zip(doors, singles, strict=True)]
    return Spot(
        ranges=[start + "".join(take() for _ in range(street - 3)) for start in starts],
        pot=random.choice(_POTS[street]),
        bet=20,
        dead="".join(take() for _ in range(random.choice([0, 2, 4, 6, 6, 14]))),
        cap=random.choice([3, 3, 4, 4, 4, 5]),
    )
