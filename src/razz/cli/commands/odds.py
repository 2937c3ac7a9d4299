"""`razz odds`: equity for hands and ranges."""

import json
from typing import Annotated

import typer

from razz.cli import options
from razz.cli.render.odds import print_odds
from razz.cli.render.tables import narrow_console
from razz.cli.render.waiting import working
from razz.game import RazzError


def odds(
    hands: Annotated[list[str], typer.Argument(help="2 to 8, such as A23 or '{[8-][8-]7}'.")],
    dead: Annotated[list[str] | None, typer.Option(help="Folded cards, such as K9.")] = None,
    game: options.Game = "razz",
    next_for: Annotated[
        int | None, typer.Option("--next", min=1, help="Chart this hand's next card: 1, 2, ...")
    ] = None,
    samples: Annotated[int | None, typer.Option(help="Sample this many deals.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat a sample.")] = None,
    threads: Annotated[int | None, typer.Option(help="All cores, if not given.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Work out each hand's share of the pot, if all go to the end."""
    if dead and len(hands) > 2 and len(hands[-1]) < 3:
        raise RazzError(
            f'{hands[-1]!r} is not a hand: give dead cards as --dead K9 or --dead "K 9"'
        )
    if next_for and next_for > len(hands):
        raise RazzError(f"--next takes the number of a hand, from 1 to {len(hands)}")
    with working("Working out the odds"):
        from razz.odds import equity, next_cards, report

        folded, catches = dead or [], None
        result = equity(hands, folded, game=game, samples=samples, seed=seed, threads=threads)
        if next_for:
            catches = next_cards(hands, next_for - 1, folded, game=game, seed=seed, threads=threads)
    answer = report.as_json(result, game, catches)
    if as_json:
        print(json.dumps(answer))
    else:
        print_odds(narrow_console(), answer, game, next_for)
