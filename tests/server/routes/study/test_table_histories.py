"""Hands that leave a table hold only the cards that the person asking could see."""

import re

import pytest

from razz.game import UNKNOWN
from razz.game import events as e
from razz.history.files import Tally, read_bytes
from tests.server.people import catch_up, deal_no_more, step

CARD = re.compile(r"[2-9TJQKA][cdhs]")


@pytest.fixture
def table(club):
    """Three players and a watcher, after a hand in which one folded and two went to the end."""
    people = club.game(3)
    watcher = people[0].friend()
    deal_no_more(people)
    step(people)
    step(people, "fold")
    while people[0].turn:
        step(people)
    catch_up([*people, watcher])
    return [*people, watcher]


def seen_live(person):
    dealt = {event.get("card") for event in person.events if event["type"] == "dealt"}
    shown = {card for event in person.events for card in event.get("cards", ())}
    return (dealt | shown) - {UNKNOWN}


def cards_in(events):
    return {card for event in events for card in (event.get("card"), *event.get("cards", ()))}


@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_downloads_read_back_with_just_what_each_person_saw(club, table, form):
    hand = club.stored(table[0].table_id).hand
    dealt = {event.card for event in hand.events if isinstance(event, e.Dealt)}
    assert dealt - seen_live(table[-1])
    for person in table:
        for which in "", "&hand=1":
            reply = person.get(f"history?format={form}{which}")
            ((record, _),) = read_bytes("hands", reply.content, Tally())
            assert record.net == hand.payoffs
            assert set(CARD.findall(reply.text)) == seen_live(person)
            assert person.table_id not in reply.text


def test_only_finished_hands_are_neighbours(table):
    assert table[0].get("hands/1/neighbours").json() == {"older": None, "newer": None}
    assert table[0].get("hands/5/neighbours").json() == {"older": 1, "newer": None}


def test_asking_for_the_down_cards_of_a_tables_hand_gets_no_more(club, table):
    for person in table:
        library = "/api/libraries/mine"
        add = f"{library}/tables/{person.table_id}"
        assert [club.request("POST", add, person.secret).json()["hands"] for _ in "12"] == [1, 0]
        (row,) = club.request("GET", f"{library}/hands", person.secret).json()
        kept = club.request("GET", f"{library}/hands/{row['id']}/replay?reveal=1", person.secret)
        for reply in kept, person.get("hands/1/replay?reveal=1"):
            assert cards_in(reply.json()["events"]) - {None, UNKNOWN} == seen_live(person)


def test_a_hand_in_play_can_be_neither_replayed_nor_downloaded(club):
    ann, _ = club.game(2)
    assert ann.get("hands/1/replay?reveal=1").status_code == 404
    for query in "format=phh", "format=phh&hand=1", "format=pokerstars":
        assert "no such finished hand" in ann.get(f"history?{query}").json()["error"]


def test_pokerstars_text_refuses_a_game_that_it_cannot_express(club):
    people = club.game(2, rules={"game": "deuce-to-seven"})
    deal_no_more(people)
    while people[0].turn:
        step(people, "fold")
    assert people[0].get("history?format=phh").status_code == 200
    assert people[0].get("history?format=pokerstars").status_code == 400
