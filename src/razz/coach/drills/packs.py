"""The packs of drills, and which spots belong in each."""

from dataclasses import dataclass
from typing import Literal

from razz.bots.base import LOW
from razz.coach import reading
from razz.game import RazzError, View

PackName = Literal[
    "mixed",
    "mistakes",
    "starting",
    "stealing",
    "defending",
    "fourth",
    "fifth",
    "last",
    "low",
    "opens",
    "outs",
]
PackKind = Literal["personal", "decisions", "reading"]


@dataclass(frozen=True, slots=True)
class Pack:
    """A kind of drill. The coach judges decisions, and the rules settle questions of reading."""

    kind: PackKind
    title: str
    about: str
    tip: str
    """A rule of thumb, which gives no answer away."""


_ANY_SPOT = "Weigh your best draw against their boards, the dead cards and the price."
PACKS: dict[PackName, Pack] = {
    "mixed": Pack(
        "personal", "A bit of everything", "Every street, with mistakes that are due.", _ANY_SPOT
    ),
    "mistakes": Pack(
        "personal", "Your mistakes", "From your hands and drills, until you know them.", _ANY_SPOT
    ),
    "low": Pack(
        "reading",
        "Reading a low",
        "Find the best five of seven cards.",
        "Take the five lowest different ranks, and compare from the highest down. Aces are low.",
    ),
    "opens": Pack(
        "reading",
        "Who opens",
        "The bring-in, and then the low board.",
        "The high door card brings it in. After that the lowest board acts first.",
    ),
    "outs": Pack(
        "reading",
        "Live outs",
        "Count the cards that make your hand.",
        "Each rank that helps has four cards. Take off those that you can see, folded ones too.",
    ),
    "starting": Pack(
        "decisions",
        "Starting hands",
        "Which three cards to play.",
        "Look at your highest card, at the low door cards still to act, and at what is dead.",
    ),
    "stealing": Pack(
        "decisions",
        "Stealing",
        "Nobody is in, and your door card looks good.",
        "They see only your door card. Count the low ones that are still to act.",
    ),
    "defending": Pack(
        "decisions",
        "Defending the bring-in",
        "You brought it in, and someone completes.",
        "Ask how good your two down cards are, and how likely it is that they are stealing.",
    ),
    "fourth": Pack(
        "decisions",
        "A bad fourth street",
        "You catch a brick or a pair.",
        "The bet is still small. Look at the size of the pot, and at what they caught.",
    ),
    "fifth": Pack(
        "decisions",
        "Fifth street",
        "The bets double: go on, or get out.",
        "Compare draws, not made hands: a smooth draw is often ahead of a made nine.",
    ),
    "last": Pack(
        "decisions",
        "The last street",
        "Thin bets, bluffs and calls.",
        "Bet if worse hands call or better ones fold. In a big pot, a call needs to win seldom.",
    ),
}


def pack_named(text: str) -> PackName:
    for name in PACKS:
        if name == text.strip().lower():
            return name
    raise RazzError(f"unknown pack {text!r}: choose {', '.join(PACKS)}")


def packs_of(kind: PackKind) -> list[PackName]:
    return [name for name, pack in PACKS.items() if pack.kind == kind]


def pack_of(view: View) -> PackName | None:
    """The pack of decisions that a spot belongs in, if any."""
    if view.street == 3:
        return _third_street_pack(view)
    if view.street == 4:
        return "fourth" if _caught_bad(view) else None
    return "fifth" if view.street == 5 else "last" if view.street == 7 else None


def _third_street_pack(view: View) -> PackName | None:
    own = [acted.verb for acted in view.actions if acted.seat == view.seat]
    low_ranks = sum(value <= LOW + 1 for value in reading.values(view, view.cards))
    if own == ["bring-in"] and reading.raises(view) == 1:
        down = reading.values(view, view.down)
        return "defending" if len(down) == 2 and max(down) <= LOW + 2 else None
    if own or not view.actions:
        return None
    assert view.seat is not None
    door = reading.door(view, view.seat)
    is_late = len(view.opponents) <= 3 or reading.has_lowest_door(view)
    if reading.is_unopened(view) and is_late and door <= LOW + 2 and low_ranks < 3:
        return "stealing"
    # Nobody needs practice in folding two high cards, or a picture card that all can see.
    return "starting" if low_ranks >= 2 and door <= LOW + 2 else None


def _caught_bad(view: View) -> bool:
    """Whether the seat's new card is a brick, or pairs any of its cards."""
    assert view.seat is not None
    *earlier, last = view.cards
    return reading.caught_bad(view, view.seat) or any(card.rank == last.rank for card in earlier)
