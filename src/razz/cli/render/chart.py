"""A third-street chart, drawn as a triangle of down cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from razz.cli.render.cards import draw_cards
from razz.cli.render.tables import stripes

if TYPE_CHECKING:
    from razz.coach.report import ActionJson, CellJson, ChartJson

_CELL = 5
_LETTERS = {"fold": "F", "call": "C", "bring-in": "B", "raise": "R"}
_COLOURS = {"fold": "#2f4a73", "call": "#1d7a46", "bring-in": "#1d7a46", "raise": "#b8322a"}


def print_chart(console: Console, chart: ChartJson) -> None:
    _print_spot(console, chart)
    ranks, actions = chart["ranks"], chart["actions"]
    cells = {cell["ranks"]: cell for cell in chart["cells"]}
    console.print()
    for count, high in enumerate(ranks, 1):
        row = (_cell(cells[low + high], actions) for low in ranks[:count])
        console.print(Text.assemble((f" {high} ", "bold"), *row))
    console.print("   " + "".join(f"{rank:^{_CELL}}" for rank in ranks).rstrip(), style="bold")
    console.print()
    for action, share in zip(actions, chart["frequencies"], strict=True):
        key = _painted(_LETTERS[action["kind"]].replace("F", "F ·"), [action["kind"]] * _CELL)
        console.print(Text.assemble("   ", key, f" {action['label']}: {share:.0%} of hands"))
    console.print(
        "\nFind one down card on the left and the other below. A number is the percent of "
        "the time for that action, where it is mixed with others. All are estimates.",
        style="dim",
    )


def _print_spot(console: Console, chart: ChartJson) -> None:
    seats = range(len(chart["doors"]))
    console.print(chart["rules"], style="bold")
    names = ("You" if seat == chart["seat"] else str(seat + 1) for seat in seats)
    console.print("\nSeat " + " ".join(f"{name:^4}" for name in names).rstrip(), style="dim")
    console.print(Text.assemble(("Door ", "dim"), draw_cards(chart["doors"])))
    story = [f"{act['text']}." for act in chart["before"]] or ["You have the bring-in."]
    if (price := chart["price"])["call"]:
        story.append(f"It is {price['call']} to call, with {price['pot']} in the pot.")
    console.print(f"\n{' '.join(story)}")


def _cell(cell: CellJson, actions: list[ActionJson]) -> Text:
    """Draw one pair of down cards: a letter for its usual action, and colours for the mix."""
    if not cell["combinations"]:
        return Text(f"{'-':^{_CELL}}", "dim")
    shares = cell["frequencies"]
    percent = round(100 * max(shares))
    letter = _LETTERS[actions[shares.index(max(shares))]["kind"]]
    # A dot for a sure fold lets the hands to play stand out without colour.
    words = f"{letter}{percent}" if percent < 100 else letter.replace("F", "·")
    return _painted(words, [actions[place]["kind"] for place in stripes(shares, _CELL)])


def _painted(words: str, kinds: list[str]) -> Text:
    letters = zip(f"{words:^{_CELL}}", kinds, strict=True)
    return Text.assemble(*((letter, f"#ffffff on {_COLOURS[kind]}") for letter, kind in letters))
