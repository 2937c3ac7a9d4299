"""Questions of reading, each checked against the engine or a plain count."""

from random import Random

import pytest

from razz import evaluate
from razz.coach.drills import quizzes
from razz.coach.drills.spots import view_of
from razz.game import DECK, UNKNOWN
from razz.game.cards import known


def dealt(pack, count=12):
    """Drills, each with the label of its one right answer."""
    rng = Random(pack)
    for _ in range(count):
        drill = quizzes.deal(pack, rng)
        (right,) = [choice.label for choice in drill.choices if choice.verdict == "right"]
        assert 2 <= len({choice.label for choice in drill.choices}) == len(drill.choices) <= 4
        yield drill, right


def test_the_best_low_and_the_winner_are_the_engines():
    questions = set()
    for drill, right in dealt("low"):
        spot = drill.spot
        shown = zip(spot.names, spot.cards, strict=True)
        lows = {name: evaluate(cards) for name, cards in shown if UNKNOWN not in cards}
        questions.add(len(lows))
        if len(lows) == 1:
            assert right.replace("10", "T") == str(lows["You"])
        else:
            winners = [name for name, low in lows.items() if low == min(lows.values())]
            assert [right] == winners or (right, len(winners)) == ("Split pot", 2)
    assert questions == {1, 2}


def test_whoever_opens_is_the_engines_actor():
    for drill, right in dealt("opens", 30):
        assert right.split()[0] == drill.spot.names[drill.spot.play().actor]


def test_outs_are_the_unseen_cards_that_make_the_hand():
    for drill, right in dealt("outs", 30):
        held, seen = view_of(drill.spot).cards, known(sum(drill.spot.cards, ()))
        worst = evaluate("7s 6s 5s 4s 3s" if "seven" in drill.question else "8s 7s 6s 5s 4s")
        outs = {card for card in DECK if card not in seen and evaluate((*held, card)) <= worst}
        assert evaluate(held) > worst
        assert (int(right), set(drill.cards)) == (len(outs), outs)


@pytest.mark.parametrize(
    ("one", "other", "words"),
    [
        ("8s 6d 4c 2h As", "8d 5s 4h 3c 2d", "a five beats a six"),
        ("Ks Qd", "As Ad", "A pair of aces is worse than a king-queen"),
        ("2s 2d Kc", "3s 3d Ac", "Compare the pairs"),
        ("7s 2d", "7d 2c", "equal"),
    ],
)
def test_a_comparison_names_what_decides_it(one, other, words):
    assert words in quizzes.compare(evaluate(one), evaluate(other))
