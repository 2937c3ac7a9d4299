"""`razz play`: a table against bots, in the terminal."""

import random
from dataclasses import replace
from functools import cache, partial
from typing import Annotated

import typer

from razz.bots import BOTS, COMPILED, LEVELS, Bot, make_bot
from razz.cli import options
from razz.cli.library import Data
from razz.cli.played_hands import HandSaver
from razz.cli.render.waiting import WarmUp
from razz.cli.session import Session
from razz.game import Action, RazzError, Rules, View
from razz.game.rules import OddChip

HOUSE = "House rules"
_OTHERS = ", ".join(name for name in BOTS if name not in LEVELS)
_OPPONENT = f"How well they play: {', '.join(LEVELS)}. Or another bot: {_OTHERS}."

_REVIEW = "On leaving, list your costliest decisions. On unless input or output is piped."


@options.with_rules
def play(
    *,
    bots: Annotated[int, typer.Option(min=1, max=7, help="Opponents.")] = 5,
    opponent: Annotated[str, typer.Option(help=_OPPONENT)] = "medium",
    rules: Rules,
    hands: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
    seed: Annotated[int | None, typer.Option(help="Replay the same deals and bot choices.")] = None,
    stack: Annotated[
        int | None, options.chips("The buy-in: 25 big bets, or 150 bring-ins.")
    ] = None,
    review: Annotated[bool | None, typer.Option(help=_REVIEW, show_default=False)] = None,
    cap: Annotated[int, typer.Option(help="Bets a street, in limit.", rich_help_panel=HOUSE)] = 4,
    uncap_heads_up: Annotated[
        bool, typer.Option("--uncap-heads-up", help="No cap for two.", rich_help_panel=HOUSE)
    ] = False,
    odd_chip: Annotated[
        OddChip, typer.Option(case_sensitive=False, help="Whose rule.", rich_help_panel=HOUSE)
    ] = "roberts",
    data: Data = None,
) -> None:
    """Play against bots in the terminal. The hands are kept, for `razz stats`."""
    rules = replace(rules, cap=cap, uncap_heads_up=uncap_heads_up, odd_chip=odd_chip)
    stack = rules.usual_stack if stack is None else stack
    if stack <= rules.ante:
        raise RazzError(f"a stack must be more than the ante ({rules.ante}), not {stack}")
    warm_up = WarmUp(rules)
    bot = _opponent(opponent, random.Random(seed), warm_up)
    session = Session(rules, stack, [bot] * bots, seed, HandSaver(data), warm_up)
    session.run(opponent, hands, review)


def _opponent(name: str, chance: random.Random, warm_up: WarmUp) -> Bot:
    """Make the one bot that plays every other seat. A compiled one waits for the warm-up."""
    make = cache(partial(make_bot, name, chance, at_table=True))
    if name not in COMPILED:
        return make()

    def decide(view: View) -> Action:
        warm_up.wait("Your opponents are warming up")
        return make()(view)

    return decide
