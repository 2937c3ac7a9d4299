"""`razz train`: learn the strong bot's strategy again."""

from pathlib import Path
from typing import Annotated

import typer

from razz.cli.ending import Terminated
from razz.cli.render.waiting import progress_bar
from razz.files import check_writable, has_contents
from razz.game import RazzError


def train(
    out: Annotated[Path, typer.Option(help="Where to write the strategy.")] = Path("strategy.npz"),
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="The shipped strategy's is 1.")] = 1,
    steps: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="Fewer is quicker, and weaker.")
    ] = None,
) -> None:
    """Train the strong bot by self-play: about an hour. Run it again to go on after a stop."""
    from razz.bots.strong.training import STEPS, Training

    if has_contents(out):
        raise RazzError(f"{out} exists already: move it, or choose another file with --out")
    if out.suffix != ".npz":
        raise RazzError(f"a strategy's name ends in .npz, which {out} does not")
    checkpoint = out.with_suffix(".checkpoint")
    check_writable(out)
    check_writable(checkpoint)
    try:
        with progress_bar("Training") as advance:
            Training(seed, steps or STEPS).run(checkpoint, advance).save(out)
    except (KeyboardInterrupt, Terminated):
        kept = f"Run the same command to go on from {checkpoint}."
        typer.echo(
            f"Stopped. {kept if checkpoint.exists() else 'Nothing was saved yet.'}", err=True
        )
        raise
    checkpoint.unlink(missing_ok=True)
    print(f"Wrote {out}. Try it with: razz match {out} strong")
