"""One player's hands as columns, which add up far quicker than rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import sub, truediv
from typing import Any

from razz.history.stats.filters import Setting


@dataclass(frozen=True)
class Results:
    by_id: Mapping[int, Setting]
    time: list[str]
    setting: list[int]
    marks: list[str]
    start: list[str]
    net: list[int]
    luck: list[float]
    """An estimate of how much of `net` came from the cards dealt after an all-in."""

    def __len__(self) -> int:
        return len(self.net)

    @cached_property
    def settings(self) -> list[Setting]:
        """The settings that these hands were played in."""
        return [self.by_id[number] for number in set(self.setting)]

    @cached_property
    def in_units(self) -> tuple[list[float], list[float]]:
        """Each hand's paid and adjusted results in big bets, or in pot-limit bring-ins."""
        return self.divided(self.column("unit"))

    def divided(self, units: Sequence[int]) -> tuple[list[float], list[float]]:
        """Each hand's result as it was paid, and as it is adjusted."""
        adjusted = map(sub, self.net, self.luck)
        return list(map(truediv, self.net, units)), list(map(truediv, adjusted, units))

    def column(self, field: str) -> list[Any]:
        """One field of each hand's setting."""
        values = {number: getattr(self.by_id[number], field) for number in set(self.setting)}
        return list(map(values.__getitem__, self.setting))

    def split(self, names: Iterable[str]) -> dict[str, Results]:
        """Given a name for each hand, the hands of each name."""
        places = defaultdict(list)
        for place, name in enumerate(names):
            places[name].append(place)
        return {name: self._pick(own) for name, own in places.items()}

    def _pick(self, places: list[int]) -> Results:
        columns: list[list[Any]] = [
            self.time,
            self.setting,
            self.marks,
            self.start,
            self.net,
            self.luck,
        ]
        return Results(self.by_id, *([column[place] for place in places] for column in columns))
