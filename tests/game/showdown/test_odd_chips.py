"""Who gets the chip that a split leaves over."""

from razz.game import Rules
from tests.game.script import check_down, deal, play

ACE_OF_CLUBS = "Ac 2d 4d 5d 7d Jd Qd"
SEVEN_OF_SPADES = "Ah 2h 4h 5h 7s Jh Qh"


def odd_chip_goes_to(one, other, **rules):
    """Split a pot of 9 between two hands, seated both ways round, and return the one paid 5."""
    winners = set()
    for tied in ([one, other], [other, one]):
        hand = deal(*tied, "?? ?? 3c", **rules)
        while hand.actor != 2:
            play(hand, "call" if hand.legal.call else "bring-in")
        payoffs = check_down(play(hand, "fold")).payoffs
        assert sorted(payoffs) == [-1, 0, 1]
        winners.add(tied[payoffs.index(1)])
    (winner,) = winners
    return winner


def test_roberts_is_the_default():
    assert Rules().odd_chip == "roberts"


def test_roberts_gives_it_to_the_ace_of_clubs():
    assert odd_chip_goes_to(ACE_OF_CLUBS, SEVEN_OF_SPADES, odd_chip="roberts") == ACE_OF_CLUBS


def test_tda_gives_it_to_the_seven_of_spades():
    assert odd_chip_goes_to(ACE_OF_CLUBS, SEVEN_OF_SPADES, odd_chip="tda") == SEVEN_OF_SPADES


def test_roberts_counts_cards_that_do_not_play():
    spare_ace = "As 2s 4s 5s 7s Ac Qs"
    assert odd_chip_goes_to(spare_ace, "Ad 2c 4d 5c 7c Jd Qd") == spare_ace


def test_tda_counts_only_the_five_cards_that_play():
    spare_king = "As 2s 4s 5s 7d Ks Qs"
    assert odd_chip_goes_to(spare_king, SEVEN_OF_SPADES, odd_chip="tda") == SEVEN_OF_SPADES


def test_tda_plays_the_better_of_two_equally_good_sets():
    two_sevens = "Ad 2d 4d 5d 7c 7s Qd"
    assert odd_chip_goes_to(two_sevens, "Ah 2h 4h 5h 7h Jh Qh", odd_chip="tda") == two_sevens


def test_tda_looks_at_the_highest_card_rather_than_the_pair():
    nine_of_spades = "Ac Ad 4d 5d 9s 5c 4c"
    other = "As Ah 4h 5h 9h 5s 4s"
    assert odd_chip_goes_to(nine_of_spades, other, odd_chip="tda") == nine_of_spades


def test_the_ace_is_high_for_odd_chips_in_deuce_to_seven():
    deuce_of_clubs, ace_of_clubs = "2c 3d 4d 5d 7h Jd Qd", "2d 3h 4h 5h 7s Ac Qh"
    assert odd_chip_goes_to(deuce_of_clubs, ace_of_clubs, game="deuce-to-seven") == deuce_of_clubs


def test_two_odd_chips_go_one_each_to_two_of_three_winners():
    wheels = [f"A{suit} 2{suit} 3{suit} 4{suit} 5{suit} 9{suit} T{suit}" for suit in "hcd"]
    for odd_chip, payoffs in [("roberts", (0, 1, 1, -1, -1)), ("tda", (1, 0, 1, -1, -1))]:
        hand = deal(*wheels, "?? ?? As", "?? ?? 2s", odd_chip=odd_chip)
        assert check_down(play(hand, "bring-in call call fold fold")).payoffs == payoffs
