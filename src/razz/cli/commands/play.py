"""`razz play`: a table against bots, in the terminal."""

import os
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Annotated

import typer
from rich.console import Console

from razz.bots import BOTS, COMPILED, LEVELS, NAMES, Bot, make_bot
from razz.cli import options
from razz.cli.library import Data
from razz.cli.played_hands import Keeper
from razz.cli.prompt import Leaving, Prompt
from razz.cli.render.advice import print_hint
from razz.cli.render.screen import Screen
from razz.cli.render.waiting import WarmUp
from razz.game import Action, Hand, RazzError, Rules, View
from razz.game.rules import OddChip

YOU = 0
THINKING_SECONDS = 0.35
HOUSE = "House rules"
_OTHERS = ", ".join(name for name in BOTS if name not in LEVELS)
_OPPONENT = f"How well they play: {', '.join(LEVELS)}. Or another bot: {_OTHERS}."


def play(
    bots: Annotated[int, typer.Option(min=1, max=7, help="Opponents.")] = 5,
    opponent: Annotated[str, typer.Option(help=_OPPONENT)] = "medium",
    game: options.Game = "razz",
    betting: options.Betting = None,
    hands: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
    seed: Annotated[int | None, typer.Option(help="Replay the same deals and bot choices.")] = None,
    ante: options.Ante = 1,
    bring_in: options.BringIn = 3,
    small_bet: options.SmallBet = 10,
    big_bet: options.BigBet = None,
    stack: Annotated[
        int | None, options.chips("The buy-in: 25 big bets, or 150 bring-ins.")
    ] = None,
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
    rules = options.chosen_rules(game, betting, ante, bring_in, small_bet, big_bet)
    rules = replace(rules, cap=cap, uncap_heads_up=uncap_heads_up, odd_chip=odd_chip)
    stack = rules.usual_stack if stack is None else stack
    if stack <= rules.ante:
        raise RazzError(f"a stack must be more than the ante ({rules.ante}), not {stack}")
    warm_up = WarmUp(rules)
    bot = _opponent(opponent, random.Random(seed), warm_up)
    Session(rules, stack, [bot] * bots, seed, Keeper(data), warm_up).run(opponent, hands)


def _opponent(name: str, chance: random.Random, warm_up: WarmUp) -> Bot:
    """Our bots remember nothing, so one can play every seat. A compiled one is made when ready."""
    make = cache(partial(make_bot, name, chance, at_table=True))
    if name not in COMPILED:
        return make()

    def decide(view: View) -> Action:
        warm_up.wait("Your opponents are warming up")
        return make()(view)

    return decide


class Session:
    """You and some bots, hand after hand. Whoever runs out of chips buys in again."""

    def __init__(
        self,
        rules: Rules,
        buy_in: int,
        bots: Sequence[Bot],
        seed: int | None,
        keeper: Keeper,
        warm_up: WarmUp,
    ) -> None:
        self.rules, self.buy_in, self.seed, self.keeper = rules, buy_in, seed, keeper
        self.warm_up = warm_up
        self.names = ("You", *NAMES[: len(bots)])
        self.bots = dict(enumerate(bots, start=YOU + 1))
        self.stacks = [buy_in] * (len(bots) + 1)
        self.played = self.result = 0
        console = Console(highlight=False, markup=False, emoji=False)
        self.screen = Screen(console, self.names, YOU)
        self.prompt = Prompt(console)
        self.is_watched = console.is_terminal and os.isatty(0)

    def run(self, opponent: str, hands: int | None) -> None:
        self.screen.welcome(self.rules)
        levels = f"Opponents: {opponent}. Choose with --opponent {'|'.join(LEVELS)}."
        self.screen.console.print(levels, style="dim")
        # Early, so that neither the bots nor a tip need wait. Only at a terminal: on Windows,
        # importing NumPy can hang while another thread is reading piped input.
        if self.is_watched:
            self.warm_up.start()
        try:
            self._play_hand()
            while self.played != hands:
                if self.is_watched:
                    self.prompt.carry_on("Enter deals the next hand, q leaves the table")
                self._rebuy()
                self._play_hand()
        except (Leaving, KeyboardInterrupt):
            pass
        self.screen.farewell(self.played, self.result, self.rules)

    def _play_hand(self) -> None:
        number = self.played + 1
        seed = None if self.seed is None else f"{self.seed}:{number}"
        hand = Hand(self.rules, self.stacks, seed=seed)
        self.screen.new_hand(f"Hand {number}")
        try:
            self._play_out(hand)
        except (Leaving, KeyboardInterrupt):
            self.result += hand.payoffs[YOU]
            self.screen.abandon(hand.paid[YOU])
            raise
        self.stacks = list(hand.stacks)
        self.played, self.result = number, self.result + hand.payoffs[YOU]
        self.screen.showdown(hand.view(YOU), hand.payoffs)
        self.screen.result(hand.payoffs[YOU], self.played, self.result)
        self.keeper.keep(hand, self.names, YOU)

    def _play_out(self, hand: Hand) -> None:
        told = self.screen.tell(hand.events_for(YOU))
        while hand.actor is not None:
            if hand.actor == YOU:
                view = hand.view(YOU)
                self.screen.table(view)
                hand.act(self.prompt.action(hand.legal, partial(self._give_hint, view)))
            else:
                until = time.monotonic() + THINKING_SECONDS
                hand.act(self.bots[hand.actor](hand.view(hand.actor)))
                if self.is_watched and not hand.view(YOU).folded[YOU]:
                    time.sleep(max(0, until - time.monotonic()))
            told += self.screen.tell(hand.events_for(YOU, start=told))

    def _give_hint(self, view: View) -> None:
        self.warm_up.wait("The coach is warming up")
        from razz import coach
        from razz.coach import report

        print_hint(self.screen.console, report.hint(coach.hint(view)))

    def _rebuy(self) -> None:
        for seat, chips in enumerate(self.stacks):
            if not chips:
                self.stacks[seat] = self.buy_in
                self.screen.rebuy(seat, self.buy_in)
