"""Equities, the chance of each low and the equity by next card, as tables."""

from __future__ import annotations

from itertools import accumulate
from operator import add
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Column, Table

from razz.cli.render.tables import bar, figures, percent, plain_table, print_table
from razz.game import GAMES

if TYPE_CHECKING:
    from razz.odds.report import NextCardOddsJson, OddsJson, PlayerOddsJson

_KEY = """
Equity is the share of the pot, with splits. Wins are outright, and ties split.
Odds is how many times a call the pot must hold for it to break even."""


def print_odds(console: Console, answer: OddsJson, game: str, next_for: int | None) -> None:
    """Print the answer. `next_for` is the hand, counted from 1, whose next cards it holds."""
    console.print(_heading(answer, game), style="bold")
    print_table(console, _equities(answer["players"]))
    console.print(_KEY, style="dim")
    print_table(console, _lows(answer["players"]))
    if next_for and answer["next_cards"]:
        print_table(console, _next_cards(answer["next_cards"], next_for))


def _heading(answer: OddsJson, game: str) -> str:
    margin = max(player["margin"] for player in answer["players"])
    sampled = f"sampled from {answer['samples']:,} deals, ±{100 * margin:.2g} points (95%)"
    lines = [f"{GAMES[game].title}: {'exact' if answer['exact'] else sampled}"]
    lines += [f"Dead cards: {answer['dead']}"] * bool(answer["dead"])
    lines += ["The deck runs short, so the seventh card is common."] * answer["common_card"]
    return "\n".join(lines) + "\n"


def _equities(players: list[PlayerOddsJson]) -> Table:
    hand, bars = Column("Hand", overflow="fold"), Column(width=16, style="green")
    table = plain_table("", hand, *figures("Equity"), bars, *figures("Wins", "Ties", "Odds"))
    for number, player in enumerate(players, start=1):
        equity, win, tie = map(percent, (player["equity"], player["win"], player["tie"]))
        needed = player["pot_odds"]
        price = (
            "none" if needed is None else f"{needed:.2f}:1" if needed < 100 else f"{needed:.0f}:1"
        )
        drawn = bar(player["equity"], 16)
        table.add_row(str(number), player["reading"], equity, drawn, win, tie, price)
    return table


def _lows(players: list[PlayerOddsJson]) -> Table:
    table = plain_table("Low", *figures(*(f"Hand {n + 1}" for n in range(len(players)))))
    is_roomy = len(players) <= 4
    table.title = "\nThe chance of ending with each low" + " (and that or better)" * is_roomy
    columns = []
    for player in players:
        chances = [low["chance"] for low in player["lows"]]
        totals = (f" {f'({percent(total)})':>8}" * is_roomy for total in accumulate(chances))
        columns.append(map(add, map(percent, chances), totals))
    for low, *cells in zip(players[0]["lows"], *columns, strict=True):
        table.add_row("wheel" if low["low"] == "5" else low["low"], *cells)
    return table


def _next_cards(cards: list[NextCardOddsJson], number: int) -> Table:
    table = plain_table("Card", *figures("Live", "Equity"), Column(width=40, style="green"))
    margin = max(card["margin"] for card in cards)
    how = f"±{100 * margin:.2g} points" if margin else "exact"
    table.title = f"\nHand {number}'s equity by its next card ({how})"
    for card in cards:
        equity = card["equity"]
        table.add_row(card["rank"], str(card["live"]), percent(equity), bar(equity, 40))
    return table
