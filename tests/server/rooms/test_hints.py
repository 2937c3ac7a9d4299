"""A hint is for a lone player among bots, on that player's turn, and nobody else hears of it."""

from functools import partial

import pytest

from razz.server import limits
from razz.server.jobs import bots as bot_jobs
from tests.server import fake_jobs
from tests.server.people import actor, catch_up

NOT_ALONE = "Hints are only for a player whose opponents are all bots."


@pytest.fixture(autouse=True)
def gate(tmp_path, monkeypatch):
    """The coach answers while this file exists, and with the cards that it was shown."""
    monkeypatch.setattr(bot_jobs, "warm_up", partial(fake_jobs.warm_when, tmp_path))
    monkeypatch.setattr(bot_jobs, "hint", partial(fake_jobs.hint_when, tmp_path / "open"))
    (tmp_path / "open").touch()
    return tmp_path / "open"


def wait_for_turn(person):
    person.until(lambda person: person.is_to_act)
    return person.turn["id"]


def next_hint(person):
    while "down" not in (hint := person.read().get("hint", {})):
        assert "error" not in hint
    return hint


def hints_heard(person):
    return [frame for frame in person.heard if '"hint":' in frame and "warming_up" not in frame]


@pytest.fixture
def ann(club):
    ann = club.host(bots=["caller"], start=True)
    wait_for_turn(ann)
    return ann


def test_only_the_connection_that_asks_is_told(ann):
    watcher, other_tab = ann.friend(), ann.friend(ann.secret)
    assert ann.you["hints"]
    assert not watcher.you["hints"]
    ann.do("hint", turn=ann.turn["id"], reading={"style": "tight"})
    down = [e["card"] for e in ann.events if e["type"] == "dealt" and not e["up"] and not e["seat"]]
    assert next_hint(ann) == {"turn": ann.turn["id"], "seat": 0, "down": down, "style": "tight"}
    assert watcher.refusal("hint", turn=ann.turn["id"]) == NOT_ALONE
    catch_up([watcher, other_tab])
    assert not any('"hint":' in frame for frame in watcher.heard + other_tab.heard)


@pytest.mark.parametrize("state", ["waiting", "sitting out", "disconnected"])
def test_another_person_with_a_seat_ends_hints(ann, state):
    ben = ann.friend()
    ben.do("sit", name="Ben")
    if state == "sitting out":
        ben.do("sit_out")
    elif state == "disconnected":
        ben.socket.close()
        ann.until(lambda ann: [p for p in ann.table["players"] if not p["connected"]])
    assert ann.refusal("hint", turn=ann.turn["id"]) == NOT_ALONE
    assert not ann.you["hints"]


def test_a_person_who_folded_and_left_still_counts_until_the_hand_ends(club):
    ann = club.host(bots=["caller"])
    ben = ann.friend()
    ben.do("sit", name="Ben")
    ann.do("start")
    ben.do("leave")
    turn = wait_for_turn(ann)
    assert ann.refusal("hint", turn=turn) == NOT_ALONE
    while ann.events[0]["number"] == 1:
        ann.do("act", **ann.move("fold"))
        turn = wait_for_turn(ann)
    ann.do("hint", turn=turn)
    assert next_hint(ann)["turn"] == turn


def test_two_people_get_none(club):
    person = actor(club.game())
    assert person.refusal("hint", turn=person.turn["id"]) == NOT_ALONE


def test_a_bots_turn_and_a_past_turn_get_none(ann, club):
    past = ann.turn["id"]
    club.server.lobby.rooms[ann.table_id].game.pace = 1000  # The bot takes its time.
    while ann.is_to_act:
        ann.do("act", **ann.move())
    assert ann.refusal("hint", turn=past) == "That turn has passed."
    assert ann.refusal("hint", turn=ann.turn["id"]) == "It is not your turn."


@pytest.mark.parametrize("meanwhile", ["the turn passes", "a person sits"])
def test_a_hint_is_dropped_if_things_change_while_it_is_worked_out(ann, club, gate, meanwhile):
    gate.unlink()
    ann.do("hint", turn=ann.turn["id"])
    if meanwhile == "the turn passes":
        ann.do("act", **ann.move())
    else:
        ann.friend().do("sit", name="Ben")
    gate.touch()
    later = club.host(bots=["caller"], start=True)  # Its hint is in line behind Ann's.
    later.do("hint", turn=wait_for_turn(later))
    next_hint(later)
    catch_up([ann])
    assert not hints_heard(ann)


def test_hints_have_a_rate(club, monkeypatch):
    monkeypatch.setattr(limits, "HINTS", (0, 1))
    ann = club.host(bots=["caller"], start=True)
    ann.do("hint", turn=wait_for_turn(ann))
    next_hint(ann)
    assert "Too many hints" in ann.friend(ann.secret).refusal("hint", turn=ann.turn["id"])
