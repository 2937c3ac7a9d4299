"""A session of `razz play`: dealing hand after hand, and asking each player in turn."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from rich.console import Console

from razz.bots import LEVELS, NAMES, Bot
from razz.cli.played_hands import HandSaver
from razz.cli.prompt import Leaving, Prompt
from razz.cli.render.screen import Screen
from razz.cli.render.summary import print_costliest
from razz.cli.render.waiting import WarmUp, progress_bar
from razz.cli.tips import Tips
from razz.game import Hand, Rules, View

YOU = 0
THINKING_SECONDS = 0.35


class Session:
    """You and some bots, hand after hand. Whoever runs out of chips buys in again."""

    def __init__(
        self,
        rules: Rules,
        buy_in: int,
        bots: Sequence[Bot],
        seed: int | None,
        saver: HandSaver,
        warm_up: WarmUp,
    ) -> None:
        self.rules, self.buy_in, self.seed, self.saver = rules, buy_in, seed, saver
        self.warm_up = warm_up
        self.names = ("You", *NAMES[: len(bots)])
        self.bots = dict(enumerate(bots, start=YOU + 1))
        self.stacks = [buy_in] * (len(bots) + 1)
        self.played = self.result = 0
        console = Console(highlight=False, markup=False, emoji=False)
        self.screen = Screen(console, self.names, YOU)
        self.prompt, self.tips = Prompt(console), Tips(console, self.names)
        self.is_watched = console.is_terminal and os.isatty(0)

    def run(self, opponent: str, hands: int | None, review: bool | None) -> None:
        """Play, and then review the hands: by default, only if someone is at the keyboard."""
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
        self.screen.totals(self.played, self.result, self.rules)
        if self.played and (self.is_watched if review is None else review):
            with suppress(KeyboardInterrupt):
                self._review()

    def _review(self) -> None:
        self.warm_up.wait("The coach is warming up to review your hands. Ctrl+C skips that.")
        from razz.coach.summary import costliest

        hands = list(enumerate(self.saver.records, start=1))
        with progress_bar("Reviewing (Ctrl+C skips)") as advance:
            found = costliest(hands, advance)
        ids = {} if self.saver.has_failed else {n: record.heading.id for n, record in hands}
        print_costliest(self.screen.console, found, ids)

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
        self.saver.save(hand, self.names, YOU)

    def _play_out(self, hand: Hand) -> None:
        shown = self.screen.narrate(hand.events_for(YOU))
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
            shown += self.screen.narrate(hand.events_for(YOU, start=shown))

    def _give_hint(self, view: View, typed: str) -> None:
        self.warm_up.wait("The coach is warming up")
        self.tips.give(view, typed)

    def _rebuy(self) -> None:
        for seat, chips in enumerate(self.stacks):
            if not chips:
                self.stacks[seat] = self.buy_in
                self.screen.rebuy(seat, self.buy_in)
