"""Adding up one player's hands."""

from __future__ import annotations

from collections import Counter
from decimal import Decimal
from math import sqrt
from operator import attrgetter

import numpy as np

from razz.history.stats.facts import STREETS
from razz.history.stats.filters import stakes_order
from razz.history.stats.groups import UNKNOWN, grouping
from razz.history.stats.results import Column, Results
from razz.history.stats.shapes import (
    Graph,
    Group,
    Grouping,
    Money,
    Point,
    Rate,
    Share,
    Street,
    Summary,
)
from razz.history.stats.shares import COUNTED
from razz.history.stats.starts import CLASSES, STARTS, start_order

GRAPH_STRETCHES = 150


def summarise(results: Results) -> Summary:
    marks = _marks(results)

    def share(name: str) -> Share:
        count, chances = COUNTED[name].among(marks)
        return Share(count=count, chances=chances, share=count / chances if chances else None)

    streets = [
        Street(
            street=street,
            seen=share(f"seen_{street}"),
            aggression=share(f"aggression_{street}"),
            folds=share(f"folds_{street}"),
            after_bad_catch=share(f"after_bad_catch_{street}"),
        )
        for street in STREETS
    ]
    won, adjusted = results.divided(attrgetter("unit"))
    return Summary(
        hands=len(results),
        unit=_unit(results),
        win_rate=_rate(won),
        adjusted_win_rate=_rate(adjusted),
        money=[_money(own) for _, own in sorted(_split(results, "currency").items())],
        voluntary=share("voluntary"),
        completions=share("completions"),
        steals=share("steals"),
        steals_won=share("steals_won"),
        bring_in_defence=share("bring_in_defence"),
        steal_defence=share("steal_defence"),
        after_bad_catch=share("after_bad_catch"),
        showdowns_seen=share("showdowns_seen"),
        showdowns_won=share("showdowns_won"),
        streets=streets,
    )


def group(name: str, results: Results) -> Group:
    return {"name": name, **summarise(results)}


def groups(results: Results, by: Grouping, zone: str | None = None) -> list[Group]:
    """Add up a player's hands in groups, such as by stakes or month."""
    split = _split(results, by, zone)
    if by == "stakes":
        names = sorted(split, key=lambda name: min(map(stakes_order, split[name].settings)))
    elif by == "start":
        names = sorted(split, key=lambda name: _start_order(split[name]))
    elif by == "class":
        names = [name for name in CLASSES if name in split]
    else:
        names = sorted(split, key=lambda name: (name != UNKNOWN, name))
    return [group(name, split.pop(name)) for name in names]


def graph(results: Results) -> Graph:
    """Running totals, thinned to the highest and lowest point of each stretch of hands."""
    results = results.in_order_of_time()
    currencies = {setting.currency for setting in results.settings}
    if len(currencies) == 1 and currencies != {"tournament chips"}:
        unit, each = currencies.pop(), results.divided(lambda setting: 10**setting.decimals)
    else:
        unit, each = _unit(results), results.divided(attrgetter("unit"))
    won, adjusted = (np.cumsum(np.insert(column, 0, 0)) for column in each)
    kept, step = {0, len(results)}, -(-len(won) // GRAPH_STRETCHES)
    for first in range(0, len(won), step):
        stretch = won[first : first + step]
        kept |= {first + int(stretch.argmin()), first + int(stretch.argmax())}
    points = [
        Point(hand=hand, won=round(float(won[hand]), 4), adjusted=round(float(adjusted[hand]), 4))
        for hand in sorted(kept)
    ]
    return Graph(unit=unit, points=points)


def _split(results: Results, by: Grouping, zone: str | None = None) -> dict[str, Results]:
    return results.split(*grouping(results, by, zone))


def _marks(results: Results) -> Counter[str]:
    marks: Counter[str] = Counter()
    hands = np.bincount(results["pattern"])
    patterns = np.flatnonzero(hands)
    for pattern, count in zip(patterns.tolist(), hands[patterns].tolist(), strict=True):
        for mark in results.patterns[pattern].split():
            marks[mark] += count
    return marks


def _start_order(results: Results) -> int:
    return start_order(STARTS[results["start"][0]], results.settings[0].game)


def _unit(results: Results) -> str:
    structures = {setting.betting for setting in results.settings}
    units = {"big bets" if betting == "limit" else "bring-ins" for betting in structures}
    return " or ".join(sorted(units)) or "big bets"


def _rate(won: Column) -> Rate:
    hands = len(won)
    if hands < 2:
        return Rate(per_100=100 * float(won[0]) if hands else None, margin=None)
    return Rate(per_100=100 * float(won.mean()), margin=100 * 1.96 * sqrt(won.var(ddof=1) / hands))


def _money(results: Results) -> Money:
    """The total of hands that share a currency."""
    decimals = max(setting.decimals for setting in results.settings)
    net, luck = 0, 0.0
    for places in {setting.decimals for setting in results.settings}:
        own = results.where(results.of_setting(attrgetter("decimals"), "int8") == places)
        net += _exact_sum(own["net"]) * 10 ** (decimals - places)
        luck += float(own["luck"].sum(where=~np.isnan(own["luck"]))) * 10 ** (decimals - places)
    paid, adjusted = (f"{Decimal(chips).scaleb(-decimals):f}" for chips in (net, net - round(luck)))
    currency = results.settings[0].currency
    return Money(currency=currency, hands=len(results), net=paid, adjusted=adjusted)


def _exact_sum(amounts: Column) -> int:
    """Add up each half of the bits apart, as the whole could overflow."""
    return (int((amounts >> 32).sum()) << 32) + int((amounts & 0xFFFFFFFF).sum())
