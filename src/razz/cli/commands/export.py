"""`razz export`: the library's hands, as files that other programs read."""

from itertools import chain

from razz.cli import library as option
from razz.cli.histories import Out, To, write_out
from razz.cli.library import filters_of, open_library
from razz.game import RazzError


def export(
    to: To,
    out: Out = None,
    player: option.Player = None,
    stakes: option.Stakes = None,
    players: option.Players = None,
    since: option.Since = None,
    until: option.Until = None,
    game: option.Game = None,
    site: option.Site = None,
    data: option.Data = None,
) -> None:
    """Write out the hands in your library."""
    from razz.history import WRITERS

    filters = filters_of(
        since, until, player=player, stakes=stakes, players=players, game=game, site=site
    )
    with open_library(data) as library:
        records = library.records(library.LOCAL, filters)
        if (first := next(records, None)) is None:
            raise RazzError(f"no hands to export: none in {library.path} match")
        write_out(WRITERS[to](chain([first], records)), out, library.path.parent.glob("*.db*"))
