"""Cards drawn in the terminal. They read the same without colour."""

from collections.abc import Container, Iterable

from rich.text import Text

from razz.game import UNKNOWN, Card

_INK = {"c": "#006b2d", "d": "#0b46c4", "h": "#c40000", "s": "#000000"}


def draw_cards(cards: Iterable[Card], playing: Container[Card] | None = None) -> Text:
    """Draw a row of cards. If some are `playing`, the others are greyed."""
    row = []
    for card in cards:
        if card is UNKNOWN:
            row.append(Text("░░░░", style="#9db4ee on #2947a3"))
        elif playing is None or card in playing:
            row.append(Text(f" {card.symbol} ", style=f"bold {_INK[card.suit]} on #ffffff"))
        else:
            row.append(Text(f" {card.symbol} ", style="#444444 on #9e9e9e"))
    return Text(" ").join(row)
