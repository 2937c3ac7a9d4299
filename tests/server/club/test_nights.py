"""The club's games, balance, seasons and files, over HTTP."""

import csv
from collections import Counter
from decimal import Decimal

from razz.server.protocol import club as reports
from tests.server.club.house import Browser, found, play_night, start_game
from tests.server.people import eventually

CENTS = {"chip_value": "0.05"}


def sheet(browser, path):
    return list(csv.DictReader(browser.send(path).content.decode("utf-8-sig").splitlines()))


def first_debt(browser):
    report = browser.get("/balance")
    [debt, *_] = report["currencies"][0]["payments"]
    who = {"gains": debt["payer"]["id"], "loses": debt["payee"]["id"]}
    return who | {"amount": debt["amount"], "currency": "$", "seen": report["seen"]}


def test_a_night_joins_the_books_and_outlasts_a_restart(open_club):
    with open_club() as server:
        ann = found(server)
        server.host()  # A table that is not the club's.
        _, won = play_night({"Ann": ann, "Cy": Browser(server)}, title="Friday", **CENTS)
        ann.post("/settings", settings={"title": "Usual", "seats": 6, "starts_at": 2 * 10**9})
        ann.post("/seasons", name="Spring")
        paths = "", "/games", "/balance", "/log", "/leaderboard?season=1"
        before = [ann.get(path) for path in paths]
    with open_club() as server:
        ann = Browser(server, ann.secret)
        club, past, _, _, board = after = [ann.get(path) for path in paths]
        assert after == before
        assert (ann.owed(), club["games"]) == ({"$": won}, [])
        assert {row["name"]: row["amount"] for row in past["games"][0]["results"]} == won
        assert {row["name"]: row["score"] for row in board["results"][0]["ranks"]} == won
        assert ann.get("/leaderboard")["results"] == []
        assert [(s["seats"], s["starts_at"]) for s in club["saved_settings"]] == [(6, None)]


def test_a_payment_is_for_its_two_people_or_the_owner(ann):
    ben, cy, di = map(ann.admit, ["Ben", "Cy", "Di"])
    _, won = play_night({"Ben": ben, "Cy": cy}, **CENTS)
    debt = first_debt(ben)
    assert di.refusal("/payments", **debt)[0] == 403
    ben.post("/payments", **debt)
    assert "Ben has just recorded this" in cy.refusal("/payments", **debt)[1]
    assert di.owed() == {"$": {}}
    entries = [each.get("/log")["entries"][0] for each in (ann, cy, di)]
    assert [entry["may_undo"] for entry in entries] == [True, True, False]
    undo = f"/log/{entries[0]['number']}/undo"
    assert di.refusal(undo)[0] == 403
    cy.post(undo)
    assert di.owed() == {"$": won}


def test_corrections_and_games_left_out_are_logged(ann):
    ben = ann.admit("Ben")
    (host, _), _ = play_night({"Ann": ann, "Ben": ben}, **CENTS)
    move = {"gains": 1, "loses": 2, "currency": "€", "amount": "2.50", "seen": 99}
    assert ann.refusal("/corrections", **move, reason=" ")[0] == 400
    ann.post("/corrections", **move, reason="pizza")
    ann.post(f"/games/{host.table_id}/count", counts=False)
    assert ben.owed() == {"€": {"Ann": "2.50", "Ben": "-2.50"}}
    left_out, moved = ben.get("/log")["entries"][:2]
    assert left_out["text"] == "Left out “Razz table”"
    assert moved["text"] == "Moved €2.50 from the balance of Ben to Ann: pizza"
    assert ben.refusal(f"/log/{moved['number']}/undo")[0] == 403


def test_spreadsheets_run_no_formula_and_their_history_adds_up(ann):
    guests = {"=1+1": Browser(ann.server), "@x;-2": Browser(ann.server)}
    play_night({"Ann": ann} | guests, title="+cmd", currency="=A1", **CENTS)
    ann.post("/seasons/1/name", name="-season")
    ann.post("/payments", **first_debt(ann) | {"currency": "=A1", "amount": "0.01"})
    now, history, board = (sheet(ann, f"/{n}.csv") for n in ("balance", "history", "leaderboard"))
    for row in now + history + board:
        words = [row[key] for key in row.keys() - {"balance", "change", "score"}]
        assert not [p for cell in words for p in cell.split(";") if p.startswith(tuple("=+-@"))]
    totals = Counter()
    for row in history:
        totals[row["name"]] += Decimal(row["change"])
    assert totals == {row["name"]: Decimal(row["balance"]) for row in now}
    assert (len(totals), len(board), totals.total()) == (3, 3, 0)


def test_a_scheduled_game_has_a_calendar_file_until_it_is_cancelled(ann):
    ben, cy = ann.admit("Ben"), ann.admit("Cy")
    settings = {"title": "Final, at last", "starts_at": 4_000_000_000}
    game = ben.post("/games", name="Ben", settings=settings)["id"]
    assert [(g["starts_at"], g["may_end"]) for g in cy.get("")["games"]] == [(4 * 10**9, False)]
    lines = cy.send(f"/games/{game}/calendar.ics").text.split("\r\n")
    assert {"DTSTART:20961002T070640Z", r"SUMMARY:The Wheel: Final\, at last"} <= set(lines)
    assert f"URL:{ann.server.server.url}/t/{game}" in lines
    assert cy.refusal(f"/games/{game}/end")[0] == 403
    ben.post(f"/games/{game}/end")
    assert cy.get("")["games"] == cy.get("/games")["games"] == []
    assert cy.send(f"/games/{game}/calendar.ics").status_code == 404


def test_a_game_that_everyone_left_in_mid_hand_can_be_ended(ann):
    people = start_game({"Ben": ann.admit("Ben"), "Cy": Browser(ann.server)})
    table = people[0].table_id
    for person in people:
        person.socket.close()
    eventually(lambda: not ann.server.server.lobby.rooms[table].audience.guests)
    ann.post(f"/games/{table}/end")
    ann.at(table).until(lambda watcher: watcher.table["status"] == "ended")
    assert set(ann.owed()[""]) == {"Ben", "Cy"}


def test_long_lists_come_in_pages(ann, monkeypatch):
    monkeypatch.setattr(reports, "ENTRIES_IN_PAGE", 2)
    ann.admit("Ben")
    page = ann.get("/log")
    assert ([entry["number"] for entry in page["entries"]], page["older"]) == ([3, 2], 2)
    page = ann.get("/log?before=2")
    assert ([entry["number"] for entry in page["entries"]], page["older"]) == ([1], None)
