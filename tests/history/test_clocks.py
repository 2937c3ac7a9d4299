"""Clocks in New York went back from 2:00 to 1:00 on 7 November 2021, at 6:00 UTC."""

from datetime import UTC

import pytest

from tests.history.phh_hands import SHOWDOWN, converted, one, read
from tests.history.site_hands import POKERSTARS, edit

EASTERN = ["00:50", "01:10", "01:55", "01:05", "01:58", "02:10"]
IN_UTC = ["04:50", "05:10", "05:55", "06:05", "06:58", "07:10"]


def stars(number, when):
    text = edit(POKERSTARS, "2021/07/04 2:05:00 CET [2021/07/03 20:05:00 ET]", when)
    return edit(text, "#1001", f"#{number}")


def phh(number, clock, zone="time_zone = 'America/New_York'"):
    day = "year = 2021\nmonth = 11\nday = 7"
    return f"[1]\n{SHOWDOWN}hand = {number}\n{day}\ntime = {clock}:00\n{zone}\n"


def in_utc(*records):
    return [f"{record.heading.time.astimezone(UTC):%H:%M}" for record in records]


@pytest.mark.parametrize("step", [1, -1], ids=["oldest first", "newest first"])
@pytest.mark.parametrize(
    "write", [phh, lambda number, clock: stars(number, f"2021/11/07 {clock}:00 ET")]
)
def test_hands_in_the_repeated_hour_stay_in_order(write, step):
    texts = [write(number, clock) for number, clock in enumerate(EASTERN, 98)]
    records, _ = read("".join(texts[::step]))
    assert in_utc(*records) == IN_UTC[::step]
    for form in "phh", "pokerstars":
        assert in_utc(*(one(converted(record, form)) for record in records)) == IN_UTC[::step]


@pytest.mark.parametrize(("paris", "utc"), [("6:30", "05:30"), ("7:30", "06:30")])
def test_a_players_own_time_settles_a_lone_hand(paris, utc):
    text = stars(1, f"2021/11/07 {paris}:00 CET [2021/11/07 1:30:00 ET]")
    assert in_utc(one(text)) == [utc]


@pytest.mark.parametrize("zone", ["", "time_zone = 'America/New_York'"])
@pytest.mark.parametrize(("abbreviation", "utc"), [("EDT", "05:30"), ("EST", "06:30")])
def test_an_abbreviation_settles_a_lone_hand(zone, abbreviation, utc):
    text = phh(1, "01:30", f"{zone}\ntime_zone_abbreviation = '{abbreviation}'")
    assert in_utc(one(text)) == [utc]


def test_each_years_repeated_hour_stands_alone():
    whens = ["2021/11/07 1:50", "2021/11/07 1:10", "2022/11/06 1:05"]
    records, _ = read("".join(stars(n, f"{when}:00 ET") for n, when in enumerate(whens)))
    assert in_utc(*records) == ["05:50", "06:10", "05:05"]
