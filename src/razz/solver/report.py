"""A solution and its points as JSON, for the command and the web page."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from razz.odds.notation import describe, describe_dead
from razz.solver.lines import actor_at, find
from razz.solver.point import HandPlay, Point
from razz.solver.solution import Solution

Json = dict[str, Any]


def solution_json(solution: Solution) -> Json:
    game = solution.game
    players = [actor_at(game, find(game, lock.line)) for lock in solution.locks]
    locks = zip(solution.locks, players, strict=True)
    return {
        "exploitability": solution.exploitability,
        "value": list(solution.value),
        "iterations": solution.iterations,
        "target": solution.target,
        "stopped_short": solution.stopped_short,
        "labels": asdict(solution.labels),
        "spot": asdict(solution.spot),
        "readings": [describe(range_) for range_ in solution.spot.reading[0]],
        "dead": describe_dead(solution.spot.reading[1]),
        "locks": [asdict(lock) | {"player": player} for lock, player in locks],
        "locked_players": players,
    }


def point_json(point: Point) -> Json:
    """The point's fields, with the whole range's play, each group's and each hand's."""
    facts = {name: getattr(point, name) for name in Point.__match_args__}
    groups = groupby(point.hands, key=lambda hand: hand.group)
    return facts | {
        "frequencies": point.frequencies,
        "groups": [{"name": name, **_average(list(hands))} for name, hands in groups],
        "hands": [_hand(hand) for hand in point.hands],
    }


def _hand(hand: HandPlay) -> Json:
    facts = {name: getattr(hand, name) for name in HandPlay.__match_args__}
    return facts | {"low": str(hand.low)}


def _average(hands: Sequence[HandPlay]) -> Json:
    weight = sum(hand.weight for hand in hands)
    shares = [hand.weight / weight if weight else 1 / len(hands) for hand in hands]

    def mean(numbers: Sequence[float]) -> float:
        return sum(share * number for share, number in zip(shares, numbers, strict=True))

    return {
        "weight": weight,
        "frequencies": list(map(mean, zip(*(hand.frequencies for hand in hands), strict=True))),
        "values": list(map(mean, zip(*(hand.values for hand in hands), strict=True))),
        "value": mean([hand.value for hand in hands]),
    }
