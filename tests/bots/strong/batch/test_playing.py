"""A batch plays the engine's game, and its networks see only the view."""

import numpy as np
import pytest

from razz import Hand, Rules
from razz.bots.strong.batch.betting import OVER, BettingTable
from razz.bots.strong.batch.playing import describe_turns, make_choices, payoffs_of, start_street
from razz.bots.strong.features import describe
from razz.bots.strong.finish_tables import finish_tables
from razz.bots.strong.inputs import FEATURES
from razz.bots.strong.situation import choices, situation_of
from razz.bots.strong.training import tables
from razz.game.cards import RANKS

FIRST = np.array([0])


def features(situation):
    found = np.empty(FEATURES, np.float32)
    describe(situation, finish_tables(), found)
    return found


def play_at_random(hands, betting, rng):
    """Play a batch of one hand. Return each decision's seat, inputs and choice."""
    hand, made = hands[0], []
    for street in range(3, 8):
        if hand["seats"] - hand["folded"].sum() > 1:
            start_street(hands, street, betting)
        while hand["point"] != OVER:
            inputs = np.empty((1, FEATURES), np.float32)
            describe_turns(hands, FIRST, betting.costs, tuple(finish_tables()), inputs)
            odds = (betting.costs[hand["point"]] >= 0) * np.array([1, 2, 1])
            choice = rng.choice(3, p=odds / odds.sum())
            made.append((hand["actor"], inputs[0], choice))
            make_choices(hands, FIRST, np.array([choice]), betting)
    return made


def cards_of(hand, bring_in):
    """Each seat's ranks with suits, the highest of them going to the bring-in's door card."""
    suits, cards = {rank: list("cdhs") for rank in RANKS}, {}
    for seat, place in [(bring_in, 2), *np.argwhere(hand["cards"]).tolist()]:
        rank = RANKS[hand["cards"][seat, place] - 1]
        cards[seat, place] = cards.get((seat, place)) or rank + suits[rank].pop()
    return [[cards[at] for at in sorted(cards) if at[0] == seat] for seat in range(hand["seats"])]


def test_a_batch_plays_the_engines_game_and_sees_only_the_view(monkeypatch):
    monkeypatch.setattr(tables, "SEVERAL_SHORT", 0.4)
    rng, betting = np.random.default_rng(1), BettingTable()
    for _ in range(300):
        hands = tables.varied_hands(1, rng)
        ours = hands[0]
        seats, limps = ours["seats"], not ours["never_limps"][0]
        rules = Rules(**{s: int(ours[s]) for s in ("ante", "bring_in", "small_bet", "big_bet")})
        stacks = (ours["stacks"] + ours["paid"])[:seats].astype(int).tolist()
        made = play_at_random(hands, betting, rng)

        hand = Hand(rules, stacks, cards=cards_of(ours, made[0][0]))
        for seat, seen, choice in made:
            assert hand.actor == seat
            assert features(situation_of(hand.view(seat), limps)[0]) == pytest.approx(
                seen, abs=1e-5
            )
            hand.act(choices(hand.legal)[choice])
        assert hand.is_over
        assert payoffs_of(hands)[0, :seats] == pytest.approx(hand.payoffs, abs=0.99)  # Odd chips.


def test_every_rank_is_dealt_as_often_to_every_place():
    hands = tables.new_hands(13_000, Rules(), 7, np.random.default_rng(2))
    for street in range(3, 8):
        start_street(hands, street, BettingTable())
    counts = hands["cards"][:, :7, :, None] == np.arange(1, 14)
    assert counts.sum(axis=(1, 2)).max() == 4
    assert counts.sum(axis=0) == pytest.approx(np.full((7, 7, 13), 1000), abs=130)
