"""`razz backup` and `razz restore`: the whole data folder, as one file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from razz.cli.render.waiting import progress_bar

Data = Annotated[Path | None, typer.Option(help="The folder that holds your games and hands.")]


def backup(
    file: Annotated[Path, typer.Argument(help="The zip to write.")],
    data: Data = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over that file.")] = False,
) -> None:
    """Copy your games, club, hands and drills to one file, even while the server runs."""
    from razz.storage import data_folder
    from razz.storage.backups import back_up

    with progress_bar("Backing up") as progress:
        progress(0, 1)
        made = back_up(data_folder(data), file, replace=replace, progress=progress)
    # On standard error, since the file may be standard output.
    print(f"Backed up {', '.join(made.files)} to {file}", file=sys.stderr)
    print("It holds every deck and the server's key, so keep it private.", file=sys.stderr)
    if made.left_out:
        print(f"Left out: {', '.join(map(repr, made.left_out))}", file=sys.stderr)


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `razz backup`.")],
    data: Data = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Move the folder's present files aside.")
    ] = False,
) -> None:
    """Bring back a backup. Nothing is overwritten."""
    from razz.storage import backups, data_folder

    folder = data_folder(data)
    with progress_bar("Restoring") as progress:
        restored = backups.restore(file, folder, replace=replace, progress=progress)
    print(f"Restored {', '.join(restored.files)} to {folder}")
    print(f"They are as of {restored.made:%Y-%m-%d %H:%M} UTC.")
    if restored.replaced:
        print(f"The files that were there are now in {restored.replaced}")
