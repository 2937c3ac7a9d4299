"""A solution drawn in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Column
from rich.text import Text

from razz.cli.render.tables import figures, plain_table, print_table, stripes
from razz.game.narration import STREET_NAMES

if TYPE_CHECKING:
    from razz.solver import Labels, Solution, Spot
    from razz.solver.report import NextCardJson, NextCardsJson, PointJson, SolutionJson

BAR = 8
HALF_BAR = 7
_LOOKS = {
    "fold": ("░", "blue"),
    "check": ("▒", "green"),
    "call": ("▒", "green"),
    "bring-in": ("▒", "green"),
    "complete": ("█", "red"),
    "bet": ("█", "red"),
    "raise": ("█", "red"),
}


def print_summary(console: Console, solution: Solution, summary: SolutionJson) -> None:
    from razz.history.tally import printable
    from razz.solver.range_codes import in_words

    spot, labels = solution.spot, solution.labels
    console.print(printable(f"Limit Razz, {_stakes(spot, labels)}, cap {spot.cap}"), style="bold")
    for player, (given, text) in enumerate(zip(spot.ranges, summary["readings"], strict=True)):
        value = labels.amount(summary["value"][player], 2) + " chips" * (not labels.currency)
        words = "" if isinstance(given, str) else f": {in_words(given, spot.left)}"
        console.print(printable(f"{labels.player(player)} expects {value} with {text}{words}"))
    if any(spot.bets):
        put_in = " and ".join(map(labels.amount, spot.bets))
        console.print(
            printable(f"They have put in {put_in} on this street, which those values count")
        )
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
    gap = f"for {solution.exploitability:.2%} of {_yardstick(solution)}{locks}"
    if solution.exact:
        console.print(f"Exploitable {gap}, {effort}")
        return
    street = f"{STREET_NAMES[spot.street].lower()} street"
    console.print(f"Exploitable on {street} alone {gap}, {effort}")
    exactly = " Solve it without --quick to be exact." * (spot.street == 5)
    console.print(f"Estimate: a network values the hand after {street}.{exactly}", style="yellow")
    if any(solution.find(lock.line).solution is not solution for lock in solution.locks):
        console.print("A lock on a later street binds only that street's solve.", style="yellow")


def _yardstick(solution: Solution) -> str:
    """What the exploitability is a share of."""
    from razz.solver.cfr import LEAST_POT

    spot = solution.spot
    is_small = spot.pot + sum(spot.bets) < LEAST_POT * spot.bet
    return f"{LEAST_POT} big bets" if is_small and not solution.exact else "the pot"


def _stakes(spot: Spot, labels: Labels) -> str:
    pot, big = labels.amount(spot.pot), labels.amount(spot.bet)
    if spot.street > 4:
        return f"pot {pot}, bet {big}"
    bring_in = f"bring-in {labels.amount(spot.rules.bring_in)}, " * (spot.street == 3)
    small = spot.rules.small_bet * spot.bet // spot.rules.big_bet  # The rules may be scaled up.
    return f"pot {pot}, {bring_in}bets {labels.amount(small)} and {big}"


def print_point(console: Console, point: PointJson, by_hand: bool, solution: Solution) -> None:
    from razz.history.tally import printable

    labels = solution.labels
    boards = " against ".join(" ".join(board) for board in point["boards"])
    line = f", after {' '.join(point['line'])}" * bool(point["line"])
    console.print(f"\n{STREET_NAMES[point['street']]} street{line}", style="bold")
    if not solution.exact and point["street"] > solution.spot.street:
        how = "Solved exactly" if point["exact"] else "Estimate: solved with a network"
        console.print(f"{how}, from ranges that a network shaped.", style="yellow")
    facts = printable(f"{boards}, pot {labels.amount(point['pot'])}")
    if point["actor"] is None:
        cards = point["next_cards"]
        after = (
            f"Add both up cards to the line, such as {cards[-1]}." if cards else "The hand is over."
        )
        console.print(f"{facts}. {after}")
        if cards:
            _warn_if_rare(console, point)
        return
    price = f", {labels.amount(point['to_call'])} to call" * bool(point["to_call"])
    console.print(printable(f"{facts}{price}. {labels.player(point['actor'])} is to act."))
    if not point["hands"]:
        console.print("The other player never takes this line, so there is no play to show.")
        return
    _warn_if_rare(console, point)
    _print_plays(console, point, by_hand, labels.decimals)
    console.print(
        "\nUnder each action: how often to take it, and its value from here on.",
        style="dim",
    )
    onward = " ".join([*point["line"], _commonest_way_on(point)])
    console.print(f'Go on with --line "{onward}"', style="dim", soft_wrap=True)


def _warn_if_rare(console: Console, point: PointJson) -> None:
    if point["chance"] < 1e-3:
        console.print(
            "Play almost never gets here, so this may not be well solved.", style="yellow"
        )


def _commonest_way_on(point: PointJson) -> str:
    shares = dict(zip(point["actions"], point["frequencies"], strict=True))
    return max((action for action in shares if action != "fold"), key=shares.__getitem__)


def _print_plays(console: Console, point: PointJson, by_hand: bool, decimals: int) -> None:
    actions = point["actions"]
    headings = [f"{_LOOKS[action][0]} {action.capitalize()}" for action in actions]
    table = plain_table(
        Column("\nHand", no_wrap=True), *figures("Range"), Column(), *figures(*headings)
    )
    hands = [(f"{h['down']}  {h['low']}{' locked' * h['locked']}", h) for h in point["hands"]]
    groups = [(group["name"], group) for group in point["groups"] if group["weight"] >= 1e-6]
    for name, row in hands if by_hand else groups:
        cells = (
            f"{share:.0%} {value / 10**decimals:z6.{decimals + 1}f}"
            for share, value in zip(row["frequencies"], row["values"], strict=True)
        )
        table.add_row(name, f"{row['weight']:.1%}", _mix(actions, row["frequencies"]), *cells)
    totals = (f"{share:.0%}{'':7}" for share in point["frequencies"])
    table.add_row("whole range", "", _mix(actions, point["frequencies"]), *totals, style="bold")
    print_table(console, table)


def _mix(actions: Sequence[str], shares: Sequence[float]) -> Text:
    return Text.assemble(*(_LOOKS[actions[place]] for place in stripes(shares, BAR)))


def print_next_cards(console: Console, cards: NextCardsJson, labels: Labels) -> None:
    """A row for each rank, with a bar for what catching it does to each player's range."""
    from razz.game.cards import RANKS
    from razz.history.tally import printable

    names = [printable(labels.player(player)) for player in (0, 1)]
    worth = [labels.amount(value, 2) for value in cards["value"]]
    console.print(f"\nThe next card{', estimated' * (not cards['exact'])}", style="bold")
    console.print(printable(f"Before it, {names[0]} expects {worth[0]} and {names[1]} {worth[1]}."))
    table, width = plain_table("Card"), 2 * HALF_BAR + 1
    for name in names:
        table.add_column("Chance", justify="right", no_wrap=True)
        table.add_column(name[:width].center(width), no_wrap=True)
        table.add_column("Change", justify="right", no_wrap=True)
    largest = max(abs(card["change"]) for own in cards["players"] for card in own)
    by_rank = [{card["rank"]: card for card in own} for own in cards["players"]]
    for rank in (rank for rank in RANKS if any(rank in own for own in by_rank)):
        cells = (_change(own.get(rank), largest, labels.decimals) for own in by_rank)
        table.add_row(rank, *(cell for three in cells for cell in three))
    print_table(console, table)
    console.print("\nThe change in a player's value on catching each rank.", style="dim")


def _change(card: NextCardJson | None, largest: float, decimals: int) -> tuple[str, Text, str]:
    """A card's chance, a bar to the left for a loss or to the right for a gain, and the change."""
    if card is None:
        return "", Text(), ""
    length = round(HALF_BAR * card["change"] / (largest or 1))
    loss, gain = ("░" * -length).rjust(HALF_BAR), ("█" * length).ljust(HALF_BAR)
    bar = Text.assemble((loss, "red"), ("│", "dim"), (gain, "green"))
    return f"{card['chance']:.1%}", bar, f"{card['change'] / 10**decimals:+z,.{decimals + 1}f}"
