"""Cuts a site's file into hands, holding only one at a time."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from razz.history.draft import Damaged, FileFormat, Unread
from razz.history.sites.fields import plain
from razz.history.sites.reading import SUMMARY, read_hand
from razz.history.sites.site import Site

MOST_LINES = 5000
"""In one hand, chat and blank lines included. Any more are not read."""


def format_of(site: Site, sites: Sequence[Site]) -> FileFormat:
    """The format of a file that starts with `site`'s hands, and may go on with any of `sites`."""
    return FileFormat(site.name, partial(_recognises, site), partial(_cut, site, sites))


def _recognises(site: Site, text: str) -> bool:
    return any(site.start.match(plain(line).lstrip("\ufeff \t")) for line in text.splitlines())


def _cut(site: Site, sites: Sequence[Site], lines: Iterable[str]) -> Iterator[Unread | Damaged]:
    hand: list[str] = []
    start, first = None, 1
    for number, raw in enumerate(lines, 1):
        line = raw.strip().replace("\xa0", " ")
        if ("#" in line or "Stars" in line) and (begun := _next_hand(sites, line, hand)):
            its_site, found = begun
            hand.append(line[: found.start()].rstrip("\ufeff"))
            yield from _finish(site, start, first, hand)
            hand, site, start, first = [line], its_site, found, number
        elif number - first < MOST_LINES:
            hand.append(line)
        elif line == SUMMARY:
            yield Damaged(number, f"no {site.name} hand starts in the {MOST_LINES} lines above")
    yield from _finish(site, start, first, hand)


def _next_hand(
    sites: Sequence[Site], line: str, hand: list[str]
) -> tuple[Site, re.Match[str]] | None:
    return next(((site, found) for site in sites if (found := _next_start(site, line, hand))), None)


def _next_start(site: Site, line: str, hand: list[str]) -> re.Match[str] | None:
    """Find the start of a hand, but not one that is quoted in chat or used as a name."""
    if not (found := site.start.search(plain(line))):
        return None
    before = line[: found.start()].strip("\ufeff")
    if SUMMARY not in hand:
        is_name = any(other.startswith("Seat ") and found[0] in other for other in hand)
        return None if before or is_name else found
    # Files that were joined with no line end between them run a summary into a header.
    is_joined = before.startswith("Seat ") and not any(found[0] in other for other in hand[1:])
    return found if not before or is_joined else None


def _finish(
    site: Site, start: re.Match[str] | None, first: int, lines: list[str]
) -> Iterator[Unread | Damaged]:
    """Yield a hand, and report any after it that have lost their first line."""
    if start:
        top, text = (start[1], start.string[start.end() :]), "\n".join(lines)
        yield Unread(partial(read_hand, site, top, first, text), len(text))
    if lines.count(SUMMARY) > bool(start):
        ends = [number for number, line in enumerate(lines, first) if line == SUMMARY]
        for number in ends[bool(start) :]:
            yield Damaged(number, f"the hand that ends here has no {site.name} header")
