"""A batch of self-play. All of its hands play each street together, a turn at a time."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from razz.bots.strong.features import NOBODY, describe, value_unit
from razz.bots.strong.finish_tables import FinishTables, PlainTables, finish_tables
from razz.bots.strong.inputs import FEATURES
from razz.bots.strong.network import Network, to_chances
from razz.bots.strong.situation import Records
from razz.bots.strong.training.advantages import MOVE, Move, StreetNetworks, StreetPlay, gradients
from razz.bots.strong.training.betting import OVER, BettingTable
from razz.bots.strong.training.critic import CRITIC_LAYERS, describe_hidden
from razz.bots.strong.training.hands import TrainingHand, act, board_scores, deal, offer, settle
from razz.odds.arrays import Floats, Ints, Reals
from razz.odds.compiling import leaf

COPIES = {3: 1, 4: 2, 5: 1, 6: 1, 7: 2}
"""How many ways each street is dealt to a hand that reaches it. Few hands get far."""
EXPLORING, RANDOM_CHOICES, LEAST_WEIGHT = 0.12, 0.5, 0.1
"""In this share of extra copies, one seat makes this share of a street's choices at random.

The others must not come to expect that, so their decisions are weighed by how likely those
choices really were, but never so lightly that they learn nothing about odd play.
"""


class SelfPlay:
    """Plays a batch of hands with the present networks, and collects its gradients."""

    def __init__(
        self,
        nets: Sequence[StreetNetworks],
        betting: BettingTable,
        temperature: float,
        rng: Generator,
    ) -> None:
        self.nets, self.betting, self.temperature, self.rng = nets, betting, temperature, rng
        self.gradients: dict[int, list[Reals]] = {}
        """By street, once it has been played."""

    def play(self, parents: Records, street: int = 3) -> Reals:
        """Play on from a street, learning as it goes. Return each seat's estimated net chips."""
        hands = self._copy(parents, street)
        played = self._bet(hands, street)
        _discount_exploring(hands, played.decisions)
        payoffs = np.zeros((len(hands), 8), np.float32)
        settle(hands, finish_tables().scores, payoffs)
        going_on = np.flatnonzero((_is_live(hands).sum(axis=1) > 1) & _learns(hands).any(axis=1))
        if street < 7 and len(going_on):
            payoffs[going_on] = self.play(_rows(hands, going_on), street + 1)
        nets, copies = self.nets[street - 3], COPIES[street]
        self.gradients[street] = gradients(nets, played, payoffs, self.temperature, self.rng)
        means: Reals = payoffs[: copies * len(parents)].reshape(-1, copies, 8).mean(axis=1)
        return means

    def _copy(self, parents: Records, street: int) -> Records:
        """The plain copies of each hand, and then those in which a seat explores."""
        plain = np.arange(len(parents)).repeat(COPIES[street])
        extra = plain[self.rng.random(len(plain)) < EXPLORING]
        hands = _rows(parents, np.append(plain, extra))
        lots = self.rng.random((len(extra), 8)) * _learns(hands[len(plain) :])
        hands["explorer"] = np.append(np.full(len(plain), NOBODY), lots.argmax(axis=1))
        return hands

    def _bet(self, hands: Records, street: int) -> StreetPlay:
        nets, keys = self.nets[street - 3], np.empty(len(hands), int)
        luck = self.rng.random((len(hands), 24 if street == 3 else 8))
        deal(hands, street, luck, board_scores(), keys)
        points, turns = self.betting.starts(street, keys), list[StreetPlay]()
        while not turns or (points != OVER).any():
            is_partner = hands["is_partner"][np.arange(len(hands)), hands["actor"]] > 0
            is_open = points != OVER
            turns.append(
                self._turn(hands, np.flatnonzero(is_open & ~is_partner), points, nets.policy)
            )
            self._turn(hands, np.flatnonzero(is_open & is_partner), points, nets.partner)
        decisions, seen = zip(*turns, strict=True)
        return StreetPlay(
            np.concatenate(decisions), list(map(np.concatenate, zip(*seen, strict=True)))
        )

    def _turn(self, hands: Records, rows: Ints, points: Ints, net: Network) -> StreetPlay:
        costs, decisions = self.betting.points.cost[points[rows]], np.empty(len(rows), MOVE)
        inputs = np.empty((len(rows), CRITIC_LAYERS[0]), np.float32)
        _describe_turns(hands, rows, costs, tuple(finish_tables()), inputs)
        _, *hidden, scores = net.activations(inputs)
        _choose(hands, rows, costs, scores, self.rng.random(len(rows)), decisions)
        points[rows] = self.betting.steps(points[rows], decisions["choice"])
        return StreetPlay(decisions, [inputs, *hidden])


def _rows(hands: Records, rows: Ints) -> Records:
    """`hands[rows]`, which would copy a field at a time."""
    return hands.view(f"V{hands.itemsize}")[rows].view(hands.dtype)


def _is_live(hands: Records) -> NDArray[np.bool_]:
    return np.asarray((hands["folded"] == 0) & (np.arange(8) < hands["seats"][:, None]))


def _learns(hands: Records) -> NDArray[np.bool_]:
    return np.asarray(_is_live(hands) & (hands["is_partner"] == 0))


def _discount_exploring(hands: Records, decisions: Records) -> None:
    """Weigh down the other seats' decisions in hands where an explorer made an unlikely choice."""
    chances = decisions["chances"][np.arange(len(decisions)), decisions["choice"]]
    likelihood = np.ones(len(hands))
    np.multiply.at(likelihood, decisions["hand"], chances / decisions["chance_taken"])
    is_explorer = np.arange(8) == hands["explorer"][:, None]
    hands["weights"] *= np.where(is_explorer, 1, likelihood.clip(LEAST_WEIGHT)[:, None])
    decisions["weight"] = hands["weights"][decisions["hand"], decisions["seat"]]


@leaf
def _describe_turns(
    hands: Records, rows: Ints, costs: Ints, tables: PlainTables, inputs: Reals
) -> None:
    """Fill `inputs` (rows, critic's inputs) for the actor in each of those `rows` of `hands`.

    `costs` (rows, 3) is what each choice would put in.
    """
    for number in range(len(rows)):
        hand: TrainingHand = hands[rows[number]]
        offer(hand, costs[number])
        describe(hand, FinishTables(*tables), inputs[number])
        if not hand.is_partner[hand.actor]:
            describe_hidden(hand, FinishTables(*tables), inputs[number, FEATURES:])


@leaf
def _choose(
    hands: Records, rows: Ints, costs: Ints, scores: Reals, luck: Floats, decisions: Records
) -> None:
    """Draw and make a choice in each of those `rows` of `hands`, and note it in `decisions` (rows).

    `costs` and the policy's `scores` are (rows, 3), and `luck` (rows) is random numbers.
    """
    for number in range(len(rows)):
        hand: TrainingHand = hands[rows[number]]
        made: Move = decisions[number]
        left = luck[number]
        made.hand, made.seat = rows[number], hand.actor
        made.paid, made.unit = hand.paid[hand.actor], value_unit(hand)
        to_chances(scores[number], hand.allowed)
        randomly = RANDOM_CHOICES * (hand.actor == hand.explorer)
        at_random = randomly / (hand.allowed[0] + hand.allowed[1] + hand.allowed[2])
        for choice in range(3):
            made.chances[choice] = scores[number, choice]
            if hand.allowed[choice] and left >= 0:
                made.choice = choice
                made.chance_taken = (1 - randomly) * scores[number, choice] + at_random
                left -= made.chance_taken
        act(hand, made.choice, costs[number, made.choice])
