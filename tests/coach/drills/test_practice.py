"""Answers, repeats and progress, with a coach for whom only calling is right."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from razz import Rules, bots
from razz.coach.drills import mistakes
from razz.coach.drills.packs import packs_of
from razz.coach.drills.practice import Practice
from razz.coach.drills.progress import progress
from razz.game import RazzError
from razz.storage import drills as store
from razz.storage.drills import Answer, MistakeCount
from tests.coach import spots

MINUTE, DAY = 60, 86_400


@pytest.fixture(autouse=True)
def _calling_is_right(monkeypatch):
    monkeypatch.setattr(bots, "assess", spots.judge({"call": 1}, {"call": 8, "raise": 2}))


@pytest.fixture
def practice(tmp_path):
    return Practice(tmp_path)


@pytest.fixture
def wait(monkeypatch):
    now = [1.8e9]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


def play(practice, pack, action):
    dealt = practice.prepare(pack, Random(1))
    return practice.answer(dealt.id, dealt.drill.choice_of(action))


def folded(id, rules=None):
    hand = spots.play(["9c 9d Ks", "As 2d 3c"], "c f", rules)
    return spots.record(hand, hero=1, id=str(id), seen_by_hero=True)


def test_a_drill_waits_until_answered_and_only_its_first_answer_counts(practice):
    dealt = practice.prepare("starting", Random(1))
    assert [each.id for each in practice.waiting("starting")] == [dealt.id]
    with pytest.raises(RazzError, match="0 to 2"):
        practice.answer(dealt.id, 3)
    assert [practice.answer(dealt.id, choice).choice for choice in (0, 1)] == [0, 0]
    found = practice.progress()
    assert (found["answered"], found["right"], found["big_bets_per_100"]) == (1, 0, 40)
    assert practice.waiting("starting") == []


def test_people_reach_and_erase_only_their_own(practice):
    other = replace(practice, owner="ben")
    dealt = play(practice, "starting", "fold")
    play(other, "starting", "call")
    assert other.find(dealt.id) is other.answer(dealt.id, 0) is None
    other.erase()
    assert (other.progress()["answered"], other.progress()["mistakes"]) == (0, 0)
    assert (practice.progress()["answered"], practice.progress()["mistakes"]) == (1, 1)


def test_a_wrong_answer_comes_back_disguised_and_less_often_once_it_is_known(practice, wait):
    missed = play(practice, "starting", "fold")
    assert practice.prepare("mistakes", Random(1)) is None
    wait(10 * MINUTE)
    again = play(practice, "mistakes", "raise").drill
    assert again.origin == "In a drill, you chose to fold here."
    assert again.spot.actions == missed.drill.spot.actions
    assert again.spot.cards != missed.drill.spot.cards
    wait(10 * MINUTE)
    gaps = []
    for _ in range(4):
        play(practice, "mistakes", "call")
        gaps.append(0)
        while not practice.progress()["due"]:
            wait(DAY)
            gaps[-1] += 1
    assert 1 <= gaps[0] <= gaps[1] < gaps[3]
    assert practice.progress()["mistakes"] == 1


def test_a_mistake_that_waits_in_the_mix_is_not_dealt_twice(practice):
    practice.search({"night": [folded(1)]})
    rng = Random(1)
    while not practice.prepare("mixed", rng).drill.origin:
        pass
    assert practice.prepare("mistakes", rng) is None
    assert [each.drill.origin for each in practice.waiting("mistakes")] == [
        "In hand 1, you chose to fold here."
    ]


def test_a_search_reads_only_new_hands_and_keeps_each_mistake_once(practice):
    practice.search({"night": [folded(2), folded(1)]})
    hands = iter([folded(3), folded(2), folded(1)])
    practice.search({"night": hands, "copy": [folded(3), folded(1)]})
    assert practice.progress()["due"] == 3
    assert list(hands) == [folded(1)]


def test_only_finished_limit_razz_with_a_hero_is_searched():
    others = [
        replace(folded(1), net=None),
        replace(folded(1), hero=None),
        folded(1, Rules(betting="pot-limit")),
    ]
    assert mistakes.costliest(others, 0) == []
    assert len(mistakes.costliest(map(folded, range(30)), 0)) == mistakes.COSTLIEST


def test_a_mistake_is_dropped_if_the_full_advice_finds_no_fault(practice, monkeypatch):
    practice.search({"night": [folded(1)]})
    monkeypatch.setattr(bots, "assess", spots.judge({"call": 1}, {"call": 0.1}))
    assert practice.prepare("mistakes", Random(1)) is None
    assert practice.progress()["mistakes"] == 0


def test_old_drills_go_but_their_answers_stay(practice, monkeypatch):
    monkeypatch.setattr(store, "KEPT_DRILLS", 2)
    ids = [play(practice, "starting", "call").id for _ in range(3)]
    assert [bool(practice.find(id)) for id in ids] == [False, True, True]
    assert practice.progress()["answered"] == 3


def test_a_damaged_file_is_named(practice):
    (practice.folder / store.FILE_NAME).write_bytes(b"not a database" * 100)
    with pytest.raises(RazzError, match=r"drills\.db"):
        practice.progress()


@pytest.mark.parametrize("column", ["spot", "body"])
def test_a_damaged_row_is_named(practice, column):
    practice.prepare("opens", Random(1))
    with closing(sqlite3.connect(practice.folder / store.FILE_NAME)) as database, database:
        database.execute(f"UPDATE drills SET {column} = '{{'")
    with pytest.raises(RazzError, match=r"drills\.db"):
        practice.waiting("opens")


def test_nothing_of_a_forgotten_person_is_left_in_the_file(practice):
    leaver = replace(practice, owner="leaver")
    leaver.search({"night": [folded(1)]})
    play(leaver, "starting", "fold")
    file = practice.folder / store.FILE_NAME
    assert b"leaver" in file.read_bytes()
    store.forget_drills(practice.folder, "leaver")
    assert b"leaver" not in file.read_bytes()


def answers(pack, count, big_bets):
    return [Answer(1.8e9, pack, big_bets == 0, big_bets)] * count


def test_progress_counts_losses_in_decisions_only_and_graphs_them():
    given = answers("fifth", 10, 0.5) + answers("last", 50, 0) + answers("low", 40, None)
    found = progress(given, MistakeCount(0, 0))
    assert (found["answered"], found["decisions"], found["right"]) == (100, 60, 50)
    assert (found["big_bets_per_100"], found["recent_per_100"]) == (pytest.approx(500 / 60), 0)
    assert [point["big_bets_per_100"] for point in found["graph"]] == [50, 0, 0, 0, 0, 0]
    by_pack = {pack["pack"]: pack["big_bets_per_100"] for pack in found["packs"]}
    assert (by_pack["fifth"], by_pack["last"]) == (50, 0)


FLAWLESS = [answer for pack in packs_of("decisions") for answer in answers(pack, 10, 0)]


@pytest.mark.parametrize(
    ("given", "due", "pack"),
    [
        ([], 0, "starting"),
        (answers("starting", 10, 0), 0, "stealing"),
        (answers("outs", 3, None), 5, "outs"),
        (answers("outs", 2, None), 5, "mistakes"),
        (FLAWLESS + answers("fifth", 1, 0.9) + answers("last", 1, 0.2), 0, "fifth"),
        (FLAWLESS, 0, "mixed"),
    ],
)
def test_what_to_work_on(given, due, pack):
    assert progress(given, MistakeCount(due, due))["suggestion"]["pack"] == pack
