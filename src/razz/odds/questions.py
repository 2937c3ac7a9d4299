"""The questions that can be asked, and the choice between counting and sampling."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from razz.game import Game, ImpossibleCards, RazzError
from razz.game.games import game_named
from razz.game.rules import whole_number
from razz.odds import exact
from razz.odds.holdings import TooComplex
from razz.odds.notation import read_question
from razz.odds.ranges import Range, Slot, of_rank
from razz.odds.results import NextCard, Odds
from razz.odds.sampling import Sampler
from razz.odds.seating import NO_DEAL, Seating, make_seating
from razz.odds.tally import read_tally, total

MARGIN = 0.0005
EXACT_SECONDS = 1.2
SAMPLING_SECONDS = 10
MOST_SAMPLES, MOST_THREADS = 10**11, 256


def equity(
    hands: Sequence[str | Range],
    dead: str | Iterable[str] = "",
    *,
    game: str = "razz",
    samples: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    margin: float = MARGIN,
    effort: float = 1.0,
) -> Odds:
    """Each hand's or range's share of the pot, if all go to the end.

    It is exact if counting takes about a second or less, and is otherwise sampled to `margin`.
    Giving `samples` always samples. `effort` scales how much of either may be done.

    >>> odds = equity(["A23", "456"], dead="K9")
    >>> odds.exact, round(sum(odds.equity), 9)
    (True, 1.0)
    """
    method = _Method(samples, seed, threads, margin, effort)
    return _answer(*read_question(hands, dead, game), game_named(game), method)


def next_cards(
    hands: Sequence[str | Range],
    player: int = 0,
    dead: str | Iterable[str] = "",
    *,
    game: str = "razz",
    seed: int | None = None,
    threads: int | None = None,
    effort: float = 1.0,
) -> list[NextCard]:
    """One player's equity after each rank that could come next, best rank first.

    The thirteen answers share one question's effort, so sampled ones have a wider margin.
    """
    ranges, dead_cards = read_question(hands, dead, game)
    if whole_number(player, "the player", least=0) >= len(ranges):
        raise RazzError(f"there is no player {player}: they are 0 to {len(ranges) - 1}")
    if ranges[player].size == 7:
        raise RazzError("that hand has all seven cards, so there is no next one")
    ranked_by, method = game_named(game), _Method(None, seed, threads, 4 * MARGIN, effort)
    seating, found = make_seating(ranges, dead_cards, ranked_by), []
    if seating.has_common_card and ranges[player].size == 6 and any(r.size == 7 for r in ranges):
        raise RazzError("the common card has been dealt, so there is no next one")
    for rank in ranked_by.ranks:
        caught = (*ranges[:player], ranges[player].then(of_rank(rank)), *ranges[player + 1 :])
        with suppress(ImpossibleCards):
            odds = _answer(caught, dead_cards, ranked_by, replace(method, effort=effort / 13))
            ours = odds.players[player]
            found.append(NextCard(rank, seating.live(rank), ours.equity, ours.margin))
    return found


@dataclass(frozen=True, slots=True)
class _Method:
    samples: int | None
    seed: int | None
    threads: int | None
    margin: float
    effort: float

    def __post_init__(self) -> None:
        for name, value, least, most in (
            ("samples", self.samples, 1, MOST_SAMPLES),
            ("the seed", self.seed, 0, 2**128),
            ("threads", self.threads, 1, MOST_THREADS),
        ):
            if value is not None and whole_number(value, name, least) > most:
                raise RazzError(f"{name} can be at most {most:,}, not {value:,}")
        if not 0 < self.margin < 1:
            raise RazzError(f"a margin is a share of the pot, such as 0.001, not {self.margin}")
        if not 0 < self.effort <= 1000:
            raise RazzError(f"effort must be above 0 and at most 1,000, not {self.effort}")


def _answer(ranges: tuple[Range, ...], dead: tuple[Slot, ...], game: Game, how: _Method) -> Odds:
    seating = make_seating(ranges, dead, game)
    countable = None if how.samples else _countable(seating, ranges, dead, how.effort)
    if countable:
        tally, margins, deals = exact.count(countable), np.zeros(len(ranges)), 0
    else:
        sampler = Sampler(seating, how.seed, how.threads or min(os.cpu_count() or 1, MOST_THREADS))
        if how.samples:
            sample = sampler.exactly(how.samples)
        else:
            sample = sampler.to_margin(how.margin, how.effort * SAMPLING_SECONDS)
        tally, margins, deals = sample
    if not total(tally):
        rare = f"none of {deals:,} tries could deal these hands together, so perhaps none can"
        raise ImpossibleCards(rare if deals else NO_DEAL)
    players = read_tally(tally, margins, game)
    return Odds(players, not deals, deals, ranges, dead, seating.has_common_card)


def _countable(
    seating: Seating, ranges: Sequence[Range], dead: Sequence[Slot], effort: float
) -> Seating | None:
    """The seating in the form to count, if that is quick enough."""
    budget = EXACT_SECONDS * effort
    if seating.game.straights_and_flushes and exact.seconds_to_count(seating) <= budget:
        try:  # Telling suits apart only adds to the work.
            seating = make_seating(ranges, dead, seating.game, by_suit=True)
        except TooComplex:
            return None
    return seating if exact.seconds_to_count(seating) <= budget else None
