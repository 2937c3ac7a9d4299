"""What a player would call a hand on each street, such as a made seven or a three-card eight."""

from typing import NamedTuple

from razz.game import Low
from razz.game.cards import RANK_NAMES, RANKS

_FIVE, _NINE = RANKS.index("5"), RANKS.index("9")


class HandGroup(NamedTuple):
    """A class of hands as a player would name it. Groups sort from best to worst."""

    kind: int
    top: int
    name: str


def group_of(low: Low, street: int) -> HandGroup:
    ranks = sorted({RANKS.index(rank) for rank in low.ranks})
    good = [rank for rank in ranks if rank <= _NINE]
    return _early_group(good, street) if street < 5 else _late_group(ranks, good, street)


def _early_group(good: list[int], street: int) -> HandGroup:
    short = street - len(good)
    if len(good) < 3:
        return HandGroup(short, 0, "two low cards" if len(good) == 2 else "one low card or none")
    top = max(good[-1], _FIVE)
    name = f"{'three' if len(good) == 3 else 'four'}-card {RANK_NAMES[RANKS[top]]}"
    return HandGroup(short, top, name + " or better" * (top == _FIVE))


def _late_group(ranks: list[int], good: list[int], street: int) -> HandGroup:
    if len(ranks) == 5 and (street == 7 or len(good) == 5):
        return HandGroup(0, ranks[4], f"made {_name(ranks[4])}")
    if street < 7 and len(good) == 4:
        name = _name(top := max(good[3], _FIVE))
        return HandGroup(1, top, f"draw to {'an' if name == 'eight' else 'a'} {name}")
    if len(ranks) == 5:
        return HandGroup(2, ranks[4], f"made {_name(ranks[4])}, poor draw")
    return HandGroup(3, 0, "paired")


def _name(top: int) -> str:
    return "wheel" if top == _FIVE else RANK_NAMES[RANKS[top]]
