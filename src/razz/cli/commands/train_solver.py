"""`razz train-solver`: learn the networks that value the early streets again."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from razz.cli.ending import Terminated
from razz.cli.training import check_new_file, need_jax


def train_solver(
    out: Annotated[Path, typer.Option(help="Where to write the networks.")] = Path("networks.npz"),
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="The shipped networks' is 1.")] = 1,
    scale: Annotated[
        float, typer.Option(min=0.001, max=100, help="How long to train, beside the shipped run.")
    ] = 1.0,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, help="All cores, if not given.")
    ] = None,
    cluster: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
) -> None:
    """Train the solver's networks: about an hour. Run it again to go on after a stop."""
    need_jax()
    check_new_file(out)
    from razz.solver.values import network
    from razz.solver.values.training.run import Training

    folder = out.with_suffix(".checkpoints")
    try:
        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Starting")

            def advance(doing: str, done: int, total: int) -> None:
                bar.update(task, description=doing, completed=done, total=total)

            networks = Training(folder, seed, scale, workers, cluster).run(advance, bar.print)
    except (KeyboardInterrupt, Terminated):
        typer.echo(f"Stopped. Run the same command to go on from {folder}.", err=True)
        raise
    network.save(networks, out)
    print(f"Wrote {out}, and {folder} can now be deleted.")
    print(f"Try it with: razz solve xxK xx5 --pot 8 --networks {out}")
