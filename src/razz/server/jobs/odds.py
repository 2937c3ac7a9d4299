"""Jobs that work out equities. They import `razz.odds` late, as it loads NumPy and Numba."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from razz.game import GAMES, Event, Hand, Rules
from razz.server.errors import BadNotation
from razz.server.protocol.odds import OddsQuestion, StreetEquities
from razz.server.workers.worker import note_compiling

if TYPE_CHECKING:
    from razz.odds import Odds
    from razz.odds.runout import StreetOdds
    from razz.server.protocol.odds_answers import OddsAnswer

EFFORT = 0.6
SEED = 0
"""The samples' seed is fixed, so that a shared link shows everyone the same figures."""


def answer(question: OddsQuestion) -> "OddsAnswer":
    """Work out what the Odds page asks. A hand may be a range's code, from the Solver page."""
    from razz.odds import next_cards
    from razz.odds.report import as_json
    from razz.server.jobs.range_links import from_odds
    from razz.solver.range_codes import read_code

    dead, game, player, cards = question.dead, question.game, question.next, None
    given = list(map(read_code, question.hands))
    hands = tuple(hand if isinstance(hand, str) else hand.written for hand in given)
    with locating_bad_notation(), announcing():
        odds = _equity(hands, dead, game)
        if player is not None:
            cards = next_cards(hands, player, dead, game=game, seed=SEED, threads=1, effort=EFFORT)
    report = as_json(odds, game, cards)
    for hand, shown in zip(given, report["players"], strict=True):
        if not isinstance(hand, str):  # Written out, it would fill the screen.
            shown["reading"] = f"{hand.any_cards}, weighted"
    return {**report, "ways": from_odds(question, odds)}


@lru_cache(maxsize=16)  # A page asks again for each player's next card.
def _equity(hands: tuple[str, ...], dead: str, game: str) -> "Odds":
    from razz.odds import equity

    return equity(hands, dead, game=game, seed=SEED, threads=1, effort=EFFORT)


def run_out(events: Sequence[Event], seats: Sequence[int]) -> list[StreetEquities]:
    """The equities on each street of an all-in hand, by the table's `seats`."""
    from razz.odds.runout import run_out_odds

    return by_seat(run_out_odds(events), seats)


def by_seat(streets: Iterator["StreetOdds"], seats: Sequence[int]) -> list[StreetEquities]:
    """Work out each street's equities, and put them under the table's own seat numbers."""
    with announcing():
        return [
            {
                "street": odds.street,
                "equity": {seats[n]: share for n, share in odds.equity.items()},
                "exact": odds.exact,
            }
            for odds in streets
        ]


def warm_up() -> None:
    """Load every kernel and table that a run-out can need."""
    for game in GAMES.values():
        for players in 2, 3:
            all_in = Hand(Rules(game=game.name), [1] * players, seed=SEED)
            run_out(all_in.events, range(players))


@contextmanager
def locating_bad_notation() -> Iterator[None]:
    """Turn a `NotationError` into the `BadNotation` that lets a page point at the text."""
    from razz.odds.notation import NotationError

    try:
        yield
    except NotationError as error:
        raise BadNotation(error.problem, error.field, error.start, error.end) from None


def announcing() -> AbstractContextManager[None]:
    """Within this block, a kernel that has to compile earns its job more time."""
    from razz.odds.compiling import announce

    return announce(note_compiling)
