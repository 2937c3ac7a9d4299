"""What PHH allows beyond the usual hand, with PokerKit as the judge of results."""

import warnings
from datetime import UTC, datetime
from random import Random

import pytest
from pokerkit import HandHistory

from razz.game import Action, Hand, RazzError, RecordedHand, Rules
from razz.game.events import Showed
from razz.history import Heading, record_of
from razz.history.caption import caption, doubts
from tests.history.phh_hands import SHORT_ANTE, SHOWDOWN, converted, one, read
from tests.history.site_hands import edit

DAY = "year = 2023\nmonth = 6\nday = 22\n"


def by_pokerkit(text):
    with warnings.catch_warnings(action="ignore"):
        *_, end = HandHistory.loads(text)
    assert not end.status
    return tuple(end.payoffs)


@pytest.mark.parametrize(
    ("status", "net"), [("", (8, -10, 2)), ("false", (8, -10, 2)), ("true", (2, -10, 8))]
)
def test_a_short_ante_wins_whole_antes_unless_they_are_trimmed(status, net):
    text = SHORT_ANTE + (status and f"ante_trimming_status = {status}")
    record = one(text)
    assert record.net == record.play().payoffs == net
    assert one(converted(record, "phh")) == record
    assert by_pokerkit(converted(record, "phh")) == net


def test_pokerkit_pays_any_short_antes_as_we_do():
    differed = 0
    for seed in range(60):
        rng, rules = Random(seed), Rules(ante=6, bring_in=3)
        stacks = [rng.choice([1, 2, 5, 200]) for _ in range(rng.randint(1, 4))] + [200]
        hand = Hand(rules, stacks, seed=seed)
        while not hand.is_over:
            hand.act(Action.bring_in() if hand.legal.bring_in else Action.call())
        text = converted(record_of(hand.events, "ABCDE"[: len(stacks)], Heading()), "phh")
        text = edit(text, "ante_trimming_status = true", "").split("finishing_stacks")[0]
        record = one(text)
        lows = [event.low for event in {e.seat: e for e in shows(record)}.values()]
        if len({low.score for low in lows}) == len(lows):  # Odd chips go by other rules.
            assert record.net == by_pokerkit(text), seed
            differed += record.net != hand.payoffs
    assert differed > 15


def shows(record):
    return [event for event in record.play().events if isinstance(event, Showed)]


def test_whole_antes_are_for_recorded_hands_that_ask():
    cards = ["As 2s 3s 4c 5c Td Tc", "9c 9d 7h Qh Jh 8h 6s"]
    hands = [RecordedHand(Rules(ante=4), [1, 80], cards, whole_antes=w) for w in (False, True)]
    assert [hand.payoffs for hand in hands] == [(1, -1), (4, -4)]
    assert Hand(Rules(ante=4), [1, 80], cards=cards).payoffs == (1, -1)


def test_pokerstars_text_takes_whole_antes_only_where_they_change_nothing():
    with pytest.raises(RazzError, match="short ante wins whole antes"):
        converted(one(SHORT_ANTE), "pokerstars")
    lost = one(edit(edit(SHORT_ANTE, "As2s3s", "KsKd3s"), "9c9d", "Ac2d"))
    assert one(converted(lost, "pokerstars")).net == lost.net == (-1, -10, 11)


def test_a_status_in_quotes_is_refused():
    (problem,) = read(SHORT_ANTE + "ante_trimming_status = 'false'")[1].problems
    assert "true or false" in problem.cause


@pytest.mark.parametrize(
    ("fields", "hour", "shown"),
    [
        ("time = 20:30:00", 20, "20:30 UTC"),
        ("time = 14:30:00\ntime_zone_abbreviation = 'ET'", 18, "14:30 EDT"),
        ("time = 14:30:00\ntime_zone_abbreviation = 'PDT'", 21, "14:30 PDT"),
        ("time = '14:30'\ntime_zone_abbreviation = 'CEST'", 12, "14:30 CEST"),
        ("time = 14:30:00\ntime_zone = 'Asia/Shanghai'\ntime_zone_abbreviation = 'CST'", 6, "CST"),
    ],
)
def test_time_zones(fields, hour, shown):
    record = one(SHOWDOWN + DAY + fields)
    assert record.heading.time == datetime(2023, 6, 22, hour, 30, tzinfo=UTC)
    assert caption(record)["details"].endswith(shown)
    assert one(converted(record, "phh")) == record


def test_a_time_of_day_that_is_not_given_is_not_made_up():
    record = one(SHOWDOWN + DAY + "event = 'Final table'\nhand = 9")
    assert caption(record)["details"] == "Final table · 2023-06-22 · #9"
    assert "time =" not in converted(record, "phh")
    assert one(converted(record, "phh")) == record
    assert "00:00" in caption(one(SHOWDOWN + DAY + "time = 00:00:00"))["details"]


@pytest.mark.parametrize("table", ["", "[1]\n"])
@pytest.mark.parametrize("title", ["My hands", "Friday: blinds = none\n=====\n", "[Razz night]"])
def test_a_title_is_passed_over(title, table):
    assert one(f"{title}\n{table}{SHOWDOWN}") == one(SHOWDOWN)


def test_more_than_a_title_is_reported():
    records, tally = read("Some other text\n" * 9 + f"[1]\n{SHOWDOWN}")
    assert (len(records), tally.damaged) == (1, 1)


@pytest.mark.parametrize(
    "own",
    [
        "_pots = [\n  [1]\n]\n",
        "_pots = [\n[1]\n,\n  ['a']  # last\n]\n",
        "_note = '''\n[1]\nvariant = 'NT'\n'''\n",
        '_note = """\n[2]\n"""\n',
    ],
)
def test_a_table_inside_a_list_or_a_string_starts_no_hand(own):
    other = f"[3]\nvariant = 'NT'\n{own}"
    records, tally = read(f"[1]\n{own}{SHOWDOWN}[2]\n{SHOWDOWN}{own}{other}[4]\n{SHOWDOWN}")
    assert (records, tally.other_games, tally.problems) == ([one(SHOWDOWN)] * 3, 1, [])


def test_a_string_that_is_never_closed_loses_no_other_hand():
    records, tally = read(f"[1]\n{SHOWDOWN}_note = '''\n" + f"[2]\n{SHOWDOWN}" * 30)
    assert (len(records), tally.damaged) == (30, 1)


@pytest.mark.parametrize(
    ("old", "new", "ranks_only"),
    [
        ("Qh", "Q?", "Q"),
        ("p1 Qh", "p1 Q?", ""),
        ("5d4s6c", "5?4?6c", ""),
        ("p1 ????Kc", "p1 A?2?Kc", ""),
        ("sm Ah2s", "sm A?2?", "A2"),
        ("Ah2sKcQh5d4s6c", "A?2?K?Q?5?4?6?", "A26"),
        ("p1 ????Kc", "p1 ?h??Kc", ""),
    ],
)
def test_a_card_may_have_only_its_rank(old, new, ranks_only):
    record = one(edit(SHOWDOWN, old, new))
    assert (record.net, "".join(card.rank for card in record.cards[0])) == ((4, -4), "A2KQ546")
    assert "".join(card.rank for card in record.suitless) == ranks_only
    assert bool(doubts(record, reveal=False)) == bool(ranks_only)
    text = converted(record, "phh")
    assert one(text) == record
    assert not any(card in text.split("actions")[1].split("]")[0] for card in record.suitless)


def test_stand_in_suits_agree_with_who_brought_it_in():
    record = one(edit(edit(SHOWDOWN, "Kc", "K?"), "3h", "K?").split("  'd dh p1 Qh")[0] + "]")
    assert record.play().view(None).actions[0].seat == 0
    with pytest.raises(RazzError, match="suit is not known"):
        converted(one(edit(SHOWDOWN, "Qh", "Q?")), "pokerstars")


@pytest.mark.parametrize(
    ("shown", "net"),
    [("Ah2sKcQh5d4s??", (-4, 4)), ("Ah??KcQh5d4s6c", (-4, 4)), ("Ah2s??Qh5d4s6c", (4, -4))],
)
def test_a_hand_that_is_partly_shown_plays_what_is_known(shown, net):
    text = edit(SHOWDOWN, "Ah2sKcQh5d4s6c", shown)
    record = one(text)
    assert record.net == net == by_pokerkit(text)
    assert [event.seat for event in shows(record)] == [1, 0]
    assert record.play().view(1).shown_low(0) == shows(record)[1].low
    assert one(converted(record, "phh")) == record
    assert one(converted(record, "pokerstars")).net == net


def test_part_of_a_hand_can_win():
    text = edit(edit(SHOWDOWN, "Qh", "7h"), "4s6c", "4s??")
    assert one(text).net == (4, -4) == by_pokerkit(text)
    with pytest.raises(RazzError, match="part of a hand wins"):
        converted(one(text), "pokerstars")


def test_showing_no_down_card_loses_to_a_hand_that_is_shown():
    assert one(edit(SHOWDOWN, "Ah2sKcQh5d4s6c", "??" * 7)).net == (-4, 4)


@pytest.mark.parametrize(("ends", "net"), [("94, 66", (4, -4)), ("86, 74", (-4, 4))])
def test_where_no_down_card_is_known_the_stated_result_stands(ends, net):
    text = edit(edit(SHOWDOWN, "Ah2sKcQh5d4s6c", "??" * 7), "Ac2d", "????").replace("Jh", "??")
    assert one(f"{text}finishing_stacks = [{ends}]").net == net
