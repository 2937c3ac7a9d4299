"""Stats, laid out for an 80-column terminal."""

import sys
from collections.abc import Mapping, Sequence
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from rich.table import Column, Table
from rich.text import Text

from razz.cli.render.graph import chart
from razz.cli.render.tables import figures, narrow_console, plain_table, print_table
from razz.game.narration import STREET_NAMES
from razz.history.stats import Choices, Stats
from razz.history.stats.notes import counted
from razz.history.stats.shapes import Graph, Group, Rate, Share
from razz.history.stats.sheet import SHARES, STREET_SHARES
from razz.history.tally import printable

CHART_WIDTH, CHART_HEIGHT = 32, 8


def show(stats: Stats) -> None:
    console = narrow_console()
    parts: list[Table] = []
    if stats["hands"]:
        title = f"{printable(stats['player'] or '')}: {counted(stats['hands'], 'hand')}"
        console.print(title, style="bold")
        parts += _results(stats), _graphs(stats["graph"]), _shares(stats), _streets(stats)
    for note in stats["notes"]:
        console.print(Text(printable(note), "yellow"))
    if stats["starting_hands"]:
        parts.append(_groups("Starting hand", stats["starting_hands"]))
    if stats["groups"]:
        parts.append(_groups((stats["by"] or "").capitalize(), stats["groups"]))
    for part in parts:
        console.print()
        print_table(console, part)
    console.print(_notes(stats))


def explain_nothing(choices: Choices, stats: Stats) -> str:
    names = [player["name"] for player in choices["players"]]
    if not names:
        return "Your library has no hands yet. Add some with `razz import` or `razz play`."
    if stats["whose"] == "unknown":
        close = get_close_matches(stats["player"] or "", names) or names[:5]
        advice = f"Players: {', '.join(close)}."
    else:
        stakes = ", ".join(choices["stakes"])
        advice = f"No finished hands match. Try --by player, or other filters. Stakes: {stakes}."
    return printable(" ".join([*stats["notes"], advice]))


def warn(stats: Stats) -> None:
    """Print the stats' notes on standard error, for output that has no place for them."""
    for note in stats["notes"]:
        print(printable(note), file=sys.stderr)


def _results(stats: Stats) -> Table:
    table = _table("", "Won", "All-in adjusted")
    rates = _rate(stats["win_rate"]), _rate(stats["adjusted_win_rate"])
    table.add_row(f"{stats['unit'].capitalize()} per 100", *rates)
    for money in stats["money"]:
        amounts = (f"{Decimal(amount):+,}" for amount in (money["net"], money["adjusted"]))
        table.add_row(f"{printable(money['currency'])}, in {money['hands']:,}", *amounts)
    return table


def _graphs(graph: Graph) -> Table:
    won = [(point["hand"], point["won"]) for point in graph["points"]]
    adjusted = [(point["hand"], point["adjusted"]) for point in graph["points"]]
    heights = [height for _, height in won + adjusted]
    low, high = min(heights), max(heights)
    places = 2 if high - low < 100 else 0
    scale = [f"{high:+,.{places}f}", *[""] * (CHART_HEIGHT - 2), f"{low:+,.{places}f}"]
    table = plain_table()
    table.add_column(justify="right", style="dim", no_wrap=True)
    for title in f"Won, in {printable(graph['unit'])}", "All-in adjusted":
        table.add_column(title, no_wrap=True)
    charts = [
        chart(line, low, high, CHART_WIDTH, CHART_HEIGHT, style)
        for line, style in ((won, "green"), (adjusted, "yellow"))
    ]
    for row in zip(scale, *charts, strict=True):
        table.add_row(*row)
    hands = "0" + counted(won[-1][0], "hand").rjust(CHART_WIDTH - 1)
    table.add_row("", hands, hands, style="dim")
    return table


def _shares(stats: Mapping[str, Any]) -> Table:
    table = _table("Play", "How often")
    for name, title in SHARES.items():
        table.add_row(title, _share(stats[name]))
    return table


def _streets(stats: Mapping[str, Any]) -> Table:
    table = _table("Street", *STREET_SHARES.values())
    for street in stats["streets"]:
        shares = (_share(street[name]) for name in STREET_SHARES)
        table.add_row(STREET_NAMES[street["street"]], *shares)
    return table


def _groups(title: str, groups: Sequence[Group]) -> Table:
    table = _table(title, "Hands", "Entered", "Won per 100", "Adjusted")
    for group in groups:
        rates = _rate(group["win_rate"]), _rate(group["adjusted_win_rate"])
        entered = f"{group['voluntary']['share'] or 0:.0%}"
        table.add_row(printable(group["name"]), f"{group['hands']:,}", entered, *rates)
    return table


def _notes(stats: Stats) -> Text:
    notes = ["± is half of the 95% interval. In brackets: the number of chances."]
    if adjusted := stats["all_ins"]["adjusted"]:
        notes.append(f"Adjusted for {counted(adjusted, 'all-in')}.")
    if remaining := stats["all_ins"]["remaining"]:
        notes.append(f"Still to work out: {counted(remaining, 'all-in')}. Run this again.")
    if unfinished := stats["unfinished"]:
        notes.append(f"Left out: {counted(unfinished, 'unfinished hand')}.")
    return Text("\n".join(["", *notes]), style="dim")


def _table(first: str, *others: str) -> Table:
    return plain_table(Column(first, overflow="fold"), *figures(*others))


def _rate(rate: Rate) -> str:
    if rate["per_100"] is None:
        return "-"
    margin = "" if rate["margin"] is None else f" ± {rate['margin']:.1f}"
    return f"{rate['per_100']:+.1f}{margin}"


def _share(share: Share) -> str:
    return "-" if share["share"] is None else f"{share['share']:.0%} ({share['chances']:,})"
