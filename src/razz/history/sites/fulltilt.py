"""Full Tilt: cash games, Rush and tournaments.

At a showdown it sorts a player's three down cards by rank. So only the hero's seventh card, or
that of a player who showed earlier, is sure to be in its true place.
"""

from __future__ import annotations

import re

from razz.game import RazzError
from razz.history.sites.fields import AMOUNT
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
_RAZZ = re.compile(r"(?:Limit|Fixed Limit|FL) Razz|Razz(?: Limit)?", re.I)
_TOURNAMENT = re.compile(r"\((\d+)\),? (?:Table|Match)")
_TABLE = re.compile(r"(?:.*, )?Table (.*?)(?: \([^()]*\))?")
_SIZE = re.compile(r"\([^()]*?(?:(\d) max|heads up)[^()]*\)$")


def _header(first: str, _: str) -> Header | str:
    if not (found := _ORDERS[0].match(first) or _ORDERS[1].match(first)):
        raise RazzError("the first line does not give a table, stakes, a game and a time")
    if not _RAZZ.fullmatch(found["game"]):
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
)
