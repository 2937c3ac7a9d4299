# ruff: noqa: E501 (sites write long headers)
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from razz.game import Action, Rules
from razz.game.events import Acted, Dealt
from razz.history import Heading, Record
from razz.history.draft import Damaged, OtherGame
from razz.history.sites import FORMATS
from tests.history.site_hands import FULL_TILT, HANDS, POKERSTARS, WINAMAX, edit, nets, one, read
from tests.strategies import mangled

each_site = pytest.mark.parametrize("text", HANDS.values(), ids=HANDS)
NAMES = [
    ("Al (host)", "a.b: folds", "[Ks]"),
    ("Al", "Al 2", "Al 2 calls"),
    ("a.b", "a.b: folds", "a.b folds"),
    ("x (5)", 'say "hi"', "Dealt"),
    ("Zoë #1", "mucked [As]", "Seat"),
]


def with_header(text, header):
    return header + "\n" + text.split("\n", 1)[1]


def test_pokerstars():
    record = one(POKERSTARS)
    assert record.heading == Heading(
        id="1001",
        site="PokerStars",
        table="Vesta II",
        table_size=8,
        time=datetime(2021, 7, 4, 0, 5, tzinfo=UTC),
        currency="USD",
    )
    assert record.rules == Rules(ante=10, bring_in=25, small_bet=100, big_bet=200)
    assert (record.seats, record.stacks, record.hero) == ((1, 3, 6), (4000, 2550, 3000), 0)
    assert (nets(record), record.rake) == (["4.20", "-4.10", "-0.35"], 25)
    assert record.showdown == ((0, "show"), (1, "muck"))


def test_full_tilt():
    record = one(FULL_TILT)
    assert (record.heading.table, record.heading.table_size) == ("Elm", 6)
    assert record.heading.time == datetime(2010, 7, 4, 0, 5, tzinfo=UTC)
    assert nets(record) == ["4.20", "-4.10", "-0.35"]


def test_an_uncalled_bet_is_counted_once():
    assert nets(one(WINAMAX)) == ["1.35", "-1.10", "-0.35"]
    stated = "Uncalled bet (1€) returned to Ann\nAnn collected 2.45€"
    assert one(edit(WINAMAX, "Ann collected 3.45€", stated)) == one(WINAMAX)


@each_site
def test_a_completion_is_to_the_small_bet(text):
    completion = [e for e in one(text).play().events if isinstance(e, Acted)][1]
    assert (completion.verb, completion.total) == ("complete", 100)


def test_a_total_is_trusted_over_a_step():
    assert one(edit(POKERSTARS, "raises $0.75 to", "raises $1 to")) == one(POKERSTARS)


def test_the_seventh_card_keeps_its_place():
    assert " ".join(one(POKERSTARS).cards[1]) == "Ad 3s 6s 9h 8c Th Ks"
    assert " ".join(one(FULL_TILT).cards[0]) == "2c 7d 4h 5c Qs Jd Ac"
    down_first = edit(FULL_TILT, "[Ad Ks 6s 9h 8c Th 3s]", "[Ad Ks 3s 6s 9h 8c Th]")
    assert one(down_first) == one(FULL_TILT)


def test_a_muck_that_is_never_seen_stays_unknown():
    record = one(edit(POKERSTARS, " mucked [Ad 3s 6s 9h 8c Th Ks]", " mucked"))
    assert " ".join(record.cards[1]) == "?? ?? 6s 9h 8c Th ??"


def test_a_review_does_not_show_opponents_down_cards():
    record = one(POKERSTARS)
    seen = record.play().events_for(record.hero)
    down = [e.card for e in seen if isinstance(e, Dealt) and not e.up and e.seat == 1]
    assert down == ["??"] * 3


@each_site
def test_spaces_in_the_stakes(text):
    spaced = re.sub(r"(?<=[\d€])/(?=\$|\d€)", " / ", text)
    assert spaced != text
    assert one(spaced) == one(text)


@each_site
@pytest.mark.parametrize("names", NAMES)
def test_awkward_names(text, names):
    new = dict(zip(("Ann", "Bob", "Cat"), names, strict=True))
    renamed = re.sub("Ann|Bob|Cat", lambda name: new[name[0]], text)
    assert one(renamed) == replace(one(text), names=names)


@each_site
def test_chat_and_comings_and_goings_change_nothing(text):
    noise = [
        'Bob said, "Ann: folds"',
        'Bob said, "Ann collected $9 from pot"',
        f'Bob said, "{text.splitlines()[0]}"',
        "Bob: Ann folds",
        "Bob: Ann wins the pot ($9)",
        "Bob: *** SUMMARY ***",
        "Dan (Observer): Dealt to Ann [As]",
        "Dan joins the table at seat #2",
        "Bob has timed out",
    ]
    if text is not POKERSTARS:
        noise += ["Bob: folds", "Bob: calls $1"]
    assert one(text.replace("*** 4", "\n".join([*noise, "*** 4"]))) == one(text)


@each_site
@pytest.mark.parametrize("end", ["\r\n", "\n\n", " \r\n\r\n"])
def test_line_ends(text, end):
    assert one(text.replace("\n", end)) == one(text)


@each_site
@pytest.mark.parametrize("gap", ["", "\ufeff", "\n", "\n\ufeff", "\n\n***** # 2 *****\n"])
def test_hands_need_no_blank_line_between_them(text, gap):
    assert read(text.rstrip() + gap + text) == [one(text)] * 2


@pytest.mark.parametrize(
    ("header", "tournament"),
    [
        ("PokerStars Game #1:  Razz Limit ($1/$2) - 2007/07/03 - 20:05:00 (ET)", None),
        ("PokerStars Zoom Hand #1:  Razz Limit ($1/$2) - 2021/07/03 20:05:00 ET", None),
        ("PokerStars Hand #1:  HORSE (Razz Limit, $1/$2 USD) - 2021/07/03 20:05:00 ET", None),
        ("PokerStars Home Game Hand #1: {Stud (2/4)}  Razz Limit ($1/$2) - 2021/07/03 20:05:00 ET", None),
        ("POKERSTARS GAME #1: TOURNAMENT #7, $5+$1 RAZZ LIMIT - LEVEL I (1/2) - 2009/07/03 20:05:00 ET", "7"),
        ("PokerStars Hand #1: Tournament #7, Freeroll  Razz Limit - Level I (1/2) - 2021/07/03 20:05:00 ET", "7"),
        ("PokerStars Hand #1: Tournament #7, €4+€4+€1 EUR 8-Game (Razz Limit) - Level I (1/2) - 2021/07/03 20:05:00 ET", "7"),
    ],
)  # fmt: skip
def test_pokerstars_headers(header, tournament):
    record = one(with_header(POKERSTARS, header))
    assert (record.heading.tournament, record.heading.time.hour) == (tournament, 0)
    assert record.rules == one(POKERSTARS).rules


@each_site
def test_a_hand_pasted_from_a_web_page(text):
    typeset = text.replace(" - ", " \u2013 ").replace(" '", " \u2018").replace("' ", "\u2019 ")
    assert one(typeset.replace(" ", "\xa0")) == one(text)


def test_full_tilts_later_header():
    header = "Full Tilt Poker Game #2002: Table Elm (6 max) - FL Razz - $1/$2 Ante $0.10"
    assert one(with_header(FULL_TILT, header + " - 20:05:00 ET - 2010/07/03")) == one(FULL_TILT)


def test_a_winamax_tournament():
    text = edit(WINAMAX, "€", "")
    text = edit(text, "CashGame", 'Tournament "Razz - 6" buyIn: 4.50€ + 0.50€ level: 2')
    text = edit(edit(text, "Lyon 01", "Razz - 6(555)#002"), "(40)", "(40, 2€ bounty)")
    record = one(text)
    assert (record.heading.tournament, record.heading.currency) == ("555", "")
    assert record.net == one(WINAMAX).net


@pytest.mark.parametrize(
    ("sign", "code", "currency"),
    [
        ("€", " EUR", "EUR"),
        ("£", "", "GBP"),
        ("₹", " INR", "INR"),
        ("", " SEK", "SEK"),
        ("", "", ""),
    ],
)
def test_currencies_and_play_money(sign, code, currency):
    record = one(POKERSTARS.replace("$", sign).replace(" USD", code))
    assert (record.heading.currency, record.net) == (currency, (420, -410, -35))


@pytest.mark.parametrize("stack", ["$1,240.50", "1.240,50 €", "1\xa0240,50€", "1'240.50"])
def test_thousands_separators(stack):
    assert one(edit(POKERSTARS, "$40", stack)).stacks[0] == 124050


@each_site
@pytest.mark.parametrize("game", ["2-7 Razz", "Razzdugi", "Razz Hi/Lo", "Super Razz", "Stud"])
def test_other_games_are_never_read_as_razz(text, game):
    (other,) = read(edit(text, "Razz", game))
    assert isinstance(other, OtherGame)
    assert game in other.game


def test_razz_in_a_table_or_club_name_is_not_the_game():
    club = edit(POKERSTARS, " Razz Limit", "{Razz Limit (1/2)} Badugi Limit")
    table = edit(edit(FULL_TILT, "Limit Razz", "Limit Stud Hi"), "Elm", "Limit Razz")
    assert read(club) + read(table) == [(1, "Badugi Limit"), (1, "Limit Stud Hi")]


def test_a_listed_player_who_is_not_dealt_in():
    absent = "Seat 2: Dan ($9 in chips) out of hand (moved from another table)\nSeat 3: Bob ($"
    assert one(edit(POKERSTARS, "Seat 3: Bob ($", absent)) == one(POKERSTARS)


def test_a_replay_goes_on_past_an_all_in():
    text = edit(FULL_TILT, "Bob ($25.50)", "Bob ($0.60)")
    text = re.sub(r"(Ann|Bob) (bets|checks|calls \$2|mucks).*\n", "", text)
    shown = "Cat folds\nUncalled bet of $0.50 returned to Ann\nBob shows [3s Ad 6s]"
    text = text.replace("Bob calls $1", "Bob calls $0.50, and is all in", 1)
    text = edit(edit(text, "Bob calls $1\n", ""), "Cat folds", shown)
    record = one(text.replace("8.30", "1.30").replace("8.55", "1.55"))
    assert nets(record) == ["0.70", "-0.60", "-0.35"]
    assert " ".join(record.cards[1]) == "3s Ad 6s 9h 8c Th Ks"


def all_in(stack, betting, won):
    """Bob has the high card, and no more chips after third street."""
    text = re.sub(r"(Ann|Bob|Cat): (?!posts|shows).*\n", "", POKERSTARS)
    text = edit(edit(text, "$25.50", stack), "Dealt to Cat [Kd]", "Dealt to Cat [5d]\n" + betting)
    text = re.sub(r"8\.30|8\.55", won, edit(text, "Bob mucked", "Bob showed"))
    return one(text.replace("e $0.25", "e $0"))


def test_a_short_bring_in_that_is_called_in_full():
    betting = "Bob: brings in for $0.05 and is all-in\nCat: folds\nAnn: calls $0.25"
    record = all_in("$0.15", betting + "\nUncalled bet ($0.20) returned to Ann", "0.40")
    assert (nets(record), record.rules.bring_in) == (["0.25", "-0.15", "-0.10"], 25)


def test_a_bring_in_for_the_whole_bet_is_a_completion():
    betting = "Bob: brings in for $1 and is all-in\nCat: folds\nAnn: calls $1"
    assert all_in("$1.10", betting, "2.30").actions[0] == Action.raise_to(100)


def test_more_than_four_bets_lifts_the_cap():
    raises = [
        f"{name}: raises $2 to ${to}"
        for name, to in zip(["Bob", "Ann"] * 2, (4, 6, 8, 10), strict=True)
    ]
    text = edit(POKERSTARS, "Bob: calls $2", "\n".join([*raises, "Bob: calls $2"]))
    assert nets(one(text.replace("$8.", "$24."))) == ["12.20", "-12.10", "-0.35"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Cat: folds", "Hand cancelled", 16, "cancelled"),
        ("Jd] [Ac]", "Jd] [zz]", 33, "not a card"),
        ("Dealt to Cat", "Dealt to Dan", 12, "not listed"),
        ("Dealt to Bob [6s] [9h]\n", "", 23, "out of turn"),
        ("Seat 6: Cat (", "Seat 6: Bob (", 5, "listed twice"),
        ("[Ad 3s 6s 9h", "[Ad 3s 6d 9h", 44, "differ from those dealt"),
        ("Bob: calls $2", "Bob: calls $3", 36, "not allowed"),
        ("collected $8.30", "collected $8.31", 42, "8.31 was paid"),
        ("2021/07/03", "2021/13/03", 1, "time"),
        ("($1/$2 USD)", "()", 1, "no stakes"),
    ],
)
def test_damage_is_reported_and_the_next_hand_still_loads(old, new, line, cause):
    damaged, after = read(edit(POKERSTARS, old, new) + POKERSTARS)
    assert damaged.line == line
    assert cause in damaged.cause
    assert after == one(POKERSTARS)


@each_site
def test_a_hand_cut_short_anywhere_is_damaged(text):
    lines = text.splitlines()
    for kept in range(1, lines.index("*** SUMMARY ***") + 2):
        damaged, after = read("\n".join([*lines[:kept], text]))
        assert isinstance(damaged, Damaged)
        assert after == one(text)


@each_site
def test_a_hand_without_its_header_is_reported(text):
    first, lost = read(text + with_header(text, ""))
    assert first == one(text)
    assert "header" in lost.cause


def test_a_header_with_no_game_is_reported():
    (damaged,) = read(with_header(POKERSTARS, "PokerStars Hand #1001:"))
    assert "names no game" in damaged.cause


def test_reading_streams():
    lines = iter((POKERSTARS * 3).splitlines())
    next(FORMATS[0].read(lines))
    assert len(list(lines)) == 2 * POKERSTARS.count("\n") - 1


@each_site
def test_fuzzing_gives_a_balanced_hand_or_a_clear_error(text):
    scraps = [*text.split(), "", "??", "[]", "[X]", "0", "9" * 40, "1,2,3", "٣", *"\0\n(#"]
    kinds = set()

    @settings(max_examples=500)
    @given(st.one_of([mangled(text.split(gap), scraps).map(gap.join) for gap in " \n"]))
    def is_read_or_reported(damaged):
        for result in read(damaged):
            kinds.add(type(result))
            if isinstance(result, Damaged):
                assert result.cause
                assert 1 <= result.line <= damaged.count("\n") + 1
            elif isinstance(result, Record):
                assert sum(result.net) + result.rake == 0

    is_read_or_reported()
    assert {Record, Damaged} <= kinds
