"""Limit Razz beside PokerKit, on the hands where the two follow the same rules.

Those have at most seven players, no free fold, no all-in from the ante, and no all-in that
brings in, bets or raises for less than the full amount. A call may be all-in for less.
"""

from collections import Counter
from random import Random

import pokerkit
from pokerkit import Automation

from razz.game import Action, Hand, Rules
from razz.game import events as e
from tests.game.random_hands import random_action

CHIP = 420  # Splits evenly among up to seven, as the two give out odd chips differently.
BY_HAND = {Automation.CARD_BURNING, Automation.HOLE_DEALING}
AUTOMATIC = tuple(step for step in Automation if step not in BY_HAND)


def comparable_hand(seed):
    """Play a random hand within the shared rules. Return it, and each turn's actor and choices."""
    rng = Random(seed)
    ante, bring_in = rng.choice([(1, 3), (2, 2), (1, 5), (0, 4)])
    rules = Rules(
        ante=ante * CHIP, bring_in=bring_in * CHIP, small_bet=10 * CHIP, big_bet=20 * CHIP
    )
    depth, step = rng.choice([(6, 10), (20, 10), (100, 1), (900, 1)])
    stacks = [(ante + 10 + step * rng.randrange(depth)) * CHIP for _ in range(rng.randint(2, 7))]
    hand, turns = Hand(rules, stacks, seed=seed), []
    folds = rng.choice([0.05, 0.3])
    while not hand.is_over:
        legal = hand.legal
        action = random_action(rng, legal, folds if legal.call else 0)
        if action.kind == "raise" and action.amount % rules.bet_size(hand.street):
            action = Action.call()
        turns.append((hand.actor, legal))
        hand.act(action)
    return hand, turns


def offered_by(state):
    return (
        state.actor_index,
        state.checking_or_calling_amount,
        state.effective_bring_in_amount,
        state.min_completion_betting_or_raising_to_amount,
        state.max_completion_betting_or_raising_to_amount,
    )


def follow(hand, turns, seed):
    """Play the same hand in PokerKit, comparing every turn, and return its payoffs."""
    rules, stacks, turns = hand.rules, hand.starting_stacks, iter(turns)
    stakes = rules.ante, rules.bring_in, rules.small_bet, rules.big_bet
    state = pokerkit.FixedLimitRazz.create_state(AUTOMATIC, True, *stakes, stacks, len(stacks))
    for event in hand.events:
        if isinstance(event, e.Dealt):
            if state.can_burn_card("??"):
                state.burn_card("??")
            state.deal_hole(str(event.card), event.seat)
        elif isinstance(event, e.Acted):
            actor, legal = next(turns)
            ours = actor, legal.call, legal.bring_in, legal.raise_min, legal.raise_max
            assert ours == offered_by(state), seed
            assert legal.call == 0 or legal.fold == state.can_fold(), seed
            act(state, event.action)
    assert not state.status, seed
    return tuple(state.payoffs)


def act(state, action):
    match action.kind:
        case "fold":
            state.fold()
        case "call":
            state.check_or_call()
        case "bring-in":
            state.post_bring_in()
        case "raise":
            state.complete_bet_or_raise_to(action.amount)


def test_random_hands_agree_with_pokerkit_in_actor_legal_amounts_and_payoffs():
    met = Counter()
    for seed in range(500):
        hand, turns = comparable_hand(seed)
        assert hand.payoffs == follow(hand, turns, seed), seed
        actions = hand.view(None).actions
        met["showdown"] += len(hand.view(None).opponents) > 1
        met["no showdown"] += len(hand.view(None).opponents) == 1
        met["all-in"] += any(act.all_in for act in actions)
        met["side pot"] += len(hand.pots) > 1
        met["capped"] += any(act.total == 4 * hand.rules.bet_size(act.street) for act in actions)
    assert min(met.values()) >= 50, met
