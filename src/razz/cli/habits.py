"""Printing a player's costliest habits, for `razz replay` and `razz stats`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from razz.cli.render.advice import print_habits
from razz.cli.render.tables import narrow_console
from razz.game import RazzError

if TYPE_CHECKING:
    from razz.coach import Habits

HABITS_HELP = "List the habits that cost most, by the coach's estimates."


def show_habits(habits: Habits, player: str | None, as_json: bool) -> None:
    from razz.coach import report

    if not habits.hands and player is None:
        raise RazzError("none of those hands says whose history it is: name someone with --player")
    if not habits.hands:
        raise RazzError(f"none of those hands gives the down cards of {player!r}")
    if as_json:
        print(json.dumps(report.habits(habits)))
    else:
        print_habits(narrow_console(), report.habits(habits))
