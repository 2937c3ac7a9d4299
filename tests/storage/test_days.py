"""Stats count every hand by the user's days, wherever it came from."""

import random
import time
from collections import Counter
from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from razz.game import RazzError
from razz.history.stats import Filters
from tests.storage.hands import add, stolen

ZONES = "America/New_York", "Asia/Calcutta", "Pacific/Kiritimati", "America/Santiago", "UTC"


def by_day(library, **filters):
    groups = library.stats("me", Filters(**filters), by="day")["groups"]
    return {group["name"]: group["hands"] for group in groups}


@pytest.mark.parametrize("zone", ZONES)
def test_groups_filters_and_lists_agree_on_a_hands_day(library, zone):
    chance = random.Random(zone)
    clocks = [UTC, timezone(timedelta(hours=-7)), ZoneInfo("Asia/Tokyo")]
    changes = datetime(2024, 3, 9, tzinfo=UTC), datetime(2024, 9, 7, tzinfo=UTC)
    moments = [
        chance.choice(changes) + timedelta(minutes=30 * chance.randrange(144)) for _ in range(100)
    ]
    add(library, *(stolen(time=moment.astimezone(chance.choice(clocks))) for moment in moments))
    days = Counter(moment.astimezone(ZoneInfo(zone)).date() for moment in moments)
    assert by_day(library, zone=zone) == {str(day): hands for day, hands in days.items()}
    for day, hands in days.items():
        filters = Filters(since=day, until=day, zone=zone)
        assert library.stats("me", filters)["hands"] == len(library.hands("me", filters)) == hands


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="only Unix can change a process's zone")
def test_with_no_zone_the_days_are_this_computers(library, monkeypatch):
    add(library, stolen(time=datetime(2024, 3, 1, 2, tzinfo=UTC)))
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5")
        time.tzset()
        days = by_day(library, until=date(2024, 2, 29))
    time.tzset()
    assert days == {"2024-02-29": 1}


@pytest.mark.parametrize("zone", ZONES)
def test_a_time_with_no_zone_stays_on_its_own_day(library, zone):
    add(library, *(stolen(time=datetime(2024, 3, 1, hour, 30)) for hour in (0, 23)), stolen())
    day = date(2024, 3, 1)
    assert by_day(library, since=day, until=day, zone=zone) == {"2024-03-01": 2}
    assert by_day(library, since=date.min, until=date.max, zone=zone) == {"2024-03-01": 2}


def test_the_stats_say_which_days_they_count(library):
    add(library, stolen())
    assert library.stats("me")["notes"] == []
    assert library.stats("me", by="month")["notes"] == ["Days are in this computer's time zone."]
    (note,) = library.stats("me", Filters(since=date(2024, 1, 1), zone="Asia/Tokyo"))["notes"]
    assert "Asia/Tokyo" in note


@pytest.mark.parametrize("zone", ["Mars/Olympus", "Europe", "", "../x"])
def test_an_unknown_zone_is_named(library, zone):
    with pytest.raises(RazzError, match="not a known time zone"):
        library.stats("me", Filters(since=date(2024, 1, 1), zone=zone))
