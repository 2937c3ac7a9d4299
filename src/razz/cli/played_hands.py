"""Keeping the hands of `razz play` in the library."""

import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from razz.cli.library import open_library
from razz.game import Hand, RazzError


class Keeper:
    """If the library can't be used, it says so once and the game goes on."""

    def __init__(self, data: Path | None) -> None:
        self.data, self.has_failed = data, False

    def keep(self, hand: Hand, names: Sequence[str], seat: int) -> None:
        """Keep only what `seat` saw."""
        from razz.history import Heading, record_of

        if self.has_failed:
            return
        now = datetime.now().astimezone()
        heading = Heading(
            id=str(int(now.timestamp() * 1_000_000)),
            site="razz",
            table="Practice",
            table_size=len(names),
            time=now.replace(microsecond=0),
        )
        record = record_of(hand.events_for(seat), names, heading, hero=seat)
        try:
            with open_library(self.data) as library:
                library.add(library.LOCAL, [(record, record.play())])
        except RazzError as error:
            self.has_failed = True
            print(f"razz: these hands won't be kept: {error}", file=sys.stderr)
