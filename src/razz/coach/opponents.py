"""What the coach puts an opponent on, in words and as a grid of down cards."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import comb, prod

from razz.bots.assessment import OpponentRange
from razz.bots.base import LOW
from razz.coach.holding import a_rank, is_made
from razz.game import HandClass, View
from razz.game.cards import RANK_NAMES, RANKS
from razz.game.ranking import score_values, unpack

NAMED = 0.05
"""A kind of hand is named if it makes up this much of a range."""
EVEN = 0.8
"""A range in which every hand has at least this weight is as good as any cards."""


@dataclass(frozen=True, slots=True)
class Opponent:
    """The hands that one opponent is put on."""

    seat: int
    board: str
    """The up ranks, in the order dealt."""
    words: str
    """The kinds of hand in the range, the best first, each with its chance."""
    grid: dict[str, float]
    """The weight, from 0 to 1, of each pair of down ranks that can be dealt, such as `2A`.

    On seventh street, a hand counts under the best two of its three down cards.
    """
    written: bool
    """Whether the user wrote the range."""


def describe(view: View, theirs: OpponentRange) -> Opponent:
    board = "".join(card.rank for card in view.boards[theirs.seat])
    up = board + (view.common.rank if view.common else "")
    seen = Counter(card.rank for card in view.down + view.exposed)
    ways = {
        down: prod(comb(4 - seen[rank], down.count(rank)) for rank in set(down))
        for down in theirs.weights
    }
    total = sum(weight * ways[down] for down, weight in theirs.weights.items())
    chances = {down: weight * ways[down] / total for down, weight in theirs.weights.items()}
    is_any = min(theirs.weights.values()) >= EVEN and view.street == 3
    words = "Any two cards." if is_any else _words(view, up, chances)
    return Opponent(theirs.seat, board, words, _grid(view, up, chances, ways), theirs.written)


def _words(view: View, up: str, chances: dict[str, float]) -> str:
    assert view.low is not None
    kinds, beaten = defaultdict[tuple[int, str], float](float), 0.0
    for down, chance in chances.items():
        values = tuple(sorted(_value(view, rank) for rank in down + up))
        score = score_values(values, view.rules.ranking.straights_and_flushes)
        kinds[_kind(view, values, score)] += chance
        beaten += chance * (score > view.low.score)
    named = [f"{name} {share:.0%}" for (_, name), share in sorted(kinds.items()) if share >= NAMED]
    words = ", ".join(named).capitalize() + "."
    # With cards to come, being ahead of a draw with a pair or a king says nothing of who will win.
    if view.street < 5 or (view.street < 7 and not is_made(view, LOW + 3)):
        return words
    return f"{words} You beat {beaten:.0%} of these hands{' so far' * (view.street < 7)}."


def _kind(view: View, values: tuple[int, ...], score: int) -> tuple[int, str]:
    """A hand's kind, after its place from the best. Like the ranges, it takes no note of suits."""
    different, ranks = sorted(set(values)), view.rules.ranking.ranks
    lows = sum(value <= LOW for value in different)
    if view.street == 3:
        if len(different) < 3:
            return 20, "a pair"
        if (top := max(different[-1], LOW - 1)) > LOW + 1:
            return (
                (18, "one high card") if different[1] <= LOW + 1 else (19, "two or more high cards")
            )
        return top, f"a three-card {RANK_NAMES[ranks[top - 1]]}{' or better' * (top < LOW)}"
    if view.street == 4:
        return -max(lows, 2), {4: "four low cards", 3: "three low cards"}.get(
            lows, "two or more bricks"
        )
    hand_class, (top, *_) = unpack(score)
    best, worst = (LOW - 2, LOW + 2) if view.street == 7 else (LOW - 1, LOW + 1)
    if hand_class is HandClass.NO_PAIR and top <= worst:
        top, rank = max(top, best), ranks[max(top, best) - 1]
        name = a_rank(rank) if view.street == 7 else f"a made {RANK_NAMES[rank]}"
        return top, name + " or better" * (top == best)
    if view.street == 7:
        return 20, f"{a_rank(ranks[worst])} or worse"
    return (19, "a draw with four low cards") if lows >= 4 else (20, "three low cards or fewer")


def _grid(view: View, up: str, chances: dict[str, float], ways: dict[str, int]) -> dict[str, float]:
    held, possible = defaultdict[str, float](float), Counter[str]()
    for down, chance in chances.items():
        pair = down if len(down) == 2 else _best_two(view, down, up)
        held[pair] += chance
        possible[pair] += ways[down]
    heaviest = max(held[pair] / possible[pair] for pair in held)
    return {pair: round(held[pair] / possible[pair] / heaviest, 3) for pair in held}


def _best_two(view: View, down: str, up: str) -> str:
    """Leave out a card that pairs the hand, or else the highest."""
    worst = max(down, key=lambda rank: ((down + up).count(rank) > 1, _value(view, rank)))
    return "".join(sorted(down.replace(worst, "", 1), key=RANKS.index, reverse=True))


def _value(view: View, rank: str) -> int:
    return view.rules.ranking.ranks.index(rank) + 1
