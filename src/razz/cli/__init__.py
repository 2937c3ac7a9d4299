"""The `razz` command. Each subcommand has a module, and imports its heavy parts only when run."""

import io
import sys
from typing import Annotated

import typer

from razz.cli.commands.backup import backup, restore
from razz.cli.commands.chart import chart
from razz.cli.commands.convert import convert
from razz.cli.commands.drill import drill
from razz.cli.commands.exploit import exploit
from razz.cli.commands.export import export
from razz.cli.commands.import_ import import_
from razz.cli.commands.match import match
from razz.cli.commands.odds import odds
from razz.cli.commands.play import play
from razz.cli.commands.replay import replay
from razz.cli.commands.serve import serve
from razz.cli.commands.solve import solve
from razz.cli.commands.stats import stats
from razz.cli.commands.train import train
from razz.cli.commands.train_solver import train_solver
from razz.cli.ending import ending_cleanly
from razz.cli.render.help import Command, CommandGroup

app = typer.Typer(
    cls=CommandGroup, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
)
_COMMANDS = (
    serve,
    play,
    drill,
    odds,
    import_,
    stats,
    export,
    replay,
    chart,
    convert,
    backup,
    restore,
    solve,
    match,
    train,
    exploit,
    train_solver,
)
for command in _COMMANDS:
    app.command(command.__name__.removesuffix("_").replace("_", "-"), cls=Command)(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"razz {version('razz')}")
        raise typer.Exit


@app.callback()
def razz(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Razz poker: seven-card stud, played for low."""


def main() -> None:
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # Pipes on Windows can't carry suits otherwise.
            stream.reconfigure(encoding="utf-8", errors="replace")
    with ending_cleanly():
        app(prog_name="razz")
