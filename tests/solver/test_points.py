import random
from collections import Counter

import numpy as np
import pytest

from razz.game import RazzError
from razz.odds import equity
from razz.solver import Lock, Spot, solve
from razz.solver.point import UNTAKEN
from tests.solver.naive_game import RANKS, deal
from tests.solver.naive_play import Play, written


@pytest.fixture(scope="module")
def fifth():
    return solve(Spot(ranges=["A2749, 3K749", "[5-]6758"], pot=80, bet=20, cap=1), iterations=3)


@pytest.mark.parametrize(
    ("street", "hands", "cap", "ranks"),
    [(7, 15, 4, "A23457K"), (6, 5, 2, "A2345679K"), (5, 3, 1, "A258K")],
)
def test_every_point_agrees_with_the_naive_game(street, hands, cap, ranks):
    game = deal(random.Random(10 + street), street, hands, ranks, pot=50, cap=cap)
    solution = solve(game.spot, iterations=4)  # So early, most lines are still taken.
    play = Play(game, solution)
    for node, reach in play.reaches():
        if node.actor is None and node.after and node.cards.street == 6:
            continue  # This line names the start of seventh street.
        point, cards = play.points.get(node) or solution.at(node.line), node.cards
        assert (point.street, point.boards, point.pot) == (cards.street, cards.boards, node.pot)
        assert set(point.actions + point.next_cards) == set(node.after)
        chance = reach[0] @ cards.chance @ reach[1] / cards.chance.sum()
        assert point.chance == pytest.approx(chance, rel=1e-3)
        if node.actor is not None:
            assert point.to_call == max(node.put_in) - min(node.put_in)
            check_hands(play, node, reach)


def check_hands(play, node, reach):
    actor, point = node.actor, play.points[node]
    met = (node.cards.chance.T if actor else node.cards.chance) @ reach[1 - actor]
    followed, best = (
        np.array([play.gains(child, actor, reach[1 - actor], way) for child in node.after.values()])
        for way in (False, True)
    )
    gains = np.where(np.array(list(play.policy[node].values())) < UNTAKEN, best, followed)
    weights, plays = Counter(), {hand.down: hand for hand in point.hands}
    for hand in np.flatnonzero(met):
        down = written(node.cards.hands[actor][hand])
        weights[down] += reach[actor][hand] * met[hand] / (reach[actor] @ met or 1)
        values = gains[:, hand] / met[hand] + node.put_in[actor]
        assert np.allclose(plays[down].values, values, atol=0.2)  # Rounding, if few hands meet it.
        assert abs(plays[down].value - values @ plays[down].frequencies) < 0.2
    assert {down: hand.weight for down, hand in plays.items()} == pytest.approx(weights, abs=1e-4)


@pytest.mark.parametrize(
    "ranges",
    [
        ("xx74KQx", "{[8-][8-]5}8J2[T-]"),
        ("(A27)3456, (KK9)3456@30", "xx3457x"),
        ("As2d74KQ", "xx77J2"),
        ("{[8-][8-]7}4K2, [T+][5-]74K2@30", "xx85J2"),
        ("A2749, 3K749@40", "{[6-][6-]7}58"),
    ],
)
def test_checking_down_is_worth_the_equity(ranges):
    dead = "K7" + "TTTTJJJ999QQQ" * (len(ranges[1]) == 13)  # Fewer boards need fewer locks.
    spot = Spot(ranges=ranges, pot=100, bet=20, cap=1, dead=dead)
    lines = [""]
    if spot.street == 5:
        ups = solve(spot, iterations=1).at("check check").next_cards
        lines += [f"check check {up}{more}" for up in ups for more in ("", " check check")]
    elif spot.street == 6:
        lines += ["check check"]
    locks = [Lock(line + more, {"check": 1}) for line in lines for more in ("", " check")]
    solution = solve(spot, locks=locks, iterations=1)
    shares = equity(ranges, dead=dead).equity
    assert solution.value == pytest.approx([100 * share for share in shares], abs=1e-3)


@pytest.mark.parametrize(
    ("line", "actor"),
    [
        ("", 1),
        ("check check 2K", 0),
        ("check check K2", 1),
        ("bet call K8", 0),
        ("bet call 48", 0),
        ("bet call 95", 1),
        ("check check 2K bet call", 0),
        ("check check K2 check check", 1),
    ],
)
def test_the_lower_board_opens_each_street(fifth, line, actor):
    assert fifth.at(line).actor == actor


def test_equal_boards_are_opened_by_the_first_player():
    solution = solve(Spot(ranges=["A2749", "A3748"], pot=80, bet=20, cap=1), iterations=1)
    assert (solution.at().actor, solution.at("check check 89").actor) == (1, 0)


def test_lines_can_be_written_in_many_ways(fifth):
    point = fifth.at("bet call TK check")
    assert point.line == ("bet", "call", "TK", "check")
    for line in point.line, "Bet, CALL / 10k > check", "bet-call-tk-check":
        assert fifth.at(line) == point


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("call", "'call' can't come first: choose check or bet"),
        ("bet raise", "choose fold or call"),
        ("bet fold check", "the hand is over"),
        ("bet call check", "next up card"),
        ("bet call 7", "next up card"),
        ("check " * 100, "at most 500 characters"),
    ],
)
def test_a_wrong_line_is_told_what_can_come(fifth, line, words):
    with pytest.raises(RazzError, match=words):
        fifth.at(line)


def test_only_cards_that_can_come_are_offered():
    """The last ace is in a player's hand, though it is on no board."""
    spot = Spot(ranges=["A2749", "36758"], pot=80, bet=20, cap=1, dead="AAA KKK QQQQ")
    ups = solve(spot, iterations=1).at("bet call").next_cards
    assert {up[0] for up in ups} == set(RANKS) - set("AQ")
    assert "K2" in ups
    assert "KK" not in ups


@pytest.mark.parametrize(
    ("hand", "group"),
    [
        ("A2345K", "made wheel"),
        ("A2379K", "made nine"),
        ("A234KK", "draw to a wheel"),
        ("A238QK", "draw to an eight"),
        ("A23JQK", "made queen, poor draw"),
        ("AA22KK", "paired"),
        ("A23JQKK", "made queen"),
    ],
)
def test_hands_are_grouped_as_players_think_of_them(hand, group):
    other = "xx666T" + "x" * (len(hand) - 6)
    point = solve(Spot(ranges=[hand, other], pot=80, bet=20), iterations=1).at()
    assert [play.group for play in point.hands] == [group]


def test_an_action_that_is_never_taken_is_not_blamed_for_unsolved_play_after_it():
    solution = solve(Spot(ranges=("A23", "A24"), pot=8, bet=20), iterations=40)
    (hand,), (raised,) = solution.at().hands, solution.at("complete raise").hands
    assert hand.frequencies[1] < UNTAKEN
    assert raised.frequencies[0] > 0.2, "it has not learned that folding here is a waste"
    assert hand.values[1] == pytest.approx(hand.values[0], abs=1.5)
