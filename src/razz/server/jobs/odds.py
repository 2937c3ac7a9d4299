"""Jobs for a worker's process. They import `razz.odds` late, as it loads NumPy and Numba."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict
from functools import lru_cache
from typing import TYPE_CHECKING

from razz.game import GAMES, Event, Hand, Rules
from razz.server.protocol.messages import sentence
from razz.server.protocol.reports import Json
from razz.server.workers.worker import note_compiling

if TYPE_CHECKING:
    from razz.odds import Odds
    from razz.odds.reading import NotationError
    from razz.odds.runout import StreetOdds

EFFORT = 0.6
SEED = 0
"""So that a shared link shows everyone the same figures."""


def answer(hands: tuple[str, ...], dead: str, game: str, player: int | None) -> Json:
    """The reply to a question, or a refusal that points at its text."""
    from razz.odds import next_cards
    from razz.odds.notation import NotationError
    from razz.odds.report import as_json

    try:
        with announcing():
            odds = _equity(hands, dead, game)
            if player is None:
                return as_json(odds, game)
            cards = next_cards(hands, player, dead, game=game, seed=SEED, threads=1, effort=EFFORT)
            return as_json(odds, game, cards)
    except NotationError as error:
        return pointing_at(error)


def pointing_at(error: "NotationError") -> Json:
    place = {"field": error.field, "start": error.start, "end": error.end}
    return {"error": sentence(error.problem), **place}


@lru_cache(maxsize=16)  # A page asks again for each player's next card.
def _equity(hands: tuple[str, ...], dead: str, game: str) -> "Odds":
    from razz.odds import equity

    return equity(hands, dead, game=game, seed=SEED, threads=1, effort=EFFORT)


def run_out(events: Sequence[Event], seats: Sequence[int]) -> list[Json]:
    from razz.odds.runout import run_out_odds

    return by_seat(run_out_odds(events), seats)


def by_seat(streets: Iterator["StreetOdds"], seats: Sequence[int]) -> list[Json]:
    """Work out each street's equities, and put them under the table's own seat numbers."""
    with announcing():
        return [
            asdict(odds) | {"equity": {seats[n]: share for n, share in odds.equity.items()}}
            for odds in streets
        ]


def warm_up() -> None:
    """Load every kernel and table that a run-out can need."""
    for game in GAMES.values():
        for players in 2, 3:
            all_in = Hand(Rules(game=game.name), [1] * players, seed=SEED)
            run_out(all_in.events, range(players))


def announcing() -> AbstractContextManager[None]:
    from razz.odds.compiling import announce

    return announce(note_compiling)
