"""Adding up one player's hands."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import accumulate
from math import dist, fsum, sqrt
from operator import mul
from typing import NamedTuple

from razz.game import GAMES
from razz.history.stats.facts import STREETS, is_low
from razz.history.stats.filters import Setting
from razz.history.stats.shapes import By, Graph, Group, Money, Point, Rate, Share, Street, Summary

GRAPH_STRETCHES = 150
STARTS = (
    "Three to a five",
    "Three to a six",
    "Three to a seven",
    "Three to an eight",
    "Three to a nine",
    "Two low, high card down",
    "Two low, high card up",
    "Two low, paired",
    "One low or none",
)


class Result(NamedTuple):
    """One player's part in one hand."""

    time: str
    setting: Setting
    marks: str
    start: str
    net: int
    luck: float
    """An estimate of how much of `net` came from the cards dealt after an all-in."""


def summarise(results: Sequence[Result]) -> Summary:
    marks: Counter[str] = Counter()
    for pattern, hands in Counter([result.marks for result in results]).items():
        for mark in pattern.split():
            marks[mark] += hands

    def share(stat: str, chances: str = "") -> Share:
        return _share(marks[stat], marks[chances or stat + "?"])

    streets = [
        Street(
            street=street,
            seen=share(f"seen{street}", "hands"),
            aggression=share(f"aggression{street}"),
            folds=share(f"folds{street}", f"seen{street}"),
            after_bad_catch=share(f"after_bad_catch{street}"),
        )
        for street in STREETS
    ]
    catches = [street["after_bad_catch"] for street in streets]
    won, adjusted = _in_units(results)
    return Summary(
        hands=len(results),
        unit=_unit(results),
        win_rate=_rate(won),
        adjusted_win_rate=_rate(adjusted),
        money=_money(results),
        voluntary=share("voluntary", "hands"),
        completions=share("completions"),
        steals=share("steals"),
        steals_won=share("steals_won", "steals"),
        bring_in_defence=share("bring_in_defence"),
        steal_defence=share("steal_defence"),
        after_bad_catch=_share(
            sum(catch["count"] for catch in catches), sum(catch["chances"] for catch in catches)
        ),
        showdowns_seen=share("showdowns?", "seen4"),
        showdowns_won=share("showdowns"),
        streets=streets,
    )


def group(name: str, results: Sequence[Result]) -> Group:
    return {"name": name, **summarise(results)}


def groups(results: Iterable[Result], by: By) -> list[Group]:
    """For any way of splitting hands but by player."""
    split = _split(results, _NAMES[by])
    if by == "stakes":
        names = sorted(split, key=lambda name: stakes_order(split[name][0].setting))
    elif by == "start":
        names = sorted(split, key=lambda name: _start_order(split[name][0]))
    else:
        names = sorted(split)
    return [group(name or "unknown", split[name]) for name in names]


def starting_hands(results: Iterable[Result]) -> list[Group]:
    split = _split(results, lambda result: start_class(result.start, result.setting.game))
    return [group(name, split[name]) for name in STARTS if name in split]


@cache
def start_class(start: str, game_name: str) -> str:
    """
    >>> start_class("A72", "razz"), start_class("A72", "deuce-to-seven")
    ('Three to a seven', 'Two low, high card down')
    """
    if not start:
        return ""
    game = GAMES[game_name]
    worst = game.ranks.index(max(start, key=game.ranks.index)) - game.ranks.index("5")
    if len(set(start)) == 3 and worst <= 4:
        return STARTS[max(worst, 0)]
    if len({rank for rank in start if is_low(rank, game)}) < 2:
        return "One low or none"
    if len(set(start)) == 2:
        return "Two low, paired"
    return "Two low, high card down" if is_low(start[2], game) else "Two low, high card up"


def graph(results: Sequence[Result]) -> Graph:
    """Running totals, thinned to the highest and lowest point of each stretch of hands."""
    currencies = {result.setting.currency for result in results}
    if len(currencies) == 1 and currencies != {"tournament chips"}:
        unit = currencies.pop()
        won, adjusted = _scaled(results, [10**result.setting.decimals for result in results])
    else:
        unit, (won, adjusted) = _unit(results), _in_units(results)
    won, adjusted = [0.0, *accumulate(won)], [0.0, *accumulate(adjusted)]
    hands, step = range(len(won)), -(-len(won) // GRAPH_STRETCHES)
    kept = {0, len(results)}
    for first in hands[::step]:
        kept |= {pick(hands[first : first + step], key=won.__getitem__) for pick in (min, max)}
    points = [
        Point(hand=hand, won=round(won[hand], 4), adjusted=round(adjusted[hand], 4))
        for hand in sorted(kept)
    ]
    return Graph(unit=unit, points=points)


def stakes_order(setting: Setting) -> tuple[str, str, float]:
    return setting.currency, setting.betting, setting.unit / 10**setting.decimals


_NAMES: Mapping[By, Callable[[Result], str]] = {
    "stakes": lambda result: result.setting.stakes,
    "players": lambda result: str(result.setting.players),
    "game": lambda result: result.setting.game,
    "site": lambda result: result.setting.site,
    "month": lambda result: result.time[:7],
    "day": lambda result: result.time[:10],
    "start": lambda result: result.start and f"({result.start[:2]}){result.start[2]}",
}


def _start_order(result: Result) -> list[int]:
    values = [GAMES[result.setting.game].ranks.index(rank) for rank in result.start]
    return [-len(set(values)), *sorted(values, reverse=True), *values]


def _split(results: Iterable[Result], name: Callable[[Result], str]) -> dict[str, list[Result]]:
    split = defaultdict(list)
    for result in results:
        split[name(result)].append(result)
    return split


def _share(count: int, chances: int) -> Share:
    return Share(count=count, chances=chances, share=count / chances if chances else None)


def _unit(results: Iterable[Result]) -> str:
    structures = {result.setting.betting for result in results}
    units = {"big bets" if betting == "limit" else "bring-ins" for betting in structures}
    return " or ".join(sorted(units)) or "big bets"


def _in_units(results: Sequence[Result]) -> tuple[list[float], list[float]]:
    return _scaled(results, [result.setting.unit for result in results])


def _scaled(results: Sequence[Result], units: Sequence[int]) -> tuple[list[float], list[float]]:
    """Each hand's result, as it was paid and as it is adjusted."""
    won = [result.net / unit for result, unit in zip(results, units, strict=True)]
    return won, [(r.net - r.luck) / unit for r, unit in zip(results, units, strict=True)]


def _rate(won: Sequence[float]) -> Rate:
    hands = len(won)
    if hands < 2:
        return Rate(per_100=100 * won[0] if won else None, margin=None)
    mean = fsum(won) / hands
    variance = dist(won, [mean] * hands) ** 2 / (hands - 1)
    return Rate(per_100=100 * mean, margin=100 * 1.96 * sqrt(variance / hands))


def _money(results: Iterable[Result]) -> list[Money]:
    found = []
    for currency, own in sorted(_split(results, lambda result: result.setting.currency).items()):
        decimals = max({result.setting.decimals for result in own})
        scales = [10 ** (decimals - result.setting.decimals) for result in own]
        net = sum(map(mul, [result.net for result in own], scales))
        luck = round(fsum(map(mul, [result.luck for result in own], scales)))
        paid, adjusted = (f"{Decimal(chips).scaleb(-decimals):f}" for chips in (net, net - luck))
        found.append(Money(currency=currency, hands=len(own), net=paid, adjusted=adjusted))
    return found
