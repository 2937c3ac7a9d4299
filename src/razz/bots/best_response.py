"""A local best response (Lisý and Bowling, 2017), for heads-up limit Razz.

It knows its victim's strategy, so it knows the victim's range exactly, and at each turn it takes
the action that is worth most as far ahead as it looks. What it wins is a floor under what a
perfect opponent would.
"""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Literal

import numpy as np

from razz.bots.base import Policy, PolicyBot
from razz.bots.ranges import any_holding, holding_of, replayed, track, with_seventh
from razz.bots.showdowns import every_meeting, our_meetings
from razz.bots.strong import Strong
from razz.bots.strong.situation import choices
from razz.game import DECK, Action, Hand, View
from razz.game.cards import RANKS
from razz.odds.arrays import Floats

Lookahead = Literal["action", "street", "river"]
"""One action of its own and then only calls; all of the street; or on sixth street, seventh too."""


class Victim:
    """A bot's strategy, asked about every holding. Answers are kept, as they are asked again."""

    def __init__(self, bot: PolicyBot) -> None:
        self.bot = bot
        self.chances = lru_cache(512)(bot.chances if isinstance(bot, Strong) else self._ask_each)

    def _ask_each(self, view: View) -> dict[Action, Floats]:
        holdings, exposed = any_holding(len(view.down)), set(view.exposed)
        free = [[card for card in DECK if card.rank == r and card not in exposed] for r in RANKS]
        found = {action: np.zeros(len(holdings.kinds)) for action in view.legal.actions}
        rows = zip(holdings.kinds.tolist(), holdings.repeats().tolist(), strict=True)
        for row, (ranks, repeats) in enumerate(rows):
            if all(nth < len(free[rank]) for rank, nth in zip(ranks, repeats, strict=True)):
                down = tuple([free[rank][nth] for rank, nth in zip(ranks, repeats, strict=True)])
                for action, chance in self.bot.policy(replace(view, down=down)).items():
                    found[action][row] = chance
        return found

    def range(self, view: View) -> Floats:
        """The weights of the holdings of this seat's one opponent."""
        return track(view, self.chances, view.opponents)[0].weights


class LocalBestResponse(PolicyBot):
    def __init__(self, victim: Victim, lookahead: Lookahead, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.victim, self.lookahead = victim, lookahead

    def decide(self, view: View) -> Policy:
        search = Search(view, self.victim, self.lookahead)
        values = search.options(replayed(view), self.victim.range(view))
        return {max(values, key=lambda action: values[action][search.row]): 1.0}


class Search:
    """Values are net chips, times the weight of the victim's holdings that get there.

    An exact search runs to the end of the hand, for all of our holdings at once. Any other has
    only our real one, and ends with the street, as if the rest were checked down.
    With `copies`, we play as the victim would, rather than our best.
    """

    def __init__(
        self, view: View, victim: Victim, lookahead: Lookahead, copies: bool = False
    ) -> None:
        self.view, self.victim, self.lookahead, self.copies = view, victim, lookahead, copies
        self.is_exact = view.street >= 6 and lookahead == "river"
        self.row = holding_of(view) if self.is_exact else 0
        if self.is_exact:
            self.meetings = every_meeting(view)
        else:
            ours = our_meetings(view)
            self.meetings = {ours.ways.shape[1]: ours}

    def options(self, hand: Hand, reach: Floats) -> dict[Action, Floats]:
        return {a: self.after(hand, a, reach) for a in choices(hand.legal) if a}

    def value(self, hand: Hand, reach: Floats) -> Floats:
        found: Floats
        if hand.actor != self.view.seat:
            lines = ((a, reach * p) for a, p in self.victim.chances(hand.view(hand.actor)).items())
            found = np.sum([self.after(hand, a, left) for a, left in lines if left.any()], axis=0)
        elif self.copies:
            chances = self.victim.chances(hand.view(hand.actor)).items()
            found = np.sum([p * self.after(hand, a, reach) for a, p in chances if p.any()], axis=0)
        elif self.lookahead == "action":
            found = self.after(hand, hand.legal.stay, reach)
        else:
            found = np.max(list(self.options(hand, reach).values()), axis=0)
        return found

    def after(self, hand: Hand, action: Action, reach: Floats) -> Floats:
        """The value of a line that goes on with an action."""
        street, seat, twin = hand.street, hand.actor, hand.copy()
        twin.act(action)
        ways, edges = self.meetings[len(reach)]
        stake = min(twin.paid)
        if action.kind == "fold":
            return (-stake if seat == self.view.seat else stake) * (ways @ reach)
        if twin.actor is not None and twin.street == street:
            return self.value(twin, reach)
        if twin.actor is None or not self.is_exact:
            return stake * (edges @ reach)
        return with_seventh() @ self.value(twin, reach @ with_seventh())
