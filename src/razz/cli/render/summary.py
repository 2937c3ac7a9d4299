"""The costliest decisions of a game, drawn in the terminal from their JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from razz.cli.render.cards import draw_cards
from razz.cli.render.tables import print_table
from razz.game.narration import STREET_NAMES

if TYPE_CHECKING:
    from razz.coach.summary import CostliestJson, CostlyDecisionJson


def print_costliest(console: Console, found: CostliestJson, ids: dict[int, str]) -> None:
    """List the decisions. `ids` has the library's id for each hand that it kept, by number."""
    if not found["costliest"]:
        if found["decisions"]:
            console.print("The coach found no clear loss in your decisions.", style="green")
        return
    console.print("\nWhat cost you most", style="bold")
    for costly in found["costliest"]:
        console.print()
        for line in _lines(costly, ids.get(costly["hand"])):
            print_table(console, Padding(line, (0, 0, 0, 2)))
    if ids:
        console.print("\nPractise spots like these with: razz drill")


def _lines(costly: CostlyDecisionJson, hand_id: str | None) -> list[Text]:
    decision = costly["decision"]
    hint, street = decision["hint"], STREET_NAMES[decision["street"]].lower()
    cost = f"{'about ' * (not decision['solved'])}{decision['big_bets']:.1f} {costly['unit']}"
    what = f"{decision['action']['label']} instead of {hint['options'][0]['label']}"
    own = Text.assemble("You (", draw_cards(costly["down"]), ") ", draw_cards(costly["up"]))
    lines = [
        Text(f"Hand {costly['hand']}, {street} street: {what} cost {cost}.", "yellow"),
        own,
        Text("Against ") + Text(" | ").join(map(draw_cards, costly["against"])),
        Text(hint["why"]),
    ]
    return lines + [Text(f"razz replay --review --hand {hand_id}", "dim")] * bool(hand_id)
