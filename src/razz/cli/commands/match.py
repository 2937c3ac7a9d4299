"""`razz match`: bots against each other, on duplicate deals."""

import json
import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from razz.bots import BOTS
from razz.bots.players.styles import STYLES
from razz.cli import options
from razz.cli.render.tables import figures, narrow_console, plain_table, print_table
from razz.cli.render.waiting import progress_bar
from razz.game import RazzError, Rules

BOTS_HELP = (
    f"2 to 8 of: your own module:callable; {', '.join(BOTS)}; the fixed styles "
    f"{', '.join(STYLES)}; or an .npz file from razz train."
)


@options.with_rules
def match(
    *,
    bots: Annotated[list[str], typer.Argument(help=BOTS_HELP)],
    hands: Annotated[int, typer.Option(min=1, help="Rounded up to whole deals.")] = 20_000,
    seed: Annotated[int | None, typer.Option(help="Repeat a match.")] = None,
    rules: Rules,
    stack: Annotated[int | None, options.chips("For each hand: 100 big bets or bring-ins.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="All cores, if not given.")] = None,
    cluster: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Play bots against each other. Each gets every seat's cards, which cancels much luck."""
    from razz.bots.match import BotFault
    from razz.bots.match.batches import run_match

    seed = secrets.randbelow(10**9) if seed is None else seed
    sys.path.append(str(Path.cwd()))  # Last, so that a stray file can't stand in for a library.
    with progress_bar("Playing") as advance:
        try:
            result = run_match(
                bots,
                rules,
                hands=hands,
                seed=seed,
                stack=stack,
                workers=workers,
                cluster=cluster,
                progress=advance,
            )
        except BotFault as fault:
            raise RazzError(_REPRODUCE.format(name=bots[fault.bot], fault=fault)) from fault
    rates = list(zip(bots, result.win_rates, strict=True))
    if as_json:
        rows = [{"name": name, "big_bets_per_100": r.mean, "margin": r.margin} for name, r in rates]
        print(json.dumps({"hands": result.hands, "seed": seed, "bots": rows}))
        return
    unit = "Big bets" if rules.betting == "limit" else "Bring-ins"
    table = plain_table("Bot", *figures(f"{unit} per 100 hands", "95% margin"))
    for name, rate in rates:
        table.add_row(name, f"{rate.mean:+.1f}", f"± {rate.margin:.1f}")
    narrow_console().print(f"{rules}: {result.hands:,} hands, seed {seed}\n", style="bold")
    print_table(narrow_console(), table)


_REPRODUCE = """{name} {fault.cause}
To see it again, call the bot with this view:

from razz.game import resume
hand = resume({fault.saved!r})
view = hand.view(hand.actor)"""
