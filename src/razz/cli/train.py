"""`razz train`: learn the strong bot's strategy again."""

import os
from pathlib import Path
from typing import Annotated

import typer

from razz.cli.library import progress_bar
from razz.game import RazzError


def train(
    out: Annotated[Path, typer.Option(help="Where to write the strategy.")] = Path("strategy.npz"),
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="The shipped strategy's is 1.")] = 1,
    steps: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="Fewer is quicker, and weaker.")
    ] = None,
) -> None:
    """Train the strong bot by self-play: about an hour. Run it again to go on after a stop."""
    from razz.bots.training import STEPS, Training

    if out.exists():
        raise RazzError(f"{out} exists already: move it, or choose another file with --out")
    if out.suffix != ".npz":
        raise RazzError(f"a strategy's name ends in .npz, which {out} does not")
    if not os.access(out.parent, os.W_OK):
        raise RazzError(f"can't write {out}: its folder is missing or read-only")
    checkpoint = out.with_suffix(".checkpoint")
    try:
        with progress_bar("Training") as advance:
            Training(seed, steps or STEPS).run(checkpoint, advance).save(out)
    except KeyboardInterrupt:
        kept = f"Run the same command to go on from {checkpoint}."
        typer.echo(
            f"Stopped. {kept if checkpoint.exists() else 'Nothing was saved yet.'}", err=True
        )
        raise typer.Exit(130) from None
    checkpoint.unlink(missing_ok=True)
    print(f"Wrote {out}. Try it with: razz match {out} strong")
