"""The coach's hints, reviews and habits, drawn in the terminal from their JSON."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from razz.cli.render.tables import bar, figures, plain_table, print_table
from razz.game.cards import RANKS
from razz.game.narration import STREET_NAMES

if TYPE_CHECKING:
    from razz.coach.report import (
        CostJson,
        HabitsJson,
        HintJson,
        OpponentJson,
        ReviewedActionJson,
        ReviewJson,
    )

MOST_HABITS = 10
_COLOURS = {"fold": "blue", "call": "green", "bring-in": "green", "raise": "red"}
_MARKS = {"mistake": ("? Mistake", "bold yellow"), "blunder": ("?? Blunder", "bold red")}
_SHADES = "·░▒▓█"


def print_hint(console: Console, hint: HintJson, names: Sequence[str] = ()) -> None:
    right = Column(justify="right"), Column(justify="right")
    grid = Table.grid(Column(), *right, Column(), padding=(0, 2))
    for option in hint["options"] + hint["others"]:
        if option["kind"] == "fold" and not hint["price"]["call"]:
            continue
        share, worth = option["frequency"], f"worth {round(option['value'], 1) + 0:+,.1f}"
        mix = Text(bar(share, 20), _COLOURS[option["kind"]])
        grid.add_row(option["label"].capitalize(), worth, f"{share:.0%}", mix)
    _indented(console, Text(hint["why"], "bold"), 3)
    _indented(console, grid, 3)
    _indented(console, Text(_figures(hint, str), "dim"), 3)
    _print_opponents(console, hint, names, 3)


def print_grids(console: Console, hint: HintJson, names: Sequence[str] = ()) -> None:
    """Draw each opponent's range as a triangle of down cards, darker for more weight."""
    for opponent in hint["opponents"]:
        console.print(f"\n   {_title(opponent, names)}", style="bold")
        for count, high in enumerate(RANKS, 1):
            weights = (opponent["grid"].get(high + low) for low in RANKS[:count])
            cells = ("- " if w is None else 2 * _SHADES[round(4 * w)] for w in weights)
            console.print(f"   {high} {' '.join(cells)}")
        console.print(f"     {'  '.join(RANKS)}")
    key = f"From {_SHADES[0]} for hardly ever to {_SHADES[-1]} for always. - can't be dealt."
    console.print(f"   {key}", style="dim")


def _print_opponents(console: Console, hint: HintJson, names: Sequence[str], spaces: int) -> None:
    for opponent in hint["opponents"]:
        reading = "your range" if opponent["written"] else hint["reading"]["style"]
        title = _title(opponent, names) + f", {reading}" * (reading != "ordinary")
        _indented(console, Text(f"{title}: {opponent['words']}", "dim"), spaces)


def _title(opponent: OpponentJson, names: Sequence[str]) -> str:
    seat = opponent["seat"]
    return f"{names[seat] if names else f'Seat {seat + 1}'} ({opponent['board']})"


def print_decision(
    console: Console,
    decision: ReviewedActionJson,
    money: Callable[[int], str],
    unit: str,
    names: Sequence[str] = (),
) -> None:
    """Comment on the action that has just been told."""
    hint = decision["hint"]
    mix = ", ".join(f"{o['label']} {o['frequency']:.0%}" for o in hint["options"])
    if decision["mark"]:
        words, style = _MARKS[decision["mark"]]
        verdict = Text(f"{words}, costing {_cost(decision, decision['solved'], unit)}.", style)
    elif decision["cost"]:
        verdict = Text(f"A small loss, of {_cost(decision, decision['solved'], unit)}.", "yellow")
    elif decision["verdict"] == "good":
        verdict = Text("✓ Good.", "green")
    else:
        verdict = Text("✓ Close, with no clear loss.", "green")
    _indented(console, Text.assemble(verdict, f" Coach: {mix}."), 6)
    if decision["cost"]:
        _indented(console, Text(hint["why"]), 6)
    _indented(console, Text(_figures(hint | {"solved": decision["solved"]}, money), "dim"), 6)
    if decision["cost"]:
        _print_opponents(console, hint, names, 6)


def print_review(console: Console, review: ReviewJson) -> None:
    """Sum up a hand, with the decisions that cost most first."""
    from razz.history.tally import printable

    if not review["players"]:
        console.print("Review: this history gives nobody's down cards.", style="yellow")
    for player in review["players"]:
        own = [decision for decision in review["decisions"] if decision["seat"] == player["seat"]]
        dear = sorted((d for d in own if d["cost"]), key=lambda decision: -decision["cost"])
        solved = all(decision["solved"] for decision in dear)
        lost = (
            f"giving up {_cost(player, solved, review['unit'])}" if dear else "with no clear loss"
        )
        told = f"{_count(len(own), 'decision')}, {lost}" if own else "no decisions"
        console.print(f"Review of {printable(player['name'])}: {told}", style="bold")
        for decision, mark in ((each, each["mark"]) for each in dear if each["mark"]):
            words, style = _MARKS[mark]
            street, better = STREET_NAMES[decision["street"]], decision["hint"]["options"][0]
            what = f"{decision['action']['label']} instead of {better['label']}"
            line = f" on {street.lower()} street: {what}, {decision['cost_text']}"
            _indented(console, Text.assemble((words, style), line), 2)
    if review["unknown"]:
        skipped = _count(review["unknown"], "decision")
        console.print(f"Not judged, as a down card is unknown: {skipped}", style="dim")


def print_habits(console: Console, habits: HabitsJson) -> None:
    from razz.history.tally import printable

    who = printable(", ".join(habits["players"][:3]))
    sample = f"{_count(habits['hands'], 'hand')} and {_count(habits['decisions'], 'decision')}"
    console.print(f"The most expensive habits of {who}, in {sample}", style="bold")
    if not habits["habits"]:
        console.print("No decision had a clear cost.")
        return
    table = plain_table(Column("Habit"), *figures("Times", "Cost", "Per 100"))
    for habit in habits["habits"][:MOST_HABITS]:
        ids = [f"#{printable(example['id'])}" for example in habit["examples"] if example["id"]]
        name = Text.assemble(habit["name"], (f"\n  {' '.join(ids[:2])}" * bool(ids), "dim"))
        times = f"{habit['times']:,} of {habit['chances']:,}"
        table.add_row(name, times, f"{habit['big_bets']:,.1f}", f"{habit['per_100']:,.1f}")
    console.print()
    print_table(console, table)
    console.print(
        f"\nCosts are estimates, in {habits['unit']}, in all and per 100 hands. Times counts "
        f"only the costly ones, out of all such spots. {_how_judged(habits)} To see a hand, use "
        "razz replay with --review --hand ID.",
        style="dim",
    )


def _how_judged(habits: HabitsJson) -> str:
    reviewed, suspects = habits["reviewed"], habits["suspects"]
    found = (
        "Reviews find more, above all from fifth street on. "
        f"A quick look found {_count(suspects, 'suspect decision')}"
    )
    if reviewed == suspects:
        return f"{found}, and each has the cost that its review gives."
    return (
        f"{found}. The {reviewed} dearest, the examples among them, have the costs that their "
        "reviews give. To save time the rest keep the quick look's, so a review may differ."
    )


def _figures(hint: HintJson, money: Callable[[int], str]) -> str:
    price, equity = hint["price"], hint["equity"]
    parts = [] if equity is None else [f"Equity {equity:.0%}."]
    if price["call"]:
        terms = f"{money(price['call'])} to win {money(price['pot'])}"
        parts.append(f"Calling {terms} needs {price['needed']:.0%}.")
    return " ".join([*parts, "Solved." if hint["solved"] else "Estimated."])


def _cost(cost: CostJson, solved: bool, unit: str) -> str:
    return f"{'about ' * (not solved)}{cost['cost_text']} ({cost['big_bets']:.1f} {unit})"


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def _indented(console: Console, what: Text | Table, spaces: int) -> None:
    print_table(console, Padding(what, (0, 0, 0, spaces)))
