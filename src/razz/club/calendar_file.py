"""A scheduled game as an iCalendar file (RFC 5545)."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

HOURS = 3
"""How long a game is shown to last."""
_LINE_BYTES = 75


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    uid: str
    revision: int
    """A calendar replaces its copy of an event with one that has a higher revision."""
    starts: float
    title: str
    description: str
    url: str


def calendar_file(event: Event, now: float) -> bytes:
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Razz//Club//EN",
        "BEGIN:VEVENT",
        f"UID:{_text(event.uid)}",
        f"SEQUENCE:{event.revision}",
        f"DTSTAMP:{_time(now)}",
        f"DTSTART:{_time(event.starts)}",
        f"DURATION:PT{HOURS}H",
        f"SUMMARY:{_text(event.title)}",
        f"DESCRIPTION:{_text(event.description)}",
        f"URL:{event.url}",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return b"".join(map(_folded, lines))


def _time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y%m%dT%H%M%SZ}"


def _text(text: str) -> str:
    """Escape a value of the type TEXT, which can hold no control character but a tab."""
    escaped = re.sub(r"\r\n?|\n", r"\\n", re.sub(r"[\\;,]", r"\\\g<0>", text))
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", escaped)


def _folded(line: str) -> bytes:
    """End a line, and break it so that no part passes 75 bytes or splits a character."""
    parts = [b""]
    for character in map(str.encode, line):
        if len(parts[-1]) + len(character) > _LINE_BYTES:
            parts.append(b" ")
        parts[-1] += character
    return b"\r\n".join(parts) + b"\r\n"
