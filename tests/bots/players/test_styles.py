"""The fixed styles and the beginner."""

from random import Random

import pytest

from razz import Action, Hand, Rules
from razz.bots import Book, Caller, RandomBot
from razz.bots.match import duplicate_match
from razz.bots.players.easy import Easy
from razz.bots.players.styles import STYLES
from razz.game import GAMES


@pytest.mark.parametrize("betting", ["limit", "pot-limit"])
@pytest.mark.parametrize("game", GAMES)
def test_every_policy_is_legal_and_never_folds_for_free(game, betting):
    rng = Random(f"{game} {betting}")
    bots = [style(rng) for style in (Easy, *STYLES.values())]
    for seed in range(35):
        stacks = [rng.randint(1, rng.choice([6, 60, 2000])) for _ in range(2 + seed % 7)]
        hand = Hand(Rules(game=game, betting=betting), stacks, seed=seed)
        while not hand.is_over:
            view = hand.view(hand.actor)
            for policy in (bot.policy(view) for bot in bots):
                assert all(action in view.legal for action in policy)
                assert sum(policy.values()) == pytest.approx(1)
                assert view.legal.call != 0 or Action.fold() not in policy
            hand.act(rng.choice([*bots, *[Caller()] * 9])(view))


def test_the_styles_run_from_tight_to_loose():
    views = []
    for seed in range(300):
        hand = Hand(Rules(), [200] * 3, seed=seed)
        hand.act(Action.raise_to(10))
        views.append(hand.view(hand.actor))
    order = [STYLES[name]() for name in ("maniac", "bluffer", "rock", "nit")]
    folds = [sum(bot.policy(view).get(Action.fold(), 0) for view in views) for bot in order]
    assert folds == sorted(set(folds))


@pytest.mark.parametrize(("winner", "loser"), [(Book, Easy), (Easy, Caller), (Easy, RandomBot)])
def test_easy_stands_between_book_and_the_bots_that_never_look(winner, loser):
    rate = duplicate_match([winner(Random(1)), loser(Random(2))], Rules(), deals=300, seed=1)[0]
    assert rate.mean > rate.margin
