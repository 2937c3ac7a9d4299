from hypothesis import given
from hypothesis import strategies as st

from razz.club.calendar_file import Event, calendar_file


def lines_of(title):
    url = "https://razz.example/t/abc"
    event = Event(
        uid="a@razz", revision=2, starts=1_800_000_000, title=title, description="", url=url
    )
    data = calendar_file(event, 0)
    assert all(len(part) <= 75 and part.decode() for part in data.split(b"\r\n")[:-1])
    return data.replace(b"\r\n ", b"").decode().split("\r\n")


def test_an_event_has_its_time_in_utc_and_its_words_escaped():
    lines = lines_of("Razz; late, \\ loud\nEND:VEVENT")
    assert "DTSTART:20270115T080000Z" in lines
    assert r"SUMMARY:Razz\; late\, \\ loud\nEND:VEVENT" in lines


@given(st.text("a :;,\\\r\n\x00é♠🂡", min_size=1, max_size=120))
def test_no_title_adds_a_line_or_makes_a_long_one(title):
    lines = lines_of(title)
    assert len(lines) == len(lines_of("Razz"))
    assert not {"\r", "\n"} & set("".join(lines))
