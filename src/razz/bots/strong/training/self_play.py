"""A batch of hands in which some or all seats learn, and the gradients that it gives."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from razz.bots.strong.batch.betting import OVER, BettingTable
from razz.bots.strong.batch.hands import copies, going_on, seed_hands
from razz.bots.strong.batch.playing import (
    Networks,
    describe_turns,
    draw_choice,
    is_rivals_turn,
    make_choices,
    payoffs_of,
    start_street,
    take_turns,
)
from razz.bots.strong.features import NOBODY, is_rival, value_unit
from razz.bots.strong.finish_tables import FinishTables, PlainTables, finish_tables
from razz.bots.strong.inputs import FEATURES
from razz.bots.strong.network import to_chances
from razz.bots.strong.situation import STAY, BatchHand, Records
from razz.bots.strong.training.advantages import MOVE, Move, StreetNetworks, StreetPlay, gradients
from razz.bots.strong.training.critic import CRITIC_LAYERS, describe_hidden
from razz.bots.strong.training.learning import Layers
from razz.bots.strong.training.luck import deal_luck
from razz.bots.strong.training.schedule import StreetSettings
from razz.odds.arrays import Ints, Reals
from razz.odds.compiling import leaf

EXPLORING, RANDOM_CHOICES = 0.12, 0.5
"""In this share of extra copies, one seat makes this share of a street's choices at random."""
EVERYONE = 8
PASSIVE, STILL_PASSIVE, PASSIVE_CHOICES = 0.01, 0.6, 0.75
"""In other extra copies `EVERYONE` checks or calls this much with any cards, as people do in pots
that are limped and checked down. These are the chances that that begins, and goes on a street."""
LEAST_WEIGHT = 0.1
"""Nobody must come to expect such play, so decisions are weighed by how likely it really was, but
never so lightly that nothing is learned about it."""


class SelfPlay:
    """Plays a batch of hands with the present networks, and collects its gradients.

    Seats that are marked as rivals learn nothing, and are played by `rivals`.
    """

    def __init__(
        self,
        nets: Sequence[StreetNetworks],
        betting: BettingTable,
        settings: Sequence[StreetSettings],
        rng: Generator,
        rivals: Networks | None = None,
    ) -> None:
        self.nets, self.betting, self.settings, self.rng = nets, betting, settings, rng
        self.rivals = rivals
        self.gradients: dict[int, list[Layers]] = {}
        """By street, once it has been played."""

    def play(self, parents: Records, street: int = 3) -> Reals:
        """Play on from a street, learning as it goes. Return each seat's estimated net chips."""
        hands = self._copy(parents, street)
        start_street(hands, street, self.betting)
        luck = deal_luck(hands, street) if street > 3 else 0
        played = self._bet(hands, street)
        _discount_exploring(hands, played.decisions)
        payoffs = payoffs_of(hands)
        if street < 7 and len(rows := going_on(hands)):
            payoffs[rows] = self.play(copies(hands, rows), street + 1)
        nets, settings = self.nets[street - 3], self.settings[street - 3]
        self.gradients[street] = gradients(nets, played, payoffs, settings, self.rng)
        plain = (payoffs - luck)[: settings.copies * len(parents)]
        means: Reals = plain.reshape(-1, settings.copies, 8).mean(axis=1)
        return means

    def _copy(self, parents: Records, street: int) -> Records:
        """The plain copies of each hand, then those in which a seat explores, then passive ones."""
        plain = np.arange(len(parents)).repeat(self.settings[street - 3].copies)
        exploring = plain[self.rng.random(len(plain)) < EXPLORING]
        odds = np.where(parents["explorer"] == EVERYONE, STILL_PASSIVE, PASSIVE)
        passive = np.flatnonzero(self.rng.random(len(parents)) < odds * (self.rivals is None))
        hands = copies(parents, np.concatenate([plain, exploring, passive]))
        seed_hands(hands, self.rng)
        may_explore = (np.arange(8) < parents["seats"][exploring, None]) & (
            parents["folded"][exploring] + parents["is_rival"][exploring] == 0
        )
        explorers = (self.rng.random((len(exploring), 8)) * may_explore).argmax(axis=1)
        hands["explorer"] = np.r_[[NOBODY] * len(plain), explorers, [EVERYONE] * len(passive)]
        return hands

    def _bet(self, hands: Records, street: int) -> StreetPlay:
        turns = list[StreetPlay]()
        while len(rows := np.flatnonzero(hands["point"] != OVER)) or not turns:
            theirs = is_rivals_turn(hands, rows)
            turns.append(self._learn_turns(hands, rows[~theirs], street))
            if self.rivals:
                take_turns(hands, rows[theirs], street, self.betting, self.rivals)
        return StreetPlay(*map(np.concatenate, zip(*turns, strict=True)))

    def _learn_turns(self, hands: Records, rows: Ints, street: int) -> StreetPlay:
        decisions, tables = np.empty(len(rows), MOVE), tuple(finish_tables())
        inputs = np.empty((len(rows), CRITIC_LAYERS[0]), np.float32)
        describe_turns(hands, rows, self.betting.costs, tables, inputs)
        _describe_hidden(hands, rows, tables, inputs)
        _choose(hands, rows, self.nets[street - 3].policy(inputs), decisions)
        make_choices(hands, rows, decisions["choice"].astype(int), self.betting)
        return StreetPlay(decisions, inputs)


def _discount_exploring(hands: Records, decisions: Records) -> None:
    """Weigh each seat's decisions by how likely the choices that were forced on the others are.

    A seat's own choices are allowed for in its advantages.
    """
    chances = decisions["chances"][np.arange(len(decisions)), decisions["choice"]]
    ratios, likelihoods = chances / decisions["chance_taken"], np.ones((len(hands), 8))
    forced = decisions[ratios != 1]
    is_other = np.arange(8) != forced["seat"][:, None]
    np.multiply.at(likelihoods, forced["hand"], np.where(is_other, ratios[ratios != 1, None], 1))
    hands["weights"] = (hands["weights"] * likelihoods).clip(LEAST_WEIGHT, 2)
    decisions["weight"] = hands["weights"][decisions["hand"], decisions["seat"]]


@leaf
def _describe_hidden(hands: Records, rows: Ints, tables: PlainTables, inputs: Reals) -> None:
    """Add the critic's own inputs to `inputs` (rows, inputs), for those `rows` of `hands`."""
    for number in range(len(rows)):
        describe_hidden(hands[rows[number]], FinishTables(*tables), inputs[number, FEATURES:])


@leaf
def _choose(hands: Records, rows: Ints, scores: Reals, decisions: Records) -> None:
    """Draw a choice for each of those `rows` of `hands`, and note it in `decisions` (rows).

    The policy's `scores` (rows, 3) are turned into the chances that are drawn from.
    """
    for number in range(len(rows)):
        hand: BatchHand = hands[rows[number]]
        made: Move = decisions[number]
        chances = scores[number]
        made.hand, made.seat = rows[number], hand.actor
        made.paid, made.unit = hand.paid[hand.actor], value_unit(hand)
        made.opponents = 0
        for seat in range(hand.seats):
            made.opponents |= is_rival(hand, seat) << seat
        to_chances(chances, hand)
        allowed = (chances[0] > 0) + (chances[1] > 0) + (chances[2] > 0)
        randomly = RANDOM_CHOICES * (hand.explorer == hand.actor)
        passively = PASSIVE_CHOICES * (hand.explorer == EVERYONE and chances[STAY] > 0)
        for choice in range(3):
            own = made.chances[choice] = chances[choice]
            forced = randomly * (own > 0) / allowed + passively * (choice == STAY)
            chances[choice] = (1 - randomly - passively) * own + forced
        made.choice = draw_choice(hand, chances)
        made.chance_taken = chances[made.choice]
