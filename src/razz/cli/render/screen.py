"""The table as one seat sees it, drawn in 80 columns."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from rich.console import Console
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from razz.cli.render.cards import draw_cards
from razz.game import Event, Rules, View, narrate
from razz.game.cards import Cards
from razz.game.dealer import down_cards
from razz.game.events import (
    Awarded,
    BringInCalled,
    Dealt,
    LowBoardCalled,
    PairCalled,
    StreetStarted,
)

WIDTH = 80
_STYLES: dict[type, str] = {
    BringInCalled: "italic cyan",
    LowBoardCalled: "italic cyan",
    PairCalled: "italic cyan",
    Awarded: "bold green",
}
_AIMS = {
    "razz": "Aces are low, straights and flushes don't count, and 5-4-3-2-A is best.",
    "deuce-to-seven": "Aces are high, straights and flushes hurt, and 7-5-4-3-2 is best.",
    "ace-to-six": "Aces are low, straights and flushes hurt, and 6-4-3-2-A is best.",
}


class Screen:
    def __init__(
        self,
        console: Console,
        names: Sequence[str],
        you: int | None,
        money: Callable[[int], str] = str,
        revealed: Sequence[Cards] | None = None,
    ) -> None:
        """`you` is the seat that is spoken to. `revealed` are cards that a history gives."""
        self.console, self.names, self.you = console, names, you
        self.money, self.revealed = money, revealed
        console.width = min(console.width, WIDTH)

    def welcome(self, rules: Rules) -> None:
        self.console.print(str(rules), style="bold")
        self.console.print(f"The lowest hand wins.\n{_AIMS[rules.game]}")

    def new_hand(self, title: str) -> None:
        self.console.print()
        self.console.print(Rule(Text(title, "bold"), characters="═", style="green"))

    def narrate(self, events: Sequence[Event]) -> int:
        """Narrate redacted events, and return how many there were."""
        for place, event in enumerate(events):
            words = narrate(event, self.names, self.you, self.money)
            if isinstance(event, StreetStarted):
                self.console.print(words, style="bold")
                self._list_up_cards(events[place + 1 :])
            elif words:
                self.console.print(f"  {words}", style=_STYLES.get(type(event)))
        return len(events)

    def _list_up_cards(self, events: Sequence[Event]) -> None:
        dealt = takewhile(lambda event: isinstance(event, Dealt), events)
        cards = [
            f"{self.names[event.seat]} {event.card.symbol}"
            for event in dealt
            if isinstance(event, Dealt) and event.up
        ]
        for start in range(0, len(cards), 6):
            self.console.print("  " + ", ".join(cards[start : start + 6]), style="dim")

    def table(self, view: View) -> None:
        """Draw the table for a decision."""
        last = {act.seat: act for act in view.actions if act.street == view.street}
        notes = {
            seat: "all-in" if not view.stacks[seat] else last[seat].verb if seat in last else ""
            for seat in range(len(view.stacks))
            if not view.folded[seat]
        }
        for seat in notes:
            notes[seat] += f" {self.money(view.bets[seat])}" * bool(view.bets[seat])
        price = f", {self.money(view.legal.call)} to call" if view.legal.call else ""
        self._draw(view, f"Pot {self.money(view.pot)}{price}", "Bet", notes)
        if view.dead:
            order = view.rules.ranking.card_order
            dead = " ".join(card.symbol for card in sorted(view.dead, key=order.__getitem__))
            self._line("Folded", Text(dead))
        if low := view.low:
            label = "Hero has" if self.you is None else "You have"
            self._line(label, Text(f"{low}, {low.name}", "bold"))
        self._rule()

    def showdown(self, view: View, payoffs: Sequence[int]) -> None:
        """Draw the showdown, if there was one."""
        if any(view.shown):
            notes = {
                seat: f"{self.signed(payoffs[seat])} {view.shown_low(seat) or _mucked(view, seat)}"
                for seat, folded in enumerate(view.folded)
                if not folded
            }
            self._draw(view, f"Showdown, pot {self.money(view.pot)}", "Result", notes)
            self._rule()

    def signed(self, chips: int) -> str:
        return ("-" if chips < 0 else "+") + self.money(abs(chips))

    def result(self, won: int, played: int, total: int) -> None:
        after = f"   After {_hands(played)}: "
        self.console.print(Text.assemble("This hand: ", _signed(won), after, _signed(total)))

    def abandon(self, paid: int) -> None:
        self.console.print(f"You give up this hand, and the {paid} that you put in.")

    def rebuy(self, seat: int, chips: int) -> None:
        who = "You buy" if seat == self.you else f"{self.names[seat]} buys"
        self.console.print(f"{who} in again for {chips}.")

    def totals(self, played: int, total: int, rules: Rules) -> None:
        unit = "big bets" if rules.betting == "limit" else "bring-ins"
        start = f"\nYou leave the table after {_hands(played)}: "
        end = f" chips ({total / rules.unit:+.1f} {unit})."
        self.console.print(Text.assemble(start, _signed(total), end))

    def _draw(self, view: View, title: str, heading: str, notes: dict[int, str]) -> None:
        """Draw a row for each seat that has a note."""
        columns = (
            Column(max_width=14, no_wrap=True),
            Column("Chips", justify="right"),
            Column("Down", min_width=14),
        )
        table = Table(*columns, Column("Up", min_width=19), heading, box=None, header_style="dim")
        for seat, note in notes.items():
            low = view.shown_low(seat)
            playing = low.cards if low and view.actor is None else None
            table.add_row(
                ("> " if seat == view.actor else "  ") + self.names[seat],
                self.money(view.stacks[seat]),
                draw_cards(self._down(view, seat), playing),
                draw_cards(view.boards[seat], playing),
                note,
                style="bold" if seat == view.seat else None,
            )
            if self.console.color_system and not self.console.no_color:
                table.add_row()  # Or the card faces of neighbouring rows would run together.
        self._rule(title)
        self.console.print(table)
        if view.common:
            self._line("Common", draw_cards([view.common]))

    def _down(self, view: View, seat: int) -> Cards:
        seen = view.down_of(seat)
        return down_cards(self.revealed[seat])[: len(seen)] if self.revealed else seen

    def _rule(self, title: str = "") -> None:
        self.console.print(Rule(Text(title, "bold yellow") if title else "", style="green"))

    def _line(self, label: str, text: Text) -> None:
        grid = Table.grid(Column(width=12, style="dim"), Column())
        grid.add_row(f"   {label}", text)
        self.console.print(grid)


def _mucked(view: View, seat: int) -> str:
    return f"{view.low} mucked" if seat == view.seat and view.low else "mucked"


def _signed(chips: int) -> Text:
    return Text(f"{chips:+}", "bold green" if chips > 0 else "bold red") if chips else Text("0")


def _hands(count: int) -> str:
    return f"{count} hand" + "s" * (count != 1)
