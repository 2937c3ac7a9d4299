"""One player's hands as NumPy columns, so that a million add up in a moment."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from razz.history.stats.days import DAY, LAST_DAY, midnight
from razz.history.stats.filters import Filters, Setting

Column = NDArray[Any]


class Results:
    """`results["net"]` is a column. Their names are the fields of the library's `Seat`."""

    def __init__(
        self,
        read: Callable[[str], Column],
        by_id: Mapping[int, Setting],
        patterns: Mapping[int, str],
    ) -> None:
        self._read, self.by_id, self.patterns = read, by_id, patterns
        self._columns: dict[str, Column] = {}

    def __getitem__(self, name: str) -> Column:
        if name not in self._columns:
            self._columns[name] = self._read(name)
        return self._columns[name]

    def __len__(self) -> int:
        return len(self["setting"])

    def pick(self, places: Column) -> Results:
        """The hands at these places. A column is copied only when it is first used."""
        return Results(lambda name: self[name].take(places), self.by_id, self.patterns)

    def where(self, is_wanted: Column) -> Results:
        return self if is_wanted.all() else self.pick(np.flatnonzero(is_wanted))

    def in_order_of_time(self) -> Results:
        time = self["time"]
        return self if (time[:-1] <= time[1:]).all() else self.pick(np.argsort(time, kind="stable"))

    def split(self, codes: Column, name_of: Callable[[int], str]) -> dict[str, Results]:
        """Given a code for each hand and a name for each code, the hands of each name."""
        names = {code: name_of(code) for code in distinct(codes)}
        numbers = {name: number for number, name in enumerate(dict.fromkeys(names.values()))}
        if len(numbers) < 2:
            return dict.fromkeys(numbers, self)
        kind = np.min_scalar_type(len(numbers))  # Small integers are sorted in one pass.
        groups = mapped(codes, lambda code: numbers[names[code]], kind)
        parts = np.split(np.argsort(groups, kind="stable"), np.bincount(groups).cumsum()[:-1])
        return dict(zip(numbers, map(self.pick, parts), strict=True))

    @cached_property
    def _setting_ids(self) -> list[int]:
        return distinct(self["setting"])

    @property
    def settings(self) -> list[Setting]:
        """The settings that these hands were played in."""
        return [self.by_id[number] for number in self._setting_ids]

    def of_setting(self, figure: Callable[[Setting], object], kind: DTypeLike = float) -> Column:
        """A figure from each hand's setting."""
        if len(figures := set(map(figure, self.settings))) == 1:
            return np.broadcast_to(np.array(figures.pop(), kind), len(self))
        return mapped(self["setting"], lambda number: figure(self.by_id[number]), kind)

    def divided(self, unit: Callable[[Setting], int]) -> tuple[Column, Column]:
        """Each hand's result as it was paid, and as it is adjusted, in its setting's `unit`."""
        units, adjusted = self.of_setting(unit), self["net"] - self["luck"]
        np.copyto(adjusted, self["net"], where=np.isnan(adjusted))
        adjusted /= units
        return self["net"] / units, adjusted

    def allowed(self, filters: Filters) -> Column:
        """Whether each hand passes all the filters but the player's name."""
        is_allowed = self.of_setting(filters.allow, bool).copy()
        if filters.since or filters.until:
            first = filters.since.toordinal() if filters.since else 1
            end = (filters.until.toordinal() if filters.until else LAST_DAY) + 1
            time, zone = self["time"], filters.zone
            in_utc = (midnight(first, zone) <= time) & (time < midnight(end, zone))
            is_allowed &= np.where(
                self["is_utc"], in_utc, (first * DAY <= time) & (time < end * DAY)
            )
        return is_allowed

    def days(self, zone: str | None) -> Column:
        """The ordinal of each hand's day, or 0 if it has no time."""
        written = self["time"] // DAY
        near = sorted({day + step for day in distinct(written) for step in (-1, 0, 1)})
        midnights = [midnight(day, zone) for day in near]
        local = np.array(near, int)[np.searchsorted(midnights, self["time"], side="right") - 1]
        return np.where(self["is_utc"], local, written)


def distinct(codes: Column) -> list[int]:
    """The values in a column of small whole numbers, in order."""
    if not len(codes):
        return []
    least = int(codes.min())
    if least == codes.max():
        return [least]
    return [least + code for code in np.flatnonzero(np.bincount(codes - least)).tolist()]


def mapped(codes: Column, value_of: Callable[[int], object], kind: DTypeLike) -> Column:
    """Replace each code by its value, asking for that only once."""
    present = distinct(codes)
    table = np.zeros(max(present, default=0) + 1, kind)
    table[present] = list(map(value_of, present))
    return table[codes]
