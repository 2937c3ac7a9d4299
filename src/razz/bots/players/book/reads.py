"""What the boards and the betting say about the other hands, and who is ahead."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from operator import mul

from razz.bots.base import LOW
from razz.bots.players.book.draws import (
    Finishes,
    blend,
    finishes,
    finishes_with_good_start,
    ranks_of,
)
from razz.game import View

# How far to trust that a player has two low cards down, from what they did on third street.
TRUST_STEAL, TRUST_LIMP, TRUST_CALL, TRUST_OPEN, TRUST_RERAISE = 0.1, 0.3, 0.6, 0.7, 0.8

# How much each later action says. The low board bets as a matter of course; a raise means it.
RESPECT_LEAD, RESPECT_BET, RESPECT_RAISE, RESPECT_CALL = 0.1, 0.2, 0.6, 0.05
RESPECT_CHECK = -0.1
STREET_WEIGHT = {
    "limit": {3: 0.5, 4: 1, 5: 1, 6: 1.5, 7: 4},
    "pot-limit": {3: 0.4, 4: 1, 5: 1.2, 6: 2, 7: 7},
}
"""Bets say more as they grow, and most of all when there are no cards left to draw."""
DOUBT = 0.2
"""However hard someone bets, this much of the time it means nothing."""


def door(view: View, seat: int) -> int:
    return view.rules.ranking.value[view.boards[seat][0]]


def threats_behind(view: View, seat: int) -> list[int]:
    """The door cards to fear among the players who act after `seat` first does."""
    waiting = set(range(len(view.boards))) - {seat}
    for action in view.actions:
        if action.seat == seat:
            break
        waiting.discard(action.seat)
    feared = max(LOW, door(view, seat))
    return [card for other in waiting if (card := door(view, other)) <= feared]


def trust(view: View, seat: int) -> float:
    """How far to believe in a good start, rather than in any two cards."""
    belief = 0.0
    for action in view.actions:
        if action.street > 3:
            break
        if action.seat != seat:
            continue
        if action.verb == "call":
            is_limp = action.total <= view.rules.bring_in
            belief = max(belief, TRUST_LIMP if is_limp else TRUST_CALL)
        elif action.is_raise:
            if action is not next(a for a in view.actions if a.is_raise):
                return TRUST_RERAISE
            threats = len(threats_behind(view, seat))
            belief = min(TRUST_STEAL + 0.25 * threats, TRUST_OPEN)
    return belief


def respect(view: View, seat: int) -> float:
    """How much strength a player has shown beyond a good start. 0 is none."""
    shown, street, raises = 0.0, 3, 0
    for action in view.actions:
        is_first = action.street != street
        if is_first:
            street, raises = action.street, 0
        raises += action.is_raise
        if action.seat != seat or (street == 3 and (raises < 3 or not action.is_raise)):
            continue
        if action.verb == "bet":
            says = RESPECT_LEAD if is_first else RESPECT_BET
        elif action.is_raise:
            says = RESPECT_RAISE
        else:
            says = RESPECT_CALL if action.amount else RESPECT_CHECK
        shown += says * STREET_WEIGHT[view.rules.betting][street]
    return shown


def read(view: View, seat: int) -> Finishes:
    """How a seat will finish, as far as the table can tell."""
    game, common = view.rules.ranking, (view.common,) if view.common else ()
    board = ranks_of(view.boards[seat] + common, game)
    unseen = 5 - len(view.boards[seat]) - len(common)  # Not counting the first two.
    any_start = finishes(game.name, board, unseen + 2)
    good_start = finishes_with_good_start(game.name, door(view, seat), board, unseen)
    return blend(any_start, good_start, trust(view, seat))


class Field:
    """Some opponents, and how each grade of hand would do against them all."""

    def __init__(self, view: View, seats: Sequence[int]) -> None:
        self.size = len(seats)
        self._wins = _wins_against(view, seats[0])
        for seat in seats[1:]:
            self._wins = list(map(mul, self._wins, _wins_against(view, seat)))

    def equity(self, hand: Finishes) -> float:
        """The hand's share of the pot at a showdown."""
        share: float = sum(map(mul, hand, self._wins))
        return share

    def edge(self, equity: float) -> float:
        """Equity over a fair share: 0 is an even match with the field, and 1 is a lock."""
        return (equity * (self.size + 1) - 1) / self.size


def _wins_against(view: View, seat: int) -> list[float]:
    """How often each grade beats this seat. A player who shows strength is on a better hand."""
    hand = read(view, seat)
    wins = [abs(1 - up_to + same / 2) for up_to, same in zip(accumulate(hand), hand, strict=True)]
    if not (shown := respect(view, seat)):
        return wins
    power = max(1 + shown, 0.5)
    return [DOUBT * win + (1 - DOUBT) * win**power for win in wins]
