"""Doubled, stale, forbidden and malformed messages change nothing."""

import json
from random import Random

import pytest

from tests.server.people import actor, close_of, new_secret, step

ODD_VALUES = [None, True, -1, 0, 1, 1.5, 10**12, 10**400, "", " ", "\0", "x" * 999, [], {}, [[]]]


def test_a_doubled_action_counts_once(club):
    people = club.game(3)
    person = actor(people)
    move = person.move("raise")
    for message_id in "a", "a", "b":
        person.send("act", id=message_id, **move)
    assert sorted(person.reply()["type"] for _ in range(3)) == ["error", "ok", "ok"]
    assert len(club.stored(person.table_id).hand.view(None).actions) == 1


def test_stale_out_of_turn_and_illegal_actions_change_nothing(club):
    people = club.game()
    stale = actor(people).move()
    step(people)
    person, watcher = actor(people), people[0].friend()
    (other,), move = set(people) - {person}, person.move()
    before = club.rows(person.table_id)
    assert "has passed" in person.refusal("act", **move | {"turn": stale["turn"]})
    assert "not your turn" in other.refusal("act", **move)
    assert "not your turn" in watcher.refusal("act", **move)
    for amount in None, -10, 11, 10**9:
        assert person.refusal("act", **move | {"action": "raise", "amount": amount})
    person.do("ping")
    assert club.rows(person.table_id) == before
    people[0].do("pause")
    assert "paused" in person.refusal("act", **move)
    people[0].do("resume")
    person.do("act", **move)


def test_an_action_from_the_last_hand_is_stale_in_the_next(club):
    ann, _ = people = club.game()
    stale = actor(people).move()
    while ann.turn:
        step(people, "fold")
    for person in people:
        person.until(lambda person: person.turn)
    assert "has passed" in actor(people).refusal("act", **stale)


def test_a_message_sent_again_counts_once_even_after_a_restart(open_club):
    with open_club() as club:
        ann = club.host()
        ben = ann.friend()
        ben.do("sit", name="Ben")
        for person in ann, ann, ben:  # Ids are each person's own.
            person.do("top_up", id="once", chips=7)
    with open_club() as ann.club:
        ann.connect()
        ann.do("top_up", id="once", chips=7)
        assert [player["stack"] for player in ann.table["players"]] == [507, 507]


def test_other_peoples_messages_do_not_make_the_server_forget_an_id(club):
    ann = club.host()
    ben = ann.friend()
    ben.do("join", name="Ben")
    ann.do("top_up", id="once", chips=7)
    for _ in range(39):
        ben.do("chat", text="hello")
    ann.do("top_up", id="once", chips=7)
    assert ann.me["stack"] == 507


def test_no_id_is_not_the_id_none(club):
    ann = club.host()
    ann.do("chat", id="None", text="one")
    ann.send("chat", id=None, text="two")
    ann.do("ping")
    assert ann.log[-2:] == ["one", "two"]


def test_a_doubled_request_for_a_move_link_leaves_the_first_link_working(club):
    ann = club.host()
    code = ann.do("move_link", id="once")["code"]
    ann.ask("move_link", id="once")
    ann.friend().do("claim", code=code)


def test_only_the_host_can_run_the_table(club):
    ann, ben = club.game()
    player = ben.me["id"]
    messages = {kind: {} for kind in ("start", "pause", "resume", "end", "add_bot")} | {
        "answer": {"request": 1, "approve": True},
        "remove": {"player": player},
        "hand_over": {"player": player},
        "sit_player_out": {"player": player},
        "correct": {"player": player, "chips": 5},
        "configure": {"settings": {}},
    }
    ann.do("hand_over", player=player)
    before = club.rows(ann.table_id)
    for person in ann, ann.friend(), ann.friend(club.new_owner()):
        for kind, keys in messages.items():
            assert person.refusal(kind, **keys) == "Only the host can do that."
    assert club.rows(ann.table_id) == before
    ben.do("pause")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "JSON"),
        (b"\xff", "JSON"),
        ("[" * 5000, "JSON"),
        ('{"type": "chat", "text": "\\ud800"}', "JSON"),
        ("[]", "object"),
        ("{}", "type"),
        ('{"type": "dance"}', "dance"),
        ('{"type": "chat"}', "text"),
        ('{"type": "chat", "text": "hi", "to": 1}', "to"),
        ('{"type": "top_up", "chips": "5"}', "whole number"),
        ('{"type": "top_up", "chips": NaN}', "chips"),
        (json.dumps({"type": "ping", "id": "x" * 65}), "64"),
        (json.dumps({"type": "chat", "text": "x" * 301}), "300"),
        ('{"type": "add_bot", "bot": "os:getcwd"}', "Unknown bot"),
        ('{"type": "configure", "settings": {"rules": {"bring_in": 50}}}', "bring-in (50)"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_malformed_message_gets_its_cause_and_the_table_goes_on(club, text, cause):
    ann = club.host()
    before = club.rows(ann.table_id)
    ann.socket.send(text)
    assert cause in ann.reply()["error"]
    ann.do("ping")
    assert club.rows(ann.table_id) == before


def spoiled(value):
    """Copies of a JSON value, each with one part swapped for something odd."""
    yield from ODD_VALUES
    if isinstance(value, dict):
        for key in value:
            yield from (value | {key: odd} for odd in spoiled(value[key]))
    elif isinstance(value, list) and value:
        yield from ([odd, *value[1:]] for odd in spoiled(value[0]))


def test_no_odd_value_in_any_message_breaks_a_table(club):
    ann, ben = club.game()
    player = ben.me["id"]
    messages = [
        {"type": "act", **ann.move("raise")},
        {"type": "sit", "name": "Cy", "chips": 300, "seat": 4},
        {"type": "top_up", "chips": 5},
        {"type": "chat", "text": "hi"},
        {"type": "claim", "code": "abc"},
        {"type": "ask_reseat", "player": player},
        {"type": "answer", "request": 1, "approve": True},
        {"type": "correct", "player": player, "chips": 5},
        {"type": "add_bot", "bot": "book"},
        {"type": "configure", "settings": ann.table["settings"]},
    ]
    odd_ones = [odd for message in messages for odd in spoiled(message)]
    Random(1).shuffle(odd_ones)
    for person in ann.friend(), ann:
        for number, odd in enumerate(odd_ones):
            message = odd | {"id": f"odd {number}"} if isinstance(odd, dict) else odd
            person.socket.send(json.dumps(message))
            person.reply()
    assert club.stored(ann.table_id).hand_number >= 1
    assert sum(row["net"] for row in ann.get("ledger").json()["rows"]) == 0


def test_no_odd_value_in_a_new_table_is_a_server_error(club):
    level = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20, "minutes": 5}
    tournament = {"buy_in": 5, "stack": 100, "levels": [level], "payouts": [100]}
    settings = {"rules": {"cap": 4, "game": "razz"}, "chip_value": "1", "tournament": tournament}
    wish = {"name": "Ann", "sit": True, "bots": [], "settings": settings}
    for odd in spoiled(wish):
        reply = club.request("POST", "/api/tables", new_secret(), content=json.dumps(odd))
        assert reply.status_code == 200 or (reply.status_code == 400 and reply.json()["error"])


@pytest.mark.parametrize("hello", ["", "{}", '{"type":"ping"}', '{"type":"hello","secret":"abc"}'])
def test_a_bad_hello_is_refused(club, hello):
    socket = club.connect(f"/ws/{club.host().table_id}")
    socket.send(hello)
    code, reason = close_of(socket)
    assert code == 4400
    assert "secret" in reason


def test_a_socket_to_no_table_is_refused(club):
    assert close_of(club.hello("nowhere")) == (4404, "There is no such table: check the link.")


def test_withdrawing_a_request_keeps_the_seat(club):
    ann, ben = club.game()
    ann.do("configure", settings={"approve_buy_ins": True})
    ben.do("top_up", chips=5)
    ben.do("withdraw")
    assert (ben.table["requests"], ben.me["leaving"]) == ([], False)
    assert "no request" in ben.refusal("withdraw")


def test_a_plain_leave_never_holds_up_a_table_with_no_clock(club):
    ann, ben = club.game()
    ben.do("leave")
    ann.do("leave")
    ann.until(lambda ann: all(player["seat"] is None for player in ann.table["players"]))
    assert ann.events[-1]["type"] == "hand_ended"
