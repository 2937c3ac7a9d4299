"""`razz replay`: hands from histories, told as a dealer would, and reviewed by the coach."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NotRequired, TypedDict

import typer
from rich.markup import escape

from razz.bots.assessment import Reading, Style
from razz.cli.habits import HABITS_HELP, show_habits
from razz.cli.histories import report
from razz.cli.library import Data, open_library
from razz.cli.prompt import Leaving, Prompt
from razz.cli.render.narration import print_hand
from razz.cli.render.tables import narrow_console
from razz.cli.render.waiting import noting_compiles, progress_bar, working
from razz.game import RazzError

if TYPE_CHECKING:
    from razz.coach.report import ReviewJson
    from razz.history import Record

_PATHS = "Hand histories: files, folders or zips. With none, your library."
_REVIEW = "Judge each decision, and mark those that cost most."
_PLAYER = "Whom to judge. If not given, the player whose history it is."
_READING = "How a review reads the opponents' play."
_RANGE = "Put an opponent on these down cards in a review: 'Ann=A2,A3,[8-][8-]'. May be repeated."
_LIMPS = "Advise from the style that may limp first in."


def _coach(name: str, help: str) -> Any:
    return typer.Option(name, help=help, rich_help_panel="The coach")


def replay(
    paths: Annotated[list[Path] | None, typer.Argument(help=_PATHS)] = None,
    hand: Annotated[str | None, typer.Option(help="Only the hand with this id.")] = None,
    step: Annotated[bool, typer.Option("--step", help="Stop before each action.")] = False,
    reveal: Annotated[bool, typer.Option("--reveal", help="Show all known down cards.")] = False,
    review: Annotated[bool, _coach("--review", _REVIEW)] = False,
    habits: Annotated[bool, _coach("--habits", HABITS_HELP)] = False,
    player: Annotated[str | None, _coach("--player", _PLAYER)] = None,
    style: Annotated[Style, _coach("--reading", _READING)] = "ordinary",
    ranges: Annotated[list[str] | None, _coach("--range", escape(_RANGE))] = None,
    limps: Annotated[bool, _coach("--limps", _LIMPS)] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line for each hand.")] = False,
    data: Data = None,
) -> None:
    """Check the Razz hands in some histories, and tell or review each one."""
    from razz.history.files import Tally, read_paths

    if habits and (review or step or reveal):
        raise RazzError("--habits tells no hands, so it can't go with --review, --step or --reveal")
    if player is not None and not (review or habits):
        raise RazzError("--player says whom the coach judges, so add --review or --habits")
    if (style != "ordinary" or ranges or limps) and not review:
        raise RazzError("--reading, --range and --limps are for a review, so add --review")
    tally, choice, found = Tally(), _Choice(hand, player, ranges or []), None
    with suppress(Leaving), progress_bar("Reading") as advance:
        # On a terminal, the hands themselves show progress. A review has its own spinner.
        progress = advance if habits or not (step or review or sys.stdout.isatty()) else None
        hands = read_paths(paths or (), tally, progress)
        records = choice.among((r for r, _ in hands) if paths else _library_records(data, progress))
        if habits:
            from razz import coach

            with noting_compiles():
                found = coach.habits(records, player)
        else:
            for record in records:
                reading = Reading(style, choice.ranges_in(record), limps)
                judged = _review(record, player, reading, choice.count) if review else None
                if as_json:
                    print(json.dumps(_result(record, judged)))
                else:
                    print_hand(record, _pause if step else None, reveal, judged)
    if found and choice.count:
        show_habits(found, player, as_json)
    if paths:
        report(tally)
    if not choice.count:
        raise RazzError(choice.why_none())
    choice.check_ranges()


class _Choice:
    """Picks out the hands that were asked for, and can say why there were none."""

    def __init__(self, hand: str | None, player: str | None, ranges: list[str]) -> None:
        self.hand, self.player, self.count = hand, player, 0
        self.names: set[str] = set()
        given = (text.rpartition("=") for text in ranges)
        self.ranges = {name.strip(): cards for name, _, cards in given}
        if "" in self.ranges:
            raise RazzError("--range takes a name and then down cards, such as 'Ann=A2,A3'")

    def ranges_in(self, record: Record) -> dict[int, str]:
        """The written ranges of a hand's players, by seat."""
        return {seat: self.ranges[n] for seat, n in enumerate(record.names) if n in self.ranges}

    def among(self, records: Iterable[Record]) -> Iterator[Record]:
        for record in records:
            if self.hand is None or self.hand.lstrip("#") == record.heading.id:
                self.names.update(record.names)
                if self.player is None or _has_known_cards(record, self.player):
                    self.count += 1
                    yield record

    def check_ranges(self) -> None:
        if strangers := self.ranges.keys() - self.names:
            raise RazzError(f"{min(strangers)!r} is in none of those hands, so has no range")

    def why_none(self) -> str:
        from razz.history.tally import printable

        if self.player in self.names:
            return f"none of those hands gives the down cards of {self.player!r}"
        if self.player is not None and self.names:
            names = sorted(self.names)
            close = printable(", ".join(get_close_matches(self.player, names) or names[:8]))
            return f"{self.player!r} is in none of those hands: try {close}"
        if self.hand:
            return f"none of those hands has the id {self.hand!r}"
        return "your library is empty: name a file, or add hands with razz import"


def _pause() -> None:
    Prompt(narrow_console()).carry_on("Enter plays on, q stops")


def _has_known_cards(record: Record, player: str) -> bool:
    from razz.coach.reviews import is_known

    return player in record.names and is_known(record, record.names.index(player))


def _library_records(
    data: Path | None, progress: Callable[[int, int], None] | None
) -> Iterator[Record]:
    with open_library(data) as library:
        total = library.count(library.LOCAL)
        for done, record in enumerate(library.records(library.LOCAL)):
            if progress:
                progress(done, total)
            yield record


def _review(record: Record, player: str | None, reading: Reading, number: int) -> ReviewJson:
    from razz import coach
    from razz.coach import report

    with working(f"Reviewing hand {number:,}"):
        return report.review(coach.review(record, player, reading=reading))


class HandLine(TypedDict):
    """A hand's line of JSON. Its `net` is null if the history stops mid-hand."""

    id: str
    net: dict[str, str] | None
    rake: str
    review: NotRequired[ReviewJson]


def _result(record: Record, review: ReviewJson | None) -> HandLine:
    nets = zip(record.names, record.net or (), strict=False)
    net = {name: f"{record.money(chips):f}" for name, chips in nets}
    line = HandLine(id=record.heading.id, net=net or None, rake=f"{record.money(record.rake):f}")
    if review:
        line["review"] = review
    return line
