"""Entering a hand a step at a time."""

from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from razz.game import RazzError
from razz.history.builder import read_link, to_record
from razz.server.jobs.built_hands import take_step
from razz.server.protocol.builder import StepRequest

ACTIONS = {"b": "bring-in", "f": "fold", "c": "call", "r": "raise"}
TO_SHOWDOWN = "A23K8 bfrc 75 rc 49 rc 6Q rc J rc"


def step(link, **taken):
    return take_step(StepRequest(link=link, step=taken or None))


def enter(keys, link="seats=3"):
    """Press a key for each card, and `b`, `f`, `c` or `r` for each action."""
    hand = step(link)
    for key in keys.replace(" ", ""):
        taken = {"type": "act", "action": ACTIONS[key]} if key in ACTIONS else {"card": key}
        hand = step(hand["link"], **{"type": "deal"} | taken)
    return hand


def keys_of(address):
    return parse_qs(urlsplit(address).query)


def test_the_hand_asks_for_each_card_and_offers_what_is_legal():
    prompts = [enter("A23K8"[:count])["prompt"] for count in (0, 2, 3, 5)]
    assert prompts == [
        "Your first down card",
        "Your door card",
        "Seat 2's door card",
        "Seat 2 to act",
    ]
    hand = enter("A23K8 bf")
    assert [choice["label"] for choice in hand["choices"]] == ["fold", "call 3", "complete to 10"]
    assert [seat["cards"] for seat in hand["seats"][:2]] == [["A", "2", "3"], ["??", "??", "K"]]


def test_a_showdown_is_settled_by_cards_or_by_saying_who_won():
    waiting = enter(TO_SHOWDOWN)
    assert waiting["prompt"] == "Seat 2's shown cards"
    shown, told = enter("234", waiting["link"]), step(waiting["link"], type="won", seat=1)
    nets = [to_record(read_link(hand["link"])).net for hand in (shown, told)]
    assert nets == [(82, -81, -1), (-81, 82, -1)]
    assert told["seats"][1]["cards"].count("??") == 3


def test_the_turn_can_skip_over_those_who_fold():
    hand = enter("A23K8765", "seats=6")
    assert hand["seats"][0]["skip"] == "fold"
    assert step(hand["link"], type="skip", seat=0)["link"].endswith("actions=bffff")


def test_of_tied_door_cards_either_can_bring_it_in():
    hand = enter("A23KK")
    (other,) = hand["tied"]
    assert step(hand["link"], type="high", seat=other)["actor"] == other != hand["actor"]


def test_an_earlier_decision_keeps_the_rest_until_another_action_is_taken():
    back = step(enter(TO_SHOWDOWN)["link"], type="look", place=2)
    assert (back["street"], back["seats"][0]["cards"]) == (3, ["A", "2", "3"])
    assert [len(enter(key, back["link"])["actions"]) for key in "rc"] == [12, 3]


def test_a_changed_card_drops_the_actions_that_no_longer_fit():
    link = enter("A23K8 bfrc")["link"]
    assert step(link, type="change", seat=0, place=0, card="4")["notice"] is None
    changed = step(link, type="change", seat=1, place=2, card="5")
    assert (changed["actions"], changed["actor"]) == ([], 2)
    assert "4 actions no longer fit" in changed["notice"]


def test_a_pot_limit_raise_takes_any_size_that_is_allowed():
    hand = enter("A23K8 b", "seats=3&betting=pot-limit")
    least, most = map(int, hand["raise_limits"].values())
    raised = step(hand["link"], type="act", action="raise", amount=str(least + 1))
    assert raised["actions"][-1]["text"].endswith(f"to {least + 1}")
    with pytest.raises(RazzError, match="not allowed"):
        step(hand["link"], type="act", action="raise", amount=str(most + 1))


def test_the_spot_is_carried_to_the_chart_and_the_odds():
    ways = enter("A23K8 br", "seats=3&stacks=101")["ways"]
    chart = keys_of(ways["chart"])
    assert [chart[key] for key in ("doors", "seat", "raisers", "stack", "down")] == [
        [text] for text in ("3K8", "1", "3", "5", "A2")
    ]
    later = enter("A23K8 bfrc 75")["ways"]
    assert later["chart"] is None
    assert keys_of(later["odds"]) == {"hand": ["A237", "xxK5"], "dead": ["8"]}


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_offered_can_be_done_and_undone(seed):
    rng = Random(seed)
    table = rng.choice(["", "&stacks=30", "&betting=pot-limit", "&you=none", "&game=ace-to-six"])
    start = hand = step(f"seats={rng.randint(2, 8)}{table}")
    steps = 0
    while not hand["is_over"]:
        if hand["wanted"]:
            taken = {"type": "deal", "card": rng.choice([r for r, n in hand["left"].items() if n])}
        else:
            kinds = [choice["kind"] for choice in hand["choices"]]
            taken = {"type": "act", "action": rng.choice(kinds + kinds[1:2] * 3)}
        hand, steps = step(hand["link"], **taken), steps + 1
    assert sum(to_record(read_link(hand["link"])).net) == 0
    for _ in range(steps):
        hand = step(hand["link"], type="undo")
    assert hand == start


@pytest.mark.parametrize(
    ("keys", "taken", "cause"),
    [
        ("A2", {"type": "deal", "card": "x"}, "up cards decide who acts"),
        ("KKKK", {"type": "deal", "card": "K"}, "kings"),
        ("A23K8", {"type": "deal", "card": "5"}, "no card is wanted"),
        ("A23K8", {"type": "act", "action": "fold"}, "bring in 3 or complete to 10"),
        ("A23K8", {"type": "change", "seat": 7, "card": "5"}, "has not been dealt"),
        ("A23K8", {"type": "skip"}, "needs a seat"),
        ("A23K8", {"type": "won", "seat": 1}, "not waiting at a showdown"),
    ],
)
def test_a_step_that_cannot_be_taken_is_refused(keys, taken, cause):
    with pytest.raises(RazzError, match=cause):
        step(enter(keys)["link"], **taken)
