"""Tournaments on many tables, as their clients meet them."""

import json
import shutil
import sqlite3
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest
import uvloop

from benchmarks import tournament_kills, tournament_load
from razz.client import play
from razz.server.rooms.journal import Journal
from tests.server.people import Person, actor, catch_up, close_of, eventually, new_secret, step

LEVEL = {"ante": 5, "bring_in": 10, "small_bet": 20, "big_bet": 40, "minutes": 10}


def open_tournament(club, bots=0, start=False, seats=4, starts_at=None, **terms):
    """Ann hosts, without a seat."""
    terms = {"stack": 1000, "levels": [LEVEL]} | terms
    settings = {"seats": seats, "clock": None, "starts_at": starts_at, "tournament": terms}
    body = {"name": "Ann", "sit": False, "bots": ["caller"] * bots, "start": start}
    secret = new_secret()
    reply = club.request("POST", "/api/tournaments", secret, json=body | {"settings": settings})
    assert reply.status_code == 200, reply.text
    return Person(club, reply.json()["id"], secret)


def lobby(host):
    return host.club.request("GET", f"/api/tournaments/{host.table_id}").json()


def two_tables(club):
    """The host, and the people at each of two tables of three, in the first hand."""
    host = open_tournament(club)
    people = [host.friend() for _ in range(6)]
    for number, person in enumerate(people):
        person.do("sit", name=f"P{number}")
    host.do("start")
    for person in people:
        person.until(lambda person: person.turn)
    return host, *([p for p in people if p.table["number"] == number] for number in (1, 2))


def boldest(view):
    return view.legal.actions[-1]


def fold_out(people):
    number = people[0].events[0]["number"]
    while people[0].turn and people[0].events[0]["number"] == number:
        step(people, "fold")


def test_a_field_of_200_opens_and_each_table_speaks_the_protocol(club):
    host = open_tournament(club, bots=200, seats=8)
    report = lobby(host)
    assert [table["players"] for table in report["tables"]] == [8] * 25
    assert len({row["name"] for row in report["standings"]}) == 200
    assert {(row["chips"], row["place"]) for row in report["standings"]} == {(1000, None)}
    watcher = Person(club, report["tables"][24]["id"])
    assert (watcher.table["id"], len(watcher.table["players"])) == (f"{host.table_id}-25", 8)
    assert "full, with 200 entrants" in watcher.refusal("sit", name="Late")
    assert close_of(club.hello(f"{host.table_id}-26"))[0] == 4404


def test_a_body_with_no_terms_gets_the_standard_ones_and_a_cash_game_has_no_lobby(club):
    body = {"name": "Ann", "bots": ["easy"] * 11}
    game_id = club.request("POST", "/api/tournaments", new_secret(), json=body).json()["id"]
    report = club.request("GET", f"/api/tournaments/{game_id}").json()
    assert (len(report["tables"]), report["tournament"]["prizes"]) == (2, [120, 72, 48])
    for missing in club.host().table_id, "nothing":
        assert club.request("GET", f"/api/tournaments/{missing}").status_code == 404


def test_a_moved_player_sees_their_hand_end_and_is_then_sent_their_new_table(club):
    host, first, second = two_tables(club)
    gone = next(person for person in second if person is not actor(second))
    host.do("remove", player=gone.me["id"])
    host.do("remove", player=next(p for p in second if p is not gone).me["id"])
    (mover,) = [p for p in second if p.ask("ping") and not p.me["leaving"] and p.me["stack"]]
    while lobby(host)["tournament"]["left"] > 4:
        mover.do("ping")
        if mover.is_to_act:
            mover.do("act", **mover.move())
    mover.until(lambda mover: mover.table["hold"] == "final-table")
    fold_out(first)
    mover.until(lambda mover: mover.table["number"] == 1 and mover.turn)
    frames = [json.loads(text) for text in mover.heard]
    arrival = [frame for frame in frames if frame.get("reset")][-1]
    assert "final table" in arrival["notices"][-1]
    assert {e["card"] for e in arrival["events"] if e["type"] == "dealt" and not e["up"]} == {"??"}
    assert mover.me["name"] in [player["name"] for player in mover.events[0]["players"]]
    mine = [
        p
        for f in frames[frames.index(arrival) - 3 :]
        for p in f.get("table", {}).get("players", ())
    ]
    assert all(p["seat"] is not None for p in mine if p["id"] == mover.me["id"])


def test_a_player_can_watch_another_table_and_sees_no_down_cards_there(club):
    host, (ann, *_), second = two_tables(club)
    tab = Person(club, f"{host.table_id}-2", ann.secret)
    step(second)
    tab.until(lambda tab: tab.events[-1]["type"] == "acted")
    assert (tab.table["number"], tab.me["table"], tab.me["seat"]) == (2, 1, None)
    assert {e["card"] for e in tab.events if e["type"] == "dealt" and not e["up"]} == {"??"}
    assert tab.ask("act", **tab.move())["type"] == "error"


def test_chat_and_hands_belong_to_a_table_and_the_game_has_them_all(club):
    host, first, second = two_tables(club)
    first[0].do("chat", text="only here")
    fold_out(second)
    catch_up([*first, *second])
    assert ["only here" in person.log for person in (first[1], second[0])] == [True, False]
    paths = [f"/api/tables/{host.table_id}{suffix}/hands" for suffix in ("", "-1", "-2")]
    assert [len(club.request("GET", path).json()) for path in paths] == [1, 0, 1]


def test_the_rows_for_an_action_or_a_hand_do_not_grow_with_the_field(open_club, monkeypatch):
    written, write = defaultdict(list), Journal._write
    monkeypatch.setattr(Journal, "_write", lambda own, w: (written[own].append(w), write(own, w)))
    with open_club() as club:
        host = open_tournament(club, bots=60, start=True, stack=10**6)
        eventually(lambda: len(host.get("hands").json()) >= 15)
        host.do("pause")
        with club.database() as database:
            (hands,) = database.execute("SELECT count(*) FROM hands").fetchone()
    # The server that other tests share may still be playing, with a journal of its own.
    (commits,) = (each for each in list(written.values()) if host.table_id in str(each[0]))
    statements = [" ".join(sql.split()[:3]) for commit in commits[1:] for sql, _ in commit]
    assert statements.count("REPLACE INTO games") == 1  # The pause.
    assert statements.count("REPLACE INTO tables") <= 2 * hands + 15 + 1


def test_a_game_starts_by_itself_at_its_time_once_it_has_two_players(club):
    host = open_tournament(club, bots=1, starts_at=int(time.time()) - 1)
    host.do("ping")
    assert host.table["status"] == "waiting"
    later = host.table["settings"] | {"starts_at": int(time.time()) + 2}
    host.do("configure", settings=later)
    host.do("add_bot")
    assert host.table["status"] == "waiting"
    host.until(lambda host: host.table["status"] == "running")
    assert time.time() >= later["starts_at"]


def test_a_deal_is_offered_and_agreed_over_the_socket(club):
    ann, ben = club.game(tournament={"levels": [LEVEL], "payouts": [70, 30], "buy_in": 50})
    assert ann.you["deals"] == ["chips", "icm"]
    ann.do("offer_deal", method="icm")
    fold_out([ann, ben])
    for person in ann, ben:
        person.do("answer_deal", deal=person.table["tournament"]["deal"]["id"], accept=True)
    assert ben.table["status"] == "ended"
    assert [row["prize"] for row in ben.get("ledger").json()["rows"]] in ([50, 50], [51, 49])


def test_the_python_client_plays_a_whole_tournament_on_many_tables(club):
    host = open_tournament(club, stack=60, payouts=[50, 30, 20])
    link = f"{club.server.url}/t/{host.table_id}"
    with ThreadPoolExecutor(10) as pool:
        results = {f"P{n}": pool.submit(play, link, boldest, f"P{n}") for n in range(10)}
        eventually(lambda: len(lobby(host)["standings"]) == 10)
        host.do("start")
        won = {name: result.result(60) for name, result in results.items()}
    report = lobby(host)
    assert (report["status"], sorted(won.values())) == ("ended", [-60] * 9 + [540])
    assert report["standings"][0]["name"] == max(won, key=won.get)
    assert sum(row["prize"] for row in report["standings"]) == 200


def test_kills_in_mid_move_lose_nothing_and_the_check_would_notice(tmp_path):
    trial = tournament_kills.Trial(tmp_path / "data", seed=1)
    for moment in tournament_kills.MOMENTS:
        trial.restart(moment)
    shutil.copytree(trial.folder, tmp_path / "damaged")
    trial.restart(None)
    assert trial.checked["actions acknowledged and kept"] > 0
    assert trial.checked["moves"] > 0
    trial.folder = tmp_path / "damaged"
    with sqlite3.connect(trial.folder / "razz.db") as database:
        database.execute("""UPDATE tables SET state = replace(state, '"stack":', '"stack":1')""")
    database.close()
    with pytest.raises(tournament_kills.Lost, match="chips, not"):
        trial.restart(None)


def test_the_latency_benchmark_hears_actions_at_several_tables(tmp_path):
    result = uvloop.run(tournament_load.measure(str(tmp_path), count=12, seconds=0.5, think=0.01))
    assert result.delays
    assert result.left > 8
