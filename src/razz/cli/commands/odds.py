"""`razz odds`: equity for hands and ranges."""

import json
from itertools import accumulate
from operator import add
from typing import Annotated, Any

import typer
from rich.table import Column, Table

from razz.cli import options
from razz.cli.render.tables import bar, figures, narrow_console, percent, plain_table, print_table
from razz.cli.render.waiting import working
from razz.game import GAMES, RazzError

Json = dict[str, Any]


def odds(
    hands: Annotated[list[str], typer.Argument(help="2 to 8, such as A23 or '{[8-][8-]7}'.")],
    dead: Annotated[list[str] | None, typer.Option(help="Folded cards, such as K9.")] = None,
    game: options.Game = "razz",
    next_for: Annotated[
        int | None, typer.Option("--next", min=1, help="Chart this hand's next card: 1, 2, ...")
    ] = None,
    samples: Annotated[int | None, typer.Option(help="Sample this many deals.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat a sample.")] = None,
    threads: Annotated[int | None, typer.Option(help="All cores, if not given.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Work out each hand's share of the pot, if all go to the end."""
    if dead and len(hands) > 2 and len(hands[-1]) < 3:
        raise RazzError(
            f'{hands[-1]!r} is not a hand: give dead cards as --dead K9 or --dead "K 9"'
        )
    if next_for and next_for > len(hands):
        raise RazzError(f"--next takes the number of a hand, from 1 to {len(hands)}")
    with working("Working out the odds"):
        from razz.odds import equity, next_cards, report

        folded, catches = dead or [], None
        result = equity(hands, folded, game=game, samples=samples, seed=seed, threads=threads)
        if next_for:
            catches = next_cards(hands, next_for - 1, folded, game=game, seed=seed, threads=threads)
    answer = report.as_json(result, game, catches)
    if as_json:
        print(json.dumps(answer))
        return
    console = narrow_console()
    console.print(_heading(answer, game), style="bold")
    print_table(console, _equities(answer["players"]))
    console.print(_KEY, style="dim")
    print_table(console, _lows(answer["players"]))
    if catches:
        print_table(console, _next_cards(answer["next_cards"], next_for))


_KEY = """
Equity is the share of the pot, with splits. Wins are outright, and ties split.
Odds is how many times a call the pot must hold for it to break even."""


def _heading(answer: Json, game: str) -> str:
    margin = max(player["margin"] for player in answer["players"])
    sampled = f"sampled from {answer['samples']:,} deals, ±{100 * margin:.2g} points (95%)"
    lines = [f"{GAMES[game].title}: {'exact' if answer['exact'] else sampled}"]
    lines += [f"Dead cards: {answer['dead']}"] * bool(answer["dead"])
    lines += ["The deck runs short, so the seventh card is common."] * answer["common_card"]
    return "\n".join(lines) + "\n"


def _equities(players: list[Json]) -> Table:
    hand, bars = Column("Hand", overflow="fold"), Column(width=16, style="green")
    table = plain_table("", hand, *figures("Equity"), bars, *figures("Wins", "Ties", "Odds"))
    for number, player in enumerate(players, start=1):
        equity, win, tie = (percent(player[key]) for key in ("equity", "win", "tie"))
        needed = player["pot_odds"]
        price = (
            "none" if needed is None else f"{needed:.2f}:1" if needed < 100 else f"{needed:.0f}:1"
        )
        drawn = bar(player["equity"], 16)
        table.add_row(str(number), player["reading"], equity, drawn, win, tie, price)
    return table


def _lows(players: list[Json]) -> Table:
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


def _next_cards(cards: list[Json], number: int | None) -> Table:
    table = plain_table("Card", *figures("Live", "Equity"), Column(width=40, style="green"))
    margin = max(card["margin"] for card in cards)
    how = f"±{100 * margin:.2g} points" if margin else "exact"
    table.title = f"\nHand {number}'s equity by its next card ({how})"
    for card in cards:
        equity = card["equity"]
        table.add_row(card["rank"], str(card["live"]), percent(equity), bar(equity, 40))
    return table
