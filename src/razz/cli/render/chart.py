"""A third-street chart, drawn as a triangle of down cards."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from razz.cli.render.cards import draw_cards
from razz.cli.render.tables import stripes

if TYPE_CHECKING:
    from razz.coach.report import ActionJson, CellJson, ChartJson, Money

_CELL = 5
_LETTERS = {"fold": "F", "call": "C", "bring-in": "B", "raise": "R"}
_COLOURS = {"fold": "#2f4a73", "call": "#1d7a46", "bring-in": "#1d7a46", "raise": "#b8322a"}


def print_chart(console: Console, chart: ChartJson, money: Money) -> None:
    _print_spot(console, chart, money)
    actions, unit = chart["actions"], chart["unit"]
    used = [place for place in range(len(actions)) if place != chart["left_out"]]
    _print_triangle(console, chart, partial(_mix, actions))
    for place in used:
        kind, label = actions[place]["kind"], actions[place]["label"]
        key = _painted(_LETTERS[kind].replace("F", "F ·"), [kind] * _CELL)
        console.print(
            Text.assemble("   ", key, f" {label}: {chart['frequencies'][place]:.0%} of hands")
        )
    for place in used:
        if actions[place]["kind"] != "fold":
            title = f"\nWhat it is worth to {actions[place]['label']}, in {unit['name']}"
            console.print(title, style="bold")
            _print_triangle(console, chart, partial(_value, place, unit["chips"]))
    source = "They come from the solver." if chart["solved"] else "All are estimates."
    console.print(
        "Find one down card on the left and the other below. In the first chart, a number is the "
        "percent of the time for that action, where it is mixed with others. Values are what is "
        f"won from here on, against 0 for a fold. {source}",
        style="dim",
    )


def _print_triangle(console: Console, chart: ChartJson, draw: Callable[[CellJson], Text]) -> None:
    ranks, gone = chart["ranks"], Text(f"{'-':^{_CELL}}", "dim")
    cells = {cell["ranks"]: draw(cell) if cell["combinations"] else gone for cell in chart["cells"]}
    console.print()
    for count, high in enumerate(ranks, 1):
        row = (cells[low + high] for low in ranks[:count])
        console.print(Text.assemble((f" {high} ", "bold"), *row))
    console.print("   " + "".join(f"{rank:^{_CELL}}" for rank in ranks).rstrip(), style="bold")
    console.print()


def _print_spot(console: Console, chart: ChartJson, money: Money) -> None:
    seats = range(len(chart["doors"]))
    console.print(chart["rules"], style="bold")
    console.print(f"Stacks of {chart['depth']:g} {chart['unit']['name']}", style="dim")
    names = ("You" if seat == chart["seat"] else str(seat + 1) for seat in seats)
    console.print("\nSeat " + " ".join(f"{name:^4}" for name in names).rstrip(), style="dim")
    console.print(Text.assemble(("Door ", "dim"), draw_cards(chart["doors"])))
    story = [f"{act['text']}." for act in chart["before"]] or ["You have the bring-in."]
    if (price := chart["price"])["call"]:
        story.append(
            f"It is {money(price['call'])} to call, with {money(price['pot'])} in the pot."
        )
    if chart["left_out"] is not None:
        story.append("First in, complete or fold: --limps shows the other style.")
    console.print(f"\n{' '.join(story)}")


def _mix(actions: list[ActionJson], cell: CellJson) -> Text:
    """Draw one pair of down cards: a letter for its usual action, and colours for the mix."""
    shares = cell["frequencies"]
    percent = round(100 * max(shares))
    letter = _LETTERS[actions[shares.index(max(shares))]["kind"]]
    # A dot for a sure fold lets the hands to play stand out without colour.
    words = f"{letter}{percent}" if percent < 100 else letter.replace("F", "·")
    return _painted(words, [actions[place]["kind"] for place in stripes(shares, _CELL)])


def _value(place: int, unit: int, cell: CellJson) -> Text:
    """Draw one action's value in four characters, such as `+.25` or `-1.3`."""
    size = cell["values"][place] / unit
    places = 2 if abs(size) < 0.995 else 1 if abs(size) < 9.95 else 0
    if not round(size, places):
        return Text(f"{0:^{_CELL}}")
    words = re.sub(r"\b0\.", ".", f"{size:+.{places}f}")
    return Text(f"{words:^{_CELL}}", "green" if size > 0 else "dim")


def _painted(words: str, kinds: list[str]) -> Text:
    letters = zip(f"{words:^{_CELL}}", kinds, strict=True)
    return Text.assemble(*((letter, f"#ffffff on {_COLOURS[kind]}") for letter, kind in letters))
