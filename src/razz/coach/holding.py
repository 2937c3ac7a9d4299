"""A player's own cards, as a player would describe them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from razz.bots.base import LOW
from razz.coach.reading import values
from razz.game import DECK, Card, HandClass, Low, View
from razz.game.cards import RANK_NAMES, plural
from razz.game.ranking import unpack

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


class Holding(NamedTuple):
    """A player's hand, as its kind and in words."""

    kind: Literal["made", "draw", "rough draw", "weak"]
    """A made hand is a nine or better. A draw is to an eight or better, a rough one to a ten."""
    words: str
    """What follows "you have"."""

    @property
    def is_drawing(self) -> bool:
        return self.kind in ("draw", "rough draw")


class Outs(NamedTuple):
    """The cards that would make a hand at once."""

    target: str
    """What they make: `an eight or better`."""
    live: int
    dead: int
    """How many more have been seen in front of other players."""


def holding(view: View) -> Holding:
    low = view.low
    assert low is not None
    if view.street == 3:
        return _start(view)
    is_good = is_made(view, LOW + 1)
    if view.street == 7:
        return Holding("made" if is_good else "weak", _named(low))
    draw = _draw(view, low)
    if is_good:
        return Holding("made", _named(low, "made") + (f" with {draw}" if draw else ""))
    if draw:
        return Holding("draw", draw)
    if is_made(view, LOW + 3):
        return Holding("weak", _named(low, "made"))
    different = values(view, view.cards)
    roughest = LOW + (2 if view.street < 6 else 1)
    if len(different) >= 4 and LOW < different[3] <= roughest:
        top = view.rules.ranking.ranks[different[3] - 1]
        return Holding("rough draw", f"a draw to {a_rank(top)}")
    count = sum(value <= LOW for value in different)
    if count >= 4:
        return Holding("weak", "low cards that are spoilt by a straight or a flush")
    return Holding("draw" if (view.street, count) == (4, 3) else "weak", _low_cards(view, count))


def is_made(view: View, top: int) -> bool:
    """Whether the player has a low with no card whose value is above `top`."""
    return view.low is not None and _is_within(view, view.low, top)


def outs(view: View) -> Outs | None:
    """The outs to an eight, or for a rougher draw to the nine or ten that it is to."""
    game, different = view.rules.ranking, values(view, view.cards)
    if len(different) < 4 or (top := max(different[3], LOW)) > LOW + 2:
        return None
    held, others = game.bits(view.cards), (card for card in DECK if card not in view.cards)
    helps = [card for card in others if _is_within(view, Low(held | game.bit[card], game), top)]
    dead = len(set(helps).intersection(view.exposed))
    target = f"{a_rank(game.ranks[top - 1])} or better"
    return Outs(target, len(helps) - dead, dead) if helps else None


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
        texture = _texture(*values(view, view.cards)[:0:-1])
        return Holding(kind, f"a {texture}three-card {RANK_NAMES[worst.rank]}")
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
    if best.name == "a wheel":
        return "a wheel draw"
    return f"a {_texture_of(best)}draw to {a_rank(best.ranks[0])}"


def _named(low: Low, made: str = "") -> str:
    """A low's name, as smooth or rough if it is either: `a smooth made eight-five`."""
    describing = f"{_texture_of(low)}{made}".strip()
    if low.name == "a wheel" or not describing:
        return low.name
    return f"a {describing} {low.name.partition(' ')[2]}"


def _texture_of(low: Low) -> str:
    hand_class, ranked = unpack(low.score)
    return _texture(*ranked[:2]) if hand_class is HandClass.NO_PAIR else ""


def _texture(top: int, second: int) -> str:
    """A seven, eight or nine is smooth over wheel cards alone, and rough over the next rank."""
    if not LOW - 1 <= top <= LOW + 1:
        return ""
    return "smooth " if second <= 5 else "rough " * (second == top - 1)


def _low_cards(view: View, count: int) -> str:
    if not count:
        return "no low cards"
    return f"{counted(count, 'low card')} and {counted(view.street - count, 'brick')}"


def _is_within(view: View, low: Low, top: int) -> bool:
    """Whether it is five different cards that count as a low, with none above `top`."""
    return len(low.ranks) == 5 and low.hand_class is HandClass.NO_PAIR and _top(view, low) <= top


def _top(view: View, low: Low) -> int:
    return view.rules.ranking.value[Card(low.ranks[0] + "s")]
