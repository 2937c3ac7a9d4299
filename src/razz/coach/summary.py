"""How a player's time at one table went: the result, and the decisions that cost most."""

from collections.abc import Callable, Iterable, Sequence
from heapq import nlargest
from typing import TypedDict

from razz import bots
from razz.coach import report
from razz.coach.costs import cost_and_verdict, unit_name
from razz.coach.reviews import Review, Turn, judge, turns
from razz.game import Card
from razz.history import Record

COSTLIEST = 3
SEARCHED_HANDS, JUDGED = 500, 10
"""How many of the latest hands get a quick look, and how many decisions are judged in full."""


class TotalsJson(TypedDict):
    hands: int
    won: int
    """How many of the hands ended with a profit."""
    net: int


class CostlyDecisionJson(TypedDict):
    """A decision, with the cards that its player could see."""

    hand: int
    decision: report.ReviewedActionJson
    down: Sequence[Card]
    up: Sequence[Card]
    against: Sequence[Sequence[Card]]
    """The up cards of each opponent who had not folded."""
    unit: str


class CostliestJson(TypedDict):
    hands: int
    decisions: int
    """How many were judged, in those hands."""
    costliest: list[CostlyDecisionJson]


def totals(records: Iterable[Record]) -> TotalsJson:
    """Add up the hero's results, in the hands that have one."""
    nets = [r.net[r.hero] for r in records if r.net and r.hero is not None]
    return {"hands": len(nets), "won": sum(net > 0 for net in nets), "net": sum(nets)}


def costliest(
    hands: Sequence[tuple[int, Record]], progress: Callable[[int, int], None]
) -> CostliestJson:
    """Find the hero's worst decisions in the latest of these numbered hands.

    Judging one takes up to a second, so a quick look at them all chooses which to judge.
    `progress` is told how many of those are done, and out of how many.
    """
    hands = hands[-SEARCHED_HANDS:]
    taken = [(n, record, turn) for n, record in hands for turn in _own_turns(record)]
    suspects = nlargest(JUDGED, taken, key=lambda each: _suspicion(each[2]))
    found = []
    for done, suspect in enumerate(suspects):
        progress(done, len(suspects))
        found.append(_describe(*suspect))
    costly = (each for each in found if each["decision"]["cost"])
    worst = nlargest(COSTLIEST, costly, key=lambda each: each["decision"]["big_bets"])
    return {"hands": len(hands), "decisions": len(taken), "costliest": worst}


def _own_turns(record: Record) -> Iterable[Turn]:
    return () if record.hero is None else turns(record, [record.hero])


def _suspicion(turn: Turn) -> tuple[float, int]:
    """A rough cost in big bets, and to break ties the pot, since big pots hide big losses."""
    view = turn.view
    cost, _ = cost_and_verdict(view, turn.action, bots.assess(view, quick=True))
    return cost / view.rules.unit, view.pot


def _describe(number: int, record: Record, turn: Turn) -> CostlyDecisionJson:
    decision, view = judge(turn), turn.view
    return {
        "hand": number,
        "decision": report.review(Review(record, (decision.seat,), (decision,), 0))["decisions"][0],
        "down": view.down,
        "up": view.boards[decision.seat],
        "against": [view.boards[seat] for seat in view.opponents],
        "unit": unit_name(record.rules),
    }
