"""What is to be solved: two ranges with their boards, the dead cards and the stakes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from razz.game import RazzError, Rules
from razz.game.cards import RANKS
from razz.game.rules import whole_number
from razz.odds.arrays import Ints
from razz.odds.holdings import Holdings
from razz.odds.notation import read_question
from razz.odds.ranges import ANY_CARD, Range, Slot
from razz.solver.hands import Boards, low_board
from razz.solver.ranges import WeightedRange, board_of, down_cards_of
from razz.solver.tree import Tree, prices, street_tree

MOST_CHIPS, MOST_BETS = 10**9, 12


@dataclass(frozen=True, kw_only=True)
class Spot:
    """A heads-up pot. The ranges' length gives the street, and the first has the lower seat.

    >>> Spot(ranges=("xx 7 4 K", "{[8-][8-]5} 8 2"), pot=80, bet=20).street
    5
    """

    ranges: Sequence[str | WeightedRange]
    pot: int
    """All the chips in the middle, other than these two players' `bets`."""
    bet: int
    """The big bet."""
    dead: str = ""
    cap: int = 4
    game: str = "razz"
    betting: str = "limit"
    small_bet: int | None = None
    """The bet on third and fourth street: half the big bet, unless it is given."""
    bring_in: int | None = None
    """The forced bet on third street: three tenths of the small bet, unless it is given."""
    bets: Sequence[int] = (0, 0)
    """In mid-street, what each has put in on it. Whoever has put in less is to act."""

    def __post_init__(self) -> None:
        if (self.game, self.betting) != ("razz", "limit"):
            raise RazzError(f"the solver does limit Razz only, not {self.betting} {self.game}")
        if isinstance(self.ranges, str) or len(self.ranges) != 2:
            raise RazzError("the solver is for two players, so give it two ranges")
        ranges = (WeightedRange(**r) if isinstance(r, Mapping) else r for r in self.ranges)
        object.__setattr__(self, "ranges", tuple(ranges))
        object.__setattr__(self, "bets", tuple(self.bets))
        self._check_cards()
        self._check_chips()

    def _check_cards(self) -> None:
        (first, second), dead = self.reading
        if first.size != second.size:
            raise RazzError(
                f"the ranges have {first.size} and {second.size} cards, but must be on one street: "
                "write x for a down card that could be any"
            )
        if len(dead) > 52 - 14:
            raise RazzError("so many dead cards would leave a common card, which is not solved")
        _ = self.boards, self.down_cards

    def _check_chips(self) -> None:
        for name, value, least, most in (
            ("the pot", self.pot, 0 if self.street == 3 or any(self.bets) else 1, MOST_CHIPS),
            ("the bet", self.bet, 1, MOST_CHIPS),
            ("the cap", self.cap, 1, MOST_BETS),
        ):
            if whole_number(value, name, least) > most:
                raise RazzError(f"{name} can be at most {most:,}")
        _ = self.rules
        if self.bets != (0, 0):
            self._check_bets()

    def _check_bets(self) -> None:
        if len(self.bets) != 2:
            raise RazzError("give what each of the two players has put in on this street")
        allowed = [n * self.bet // self.rules.big_bet for n in prices(self.rules, self.street)]
        if any(whole_number(chips, "a player's bet", 0) not in allowed for chips in self.bets):
            choices = ", ".join(map(str, allowed))
            raise RazzError(f"on this street a player can have put in one of {choices}")
        if self.bets[0] == self.bets[1]:
            raise RazzError("equal bets end a street, so solve the next one")

    @cached_property
    def rules(self) -> Rules:
        """The stakes, for the engine. After third street only their proportions matter."""
        if self.street > 4:
            return Rules(cap=self.cap)
        if self.small_bet is None and self.bet % 2:
            raise RazzError(f"a big bet of {self.bet} has no whole half, so give the small bet")
        small = self.bet // 2 if self.small_bet is None else self.small_bet
        if whole_number(small, "the small bet") > self.bet:
            raise RazzError(f"the small bet ({small}) can't be more than the big bet ({self.bet})")
        if self.street == 4:  # Doubled, to leave room for a bring-in under a small bet of 1.
            return Rules(bring_in=1, small_bet=2 * small, big_bet=2 * self.bet, cap=self.cap)
        if small == 1:
            raise RazzError(
                "a small bet of 1 leaves no room for a bring-in, so count in smaller chips: "
                "multiply every amount by 10"
            )
        bring_in = max(1, round(0.3 * small)) if self.bring_in is None else self.bring_in
        return Rules(bring_in=bring_in, small_bet=small, big_bet=self.bet, cap=self.cap)

    @property
    def tree(self) -> tuple[Tree, list[str]]:
        """The betting that is left on the spot's street, and the names of its actions."""
        first, second = (chips * self.rules.big_bet // self.bet for chips in self.bets)
        return street_tree(self.rules, self.street, (first, second))

    @property
    def first_to_act(self) -> int:
        """Which player, 0 or 1. Between equal door cards or boards, it is the first."""
        if any(self.bets):
            return self.bets.index(min(self.bets))
        if self.street == 3:
            return int(RANKS.index(self.boards[1]) > RANKS.index(self.boards[0]))
        return low_board(self.boards)

    @cached_property
    def reading(self) -> tuple[tuple[Range, ...], tuple[Slot, ...]]:
        """The ranges and the dead cards, as they were read. Of weights it has only the board."""
        texts = [r.any_cards if isinstance(r, WeightedRange) else r for r in self.ranges]
        return read_question(texts, self.dead, self.game)

    @property
    def street(self) -> int:
        return self.reading[0][0].size

    @cached_property
    def boards(self) -> Boards:
        """Each player's up ranks, in the order dealt."""
        first, second = map(board_of, self.reading[0])
        return first, second

    @cached_property
    def left(self) -> Ints:
        """How many of each rank are neither dead nor on a board."""
        seen = [min(slot.cards).rank for slot in self.reading[1] if slot.cards != ANY_CARD]
        counts = Counter([*seen, *"".join(self.boards)])
        return np.array([4 - counts[rank] for rank in RANKS])

    @cached_property
    def down_cards(self) -> tuple[Holdings, ...]:
        """What each player can have face down, as ranks from 0 for the ace."""
        return tuple(
            given.holdings if isinstance(given, WeightedRange) else down_cards_of(read)
            for given, read in zip(self.ranges, self.reading[0], strict=True)
        )
