"""`razz stats`: how someone has played, and what it has won."""

import json
import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from razz.cli import options
from razz.cli.habits import HABITS_HELP, show_habits
from razz.cli.library import Data, open_library, with_filters
from razz.cli.render.waiting import noting_compiles, progress_bar
from razz.game import RazzError

if TYPE_CHECKING:
    from razz.history.stats import Filters
    from razz.storage.library import Library

# As `history.stats.By`, which is too slow to import for `razz --help`.
By = Literal["player", "stakes", "players", "game", "site", "month", "day", "start"]
BY_HELP = "A row for each player, stakes, players, game, site, month, day or start."


@with_filters
def stats(
    *,
    filters: "Filters",
    by: Annotated[
        By | None, typer.Option(case_sensitive=False, metavar="<what>", help=BY_HELP)
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0, help="The most to spend on new all-in equities.")
    ] = None,
    habits: Annotated[bool, typer.Option("--habits", help=HABITS_HELP)] = False,
    as_json: options.AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    data: Data = None,
) -> None:
    """Show your statistics, or another player's, from your library of hands."""
    from razz.cli.render.stats import explain_nothing, show, warn
    from razz.history.stats.sheet import to_csv

    if as_json and as_csv:
        raise RazzError("--json and --csv both say what to print: give only one")
    if habits and (by or as_csv):
        raise RazzError("--habits makes one list, so it can't go with --by or --csv")
    with open_library(data) as library:
        if habits:
            _habits(library, filters, as_json)
            return
        with progress_bar("Working out all-in equities, once only") as progress:
            found = library.stats(library.LOCAL, filters, by, seconds=seconds, progress=progress)
        is_empty = not found["hands"] and not found["groups"]
        if is_empty:
            print(explain_nothing(library.choices(library.LOCAL), found), file=sys.stderr)
        elif as_csv:
            warn(found)
    if as_json:
        print(json.dumps(found))
    elif as_csv:
        print(to_csv(found).replace("\r\n", "\n"), end="")
    elif not is_empty:
        show(found)


def _habits(library: "Library", filters: "Filters", as_json: bool) -> None:
    from razz import coach
    from razz.cli.render.stats import explain_nothing, warn

    counts = library.stats(library.LOCAL, filters, seconds=0)
    if not (total := counts["hands"]):
        raise RazzError(explain_nothing(library.choices(library.LOCAL), counts))
    warn(counts)
    player = counts["player"] if counts["whose"] == "most hands" else filters.player
    records = library.records(library.LOCAL, filters)
    with progress_bar("Weighing decisions") as advance, noting_compiles():
        found = coach.habits(records, player, progress=lambda done: advance(done, total))
    show_habits(found, player, as_json)
