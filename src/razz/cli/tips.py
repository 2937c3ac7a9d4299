"""The coach's tips at a prompt, and the reading of the opponents that is typed after `t`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console

from razz.bots.assessment import ORDINARY, STYLES, Reading
from razz.cli.render.advice import print_grids, print_hint
from razz.game import RazzError, View

_LIMPS = {"limp": True, "limps": True, "no limp": False, "no limps": False}
_CHOICES = "after t, type tight, ordinary, loose, grid, limp, no limp, or a name and a range"


class Tips:
    """Gives tips. A style stays until it is changed, and a written range lasts for one decision."""

    def __init__(self, console: Console, names: Sequence[str] = ()) -> None:
        self._console, self._names = console, names
        self._reading = ORDINARY
        self._view: View | None = None

    def give(self, view: View, typed: str = "") -> None:
        """Print a tip, after making any change to the reading that was `typed`."""
        from razz import coach
        from razz.coach import report

        if view != self._view:
            self._view, self._reading = view, replace(self._reading, ranges={})
        try:
            reading = self._changed(view, typed)
            hint = report.hint(coach.hint(view, reading))
        except RazzError as error:
            self._console.print(f"No tip: {error}.", style="yellow")
            return
        self._reading = reading
        print_hint(self._console, hint, self._names)
        if typed == "grid":
            print_grids(self._console, hint, self._names)

    def _changed(self, view: View, typed: str) -> Reading:
        reading = self._reading
        if typed in ("", "grid"):
            return reading
        if typed in _LIMPS:
            return replace(reading, limps=_LIMPS[typed])
        if style := next((style for style in STYLES if style == typed), None):
            return replace(reading, style=style, ranges={})
        name, _, text = typed.partition(" ")
        seats = [seat for seat, known in enumerate(self._names) if known.lower() == name]
        if not seats and len(view.opponents) == 1 and not (name.isalpha() and len(name) > 3):
            seats, text = list(view.opponents), typed
        if not seats or not text:
            raise RazzError(_CHOICES)
        if seats[0] not in view.opponents:
            raise RazzError(f"{self._names[seats[0]]} is not an opponent in this pot")
        return replace(reading, ranges={**reading.ranges, seats[0]: text})
