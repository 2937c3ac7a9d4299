"""`razz drill`: practice in the terminal, and the progress that it shares with the browser."""

import json
from pathlib import Path
from typing import Annotated

import typer

from razz.cli.options import AsJson
from razz.game import RazzError

_PACK = (
    "mixed, mistakes, starting, stealing, defending, fourth, fifth or last. "
    "Or, for reading the cards: low, opens or outs."
)


def drill(
    *,
    pack: Annotated[str, typer.Option(metavar="<name>", help=_PACK)] = "mixed",
    count: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
    seed: Annotated[int | None, typer.Option(help="Deal the same spots again.")] = None,
    progress: Annotated[
        bool, typer.Option("--progress", help="Show your progress, and what to work on.")
    ] = False,
    as_json: AsJson = False,
    data: Annotated[
        Path | None, typer.Option(help="The folder that holds your progress and your hands.")
    ] = None,
) -> None:
    """Practise one decision at a time, and see what each costs."""
    from razz.cli.drilling import DrillSession
    from razz.cli.render.drills import print_progress
    from razz.cli.render.tables import narrow_console
    from razz.coach.drills.packs import pack_named
    from razz.coach.drills.practice import Practice
    from razz.storage import data_folder

    practice, name = Practice(data_folder(data)), pack_named(pack)
    if as_json and not progress:
        raise RazzError("only progress can be printed as JSON: add --progress")
    if as_json:
        print(json.dumps(practice.progress()))
    elif progress:
        print_progress(narrow_console(), practice.progress(), name)
    else:
        DrillSession(practice, name, seed).run(count)
