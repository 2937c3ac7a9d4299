"""Adding up one player's hands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache
from itertools import accumulate
from math import dist, fsum, sqrt
from operator import mul

from razz.game import GAMES
from razz.history.stats.days import day_of
from razz.history.stats.facts import STREETS, is_low
from razz.history.stats.filters import Setting
from razz.history.stats.results import Results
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


def summarise(results: Results) -> Summary:
    marks: Counter[str] = Counter()
    for pattern, hands in Counter(results.marks).items():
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
    won, adjusted = results.in_units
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


def group(name: str, results: Results) -> Group:
    return {"name": name, **summarise(results)}


def groups(results: Results, by: By, zone: str | None) -> list[Group]:
    """Add up a player's hands in groups, such as by stakes or month, but not by player."""
    split = results.split(_names(results, by, zone))
    if by == "stakes":
        names = sorted(split, key=lambda name: min(map(stakes_order, split[name].settings)))
    elif by == "start":
        names = sorted(split, key=lambda name: _start_order(split[name]))
    else:
        names = sorted(split)
    return [group(name or "unknown", split[name]) for name in names]


def starting_hands(results: Results) -> list[Group]:
    split = results.split(map(start_class, results.start, results.column("game")))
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


def graph(results: Results) -> Graph:
    """Running totals, thinned to the highest and lowest point of each stretch of hands."""
    currencies = {setting.currency for setting in results.settings}
    if len(currencies) == 1 and currencies != {"tournament chips"}:
        unit = currencies.pop()
        won, adjusted = results.divided([10**places for places in results.column("decimals")])
    else:
        unit, (won, adjusted) = _unit(results), results.in_units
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


def _names(results: Results, by: By, zone: str | None) -> Iterable[str]:
    if by == "start":
        return [start and f"({start[:2]}){start[2]}" for start in results.start]
    if by in ("month", "day"):
        return [day_of(time, zone)[: 7 if by == "month" else 10] for time in results.time]
    return map(str, results.column(by))


def _start_order(results: Results) -> list[int]:
    ranks = GAMES[results.settings[0].game].ranks
    values = list(map(ranks.index, results.start[0]))
    return [-len(set(values)), *sorted(values, reverse=True), *values]


def _share(count: int, chances: int) -> Share:
    return Share(count=count, chances=chances, share=count / chances if chances else None)


def _unit(results: Results) -> str:
    structures = {setting.betting for setting in results.settings}
    units = {"big bets" if betting == "limit" else "bring-ins" for betting in structures}
    return " or ".join(sorted(units)) or "big bets"


def _rate(won: Sequence[float]) -> Rate:
    hands = len(won)
    if hands < 2:
        return Rate(per_100=100 * won[0] if won else None, margin=None)
    mean = fsum(won) / hands
    variance = dist(won, [mean] * hands) ** 2 / (hands - 1)
    return Rate(per_100=100 * mean, margin=100 * 1.96 * sqrt(variance / hands))


def _money(results: Results) -> list[Money]:
    currencies = {setting.currency for setting in results.settings}
    if len(currencies) != 1:
        split = results.split(results.column("currency"))
        return [money for currency in sorted(split) for money in _money(split[currency])]
    decimals = max(setting.decimals for setting in results.settings)
    scales = [10 ** (decimals - places) for places in results.column("decimals")]
    net, luck = sum(map(mul, results.net, scales)), round(fsum(map(mul, results.luck, scales)))
    paid, adjusted = (f"{Decimal(chips).scaleb(-decimals):f}" for chips in (net, net - luck))
    return [Money(currency=currencies.pop(), hands=len(results), net=paid, adjusted=adjusted)]
