"""Duplicate matches: every bot plays every seat's cards, which cancels much of the luck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from razz.bots.base import Bot
from razz.game import Hand, RazzError, Rules, shuffled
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
    seats = len(bots)
    stacks = check_stacks([STACK_UNITS * rules.unit if stack is None else stack] * seats)
    if whole_number(deals, "the number of deals") < 2:
        raise RazzError("a match needs 2 deals or more, to have a margin")
    results = [_play_deal(bots, rules, stacks, f"{seed}/{deal}") for deal in range(deals)]
    scale = 100 / rules.unit / seats
    # The hands of one deal depend on each other, so the deal is what is sampled.
    return [
        WinRate(scale * fmean(won), scale * 1.96 * stdev(won) / sqrt(deals))
        for won in zip(*results, strict=True)
    ]


def _play_deal(bots: Sequence[Bot], rules: Rules, stacks: Sequence[int], seed: str) -> list[int]:
    """Each bot's chips over one turn in every seat."""
    seats, deck = len(bots), shuffled(seed)
    each = min(7, len(deck) // seats)  # Eight seats can't all be promised a seventh card.
    cards = [deck[seat * each : (seat + 1) * each] for seat in range(seats)]
    won = [0] * seats
    for turn in range(seats):
        seated = [(seat + turn) % seats for seat in range(seats)]
        hand = Hand(rules, stacks, cards=cards, deck=deck)
        for bot, chips in zip(seated, play_hand(hand, [bots[b] for b in seated]), strict=True):
            won[bot] += chips
    return won
