"""Files that are damaged or joined, and text that must not reach other programs."""

import tomllib
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from razz.history.spreadsheet import as_text
from tests.history.phh_hands import SHOWDOWN, converted, one, read
from tests.history.site_hands import WINAMAX

each_format = pytest.mark.parametrize(
    "hand",
    [WINAMAX.replace("Ann", "Émile"), "[1]\n" + SHOWDOWN.replace("Di", "Zoë€")],
    ids=["site", "phh"],
)


@each_format
@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "encodings", [*permutations(["utf-8", "utf-8-sig", "cp1252", "utf-16"], 2)]
)
def test_each_part_of_a_joined_file_is_read_or_reported(hand, end, encodings):
    records, tally = read(b"".join((hand * 2).replace("\n", end).encode(e) for e in encodings))
    is_lost = "utf-16" in encodings
    assert records == [one(hand)] * (2 if is_lost else 4)
    assert bool(tally.damaged) == is_lost
    if is_lost:
        (problem,) = tally.problems
        assert problem.line == 2 * hand.count("\n") + 1
        assert "another encoding" in problem.cause


@each_format
@pytest.mark.parametrize("gap", [b"", b"\n"])
def test_hands_after_a_part_in_utf_16_are_kept(hand, gap):
    records, tally = read(hand.encode() + hand.encode("utf-16") + gap + hand.encode())
    assert (records, tally.damaged) == ([one(hand)] * 2, 1)


@each_format
@pytest.mark.parametrize("bad", [b"\x81", b"\xff", b"\xc3", b"\0"])
def test_one_bad_byte_spoils_at_most_its_own_hand_and_never_silently(hand, bad):
    good, record = hand.encode(), one(hand)
    for at in range(5, len(good) - 1, 11):
        records, tally = read(good + good[:at] + bad + good[at + 1 :] + good)
        assert records[0] == records[-1] == record, at
        assert tally.problems or records == [record] * 3, at


def test_a_stray_byte_in_utf_16_is_said_to_lose_the_rest_of_the_file():
    good = WINAMAX.encode("utf-16-le")
    records, tally = read(b"\xff\xfe" + good + b"!" + good + good)
    assert records == [one(WINAMAX)]
    assert "the rest of the file" in tally.problems[-1].cause


def test_a_bad_byte_in_utf_16_is_reported_and_the_rest_is_kept():
    good = WINAMAX.encode("utf-16-le")
    records, tally = read(b"\xff\xfe" + good + good[:61] + b"\xd8" + good[62:] + good + b"!")
    assert records[0] == records[-1] == one(WINAMAX)
    assert "not text" in tally.problems[0].cause


@pytest.mark.parametrize(
    "data",
    [Random(1).randbytes(90_000), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", WINAMAX.encode("utf-32")],
    ids=["noise", "image", "utf-32"],
)
def test_a_file_that_is_not_text_is_said_to_be_so(data):
    (problem,) = read(data)[1].problems
    assert problem.cause == "it is not text in UTF-8, UTF-16 or Windows-1252"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@given(
    letters=st.text("xoéñüßøçÉÑÅ", min_size=4, max_size=4), end=st.sampled_from(["", " €", "1£"])
)
def test_any_western_name_is_read_as_it_is(encoding, letters, end):
    name = letters + end
    assert one(SHOWDOWN.replace("Di", name).encode(encoding)).names[0] == name


@pytest.mark.parametrize("control", "\x1b\x07\x9b\x7f\r\n\t\u202e\u2028\ud800")
def test_no_control_character_is_exported(control):
    text, record = f"a{control}[2Jb", one(SHOWDOWN)
    about = dict.fromkeys(("id", "site", "event", "table", "tournament", "currency"), text)
    record = replace(record, names=(text, "Ed"), heading=replace(record.heading, **about))
    values = tomllib.loads(converted(record, "phh"))
    texts = [value for value in values.values() if isinstance(value, str)]
    assert control not in "".join([*texts, *values["players"], as_text(text)])
    assert text not in converted(record, "pokerstars")
    assert one(converted(record, "phh")).names == ("a\ufffd[2Jb", "Ed")


def test_names_in_any_script_are_exported_as_they_are():
    name = "李\xa0Zoë 👩\u200d🚀"
    record = replace(one(SHOWDOWN), names=(name, "Ed"))
    assert one(converted(record, "phh")).names[0] == as_text(name) == name
