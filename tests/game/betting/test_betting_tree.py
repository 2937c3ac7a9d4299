"""A street's betting, with no cards in it."""

from random import Random

import pytest

from razz.game import Action, Betting, IllegalAction, InvalidRules, Rules
from tests.game.naive_betting import NaiveStreet
from tests.game.random_hands import random_action, random_rules
from tests.game.script import action, on_street


def heads_up(street, **rules):
    return Betting.start(Rules(**rules), street, stacks=[200, 200], opener=0, pot=8)


def endings(betting):
    return {line: end for line, end in betting.tree() if end.is_over}


def line(script):
    return tuple(map(action, script.split()))


def test_the_tree_of_a_street_with_one_bet():
    lines = ["fold", "check fold", "check check", "check 20 fold", "check 20 call", "20 fold"]
    assert set(endings(heads_up(5, cap=1))) == set(map(line, [*lines, "20 call"]))


def test_the_tree_of_third_street_with_one_bet():
    lines = ["bring-in fold", "bring-in call", "bring-in 10 fold", "bring-in 10 call", "10 fold"]
    assert set(endings(heads_up(3, cap=1))) == set(map(line, [*lines, "10 call"]))


def test_a_street_heads_up_can_end_in_nine_ways_without_a_fold():
    pots = sorted(end.pot for end in endings(heads_up(7)).values() if not end.folded)
    assert pots == [8, 48, 48, 88, 88, 128, 128, 168, 168]


def test_a_pot_limit_tree_has_the_least_and_the_most_of_each_raise():
    betting = Betting.start(Rules(betting="pot-limit"), 4, stacks=[20, 20], opener=0, pot=8)
    first_moves = {moves for moves, _ in betting.tree() if len(moves) == 1}
    assert first_moves == set(map(line, ["fold", "check", "3", "8"]))


def test_a_step_leaves_its_state_as_it_was():
    betting = heads_up(5)
    betting.step(Action.raise_to(20))
    assert (betting, betting.actor, betting.legal) == (heads_up(5), 0, heads_up(5).legal)


def test_equal_states_hash_alike():
    states = [state for _ in range(2) for _, state in heads_up(5, cap=1).tree()]
    assert len(set(states[: len(states) // 2])) == len(set(states)) > 5


def test_equal_states_have_the_same_actor_and_choices():
    first_met = {}
    for _, state in Betting.start(Rules(), 3, stacks=[4, 30, 7, 30], opener=1, pot=4).tree():
        other = first_met.setdefault(state, state)
        assert (state.actor, state.legal) == (other.actor, other.legal)


def test_no_step_follows_the_end_of_a_street():
    with pytest.raises(IllegalAction, match="over"):
        heads_up(5).step(Action.call()).step(Action.call()).step(Action.call())


@pytest.mark.parametrize("street", [3, 5])
def test_a_hand_bets_as_the_tree_says(street):
    stacks = [70, 25, 70]
    start = on_street(street, stacks)
    for moves, state in Betting.start(Rules(), street, stacks, opener=0, pot=start.pot).tree():
        hand = start.copy()
        for move in moves:
            hand.act(move)
        if state.is_over:
            assert hand.is_over or hand.street > street
        else:
            assert (hand.actor, hand.legal, hand.pot) == (state.actor, state.legal, state.pot)


def test_short_stacked_betting_agrees_with_a_literal_reading_of_the_rules():
    for seed in range(12_000):
        rng = Random(seed)
        rules, street, players = random_rules(rng), rng.choice([3, 3, 4, 5]), rng.randint(2, 6)
        bets_deep = [rng.choice([1, 1, 2, 3, 8]) for _ in range(players)]
        stacks = [rng.randint(0, bets * rules.small_bet) for bets in bets_deep]
        setup = rules, street, stacks, rng.randrange(players), rng.randint(0, 20)
        betting, naive = Betting.start(*setup), NaiveStreet(*setup)
        while naive.actor() is not None:
            legal = betting.legal
            offered = legal.fold, legal.call, legal.bring_in, legal.raise_min, legal.raise_max
            assert (betting.actor, offered) == (naive.actor(), naive.legal()), seed
            move = random_action(rng, legal, folds=0.1, raises=0.5)
            betting = betting.step(move)
            naive.act(move)
        assert (betting.is_over, list(betting.bets)) == (True, naive.bets), seed
        assert set(betting.folded) == naive.folded, seed


@pytest.mark.parametrize(
    "wrong", [{"street": 8}, {"opener": 2}, {"opener": -1}, {"pot": -4}, {"stacks": [9, 0.5]}]
)
def test_a_street_that_could_not_happen_is_refused(wrong):
    with pytest.raises(InvalidRules):
        Betting.start(Rules(), **{"street": 5, "stacks": [9, 9], "opener": 0, "pot": 8} | wrong)
