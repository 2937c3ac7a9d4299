"""A hand from a history, told as a dealer would, with the coach's comments if there are any."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from razz.cli.render.advice import print_decision, print_review
from razz.cli.render.cards import draw_cards
from razz.cli.render.screen import Screen
from razz.cli.render.tables import narrow_console
from razz.game import UNKNOWN, Event, View
from razz.game.cards import Cards
from razz.game.events import Dealt, StreetStarted

if TYPE_CHECKING:
    from razz.coach.report import ReviewJson
    from razz.history import Record


def print_hand(
    record: Record, pause: Callable[[], None] | None, reveal: bool, review: ReviewJson | None
) -> None:
    """Narrate a hand. With `pause`, draw the table and call it before each action."""
    from razz.history.caption import doubts, spell
    from razz.history.rake import AsPaid
    from razz.history.tally import printable

    console, hand, names = narrow_console(), record.start(), list(map(printable, record.names))
    screen = Screen(console, names, None, partial(spell, record), record.cards if reveal else None)
    # Comments on a player's decisions would make no sense without that player's cards.
    seats = [record.hero, *(player["seat"] for player in (review["players"] if review else ()))]
    known = {seat: cards for seat, cards in enumerate(record.cards) if reveal or seat in seats}
    comments = {decision["number"]: decision for decision in review["decisions"]} if review else {}
    _introduce(screen, record, known)
    as_paid = AsPaid(record, record.play())
    shown = _narrate(screen, [*map(as_paid, hand.events_for(record.hero))], known)
    for number, action in enumerate(record.actions):
        if pause:
            screen.table(hand.view(record.hero))
            pause()
        hand.act(action)
        acted, *after = map(as_paid, hand.events_for(record.hero, shown))
        screen.narrate([acted])
        if review and number in comments:
            print_decision(console, comments[number], screen.money, review["unit"], names)
        shown += 1 + _narrate(screen, after, known)
    _conclude(screen, record, hand.view(record.hero))
    for sentence in doubts(record, reveal):
        console.print(printable(sentence), style="dim")
    if review:
        print_review(console, review)


def _introduce(screen: Screen, record: Record, known: dict[int, Cards]) -> None:
    from razz.history.caption import caption
    from razz.history.tally import printable

    title, *details = map(printable, caption(record).values())
    screen.new_hand(title)
    screen.console.print("\n".join(filter(None, details)), style="dim")
    for seat, cards in known.items():
        if cards and UNKNOWN not in cards[:2]:
            start = f"{screen.names[seat]} starts with "
            screen.console.print(Text.assemble(start, draw_cards(cards[:3])))


def _conclude(screen: Screen, record: Record, view: View) -> None:
    if record.net is None:
        screen.console.print("The history stops here.")
        return
    screen.showdown(view, record.net)
    results = zip(screen.names, record.net, strict=True)
    nets = (f"{name} {screen.signed(net)}" for name, net in results if net)
    rake = [f"rake {screen.money(record.rake)}"] * bool(record.rake)
    screen.console.print(f"Result: {', '.join([*nets, *rake]) or 'all even'}", style="bold")


def _narrate(screen: Screen, events: list[Event], known: dict[int, Cards]) -> int:
    """Tell events as a dealer would, and add the seventh cards that the viewer may see."""
    if StreetStarted(7) not in events:
        return screen.narrate(events)
    split = events.index(StreetStarted(7)) + 1
    screen.narrate(events[:split])
    for seat in (event.seat for event in events[split:] if isinstance(event, Dealt)):
        if seat in known and (card := known[seat][6]) is not UNKNOWN:
            screen.console.print(f"  {screen.names[seat]} {card.symbol}, face down", style="dim")
    return split + screen.narrate(events[split:])
