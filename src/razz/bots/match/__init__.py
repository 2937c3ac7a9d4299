"""Duplicate matches: every bot plays every seat's cards, which cancels much of the luck."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from traceback import extract_tb
from typing import Any

from razz.bots.base import Bot
from razz.game import Hand, IllegalAction, RazzError, Rules, save, shuffled
from razz.game.rules import check_stacks, whole_number

STACK_UNITS = 100


@dataclass(frozen=True, slots=True)
class WinRate:
    """Big bets won per 100 hands, or in pot-limit bring-ins."""

    mean: float
    margin: float
    """Half of the 95% interval, by the normal approximation."""

    def __str__(self) -> str:
        return f"{self.mean:+.1f} ± {self.margin:.1f}"


class BotFault(RazzError):
    """A bot raised an exception or acted illegally. `saved` resumes the hand at that decision."""

    def __init__(self, bot: int, cause: str, saved: dict[str, Any]) -> None:
        super().__init__(bot, cause, saved)
        self.bot, self.cause, self.saved = bot, cause, saved

    def __str__(self) -> str:
        return f"bot {self.bot + 1} {self.cause}"


def play_hand(hand: Hand, bots: Sequence[Bot]) -> tuple[int, ...]:
    """Let a bot in each seat finish the hand, and return the payoffs."""
    while (seat := hand.actor) is not None:
        hand.act(bots[seat](hand.view(seat)))
    return hand.payoffs


def duplicate_match(
    bots: Sequence[Bot], rules: Rules, *, deals: int, seed: int, stack: int | None = None
) -> list[WinRate]:
    """Play each deal once for each bot, moving the bots on a seat each time.

    Every hand starts with `stack` chips a seat, by default 100 times `rules.unit`. The seed
    fixes the cards, so seeded bots give the same result every time.
    """
    if whole_number(deals, "the number of deals") < 2:
        raise RazzError("a match needs 2 deals or more, to have a margin")
    score = Score(len(bots))
    score.add(play_deals(bots, rules, range(deals), seed, stack))
    return score.win_rates(rules)


class Score:
    """Running sums of each bot's chips a deal. The hands of one deal depend on each other."""

    def __init__(self, bots: int) -> None:
        self.deals, self._sums, self._squares = 0, [0] * bots, [0] * bots

    def add(self, deals: Iterable[Sequence[int]]) -> None:
        for won in deals:
            self.deals += 1
            for bot, chips in enumerate(won):
                self._sums[bot] += chips
                self._squares[bot] += chips * chips

    def win_rates(self, rules: Rules) -> list[WinRate]:
        deals, scale = self.deals, 100 / rules.unit / len(self._sums) / self.deals
        return [
            WinRate(scale * total, scale * 1.96 * sqrt((deals * squares - total**2) / (deals - 1)))
            for total, squares in zip(self._sums, self._squares, strict=True)
        ]


def play_deals(
    bots: Sequence[Bot], rules: Rules, deals: range, seed: int, stack: int | None
) -> list[list[int]]:
    """For each of a match's numbered deals, each bot's chips over one turn in every seat."""
    stacks = check_stacks([STACK_UNITS * rules.unit if stack is None else stack] * len(bots))
    return [_play_deal(bots, rules, stacks, f"{seed}/{deal}") for deal in deals]


def _play_deal(bots: Sequence[Bot], rules: Rules, stacks: Sequence[int], seed: str) -> list[int]:
    seats, deck = len(bots), shuffled(seed)
    each = min(7, len(deck) // seats)  # Eight seats can't all be promised a seventh card.
    cards = [deck[seat * each : (seat + 1) * each] for seat in range(seats)]
    won = [0] * seats
    for turn in range(seats):
        seated = [(seat + turn) % seats for seat in range(seats)]
        hand = Hand(rules, stacks, cards=cards, deck=deck)
        try:
            payoffs = play_hand(hand, [bots[bot] for bot in seated])
        except (Exception, SystemExit) as error:
            raise BotFault(seated[hand.actor or 0], _cause(error), save(hand)) from error
        for bot, chips in zip(seated, payoffs, strict=True):
            won[bot] += chips
    return won


def _cause(error: BaseException) -> str:
    if isinstance(error, IllegalAction):
        return f"acted illegally: {error}"
    place = extract_tb(error.__traceback__)[-1]
    return f"raised {error!r} at {place.filename}, line {place.lineno}"
