"""A solution and its points as JSON, for the command and the web page."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Literal, TypedDict, cast

from razz.odds.notation import describe, describe_dead
from razz.solver.next_cards import NextCards
from razz.solver.point import HandPlay, Point
from razz.solver.ranges import WeightedRange
from razz.solver.solution import Solution
from razz.solver.spot import Spot


class WeightsJson(TypedDict):
    board: str
    weights: Sequence[float]


class SpotJson(TypedDict):
    ranges: Sequence[str | WeightsJson]
    pot: int
    bet: int
    dead: str
    cap: int
    game: str
    betting: str
    small_bet: int | None
    bring_in: int | None
    bets: Sequence[int]


class LabelsJson(TypedDict):
    names: Sequence[str]
    decimals: int
    currency: str


class LockJson(TypedDict):
    line: str
    frequencies: dict[str, float]
    hands: str | None
    player: int


class SolutionJson(TypedDict):
    exploitability: float
    exploitability_of: Literal["hand", "street"]
    value: list[float]
    exact: bool
    iterations: int
    target: float | None
    stopped_short: bool
    labels: LabelsJson
    spot: SpotJson
    readings: list[str]
    dead: str
    locks: list[LockJson]
    locked_players: list[int]


class PlayJson(TypedDict):
    """How a hand, or a group of hands, is played."""

    weight: float
    frequencies: Sequence[float]
    values: Sequence[float]
    value: float


class GroupJson(PlayJson):
    name: str


class HandJson(PlayJson):
    down: str
    low: str
    group: str
    locked: bool


class PointFacts(TypedDict):
    """All of a point but its hands."""

    line: Sequence[str]
    street: int
    boards: Sequence[str]
    pot: int
    to_call: int
    actor: int | None
    actions: Sequence[str]
    next_cards: Sequence[str]
    chance: float
    exact: bool
    unmet: dict[str, tuple[float, ...]]
    frequencies: Sequence[float]
    groups: list[GroupJson]


class PointJson(PointFacts):
    hands: list[HandJson]


class NextCardJson(TypedDict):
    rank: str
    chance: float
    value: float
    change: float


class NextCardsJson(TypedDict):
    pot: int
    value: Sequence[float]
    players: Sequence[Sequence[NextCardJson]]
    deals: dict[str, float]
    exact: bool


def spot_json(spot: Spot) -> SpotJson:
    return cast(SpotJson, asdict(spot))


def solution_json(solution: Solution) -> SolutionJson:
    spot, players = solution.spot, [solution.actor(lock.line) for lock in solution.locks]
    locks = zip(solution.locks, players, strict=True)
    return {
        "exploitability": solution.exploitability,
        "exploitability_of": "hand" if solution.exact else "street",
        "value": list(solution.value),
        "exact": solution.exact,
        "iterations": solution.iterations,
        "target": solution.target,
        "stopped_short": solution.stopped_short,
        "labels": cast(LabelsJson, asdict(solution.labels)),
        "spot": spot_json(spot),
        "readings": [
            describe(read) + ", with a weight for each hand" * isinstance(given, WeightedRange)
            for given, read in zip(spot.ranges, spot.reading[0], strict=True)
        ],
        "dead": describe_dead(spot.reading[1]),
        "locks": [cast(LockJson, asdict(lock) | {"player": player}) for lock, player in locks],
        "locked_players": players,
    }


def point_json(point: Point) -> PointJson:
    """The point's fields, with the whole range's play, each group's and each hand's."""
    groups = groupby(point.hands, key=lambda hand: hand.group)
    return {
        "line": point.line,
        "street": point.street,
        "boards": point.boards,
        "pot": point.pot,
        "to_call": point.to_call,
        "actor": point.actor,
        "actions": point.actions,
        "next_cards": point.next_cards,
        "chance": point.chance,
        "exact": point.exact,
        "hands": [_hand(hand) for hand in point.hands],
        "unmet": point.unmet,
        "frequencies": point.frequencies,
        "groups": [{"name": name, **_average(list(hands))} for name, hands in groups],
    }


def next_cards_json(cards: NextCards) -> NextCardsJson:
    return cast(NextCardsJson, asdict(cards))


def _hand(hand: HandPlay) -> HandJson:
    facts = {name: getattr(hand, name) for name in HandPlay.__match_args__}
    return cast(HandJson, facts | {"low": str(hand.low)})


def _average(hands: Sequence[HandPlay]) -> PlayJson:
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
