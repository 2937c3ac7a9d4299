"""The histories that `library_1.sql` was imported from, by the release that wrote it."""

import re
from decimal import Decimal

from tests.history.phh_hands import SHORT_ANTE, SHOWDOWN
from tests.history.site_hands import FULL_TILT, POKERSTARS, WINAMAX

_DAY = "year = 2023\nmonth = 6\nday = 22\n"
CUT = f"{SHOWDOWN}hand = 32\n"
WHOLE = f"{CUT}finishing_stacks = [93, 66]\n"
THOUSANDS = re.sub(r"[\d.]+(?=€)", lambda amount: f"{Decimal(amount[0]) * 10:.3f}", WINAMAX)

HISTORIES = {
    "short ante": SHORT_ANTE,
    "cut": CUT,
    "raked": WHOLE.replace("hand = 32", "hand = 33"),
    "thousands": THOUSANDS,
    "full tilt": FULL_TILT,
    "pokerstars": POKERSTARS,
    "day only": f"{SHOWDOWN}hand = 34\n{_DAY}",
    "no id": f"{SHOWDOWN}{_DAY}time = 14:30:00\ntime_zone_abbreviation = 'ET'\n",
    "zoned": f"{SHOWDOWN}hand = 35\n{_DAY}time = 23:30:00\ntime_zone = 'America/Denver'\n",
}
