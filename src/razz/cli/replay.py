"""`razz replay`: hands from histories, told as a dealer would."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from razz.cli.cards import draw_cards
from razz.cli.histories import report
from razz.cli.library import Data, open_library, progress_bar
from razz.cli.prompt import Leaving, Prompt
from razz.cli.screen import Screen
from razz.cli.tables import narrow_console
from razz.game import UNKNOWN, Event, RazzError
from razz.game.cards import Cards
from razz.game.events import Dealt, StreetStarted

if TYPE_CHECKING:
    from razz.history import Record

_PATHS = "Hand histories: files, folders or zips. With none, your library."


def replay(
    paths: Annotated[list[Path] | None, typer.Argument(help=_PATHS)] = None,
    hand: Annotated[str | None, typer.Option(help="Only the hand with this id.")] = None,
    step: Annotated[bool, typer.Option("--step", help="Stop before each action.")] = False,
    reveal: Annotated[bool, typer.Option("--reveal", help="Show all known down cards.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line for each hand.")] = False,
    data: Data = None,
) -> None:
    """Check the Razz hands in some histories, and tell each one."""
    from razz.history.files import Tally, read_paths

    tally, told = Tally(), 0
    with suppress(Leaving), progress_bar("Reading") as advance:
        # On a terminal, the hands themselves show progress.
        progress = None if step or sys.stdout.isatty() else advance
        hands = read_paths(paths or (), tally, progress)
        for record in (record for record, _ in hands) if paths else _kept(data):
            if hand is None or hand.lstrip("#") == record.heading.id:
                told += 1
                if as_json:
                    print(json.dumps(_result(record)))
                else:
                    _tell(record, step, reveal)
    if paths:
        report(tally)
    if not told:
        empty = "your library is empty: name a file, or add hands with razz import"
        raise RazzError(f"none of those hands has the id {hand!r}" if hand else empty)


def _kept(data: Path | None) -> Iterator[Record]:
    with open_library(data) as library:
        yield from library.records(library.LOCAL)


def _result(record: Record) -> dict[str, object]:
    """`net` is null for a history that stops mid-hand."""
    nets = zip(record.names, record.net or (), strict=False)
    net = {name: f"{record.money(chips):f}" for name, chips in nets}
    return {"id": record.heading.id, "net": net or None, "rake": f"{record.money(record.rake):f}"}


def _tell(record: Record, step: bool, reveal: bool) -> None:
    from razz.history.caption import caption, spell
    from razz.history.rake import AsPaid
    from razz.history.tally import printable

    console, hand, names = narrow_console(), record.start(), list(map(printable, record.names))
    screen = Screen(console, names, None, partial(spell, record), record.cards if reveal else None)
    title, *details = map(printable, caption(record).values())
    screen.new_hand(title)
    console.print("\n".join(filter(None, details)), style="dim")
    known = {
        seat: cards for seat, cards in enumerate(record.cards) if reveal or seat == record.hero
    }
    for seat, cards in known.items():
        if cards and UNKNOWN not in cards[:2]:
            console.print(Text.assemble(f"{names[seat]} starts with ", draw_cards(cards[:3])))
    as_paid = AsPaid(record, record.play())
    told = _narrate(screen, [*map(as_paid, hand.events_for(record.hero))], known)
    for action in record.actions:
        if step:
            screen.table(hand.view(record.hero))
            Prompt(console).carry_on("Enter plays on, q stops")
        hand.act(action)
        told += _narrate(screen, [*map(as_paid, hand.events_for(record.hero, told))], known)
    if record.net is None:
        console.print("The history stops here.")
        return
    screen.showdown(hand.view(record.hero), record.net)
    nets = (
        f"{name} {screen.signed(net)}" for name, net in zip(names, record.net, strict=True) if net
    )
    rake = [f"rake {spell(record, record.rake)}"] * bool(record.rake)
    console.print(f"Result: {', '.join([*nets, *rake]) or 'all even'}", style="bold")


def _narrate(screen: Screen, events: list[Event], known: dict[int, Cards]) -> int:
    """Tell events as a dealer would, and add the seventh cards that the viewer may see."""
    if StreetStarted(7) not in events:
        return screen.tell(events)
    split = events.index(StreetStarted(7)) + 1
    screen.tell(events[:split])
    for seat in (event.seat for event in events[split:] if isinstance(event, Dealt)):
        if seat in known and (card := known[seat][6]) is not UNKNOWN:
            screen.console.print(f"  {screen.names[seat]} {card.symbol}, face down", style="dim")
    return split + screen.tell(events[split:])
