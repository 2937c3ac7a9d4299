from random import Random

import poker_equity
import pytest
from pytest import approx  # noqa: PT013

from razz.game import DECK, GAMES, ImpossibleCards, RazzError
from razz.odds import equity, next_cards
from tests.odds.brute_force import brute_force

# Each has few enough real deals to try them all.
SPOTS = {
    "sixth street": (["As2s3s7sKdKc", "2h4h5h6dQhJh"], "9c 9d"),
    "three ways with ties": (["As2s3d4d7cKc", "Ah2h3h4h7dQc", "Ac2c3c4c7hJc"], "5c 6h"),
    "fifth against sixth": (["As2s3s4s8d", "2h3h5c6d7hQh"], ""),
    "a hand without suits": (["A2 3s4s5sKsKd", "2h3h4h6h8cQd"], ""),
    "dead cards without suits": (["As2s3s7sKdKc", "2h4h5h6dQhJh8c"], "4 4 5"),
    "an unordered pair": (["[A-3][A-5] 4d7dKdKc", "As2s6h8hQhJh9c"], ""),
    "braces": (["{[4-][4-]3d}7d8dKc", "As2s6h8hQhJh9c"], ""),
    "braces over one hole card": (["[A2]{[2-4]4d}7d8dKc", "As2s6h8hQhJh9c"], ""),
    "weights and overlaps": (["A[2-4]5d7dKdKc, A35d7dKdKc@25", "2h3h6h8hQhJh9c"], ""),
    "ranges that collide": (["[A2][A2]5d7d8dKc9c, A3 5d7d8dKc9c@50", "A[23]5h7h8hQc9d"], ""),
    "a suit in only one part": (["As2s5d7dKdKc, 34 5d7dKdKc", "A2 6h8hQhJh9c"], "3"),
    "any card": (["x2s5d7dKdKc9s", "As3s6h8hQhJh"], ""),
}


def assert_same(odds, truths):
    assert odds.exact
    for player, truth in zip(odds.players, truths, strict=True):
        ours = {"equity": player.equity, "win": player.win, "tie": player.tie, **player.lows}
        assert ours == approx({key: truth[key] for key in ours | truth}, abs=1e-10)
        assert player.margin == 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("spot", SPOTS)
def test_counting_and_sampling_agree_with_brute_force(spot, game):
    hands, dead = SPOTS[spot]
    if game == "deuce-to-seven":  # Where the ace is high, this span would be a long one.
        hands = [hand.replace("[A-3][A-5]", "[A23][A2345]") for hand in hands]
    truths = brute_force(hands, dead, game)
    assert_same(equity(hands, dead, game=game), truths)
    sampled = equity(hands, dead, game=game, samples=200_000, seed=1)
    for player, truth in zip(sampled.players, truths, strict=True):
        assert player.equity == approx(truth["equity"], abs=2 * player.margin)
        assert player.lows == approx({key: truth[key] for key in player.lows}, abs=0.008)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("players", "dead"), [(8, 0), (7, 4)])
def test_a_short_deck_shares_a_common_card(players, dead, game):
    deck = Random(players + dead).sample(DECK, 52)
    hands = ["".join(deck[6 * seat : 6 * seat + 6]) for seat in range(players)]
    folded = " ".join(deck[52 - dead :])
    odds = equity(hands, folded, game=game)
    assert odds.common_card
    assert_same(odds, brute_force(hands, folded, game))
    sampled = equity(hands, folded, game=game, samples=100_000, seed=1)
    assert sampled.equity == approx(odds.equity, abs=0.006)


def test_unseen_dead_cards_matter_only_by_leaving_the_deck_short():
    assert equity(["A23", "456"], "K x x").equity == equity(["A23", "456"], "K").equity
    assert not equity(["xxx"] * 7, "x x x", samples=1).common_card
    assert equity(["xxx"] * 7, "x x x x", samples=1).common_card


def test_the_common_card_may_be_given_in_any_one_hand():
    deck = Random(5).sample(DECK, 52)
    hands = ["".join(deck[6 * seat : 6 * seat + 6]) for seat in range(8)]
    odds = equity([hands[0] + deck[50], *hands[1:]])
    assert max(odds.equity) == 1
    assert equity([*hands[:7], hands[7] + deck[50]]).equity == odds.equity
    with pytest.raises(RazzError, match="no next"):
        next_cards([hands[0] + deck[50], *hands[1:]], 1)
    with pytest.raises(RazzError, match="common"):
        equity([hands[0] + deck[50], hands[1] + deck[51], *hands[2:]])


@pytest.mark.parametrize("seed", range(12))
def test_exact_results_agree_with_poker_equity(seed):
    rng = Random(seed)
    deck, sizes = rng.sample(DECK, 52), rng.choice([(5, 5), (6, 6, 6), (6, 6, 6, 6), (5, 5)])
    hands = ["".join(deck.pop() for _ in range(size)) for size in sizes]
    dead = " ".join(deck[: rng.randrange(6)])
    theirs = poker_equity.exact_from_text("razz", hands, dead=dead)["players"]
    for ours, their in zip(equity(hands, dead).players, theirs, strict=True):
        assert (ours.equity, ours.win) == approx((their["equity"], their["win"]), abs=1e-10)


@pytest.mark.parametrize(
    ("hand", "wheel", "eight"), [("3-2-A", 7.15, 48.27), ("2-A-K", 1.25, 19.63)]
)
def test_the_chances_of_each_low_match_mike_caros_table(hand, wheel, eight):
    lows = equity([hand, "xxx"]).players[0].lows
    assert round(100 * lows["5"], 2) == wheel
    assert round(100 * sum(lows[top] for top in "5678"), 2) == eight


@pytest.mark.parametrize(
    "hands",
    [["A23", "456"], ["A234", "678K", "A44Q"], ["{[8-][8-]7}", "[9-][9-]4, A2K@30"]],
)
def test_the_promised_questions_are_exact_and_ignore_the_order_of_seats(hands):
    odds = equity(hands)
    assert odds.exact
    assert sum(odds.equity) == approx(1)
    assert equity(hands[::-1]).equity[::-1] == approx(odds.equity, abs=1e-11)


def test_suits_change_nothing_in_razz():
    assert equity(["As2s3s", "4d5d6c"], "Kh").equity == approx(equity(["A23", "456"], "K").equity)


def test_the_next_cards_average_to_the_equity():
    hands, dead = ["A23", "456"], "K K K K 9"
    cards = next_cards(hands, 0, dead)
    assert [card.rank for card in cards] == list("A23456789TJQ")
    average = sum(card.live * card.equity for card in cards) / sum(card.live for card in cards)
    assert average == approx(equity(hands, dead).equity[0])


def test_pot_odds():
    even, dead_hand = equity(["A23", "A23"]).players[0], equity(["KKKQQ", "A2345"]).players[0]
    assert (even.pot_odds, dead_hand.equity, dead_hand.pot_odds) == (approx(1), 0, None)


@pytest.mark.parametrize("samples", [None, 10_000])
@pytest.mark.parametrize("hands", [["[A2][A2][A2]"] * 3, ["AAA9, 2229", "AA22"], ["AAA, 222"] * 3])
def test_ranges_that_cannot_be_dealt_together_get_no_number(hands, samples):
    with pytest.raises(RazzError):
        equity(hands, samples=samples)


def test_too_many_dead_cards_are_refused():
    with pytest.raises(ImpossibleCards, match="room for 3 dead cards"):
        equity(["xxx"] * 8, "K Q J T")
