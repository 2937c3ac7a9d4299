"""The running balance and the leaderboards, from games that are really played."""

from collections import Counter
from contextlib import suppress
from decimal import Decimal
from random import Random

import pytest

from razz.club import admission, balances, seasons
from razz.club.members import BOTS
from razz.club.nights import CHIPS, ClubGame, Outcome, Result
from razz.club.state import Club, Transfer
from razz.game import shuffled
from razz.table import Refused, hosting
from tests.table.evening import bet_out, cash, deal, tournament, wait


def record(club, game, now=100.0):
    game_id = f"game{len(club.games)}"
    club.games[game_id] = ClubGame(game_id, now)
    if game.status != "ended":
        hosting.end(game)
    club.follow(game_id, game, now)
    return game_id


def played(game):
    bet_out(deal(game))
    return game


def by_name(club, currency):
    amounts = balances.balances(club)[currency]
    return {club.members.current(n).name: amount for n, amount in amounts.items()}


def ranks(club, rows):
    return [(row.rank, club.members.current(row.account).name, row.score) for row in rows]


@pytest.fixture
def club():
    """Ann, whose id is 1, has won $10 from Bob, whose id is 2."""
    club = Club("Wheel")
    record(club, played(cash(200, 200, chip_value=Decimal("0.05"))))
    return club


def test_nights_add_up_in_each_currency(club):
    record(club, played(cash(200, 200, 200, chip_value=Decimal("0.01"))))
    record(club, played(cash(200, 200)))
    assert by_name(club, "$") == {"Ann": 1400, "Bob": -1200, "Cy": -200}
    assert by_name(club, CHIPS) == {"Ann": 200, "Bob": -200}


def test_a_game_counts_only_once_it_has_ended(club):
    game = played(cash(200, 200, chip_value=Decimal(1)))
    club.games["open"] = ClubGame("open", 0)
    assert club.follow("open", game, 5)
    assert not club.follow("open", game, 6)
    assert by_name(club, "$")["Ann"] == 1000
    hosting.end(game)
    assert club.follow("open", game, 7)
    assert not club.follow("open", game, 8)
    assert (by_name(club, "$")["Ann"], club.games["open"].began) == (21_000, 5)


def test_a_game_without_a_hand_leaves_no_trace(club):
    game_id = record(club, cash(200, 200, 200))
    assert game_id not in club.games
    assert [account.name for account in club.members.people] == ["Ann", "Bob"]


def test_bots_share_one_account_and_are_on_no_leaderboard():
    club, game = Club("Wheel"), cash(200)
    hosting.add_bot(game, "easy", ["Ember"])
    record(club, played(game))
    assert balances.balances(club)[CHIPS] == {1: 200, BOTS: -200}
    assert ranks(club, seasons.by_results(club, None)[CHIPS]) == [(1, "Ann", 200)]


def test_a_payment_is_recorded_once_and_undone_once(club):
    payment = Transfer("payment", 2, 1, "$", 400)
    balances.pay(club, payment, 0, "Bob", 1)
    with pytest.raises(Refused, match=r"Bob has just recorded this: Bob paid Ann \$4.00"):
        balances.pay(club, payment, 0, "Ann", 2)
    assert by_name(club, "$") == {"Ann": 600, "Bob": -600}
    balances.undo(club, 1, "Ann", 3)
    for number in 1, 2:
        with pytest.raises(Refused, match="undone already"):
            balances.undo(club, number, "Ann", 4)
    assert (by_name(club, "$")["Ann"], len(club.log)) == (1000, 2)


@pytest.mark.parametrize(
    ("amount", "currency"),
    [("0", "$"), ("-1", "$"), ("0.001", "$"), ("1.5", CHIPS), ("NaN", "$"), ("1e99", "$")],
)
def test_an_amount_must_be_whole_cents_or_chips(amount, currency):
    with pytest.raises(Refused, match="an amount must be"):
        balances.to_units(Decimal(amount), currency)


def test_tournament_points_count_the_people_beaten_in_their_season():
    club = Club("Wheel")
    record(club, played(tournament(3)), now=10)
    second = seasons.start(club, "Spring", 20)
    record(club, played(tournament(2)), now=30)
    first = [(1, "Ann", 3), (2, "Bob", 1), (2, "Cy", 1)]  # Equal stacks go out together.
    assert ranks(club, seasons.by_points(club, club.seasons[0])) == first
    assert ranks(club, seasons.by_points(club, second)) == [(1, "Ann", 2), (2, "Bob", 1)]
    everything = seasons.by_points(club, None)
    assert everything[0] == seasons.Ranked(1, 1, 5, games=2, wins=2)
    seasons.join_to_previous(club, second)
    assert seasons.by_points(club, club.seasons[0]) == everything


def test_someone_who_entered_under_two_names_has_the_better_place():
    club = Club("Wheel")
    ann, bob, twin = (club.members.add(name) for name in ("Ann", "Bob", "Ann 2"))
    results = tuple(Result(a.id, a.name, 0, n) for n, a in enumerate([twin, bob, ann], 1))
    club.games["a"] = ClubGame("a", 0, 0, outcome=Outcome("", "", True, CHIPS, 1, results))
    admission.merge(club, twin, ann, "Ann", 0)
    assert ranks(club, seasons.by_points(club, None)) == [(1, "Ann", 2), (2, "Bob", 1)]


def play_any(club, lots):
    money = {"chip_value": lots.choice([None, Decimal("0.003"), Decimal(1) / 3])}
    game = cash(*[200] * lots.randint(2, 6), currency=lots.choice("$€"), **money)
    wait(game, lambda: shuffled(lots.randrange(10**6)))
    while game.in_hand:
        game.act(game.actor, lots.choice(game.hand.legal.actions))
    record(club, game)


def any_transfer(club, lots, kind):
    gains, loses = lots.choices(list(club.members.accounts), k=2)
    return Transfer(kind, gains, loses, lots.choice(["$", "€", CHIPS]), lots.randint(1, 999))


def change_books(club, lots):
    seen, game = len(club.log), lots.choice(list(club.games))
    match lots.randrange(5):
        case 0:
            balances.pay(club, any_transfer(club, lots, "payment"), seen, "Ann", 0)
        case 1:
            balances.correct(club, any_transfer(club, lots, "correction"), "a slip", seen, "Ann", 0)
        case 2:
            balances.undo(club, lots.randint(0, seen), "Ann", 0)
        case 3:
            balances.count_game(club, game, not club.games[game].counts, "Ann", 0)
        case 4:
            admission.merge(club, *lots.choices(club.members.people, k=2), "Ann", 0)


@pytest.mark.parametrize("seed", range(20))
def test_the_balance_sums_to_zero_whatever_is_done(seed):
    club, lots = Club("Wheel"), Random(seed)

    for _ in range(4):
        play_any(club, lots)
        for _ in range(8):
            before, logged = balances.balances(club), len(club.log)
            with suppress(Refused):
                change_books(club, lots)
            after = balances.balances(club)
            assert all(Counter(amounts).total() == 0 for amounts in after.values())
            assert after == before or len(club.log) == logged + 1
