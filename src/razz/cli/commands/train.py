"""`razz train`: learn the strong bot's strategy again."""

from pathlib import Path
from typing import Annotated

import typer

from razz.cli.ending import Terminated
from razz.cli.render.waiting import progress_bar
from razz.cli.training import check_new_strategy, need_jax
from razz.files import check_writable


def train(
    out: Annotated[Path, typer.Option(help="Where to write the strategy.")] = Path("strategy.npz"),
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="Repeat a run.")] = 1,
    steps: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="Fewer is quicker, and weaker.")
    ] = None,
    start: Annotated[
        str | None, typer.Option(help="Carry on from strong, or from an .npz file.")
    ] = None,
) -> None:
    """Train the strong bot by self-play: about an hour. Run it again to go on after a stop."""
    from razz.bots.strong.network import SHIPPED, Strategy

    check_new_strategy(out)
    checkpoint = out.with_suffix(".checkpoint")
    check_writable(checkpoint)
    first = Strategy.load(SHIPPED if start.lower() == "strong" else start) if start else None
    need_jax()
    from razz.bots.strong.training import STEPS, Training

    try:
        with progress_bar("Training") as advance:
            Training(seed, steps or STEPS, first).run(checkpoint, advance).save(out)
    except (KeyboardInterrupt, Terminated):
        kept = f"Run the same command to go on from {checkpoint}."
        typer.echo(
            f"Stopped. {kept if checkpoint.exists() else 'Nothing was saved yet.'}", err=True
        )
        raise
    checkpoint.unlink(missing_ok=True)
    print(f"Wrote {out}. Try it with: razz match {out} strong")
