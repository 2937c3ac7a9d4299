"""Which hand is lower, and what it is called."""

from itertools import combinations, pairwise
from random import Random

import pytest

from razz.game import DECK, GAMES, HandClass, evaluate
from tests.game import naive_ranking

OTHER_GAMES = ["deuce-to-seven", "ace-to-six"]


def low(ranks, game="razz"):
    """Evaluate ranks in mixed suits."""
    return evaluate([rank + "cdhs"[place % 4] for place, rank in enumerate(sorted(ranks))], game)


def assert_best_to_worst(hands):
    for better, worse in pairwise(hands):
        assert better < worse
        assert worse > better
        assert better != worse


@pytest.mark.parametrize(
    ("game", "best"),
    [("razz", "5-4-3-2-A"), ("deuce-to-seven", "7-5-4-3-2"), ("ace-to-six", "6-4-3-2-A")],
)
def test_the_best_hand_of_each_game(game, best):
    assert str(min(low(ranks, game) for ranks in combinations("A23456789TJQK", 5))) == best


def test_razz_ignores_straights_and_flushes():
    assert evaluate("5s 4s 3s 2s As") == low("5432A") < low("6432A")


@pytest.mark.parametrize(
    ("better", "worse"),
    [("65432", "7432A"), ("75432", "7632A"), ("76543", "8432A"), ("8643A", "86432")],
)
def test_hands_compare_from_the_top_card_down(better, worse):
    assert low(better) < low(worse)


def test_a_pair_loses_to_any_five_different_ranks():
    assert low("KQJT9") < low("AA234")


def test_the_lower_pair_wins_and_aces_are_the_lowest():
    assert_best_to_worst([low("AAKQJ"), low("2243A"), low("KK32A")])


def test_a_pair_does_not_hurt_with_five_other_ranks():
    assert low("AA22345") == low("A2345")


def test_a_pair_hurts_with_fewer_than_five_ranks():
    assert str(low("AA22334")) == "A-A-4-3-2"


def test_a_hand_is_the_lowest_five_of_seven():
    hand = evaluate("Kd As 2d Kc 3c 4h 5s")
    assert (str(hand), hand.cards) == ("5-4-3-2-A", ("5s", "4h", "3c", "2d", "As"))


@pytest.mark.parametrize("game", GAMES)
def test_suits_and_the_two_spare_cards_never_decide(game):
    one, other = evaluate("8c 6c 4c 3c 2d 9c Tc", game), evaluate("8s 6s 4s 3s 2h Kh Qh", game)
    assert one == other
    assert hash(one) == hash(other)
    assert not one < other


def test_razz_classes_from_best_to_worst():
    ladder = ["KQJT9", "AA432", "KKQJT", "22AA3", "KKQQJ", "AAA32", "KKKQJ", "AAA22", "KKKQQ"]
    assert_best_to_worst([low(ranks) for ranks in [*ladder, "AAAA2"]])


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_classes_from_best_to_worst_where_straights_and_flushes_count(game):
    ladder = [low(ranks, game) for ranks in ["KQJT8", "QQJT9", "JJTT9", "99987", "65432"]]
    ladder += [evaluate("7s 5s 4s 3s 2s", game), low("33344", game), low("22223", game)]
    ladder += [evaluate("6s 5s 4s 3s 2s", game)]
    assert_best_to_worst(ladder)
    assert [hand.hand_class for hand in ladder] == list(HandClass)


@pytest.mark.parametrize(
    ("better", "worse"),
    [("33KQJ", "4432A"), ("5544K", "66AA2"), ("5533K", "5544A"), ("222KK", "333AA")],
)
def test_the_largest_group_is_compared_first(better, worse):
    assert low(better) < low(worse)


def test_deuce_to_seven_plays_the_ace_high_only():
    ladder = ["KQJT8", "A5432", "A6432", "22345", "KKQJT", "AA234", "65432", "AKQJT"]
    assert_best_to_worst([low(ranks, "deuce-to-seven") for ranks in ladder])
    assert low("A5432", "deuce-to-seven").hand_class is HandClass.NO_PAIR


def test_ace_to_six_plays_the_ace_low_only():
    assert low("5432A", "ace-to-six").hand_class is HandClass.STRAIGHT
    assert_best_to_worst([low(ranks, "ace-to-six") for ranks in ["KQJ98", "KQJTA", "KQJT2"]])
    assert low("KQJTA", "ace-to-six").hand_class is HandClass.NO_PAIR


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_a_higher_card_plays_to_break_a_straight_or_a_flush(game):
    assert str(evaluate("2c 3d 4h 5s 6c 9d Kh", game)) == "9-5-4-3-2"
    assert str(evaluate("2c 3c 4c 5c 7c 8c Kh", game)) == "K-5-4-3-2"


def test_london_lowball_is_usually_pot_limit():
    usual = {name: game.usual_betting for name, game in GAMES.items()}
    assert usual == {"razz": "limit", "deuce-to-seven": "limit", "ace-to-six": "pot-limit"}


@pytest.mark.parametrize(
    ("size", "best", "worst"), [(2, "2-A", "K-K"), (3, "3-2-A", "K-K-K"), (4, "4-3-2-A", "K-K-K-K")]
)
def test_the_best_and_worst_razz_boards(size, best, worst):
    cards = [card for card in DECK if card.rank in "A2345QK"]
    boards = [evaluate(board) for board in combinations(cards, size)]
    assert (str(min(boards)), str(max(boards))) == (best, worst)


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_boards_make_no_straights_or_flushes(game):
    assert evaluate("2s 3s 4s 5s", game) < evaluate("2c 3d 4h 6c", game)


@pytest.mark.parametrize(
    ("ranks", "text", "name"),
    [
        ("A2457", "7-5-4-2-A", "a seven-five"),
        ("A2345", "5-4-3-2-A", "a wheel"),
        ("86432", "8-6-4-3-2", "an eight-six"),
        ("8443A", "4-4-8-3-A", "a pair of fours"),
        ("66229", "6-6-2-2-9", "two pair, sixes and twos"),
    ],
)
def test_hands_print_as_players_say_them(ranks, text, name):
    assert (str(low(ranks)), low(ranks).name) == (text, name)


def random_cards(rng):
    """Up to seven cards, often from so few ranks or suits that rare hands are forced."""
    start = rng.randrange(13)
    ranks = ("A23456789TJQK" * 2)[start : start + rng.choice([2, 3, 4, 5, 6, 7, 13, 13])]
    suits = rng.sample("cdhs", rng.choice([1, 2, 4, 4]))
    pool = [rank + suit for rank in ranks for suit in suits]
    return rng.sample(pool, min(len(pool), rng.choice([1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7])))


@pytest.mark.parametrize("game", GAMES)
def test_rankings_agree_with_the_best_of_21(game):
    rng, by_size, classes = Random(game), {}, set()
    for cards in (random_cards(rng) for _ in range(3000)):
        hand, expected = evaluate(cards, game), naive_ranking.best(cards, game)
        assert naive_ranking.PLACE[hand.hand_class.name] == expected[0], cards
        assert str(hand) == "-".join(naive_ranking.RANKS[game][rank] for rank in expected[1]), cards
        assert set(hand.cards) <= set(cards)
        assert naive_ranking.rank(hand.cards, game) == expected, cards
        by_size.setdefault(min(len(cards), 5), []).append((expected, hand))
        classes.add(hand.hand_class)
    assert len(classes) == (6 if game == "razz" else 9)
    for hands in by_size.values():
        for (rank, hand), (next_rank, next_hand) in pairwise(sorted(hands, key=lambda h: h[0])):
            assert hand == next_hand if rank == next_rank else hand < next_hand
