"""Which marks each share counts, so that a figure and the hands behind it agree."""

from collections import Counter
from typing import NamedTuple

from razz.history.stats.facts import STREETS


class Counted(NamedTuple):
    """A share's marks: those for a chance that was taken, and those for any chance."""

    taken: tuple[str, ...]
    chances: tuple[str, ...]

    def among(self, marks: Counter[str]) -> tuple[int, int]:
        """How many chances were taken, and how many there were."""
        return sum(marks[m] for m in self.taken), sum(marks[m] for m in self.chances)


def _counted(*taken: str, out_of: str = "") -> Counted:
    return Counted(taken, (out_of,) if out_of else tuple(f"{mark}?" for mark in taken))


COUNTED = {
    "voluntary": _counted("voluntary", out_of="hands"),
    "completions": _counted("completions"),
    "steals": _counted("steals"),
    "steals_won": _counted("steals_won", out_of="steals"),
    "bring_in_defence": _counted("bring_in_defence"),
    "steal_defence": _counted("steal_defence"),
    "after_bad_catch": _counted(*(f"after_bad_catch{street}" for street in STREETS)),
    "showdowns_seen": _counted("showdowns?", out_of="seen4"),
    "showdowns_won": _counted("showdowns"),
    **{f"seen_{n}": _counted(f"seen{n}", out_of="hands") for n in STREETS},
    **{f"aggression_{n}": _counted(f"aggression{n}") for n in STREETS},
    **{f"folds_{n}": _counted(f"folds{n}", out_of=f"seen{n}") for n in STREETS},
    **{f"after_bad_catch_{n}": _counted(f"after_bad_catch{n}") for n in STREETS},
}
"""By the name that each share has as a column of CSV."""
