"""Saving the hands of `razz play` in the library."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from razz.cli.library import open_library
from razz.game import Hand, RazzError

if TYPE_CHECKING:
    from razz.history import Record


class HandSaver:
    """Saves hands in the library. If that can't be used, it says so once and play goes on."""

    def __init__(self, data: Path | None) -> None:
        self.data, self.has_failed = data, False
        self.records: list[Record] = []
        """Every hand so far, whether or not the library took it."""

    def save(self, hand: Hand, names: Sequence[str], seat: int) -> None:
        """Save a finished hand, with only what `seat` saw of it."""
        from razz.history import Heading, record_of

        now = datetime.now().astimezone()
        heading = Heading(
            id=str(int(now.timestamp() * 1_000_000)),
            site="razz",
            table="Practice",
            table_size=len(names),
            time=now.replace(microsecond=0),
        )
        record = record_of(hand.events_for(seat), names, heading, hero=seat)
        self.records.append(record)
        if self.has_failed:
            return
        try:
            with open_library(self.data) as library:
                library.add(library.LOCAL, [(record, record.play())])
        except RazzError as error:
            self.has_failed = True
            print(f"razz: these hands won't be kept: {error}", file=sys.stderr)
