"""Opening the library of hands, and the options that choose hands from it."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from razz.cli.options import option_group
from razz.cli.render.waiting import progress_bar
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


def open_library(data: Path | None) -> "Library":
    from razz.storage import data_folder
    from razz.storage.library import Library

    with progress_bar("Upgrading your library, once only") as progress:
        return Library(data_folder(data), progress)


def upgrade_library(folder: Path) -> None:
    """Bring a library up to date, which can take longer than the server lets a request wait."""
    from razz.storage import StorageError
    from razz.storage.library.schema import FILE_NAME

    # The tables need no library, and the pages that do will say what is wrong with it.
    with suppress(StorageError, OSError):
        if (folder / FILE_NAME).exists():
            open_library(folder).close()


def _filters(
    *,
    player: Player = None,
    stakes: Stakes = None,
    players: Players = None,
    since: Since = None,
    until: Until = None,
    game: Game = None,
    site: Site = None,
) -> "Filters":
    from razz.history.stats import Filters

    return Filters(
        player=player,
        stakes=stakes,
        players=players,
        since=since.date() if since else None,
        until=until.date() if until else None,
        game=game,
        site=site,
    )


with_filters = option_group("filters", _filters)
"""Gives a command the options that choose hands, which reach it as `filters`."""
