"""A player's own cards, as a player would describe them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from razz.bots.base import LOW
from razz.coach.reading import values
from razz.game import DECK, Card, HandClass, Low, View
from razz.game.cards import RANK_NAMES, plural

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


class Holding(NamedTuple):
    """A player's hand, as its kind and in words."""

    kind: Literal["made", "draw", "rough draw", "weak"]
    """A made hand is a nine or better. A draw is to an eight or better, a rough one to a ten."""
    words: str
    """What follows "you have"."""


def holding(view: View) -> Holding:
    low = view.low
    assert low is not None
    if view.street == 3:
        return _start(view)
    is_made = _is_within(view, low, LOW + 1)
    if view.street == 7:
        return Holding("made" if is_made else "weak", low.name)
    draw = _draw(view, low)
    if is_made:
        return Holding("made", _made(low) + (f" with {draw}" if draw else ""))
    if draw:
        return Holding("draw", draw)
    if _is_within(view, low, LOW + 3):
        return Holding("weak", _made(low))
    different = values(view, view.cards)
    if view.street < 6 and len(different) >= 4 and LOW < different[3] <= LOW + 2:
        top = view.rules.ranking.ranks[different[3] - 1]
        return Holding("rough draw", f"a draw to {a_rank(top)}")
    count = sum(value <= LOW for value in different)
    if count >= 4:
        return Holding("weak", "low cards that are spoilt by a straight or a flush")
    return Holding("draw" if (view.street, count) == (4, 3) else "weak", _low_cards(view, count))


def counted(number: int, thing: str) -> str:
    return f"{_NUMBERS[number]} {thing}{'s' * (number != 1)}"


def a_rank(rank: str) -> str:
    return ("an " if rank in "A8" else "a ") + RANK_NAMES[rank]


def _start(view: View) -> Holding:
    value = view.rules.ranking.value
    ranks = [card.rank for card in view.cards]
    worst = max(view.cards, key=value.__getitem__)
    if len(set(ranks)) < 3:
        paired = max(ranks, key=ranks.count)
        several = "three" if len(set(ranks)) == 1 else "a pair of"
        return Holding("weak", f"{several} {plural(paired)}")
    if value[worst] <= LOW + 1:
        kind: Literal["draw", "weak"] = "draw" if value[worst] <= LOW else "weak"
        return Holding(kind, f"a three-card {RANK_NAMES[worst.rank]}")
    high = [card for card in view.cards if value[card] > LOW + 1]
    if len(high) > 1:
        return Holding("weak", counted(len(high), "high card"))
    where = "in the hole" if worst in view.down else "showing"
    return Holding("weak", f"{a_rank(worst.rank)} {where}")


def _draw(view: View, low: Low) -> str | None:
    """The best low that one live card would make, if it has a better top card than now."""
    game, seen = view.rules.ranking, {*view.cards, *view.exposed}
    held = game.bits(view.cards)
    best = min(Low(held | game.bit[card], game) for card in DECK if card not in seen)
    if not _is_within(view, best, LOW) or _is_within(view, low, _top(view, best)):
        return None
    return "a wheel draw" if best.name == "a wheel" else f"a draw to {a_rank(best.ranks[0])}"


def _made(low: Low) -> str:
    return low.name if low.name == "a wheel" else f"a made {low.name.partition(' ')[2]}"


def _low_cards(view: View, count: int) -> str:
    if not count:
        return "no low cards"
    return f"{counted(count, 'low card')} and {counted(view.street - count, 'brick')}"


def _is_within(view: View, low: Low, top: int) -> bool:
    """Whether it is five different cards that count as a low, with none above `top`."""
    return len(low.ranks) == 5 and low.hand_class is HandClass.NO_PAIR and _top(view, low) <= top


def _top(view: View, low: Low) -> int:
    return view.rules.ranking.value[Card(low.ranks[0] + "s")]
