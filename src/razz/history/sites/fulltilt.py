"""Full Tilt: cash games, Rush and tournaments."""

from __future__ import annotations

import re
from dataclasses import replace

from razz.game import RazzError
from razz.history.sites.fields import AMOUNT, is_razz
from razz.history.sites.pokerstars import POKERSTARS
from razz.history.sites.site import Header, Site

_STAKES = rf"(?P<small>{AMOUNT}) ?/ ?(?P<big>{AMOUNT})(?: Ante (?P<ante>{AMOUNT}))?"
_WHEN = r"(?P<when>\d\d?:\d\d.*|\d{4}[/.-].*)"
# In its last years, the site put the game before the stakes.
_ORDERS = [
    re.compile(rf" *(?P<place>.*) - {_STAKES} - (?P<game>[^:]{{1,60}}?) - {_WHEN}"),
    re.compile(
        rf" *(?P<place>.*) - (?P<game>[^:]{{1,60}}?) - {_STAKES}(?: - .{{1,20}} Cap)? - {_WHEN}"
    ),
]
_TOURNAMENT = re.compile(r"\((\d+)\),? (?:Table|Match)")
_TABLE = re.compile(r"(?:.*, )?Table (.*?)(?: \([^()]*\))?")
_SIZE = re.compile(r"\([^()]*?(?:(\d) max|heads up)[^()]*\)$")


def _header(first: str, _: str) -> Header | str:
    if not (found := _ORDERS[0].match(first) or _ORDERS[1].match(first)):
        raise RazzError("the first line does not give a table, stakes, a game and a time")
    if not is_razz(found["game"]):
        return found["game"]
    if "partial" in found["when"]:
        raise RazzError("the site recorded only part of the hand")
    place = found["place"]
    table, size, tournament = (
        _TABLE.fullmatch(place),
        _SIZE.search(place),
        _TOURNAMENT.search(place),
    )
    return Header(
        ante=found["ante"],
        small_bet=found["small"],
        big_bet=found["big"],
        when=found["when"],
        table=table[1] if table else place,
        table_size=(size[1] or "2") if size else None,
        tournament=tournament[1] if tournament else None,
    )


FULL_TILT = Site(
    name="Full Tilt",
    start=re.compile(r"Full ?Tilt ?(?:Poker(?:\.\w+)? )?Game #(\d+):", re.I),
    header=_header,
    after_name=" ",
    collected=re.compile(
        rf"(.+) (?:wins|ties for) (?:the )?(?:main |side )?pot(?: #?\d+)?"
        rf" \(({AMOUNT})\)(?: with .*)?"
    ),
    sorts_down_cards=True,
)
# From 2016 the site ran on PokerStars' software.
LATE_FULL_TILT = replace(
    POKERSTARS,
    name=FULL_TILT.name,
    start=re.compile(r"Full ?Tilt (?:Zoom |Rush |Home Game )?Hand #(\d+):", re.I),
)
