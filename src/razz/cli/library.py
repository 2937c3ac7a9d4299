"""What the commands that use the library of hands have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

from razz.game.games import GameName

if TYPE_CHECKING:
    from razz.history.stats import Filters
    from razz.storage.library import Library


def _filter(help: str, **options: Any) -> Any:
    return typer.Option(help=help, rich_help_panel="Which hands", **options)


_DAY: dict[str, Any] = {"formats": ["%Y-%m-%d"], "metavar": "<yyyy-mm-dd>"}
Data = Annotated[Path | None, typer.Option(help="The folder that holds your library of hands.")]
Player = Annotated[str | None, _filter("A name, as the histories give it.")]
Stakes = Annotated[str | None, _filter("Such as 0.50/1, USD or tournament.")]
Players = Annotated[int | None, _filter("How many were dealt in.", min=2, max=8)]
Since = Annotated[datetime | None, _filter("The first day.", **_DAY)]
Until = Annotated[datetime | None, _filter("The last day.", **_DAY)]
Game = Annotated[GameName | None, _filter("One game.", case_sensitive=False)]
Site = Annotated[str | None, _filter("Such as PokerStars. Hands from `razz play` have razz.")]


def open_library(data: Path | None) -> Library:
    from razz.storage import data_folder
    from razz.storage.library import Library

    return Library(data_folder(data))


def filters_of(since: datetime | None, until: datetime | None, **others: Any) -> Filters:
    from razz.history.stats import Filters

    return Filters(since=since and since.date(), until=until and until.date(), **others)


@contextmanager
def progress_bar(what: str) -> Iterator[Callable[[int, int], None]]:
    """Yield a function of (done, total). Its first call puts a bar on a terminal's stderr."""
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, redirect_stdout=False)
    task = bar.add_task(what, total=None)

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        if console.is_terminal:
            bar.start()

    try:
        yield advance
    finally:
        if console.is_terminal:
            bar.stop()
