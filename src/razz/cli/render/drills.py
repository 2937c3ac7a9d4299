"""Drills, their results and a person's progress, drawn in the terminal."""

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from razz.cli.render.advice import print_hint
from razz.cli.render.cards import draw_cards
from razz.cli.render.graph import chart
from razz.cli.render.screen import Screen
from razz.cli.render.tables import figures, plain_table, print_table
from razz.coach.drills.drill import Choice, Drill
from razz.coach.drills.packs import PACKS, Pack, PackName
from razz.coach.drills.progress import RECENT, Figures, ProgressJson, ProgressPoint
from razz.coach.drills.spots import story, view_of
from razz.game import parse_cards
from razz.game.narration import STREET_NAMES

CHART_WIDTH, CHART_HEIGHT = 50, 6


def print_welcome(console: Console, pack: Pack) -> None:
    console.print(Text.assemble((f"{pack.title}. ", "bold"), pack.about))
    console.print("Choose another with --pack. Type ? for help.", style="dim")


def print_spot(console: Console, drill: Drill, number: int) -> None:
    spot, view = drill.spot, view_of(drill.spot)
    screen = Screen(console, spot.names, spot.hero, revealed=spot.cards)
    screen.new_hand(f"Drill {number}: {STREET_NAMES[view.street].lower()} street")
    if drill.hint:
        for street in story(spot):
            name = STREET_NAMES[street["street"]].ljust(9)
            console.print(Text.assemble((name, "dim"), street["text"]))
        screen.table(view)
    else:  # A spectator is not told a hand's name, and nobody is marked as next to act.
        screen.table(replace(spot.play().view(None), actor=None))
    console.print(drill.question, style="bold")


def print_result(console: Console, drill: Drill, chosen: Choice) -> None:
    right = " or ".join(choice.label for choice in drill.choices if choice.verdict == "right")
    if chosen.verdict == "right":
        console.print("✓ Right.", style="bold green")
    elif chosen.verdict == "close":
        console.print("✓ Close enough: that is fine too.", style="bold green")
    elif chosen.big_bets is None:
        console.print(f"✗ The answer is: {right}", style="bold red")
    else:
        cost = f"{chosen.big_bets:.2f} big bets"
        console.print(f"✗ That costs about {cost}. Better: {right.lower()}.", style="bold red")
    if remark := drill.remark(chosen):
        console.print(remark)
    if drill.hint:
        print_hint(console, drill.hint, drill.spot.names)
    else:
        console.print(drill.why)
        console.print(draw_cards(parse_cards(drill.cards)))
    if drill.origin:
        console.print(drill.origin, style="dim")


def print_summary(console: Console, chosen: Sequence[Choice], progress: ProgressJson) -> None:
    """Sum up one session."""
    console.print()
    if chosen:
        right = sum(choice.verdict != "wrong" for choice in chosen)
        lost = sum(choice.big_bets or 0 for choice in chosen)
        cost = f", and {lost:.2f} big bets lost" if lost else ""
        console.print(f"{right} of {len(chosen)} right{cost}.", style="bold")
    _print_suggestion(console, progress)


def print_progress(console: Console, progress: ProgressJson, pack: PackName) -> None:
    """Show every pack's figures, and the graph of `pack`, or of all decisions if it is the mix."""
    if not progress["answered"]:
        console.print("You have answered no drills yet. To start: razz drill")
        return
    table = plain_table(
        Column("Pack"), *figures("Answered", "Right", "Lost per 100", f"Last {RECENT}")
    )
    for each in progress["packs"]:
        if each["answered"]:
            table.add_row(each["title"], *_cells(each))
    table.add_row("All", *_cells(progress), style="bold")
    print_table(console, table)
    console.print("Losses are in big bets per 100 decisions.\n", style="dim")
    graphs = {each["pack"]: each["graph"] for each in progress["packs"]}
    points = progress["graph"] if pack == "mixed" else graphs[pack]
    if len(points) > 1:
        print_table(console, _graph(points, "all packs" if pack == "mixed" else PACKS[pack].title))
        console.print()
    _print_suggestion(console, progress)


def _cells(own: Figures) -> list[str]:
    losses = own["big_bets_per_100"], own["recent_per_100"]
    counts = f"{own['answered']:,}", f"{own['right'] / own['answered']:.0%}"
    return [*counts, *(f"{loss:.1f}" if own["decisions"] else "" for loss in losses)]


def _graph(points: Sequence[ProgressPoint], of: str) -> Table:
    first, last = points[0], points[-1]
    line = [(each["decisions"] - first["decisions"], each["big_bets_per_100"]) for each in points]
    high = max(loss for _, loss in line) or 1
    table = plain_table(Column(justify="right", style="dim"), f"Lost per 100: {of.lower()}")
    scale = [f"{high:.1f}", *[""] * (CHART_HEIGHT - 2), "0"]
    for row in zip(scale, chart(line, 0, high, CHART_WIDTH, CHART_HEIGHT, "yellow"), strict=True):
        table.add_row(*row)
    table.add_row(
        "", first["day"] + last["day"].rjust(CHART_WIDTH - len(first["day"])), style="dim"
    )
    return table


def _print_suggestion(console: Console, progress: ProgressJson) -> None:
    suggestion = progress["suggestion"]
    console.print(Text.assemble((f"Next: {suggestion['title']}. ", "bold"), suggestion["why"]))
    console.print(f"  razz drill --pack {suggestion['pack']}", style="cyan")
