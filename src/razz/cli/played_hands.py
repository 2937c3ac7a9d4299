"""Saving the hands of `razz play` in the library."""

import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from razz.cli.library import open_library
from razz.game import Hand, RazzError


class HandSaver:
    """Saves hands in the library. If that can't be used, it says so once and play goes on."""

    def __init__(self, data: Path | None) -> None:
        self.data, self.has_failed = data, False

    def save(self, hand: Hand, names: Sequence[str], seat: int) -> None:
        """Save a finished hand, with only what `seat` saw of it."""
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
