"""What holds for every bot, wherever it sits."""

from collections import Counter
from random import Random

import pytest

from razz import Action, Hand, IllegalAction, RazzError, Rules
from razz.bots import BOTS, Book, Caller, RandomBot, make_bot
from razz.bots.match import play_hand
from razz.game import GAMES

QUICK = ("easy", "book", "caller", "random")  # The compiled bots have their own, shorter runs.


def views(game, betting, hands):
    """Views from loose, wild hands at all sizes of table, stakes and stack."""
    rng = Random(f"{game} {betting}")
    players = [Caller(rng), Caller(rng), RandomBot(rng), Book(rng)]
    for seed in range(hands):
        rules = Rules(
            game=game,
            betting=betting,
            ante=rng.choice([0, 1, 5]),
            bring_in=rng.choice([1, 3, 9]),
            cap=rng.choice([1, 4, None]),
        )
        stacks = [rng.randint(1, rng.choice([6, 60, 2000])) for _ in range(rng.randint(2, 8))]
        hand = Hand(rules, stacks, seed=seed)
        while not hand.is_over:
            view = hand.view(hand.actor)
            yield view
            hand.act(rng.choice(players)(view))


@pytest.mark.parametrize("betting", ["limit", "pot-limit"])
@pytest.mark.parametrize("game", GAMES)
def test_every_policy_is_legal_adds_up_and_depends_only_on_the_view(game, betting):
    pairs = {name: (make_bot(name, Random(1)), make_bot(name, Random(2))) for name in QUICK}
    for view in views(game, betting, hands=200):
        for name, (bot, twin) in pairs.items():
            policy = bot.policy(view)
            assert all(action in view.legal and chance > 0 for action, chance in policy.items())
            assert sum(policy.values()) == pytest.approx(1)
            assert policy == twin.policy(view)
            if name != "random" and view.legal.call == 0:
                assert Action.fold() not in policy


@pytest.mark.parametrize(("common", "bets"), [("5c", True), ("Kd", False)])
def test_book_plays_the_common_card(common, bets):
    cards = ["As 2s 3s 4s Ks Kh", "?? ?? 6h 7h 8h 9h"]
    hand = Hand(Rules(), [500] * 8, cards=cards, common=common, seed=1)
    while (hand.street, hand.actor) != (7, 0):
        hand.act(Caller()(hand.view(hand.actor)))
    assert hand.view(0).common == common
    assert Book()(hand.view(0)) == (Action.raise_to(20) if bets else Action.call())


def test_a_bot_draws_from_its_policy():
    hand = Hand(Rules(), [100] * 3, cards=["Ks 2h 4c", "Qs Qh 7d", "As Ah Kd"])
    hand.act(Action.bring_in())
    book, view = Book(Random(0)), hand.view(0)
    drawn = Counter(book(view) for _ in range(2000))
    assert len(drawn) == 2
    assert {a: n / 2000 for a, n in drawn.items()} == pytest.approx(book.policy(view), abs=0.04)


def test_callers_only_call():
    hand = Hand(Rules(), [100] * 3, seed=0)
    play_hand(hand, [Caller()] * 3)
    assert {action.verb for action in hand.view(None).actions} == {"bring-in", "call", "check"}


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("seat", [None, 1])
def test_a_bot_refuses_to_act_out_of_turn(name, seat):
    hand = Hand(Rules(), [100] * 2, cards=["As 2s Ks", "3h 4h 5h"])
    with pytest.raises(IllegalAction, match="whose turn it is"):
        make_bot(name)(hand.view(seat))


def test_an_unknown_name_gets_the_choices():
    with pytest.raises(RazzError, match="unknown bot 'shark': choose easy, medium, strong"):
        make_bot("shark")
