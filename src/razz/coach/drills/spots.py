"""Spots from real play, each kept as a hand that stops where its player is to act."""

from collections.abc import Iterator
from random import Random
from typing import TypedDict

from razz.bots import NAMES, Bot
from razz.game import Hand, Rules, View
from razz.history import Heading, Record
from razz.history.record import UNLIMITED

RULES = Rules()
TABLE_SIZES = (6, 6, 7, 8)


class StreetStory(TypedDict):
    street: int
    text: str


def new_hand(rng: Random) -> Hand:
    stacks = [RULES.usual_stack] * rng.choice(TABLE_SIZES)
    return Hand(RULES, stacks, seed=rng.getrandbits(64))


def play(hand: Hand, bot: Bot, last_street: int) -> Iterator[View]:
    """Have `bot` play every seat to the end of a street, and yield its view before each action."""
    while hand.actor is not None and hand.street <= last_street:
        yield (view := hand.view(hand.actor))
        hand.act(bot(view))


def spot_of(view: View) -> Record:
    """Write down what a seat can see. Names, money and the time are left behind."""
    seats, others = range(len(view.boards)), iter(NAMES)
    stacks = [left + paid for left, paid in zip(view.stacks, view.paid, strict=True)]
    downs = map(view.down_of, seats)
    return Record(
        heading=Heading(),
        rules=view.rules,
        names=tuple("You" if seat == view.seat else next(others) for seat in seats),
        seats=tuple(seat + 1 for seat in seats),
        stacks=tuple(view.rules.usual_stack if each == UNLIMITED else each for each in stacks),
        cards=tuple(d[:2] + up + d[2:] for d, up in zip(downs, view.boards, strict=True)),
        common=view.common,
        actions=tuple(acted.action for acted in view.actions),
        hero=view.seat,
        net=None,
    )


def view_of(spot: Record) -> View:
    return spot.play().view(spot.hero)


def story(spot: Record) -> list[StreetStory]:
    """The betting so far, in a few words for each street. Third street's folds go unsaid."""
    streets: dict[int, list[str]] = {}
    for acted in view_of(spot).actions:
        if (acted.street, acted.verb) != (3, "fold"):
            verb, dash, rest = acted.verb.partition("-")
            who = f"you {verb}" if acted.seat == spot.hero else f"{spot.names[acted.seat]} {verb}s"
            streets.setdefault(acted.street, []).append(f"{who} {rest}" if dash else who)
    return [{"street": street, "text": ", ".join(said)} for street, said in streets.items()]
