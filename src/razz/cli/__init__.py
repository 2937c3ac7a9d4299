"""The `razz` command. Each subcommand has a module, and imports its heavy parts only when run."""

import io
import sys
from typing import Annotated

import typer

from razz.cli.chart import chart
from razz.cli.convert import convert
from razz.cli.ending import ending_cleanly
from razz.cli.export import export
from razz.cli.help import Command, Group
from razz.cli.import_ import import_
from razz.cli.match import match
from razz.cli.odds import odds
from razz.cli.play import play
from razz.cli.replay import replay
from razz.cli.serve import serve
from razz.cli.solve import solve
from razz.cli.stats import stats
from razz.cli.train import train
from razz.cli.train_solver import train_solver

app = typer.Typer(
    cls=Group, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
)
_COMMANDS = (
    serve,
    play,
    odds,
    import_,
    stats,
    export,
    replay,
    chart,
    convert,
    solve,
    match,
    train,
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
