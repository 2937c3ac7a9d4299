"""What a search of the library asks for, beyond the filters that it shares with stats."""

from dataclasses import dataclass
from typing import Literal

from razz.game import RazzError
from razz.history.record import as_number
from razz.history.stats.shapes import Grouping
from razz.history.stats.shares import COUNTED

Outcome = Literal["won", "lost", "all-in", "unfinished"]
SORTS = ("added", "number", "player", "date", "stakes", "cards", "street", "pot", "result")


@dataclass(frozen=True, slots=True, kw_only=True)
class Search:
    """A hand must fit all that is given. Cards, streets and results are the filters' player's."""

    text: str = ""
    """A hand's number at its site, a name or part of one, or words from a note."""
    cards: str = ""
    """The first three, as a hand or a range. Suits are ignored."""
    street: int | None = None
    """A street that was reached, or 8 for the showdown."""
    least_pot: float | None = None
    most_pot: float | None = None
    """Like `least_pot`, in big bets, or in pot-limit bring-ins."""
    result: Outcome | None = None
    starred: bool = False
    noted: bool = False
    counted: bool = False
    """Only the hands that stats count, or with the result "unfinished" that they leave out."""
    stat: str | None = None
    """A share, by its name in CSV. Only hands that held a chance of it are found."""
    taken: bool | None = None
    """Whether that chance was taken."""
    by: Grouping | None = None
    group: str | None = None
    """The name of one of the groups that `by` makes."""
    sort: str = "-added"
    """One of `SORTS`, for the least first, or after a minus sign the greatest first."""

    def __post_init__(self) -> None:
        if self.sort.removeprefix("-") not in SORTS:
            raise RazzError(f"hands can't be sorted by {self.sort!r}, only by {', '.join(SORTS)}")
        if self.stat is not None and self.stat not in COUNTED:
            raise RazzError(f"{self.stat!r} is not a stat, such as steals or folds_4")
        if (self.by is None) != (self.group is None):
            raise RazzError("a group needs both `by` and `group`, as in month and 2024-03")
        if self.most_pot is not None and (self.least_pot or 0) > self.most_pot:
            raise RazzError(f"no pot is from {self.least_pot or 0:g} to {self.most_pot:g} big bets")


def searched_number(hand_id: str) -> int:
    """A site's id for a hand as a number that fits in 64 bits, or -1 if there is none."""
    return int(as_number(hand_id)[-18:]) if hand_id else -1
