"""The engine's betting as arrays, filled in by running it wherever play goes."""

from dataclasses import replace

import numpy as np

from razz.bots.strong.situation import CAP, Records, choices, may_raise
from razz.game import Betting, Rules
from razz.game.betting import clockwise, open_street
from razz.odds.arrays import Ints

UNLISTED, OVER = -1, 0


class BettingTable:
    """Numbers each point of a street's betting that is reached, and lists where its choices lead.

    Number 0 is the street's end. `cap` is for the streets that it starts itself.
    """

    def __init__(self, cap: int | None = CAP) -> None:
        self.cap = min(cap or CAP, CAP)
        self.costs: Ints = np.full((1024, 3), -1)
        """By point and choice, the chips that it puts in, or -1 if it is not allowed."""
        self._after: Ints = np.full((1024, 3), UNLISTED)
        self._states: list[Betting | None] = [None]
        self._numbers: dict[Betting, int] = {}
        self._starts: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self._states)

    def starts(self, hands: Records, keys: Ints) -> Ints:
        """The first point of the street in each hand. Hands with equal `keys` start alike."""
        distinct, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
        for key, first in zip(distinct.tolist(), firsts, strict=True):
            if key not in self._starts:
                self._starts[key] = self._start(hands[first])
        return np.array([self._starts[key] for key in distinct.tolist()], int)[places]

    def steps(self, points: Ints, chosen: Ints) -> Ints:
        """The points that are reached by making a choice at each of `points`."""
        unlisted = self._after[points, chosen] == UNLISTED
        for point, choice in sorted({*zip(points[unlisted], chosen[unlisted], strict=True)}):
            betting = self._states[point]
            assert betting is not None
            action = choices(betting.legal)[choice]
            assert action is not None
            after = self.number(betting.step(action))  # This may replace the array.
            self._after[point, choice] = after
        return self._after[points, chosen]

    def number(self, betting: Betting) -> int:
        """The number of any point in a street's betting."""
        if betting.is_over:
            return OVER
        betting = _from_the_actor(betting)
        number = self._numbers.setdefault(betting, len(self._states))
        if number == len(self._states):
            self._states.append(betting)
            if number == len(self.costs):
                self.costs = np.vstack([self.costs, self.costs])
                self._after = np.vstack([self._after, np.full_like(self._after, UNLISTED)])
            self.costs[number] = _costs(betting)
        return number

    def _start(self, hand: np.void) -> int:
        small_bet, big_bet = int(hand["small_bet"]), int(hand["big_bet"])
        street = min(int(hand["street"]), 5)
        bring_in = int(hand["bring_in"]) if street == 3 else 1
        rules = Rules(bring_in=bring_in, small_bet=small_bet, big_bet=big_bet, cap=self.cap)
        deep = CAP * rules.bet_size(street) + 1  # No street can use up more.
        chips = np.where(hand["folded"], 0, hand["stacks"]).clip(0, deep)
        stacks = tuple(int(chips[seat]) for seat in clockwise(int(hand["opener"]), hand["seats"]))
        return self.number(open_street(rules, street, stacks, 0, 0))


def _costs(betting: Betting) -> tuple[int, int, int]:
    legal, (fold, _, raise_) = betting.legal, choices(betting.legal)
    raises = raise_ and may_raise(legal, max(betting.bets), betting.rules, betting.street)
    return (
        0 if fold else -1,
        legal.call or legal.bring_in or 0,
        raise_.amount - betting.bets[0] if raise_ and raises else -1,
    )


def _from_the_actor(betting: Betting) -> Betting:
    """Renumber the seats and drop what no longer matters, so that like points are equal."""
    top, queue = max(betting.bets), betting.queue
    return replace(
        betting,
        stacks=(*(betting.stacks[seat] for seat in queue), top),
        bets=(*(betting.bets[seat] for seat in queue), top),
        pot=0,
        queue=tuple(range(len(queue))),
        actor=0,
    )
