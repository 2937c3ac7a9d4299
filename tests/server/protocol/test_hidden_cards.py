"""Two proofs: all that people hear is checked against the true deal, and is the same whatever
the cards hidden from them are, which no spelling of a card could get past."""

import json
import re
from random import Random

import pytest

from razz.game import Hand, Rules, shuffled
from razz.game import events as e
from razz.server.rooms import room
from razz.storage import tables as store
from razz.table import Table
from tests.server.people import actor, catch_up, deal_no_more, step

CARD = re.compile(r"(?<![\w-])(10|[2-9TJQKA])([cdhs♣♦♥♠])(?![\w-])")
SUITS = str.maketrans("♣♦♥♠", "cdhs")
PATHS = ["ledger", "ledger.csv", "log", "hands"]


def cards_in(text):
    return {rank.replace("10", "T") + suit.translate(SUITS) for rank, suit in CARD.findall(text)}


def true_events(person, number):
    with person.club.database() as database:
        return store.past_hand(database, person.table_id, number).hand.events


def open_cards(truth, told, seat):
    """The cards that `seat` may know after being told these events, and whose hands are up."""
    events = truth[: sum(event["type"] not in ("holding", "collected") for event in told)]
    shown = [event for event in events if isinstance(event, e.Showed)]
    cards = {card for event in shown for card in event.cards}
    cards |= {event.card for event in events if isinstance(event, e.CommonDealt)}
    dealt = (event for event in events if isinstance(event, e.Dealt))
    cards |= {event.card for event in dealt if event.up or event.seat == seat}
    return set(map(str, cards)), {event.seat for event in shown}


def leaks(person, seat_in):
    """What a person heard and should not have. `seat_in` gives their seat in a hand, or None."""
    found, told, truths, number = set(), [], {}, None
    for text in person.heard:
        message = json.loads(text) if text.startswith("{") else {}
        events = message.get("events", [])
        if events and events[0]["type"] == "hand_started":
            number, told = events[0]["number"], []
            truths[number] = truths.get(number) or true_events(person, number)
        told += events
        seat = number and seat_in(number)
        cards, turned_up = open_cards(truths.get(number, ()), told, seat)
        found |= cards_in(json.dumps(message, ensure_ascii=False) + text) - cards
        lows = {event["seat"] for event in events if "low" in event}
        found |= {f"seat {other}'s low" for other in lows - turned_up - {seat}}
    return found


def read_everything(person, hands):
    person.do("ping")
    for path in PATHS + [f"hands/{number}" for number in range(1, hands + 1)]:
        assert person.get(path).status_code == 200


def deal(monkeypatch, deck):
    monkeypatch.setattr(room, "shuffled", lambda: deck)


@pytest.mark.parametrize(
    ("players", "rules", "moves", "must_happen"),
    [
        (8, {}, ["call"], {e.CommonDealt, e.Mucked}),
        (4, {"game": "deuce-to-seven"}, ["call"] * 4 + ["raise", "fold"], {e.Acted}),
        (3, {"betting": "pot-limit", "bring_in": 150}, ["raise"], {e.Showed}),
    ],
)
def test_nobody_hears_a_hidden_card(club, monkeypatch, players, rules, moves, must_happen):
    rng = Random(players)
    deal(monkeypatch, shuffled(players))
    people = club.game(players, rules=rules)
    deal_no_more(people)
    watcher, owner = people[0].friend(), people[0].friend(club.new_owner())
    owner.do("take_hosting", name="Owner")
    while people[0].turn:
        step(people, rng.choice(moves))
        returning = rng.choice([*people, watcher, owner])
        returning.do("ping")
        returning.socket.close()
        returning.connect()
        if people[0].turn:
            assert returning.get("hands/1").status_code == 404
    assert must_happen <= set(map(type, true_events(watcher, 1)))
    for seat, person in [*enumerate(people), (None, watcher), (None, owner)]:
        read_everything(person, 1)
        assert not leaks(person, lambda _, seat=seat: seat)
        if seat is not None:
            own = [d for d in true_events(person, 1) if isinstance(d, e.Dealt) and d.seat == seat]
            assert {str(dealt.card) for dealt in own} <= cards_in(" ".join(person.heard))


def folded_hand(club):
    people = club.game()
    deal_no_more(people)
    while people[0].turn:
        step(people, "fold")
    return people


def test_the_check_catches_a_server_that_sends_the_wrong_seats_cards(club, monkeypatch):
    monkeypatch.setattr(Table, "position_of", lambda *_: 0)
    _, ben = folded_hand(club)
    anns = [d.card for d in true_events(ben, 1) if isinstance(d, e.Dealt) and d.seat == 0]
    assert leaks(ben, lambda _: 1) == {*map(str, anns[:2]), "seat 0's low"}


@pytest.mark.parametrize("spelling", ["{card}", "it is the {rank}{symbol}!"])
def test_the_check_catches_a_card_in_any_text(club, spelling):
    ann, ben = folded_hand(club)
    card = next(event["card"] for event in ann.events if event["type"] == "dealt")
    symbol = "♣♦♥♠"["cdhs".index(card[1])]
    ann.do("chat", text=spelling.format(card=card, rank=card[0].replace("T", "10"), symbol=symbol))
    ben.do("ping")
    assert leaks(ben, lambda _: 1) == {card}


def test_a_hand_is_shown_only_by_its_own_player(club):
    ann, ben = folded_hand(club)
    watcher = ann.friend()
    watcher.do("join", name="Wes")
    assert "no cards" in watcher.refusal("show")
    ben.do("show")
    read_everything(watcher, 1)
    assert [event["seat"] for event in watcher.events if event["type"] == "showed"] == [1]
    assert not leaks(watcher, lambda _: None)


def test_a_moved_seat_takes_its_cards_with_it(club):
    ann, ben = people = club.game()
    deal_no_more(people)
    code, phone, late = ben.do("move_link")["code"], ann.friend(), ann.friend()
    ben.heard.clear()
    phone.do("claim", code=code)
    assert "has been used" in late.refusal("claim", code=code)
    catch_up([ann, ben])
    assert [event for event in phone.events if event["type"] == "holding"]
    while ann.turn:
        step([ann, phone])
    for person, seat in (ben, None), (late, None), (phone, 1):
        read_everything(person, 1)
        assert not leaks(person, lambda _, seat=seat: seat)


def test_a_host_who_reseats_a_player_on_their_own_phone_learns_no_cards(club):
    ann, ben = people = club.game()
    deal_no_more(people)
    phone = ann.friend()
    phone.do("ask_reseat", player=ben.me["id"])
    ann.do("ping")
    ann.do("answer", request=ann.table["requests"][0]["id"], approve=True)
    while ann.turn:  # The table plays Ben's turns.
        ann.do("act", **ann.move("raise")) if ann.turn["seat"] == 0 else ann.read()
    read_everything(phone, 1)
    assert phone.me["name"] == "Ben"
    assert "no cards" in phone.refusal("show")
    assert not leaks(phone, lambda _: None)
    ben.do("ping")
    ben.heard.clear()
    phone.do("come_back")
    for person in ann, phone:
        person.until(lambda person: person.turn)
    deal_no_more([ann, phone])
    while ann.turn:
        step([ann, phone], "fold")
    read_everything(ben, 2)
    assert not leaks(ben, lambda _: None)
    assert not leaks(phone, {1: None, 2: 1}.get)


def transcripts(club, monkeypatch, bens, cys):
    """Ann bets a wheel to the end, Ben mucks and Cy folds. Return what each person hears."""
    hands = ["As 2s 3s 4s 5s 9c 9d", f"{bens[:5]} 8h 9h Th Jh {bens[6:]}", f"{cys} 6c"]
    hand = Hand(Rules(), [500] * 3, cards=hands, seed=bens)
    while not hand.is_over:
        folds = hand.actor == 2 and hand.legal.fold
        hand.act(next(a for a in hand.legal.actions if (a.kind == "fold") == folds))
    dealt = [event.card for event in hand.events if isinstance(event, e.Dealt)]
    deal(monkeypatch, (*dealt, *(card for card in shuffled(bens) if card not in dealt)))
    ann, ben, cy = people = club.game(3)
    deal_no_more(people)
    watcher, owner = ann.friend(), ann.friend(club.new_owner())
    while ann.turn:
        step(people, {ann: "raise", ben: "call", cy: "fold"}[actor(people)])
    assert {"type": "mucked", "seat": 1}.items() <= ann.events[-3].items()
    heard = {}
    everyone = {"ann": ann, "ben": ben, "watcher": watcher, "owner": owner, "late": ann.friend()}
    for name, person in everyone.items():
        read_everything(person, 1)
        text = "\n".join(text for text in person.heard if not text.startswith('{"type":"ok"'))
        heard[name] = re.sub(rf'"time":[\d.]+|{person.table_id}', "", text)
    return heard


def test_what_people_hear_does_not_depend_on_the_cards_hidden_from_them(club, monkeypatch):
    one = transcripts(club, monkeypatch, bens="2c 3c 4c", cys="Kd Kh")
    other = transcripts(club, monkeypatch, bens="Kd Qd 7d", cys="Ac 6d")
    assert [name for name in one if one[name] != other[name]] == ["ben"]
