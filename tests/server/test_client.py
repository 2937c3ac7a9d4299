from concurrent.futures import Future
from random import Random
from threading import Event, Thread

import pytest

from razz.bots import make_bot
from razz.client import play, view_from
from razz.game import Action, IllegalAction, RazzError, shuffled
from razz.server.rooms import room
from tests.server.people import PATIENCE, actor, deal_no_more, new_secret, step

CALLER = make_bot("caller")
LEVEL = {"ante": 5, "bring_in": 10, "small_bet": 30, "big_bet": 60, "minutes": 5}


def link(host):
    return f"{host.club.server.url}/t/{host.table_id}"


def in_background(host, bot=CALLER, **options):
    result = Future()

    def run(address):
        try:
            result.set_result(play(address, bot, "Robo", **options))
        except Exception as error:
            result.set_exception(error)

    Thread(target=run, args=[link(host)], daemon=True).start()
    return result


def net(host):
    return next(row["net"] for row in host.get("ledger").json()["rows"] if row["name"] == "Robo")


def test_it_plays_a_cash_game_and_can_come_back_as_the_same_player(club):
    host, secret = club.host(sit=False, bots=["caller"], start=True), new_secret()
    first = in_background(host, hands=3, secret=secret, chips=900).result(PATIENCE)
    assert first == net(host)
    assert len(host.get("hands").json()) >= 3
    second = in_background(host, hands=1, secret=secret).result(PATIENCE)
    assert first + second == net(host)
    assert all(p.bot for p in club.stored(host.table_id).seated)


@pytest.mark.parametrize("hands", [None, 1])
def test_it_plays_a_tournament_to_its_end_or_leaves_early(club, hands):
    stack = 10**6 if hands else 60
    host = club.host(sit=False, bots=["random"], tournament={"stack": stack, "levels": [LEVEL]})
    result = in_background(host, hands=hands)
    host.until(lambda host: len(host.table["players"]) == 3)
    host.do("start")
    won, table = result.result(PATIENCE), club.stored(host.table_id)
    robo = next((table.seat_of(player) for player in table.seated if player.name == "Robo"), None)
    if hands:
        assert (table.status, robo.sitting_out) == ("running", True)
    else:
        assert (table.status, won) == ("ended", (robo.stack if robo else 0) - stack)


@pytest.mark.parametrize("approve", [True, False])
def test_it_waits_for_the_hosts_answer(club, approve):
    host = club.host(sit=False, bots=["caller"], start=True, approve_buy_ins=True)
    result = in_background(host, hands=1)
    host.until(lambda host: host.table["requests"])
    assert not result.done()
    host.do("answer", request=host.table["requests"][0]["id"], approve=approve)
    if approve:
        assert result.result(PATIENCE) == net(host)
    else:
        assert "declined" in str(result.exception(PATIENCE))


def test_it_plays_on_after_a_restart_in_mid_hand(open_club):
    is_thinking, is_down = Event(), Event()

    def bot(view):
        if view.street == 5:
            is_thinking.set()
            is_down.wait(PATIENCE)
        return CALLER(view)

    with open_club() as club:
        host = club.host(sit=False, bots=["caller"], start=True)
        result = in_background(host, bot, hands=2)
        assert is_thinking.wait(PATIENCE)
    is_down.set()
    with open_club(port=club.server.address.port) as host.club:
        assert result.result(PATIENCE) == net(host)
        assert len(host.get("hands").json()) >= 2
        assert len(host.get("ledger").json()["rows"]) == 2


def test_it_acts_again_if_a_pause_refused_its_action(club):
    host, pauses = club.host(sit=False, bots=["caller"], start=True), [Event()]

    def bot(view):
        if not pauses[0].is_set():
            host.do("pause")
            pauses[0].set()
        return CALLER(view)

    result = in_background(host, bot, hands=1)
    assert pauses[0].wait(PATIENCE)
    host.friend().do("ping")
    host.do("resume")
    assert result.result(PATIENCE) == net(host)


def test_it_says_what_is_wrong(club):
    host = club.host(sit=False, bots=["caller"], start=True)
    for address, name, cause in [
        ("abc", "Robo", "an invite looks like"),
        (link(host) + "x", "Robo", "no such table"),
        (link(host), "Ann", "already called Ann"),
    ]:
        with pytest.raises(RazzError, match=cause):
            play(address, CALLER, name)
    with pytest.raises(IllegalAction, match="may only"):
        play(link(host), lambda _: Action.raise_to(9999), "Robo")


@pytest.mark.parametrize(
    ("players", "rules", "moves"),
    [
        (8, {}, ["call"]),
        (5, {"game": "deuce-to-seven"}, ["call"] * 12 + ["raise", "fold"]),
        (4, {"betting": "pot-limit", "game": "ace-to-six"}, ["call"] * 5 + ["raise", "fold"]),
    ],
)
def test_its_view_is_the_engines_own(club, monkeypatch, players, rules, moves):
    monkeypatch.setattr(room, "shuffled", lambda: shuffled(players))
    rng, people, streets = Random(players), club.game(players, rules=rules), set()
    deal_no_more(people)
    while people[0].turn:
        hand = club.stored(people[0].table_id).hand
        assert view_from(actor(people).events) == hand.view(hand.actor)
        streets.add(hand.street)
        step(people, rng.choice(moves))
    assert streets == {3, 4, 5, 6, 7}
