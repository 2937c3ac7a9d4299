"""The real coach: its advice, values, equity and sentence come from one model, and agree."""

from itertools import product

import numpy as np
import pytest

from razz import Action, Hand, Rules, coach, evaluate
from razz.bots.assessment import Assessment, advised, ends_betting
from razz.bots.strong import advice
from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.rollouts import Rollouts
from razz.coach import Reading
from razz.game import DECK, RazzError
from tests.coach.claims import check_hint
from tests.coach.spots import random_hand, view_of

FOLD, CALL, RAISE = Action.fold(), Action.call(), Action.raise_to(10)
FIFTH = ["As 3s 8s 4s Ks", "Ah 7h 3d 4d 9d"], "c r c c c r"


def assert_agrees(view, hint):
    best = max(o.value for o in hint.options if o.action != FOLD or view.legal.call != 0)
    assert all(best - option.value <= 0.1 * view.rules.unit for option in hint.recommended)
    assert all(option.verdict == "good" for option in hint.recommended)
    if ends_betting(view) and (price := hint.price).call:
        call = hint.option(CALL)
        assert call.value == pytest.approx(hint.equity * (price.pot + price.call) - price.call)
        assert not hint.option(FOLD if hint.equity >= price.needed else CALL).frequency
    check_hint(view, hint)


def test_a_call_with_the_price_is_not_folded_three_ways_on_the_last_street():
    hand = Hand(Rules(), [500] * 3, seed=391)
    while (hand.street, hand.actor) != (7, 2):
        hand.act(hand.legal.stay)
    hand.act(hand.legal.actions[-1])
    hint = coach.hint(view := hand.view(0))
    assert hint.equity > hint.price.needed
    assert not hint.option(FOLD).frequency
    assert_agrees(view, hint)


@pytest.mark.parametrize("moves", ["c r c r c", "c c c c"])
def test_a_made_eight_bets_into_a_board_of_bricks(moves):
    view = view_of(["As 2s 4s 7h 8d", "?? ?? 6c Kd Qh"], moves)
    hint = coach.hint(view)
    assert hint.solved
    assert [option.verb for option in hint.recommended] == ["bet"]
    assert_agrees(view, hint)
    hint = coach.hint(view, Reading(ranges={1: "[5-][5-]"}))
    assert hint.options[0].verb == "bet"
    assert "against a board that can't beat it yet" in hint.why
    assert_agrees(view, hint)


def test_first_in_the_simple_style_is_taught_and_neither_is_faulted(monkeypatch):
    view = view_of(["?? ?? Ks", "As 2h 7d", "?? ?? 4c", "?? ?? 9c", "?? ?? 6c", "?? ?? Qc"], "c")
    results = {FOLD: np.zeros(2), CALL: np.full(2, 9.0), RAISE: np.full(2, 8.5)}
    monkeypatch.setattr(advice, "rolled_out_until_clear", lambda *_: Rollouts(results))
    monkeypatch.setattr(Blueprint, "policy", lambda self, _: {CALL if self.limps else RAISE: 1})
    simple, free = (coach.hint(view, Reading(limps=limps)) for limps in (False, True))
    assert [o.verb for o in simple.recommended + free.recommended] == ["complete", "call"]
    assert (simple.close, free.close) == (False, True)
    assert simple.why.startswith("Complete, which is simpler than a limp and nearly as good: ")
    check_hint(view, simple)
    for worse in CALL, RAISE:
        results |= {CALL: np.full(2, 9.0), RAISE: np.full(2, 9.0), worse: np.full(2, 3.0)}
        verdicts = {option.verb: option.verdict for option in coach.hint(view).options}
        assert verdicts == {"complete": "good", "call": "good", "fold": "mistake"}


@pytest.mark.parametrize(
    ("seed", "rules"),
    [(3, Rules()), (5, Rules(game="deuce-to-seven")), (1, Rules(betting="pot-limit"))],
)
def test_hints_agree_with_their_own_figures_through_loose_hands(seed, rules):
    views = random_hand(seed, rules, players=3)[1]
    assert len(views) > 4
    for view in views[::3]:
        assert_agrees(view, coach.hint(view))


@pytest.mark.parametrize(
    ("policy", "values", "error", "kept"),
    [
        ({FOLD: 1}, (5, 3), 0, {CALL: 1}),
        ({CALL: 0.4, RAISE: 0.4, FOLD: 0.2}, (5, 4.5), 0, {CALL: 0.5, RAISE: 0.5}),
        ({RAISE: 1}, (5, 3.5), 1, {RAISE: 1}),
        ({RAISE: 1}, (5, 3.5), 0.1, {CALL: 1}),
        ({RAISE: 1}, (5, 2.9), 9, {CALL: 1}),
    ],
)
def test_the_policy_stands_only_where_the_values_allow_it(policy, values, error, kept):
    worth = {FOLD: 0, CALL: values[0], RAISE: values[1]}
    found = Assessment(policy, worth, 0.5, errors={frozenset((CALL, RAISE)): error})
    assert advised(view_of(["2c 3c Ks", "Ah 2h 4d"], "c"), found) == kept


@pytest.mark.parametrize(
    ("equity", "checked", "kept"), [(0.9, 10.5, RAISE), (0.9, 11.5, CALL), (0.8, 10.5, CALL)]
)
def test_a_slow_play_is_advised_only_where_it_clearly_gains(equity, checked, kept):
    found = Assessment({CALL: 1}, {FOLD: 0, CALL: checked, RAISE: 10}, equity)
    assert advised(view_of(["2c 3c Ks Kd", "Ah 2h 4d 5d"], "c c"), found) == {kept: 1}


def test_a_part_of_a_written_range_may_have_no_weight():
    view = view_of(["As 2s 8s 4s", "?? ?? 3d 9d"], "c c", Rules(betting="pot-limit"))
    first, second = (coach.hint(view, Reading(ranges={1: text})) for text in ("A2", "A2, 56@0"))
    assert first.opponents == second.opponents


def test_a_last_call_is_valued_exactly_with_a_side_pot():
    cards = ["As 2s 8s 7h Kd Qd 6c", "Ah 3h 5d 6d Jd Js 9c", "2c 3c 8h 5h Ks Qs 9d"]
    view = view_of(cards, "c c r c c r c c c c c c c r", stacks=[500, 500, 15])
    assert (view.seat, view.street, view.stacks[2]) == (0, 7, 0)
    hint = coach.hint(view, Reading(ranges={1: "A356JJ[49]", 2: "2385KQ[49]"}))
    left = [card for card in DECK if card not in view.down + view.exposed]
    holdings = [
        product(*([card for card in left if card.rank in ranks] for ranks in held))
        for held in (("A", "3", "49"), ("2", "3", "49"))
    ]
    side, won = view.pot + 20 - 3 * 15, []
    for deep, short in product(*holdings):
        if not set(deep) & set(short):
            beats = [view.low < evaluate(d + view.boards[s]) for s, d in ((1, deep), (2, short))]
            won.append(3 * 15 * all(beats) + side * beats[0])
    assert len(set(won)) == 3
    assert hint.option(CALL).value == pytest.approx(np.mean(won) - 20)
    assert_agrees(view, hint)


def test_the_opponent_who_raised_is_described_before_a_limper_and_those_yet_to_act():
    view = view_of(["?? ?? 5d", "?? ?? Kd", "?? ?? 6d", "?? ?? 2d", "As 3s 8s"], "c c r")
    assert [opponent.seat for opponent in coach.hint(view).opponents] == [3, 2, 0, 1]


def test_tighter_opponents_leave_less_equity():
    view = view_of(*FIFTH)
    hints = [coach.hint(view, Reading(style)) for style in ("tight", "ordinary", "loose")]
    assert hints[0].equity < hints[1].equity < hints[2].equity
    assert hints[0].option(CALL).value < hints[2].option(CALL).value


@pytest.mark.parametrize("rules", [Rules(), Rules(betting="pot-limit")])
def test_a_written_range_changes_the_advice(rules):
    view = view_of(*FIFTH, rules=rules)
    made, paired = (coach.hint(view, Reading(ranges={1: text})) for text in ("a 2", "3-4, 99@50"))
    assert made.opponents[0].words == "A made nine 100%."
    assert {pair: weight for pair, weight in paired.opponents[0].grid.items() if weight} == {
        "43": 1,
        "99": 0.5,
    }
    assert paired.opponents[0].written
    assert made.equity < 0.5 < 0.7 < paired.equity
    assert made.option(CALL).value < paired.option(CALL).value


@pytest.mark.parametrize(
    ("cards", "moves", "theirs", "words"),
    [
        (
            ["As 2s 8s 4s Js", "?? ?? 3d 4d 9d"],
            FIFTH[1],
            "33",
            "You beat 100% of these hands so far.",
        ),
        (["As 2s 8s 4s Ks", "?? ?? 3d 4d 9d"], FIFTH[1], "33", "Three low cards or fewer 100%."),
        (["?? ?? Kd", "As 2s 8s"], "c", "A2", "One high card 100%."),
        (["?? ?? Kd", "As 2s 8s"], "c", "AJ", "Two or more high cards 100%."),
    ],
)
def test_a_range_is_put_in_words_that_bear_on_the_hand(cards, moves, theirs, words):
    view = view_of(cards, moves, Rules(betting="pot-limit"))
    hint = coach.hint(view, Reading(ranges={view.opponents[0]: theirs}))
    assert hint.opponents[0].words.endswith(words)


@pytest.mark.parametrize(
    ("ranges", "cause"),
    [
        ({1: "Z9"}, "showing 349, 'Z' is not a card"),
        ({1: "A"}, "write two down cards"),
        ({1: "A27"}, "the up cards can't be 7"),
        ({1: "A2, 3"}, "each hand"),
        ({1: ","}, "no cards"),
        ({1: "A2@0"}, "no hand fits"),
        ({5: "A2"}, "no seat 5"),
    ],
)
def test_a_range_that_cannot_be_read_says_why(ranges, cause):
    with pytest.raises(RazzError, match=cause):
        coach.hint(view_of(*FIFTH), Reading(ranges=ranges))
