"""A solution drawn in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.table import Column
from rich.text import Text

from razz.cli.render.tables import figures, plain_table, print_table, stripes
from razz.game.narration import STREET_NAMES

if TYPE_CHECKING:
    from razz.solver import Labels

Json = dict[str, Any]
BAR = 10
_LOOKS = {
    "fold": ("░", "blue"),
    "check": ("▒", "green"),
    "call": ("▒", "green"),
    "bet": ("█", "red"),
    "raise": ("█", "red"),
}


def print_summary(console: Console, summary: Json, labels: Labels) -> None:
    from razz.history.tally import printable

    spot, gap = summary["spot"], summary["exploitability"]
    stakes = f"pot {labels.amount(spot['pot'])}, bet {labels.amount(spot['bet'])}"
    console.print(printable(f"Limit Razz, {stakes}, cap {spot['cap']}"), style="bold")
    for player, text in enumerate(summary["readings"]):
        value = labels.amount(summary["value"][player], 2) + " chips" * (not labels.currency)
        console.print(printable(f"{labels.player(player)} expects {value} with {text}"))
    if summary["dead"]:
        console.print(f"Dead cards: {summary['dead']}")
    for lock in summary["locks"]:
        shares = ", ".join(f"{name} {share:.0%}" for name, share in lock["frequencies"].items())
        where = f"after {lock['line']}" if lock["line"] else "at the start"
        hands = f" with {lock['hands']}" * bool(lock["hands"])
        who = labels.player(lock["player"])
        console.print(printable(f"{who} is locked {where}{hands}: {shares}"))
    locks = ", within the locks" * bool(summary["locks"])
    short = ", short of the target" * summary["stopped_short"]
    effort = f"at iteration {summary['iterations']}{short}"
    console.print(f"Exploitable for {gap:.2%} of the pot{locks}, {effort}")


def print_point(console: Console, point: Json, by_hand: bool, labels: Labels) -> None:
    from razz.history.tally import printable

    boards = " against ".join(" ".join(board) for board in point["boards"])
    line = f", after {' '.join(point['line'])}" * bool(point["line"])
    console.print(f"\n{STREET_NAMES[point['street']]} street{line}", style="bold")
    facts = printable(f"{boards}, pot {labels.amount(point['pot'])}")
    if point["actor"] is None:
        cards = point["next_cards"]
        after = (
            f"Add both up cards to the line, such as {cards[-1]}." if cards else "The hand is over."
        )
        console.print(f"{facts}. {after}")
        return
    price = f", {labels.amount(point['to_call'])} to call" * bool(point["to_call"])
    console.print(printable(f"{facts}{price}. {labels.player(point['actor'])} is to act."))
    if not point["hands"]:
        console.print("The other player never takes this line, so there is no play to show.")
        return
    if point["chance"] < 1e-3:
        console.print(
            "Play almost never gets here, so this may not be well solved.", style="yellow"
        )
    _print_plays(console, point, by_hand, labels.decimals)
    console.print(
        "\nUnder each action: how often to take it, and its value from here on.",
        style="dim",
    )
    console.print(
        f'Go on with --line "{" ".join([*point["line"], point["actions"][-1]])}"', style="dim"
    )


def _print_plays(console: Console, point: Json, by_hand: bool, decimals: int) -> None:
    actions = point["actions"]
    headings = [f"{_LOOKS[action][0]} {action.capitalize()}" for action in actions]
    table = plain_table(
        Column("\nHand", no_wrap=True), *figures("Range"), Column(), *figures(*headings)
    )
    rows = point["hands" if by_hand else "groups"]
    for row in (row for row in rows if row["weight"] >= 1e-6 or by_hand):
        name = f"{row['down']}  {row['low']}{' locked' * row['locked']}" if by_hand else row["name"]
        cells = (
            f"{share:.0%} {value / 10**decimals:6.{decimals + 1}f}"
            for share, value in zip(row["frequencies"], row["values"], strict=True)
        )
        table.add_row(name, f"{row['weight']:.1%}", _mix(actions, row["frequencies"]), *cells)
    totals = (f"{share:.0%}{'':7}" for share in point["frequencies"])
    table.add_row("whole range", "", _mix(actions, point["frequencies"]), *totals, style="bold")
    print_table(console, table)


def _mix(actions: list[str], shares: list[float]) -> Text:
    return Text.assemble(*(_LOOKS[actions[place]] for place in stripes(shares, BAR)))
